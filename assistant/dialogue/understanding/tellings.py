"""Free talk that a question invites, such as the telling of a spell."""

from dataclasses import replace

from assistant.dialogue.queries import Query
from assistant.dialogue.spells.naming import places_named
from assistant.dialogue.table import Command, Table
from assistant.dialogue.topics import QUESTIONS
from assistant.dialogue.understanding import offers
from assistant.dialogue.understanding.accounting import Stretch
from assistant.dialogue.understanding.drafts import Draft
from assistant.dialogue.understanding.intents import changes_anything, intent_of, is_a_move
from assistant.language import clauses
from assistant.language.clauses import Clause
from assistant.language.line import Line
from assistant.rules.intents import Role

_SHORTEST_TELLING = 3
_SMALL = ("determiners", "auxiliaries", "interjections", "joiners")


def with_a_telling(table: Table, line: Line, draft: Draft | None) -> Draft | None:
    """Some questions invite free talk, as a spell invites its telling. What isn't plainly a command is then that."""
    kind = QUESTIONS[type(table.question)] if table.question else None
    if not (kind and kind.talk) or (draft and _is_play(table, line, draft)):
        return draft

    def telling(start: int, end: int) -> tuple[Command, Clause]:
        return Command(kind.talk, {"telling": line.text_of(start, end)}), Clause("command", start, end)

    whole, is_invited = (0, len(line.words)), kind.invites_talk(table)
    if draft and (answers := _answers_in(table, draft)):
        rest, intents = _around(line, answers), [command.intent for command, _ in answers.commands]
        if intents[-1] == "pick_cubes" and rest and _is_a_list(line, *rest[-1]):
            return replace(answers, unused=tuple(rest))  # "the tent, the lock and the sleepy one" goes on picking
        if not rest:
            return answers if answers.commands == draft.commands else draft
        if not rest[1:] and _is_set_apart(line, answers, *rest[0]):
            only_asks = not any(changes_anything(table, command) for command, _ in answers.commands)
            is_in_passing = only_asks and not (is_invited and line.is_a_sentence(*rest[0]))
            if _is_a_telling(table, line, *rest[0]) and not is_in_passing:
                return replace(answers, commands=(telling(*rest[0]), *answers.commands), is_free_text=True)
            if answers.commands == draft.commands and not _may_matter(line, *rest[0]):
                return answers
    if (is_invited or places_named(table, line.text)[1:]) and _is_a_telling(table, line, *whole):
        return Draft((telling(*whole),), (whole,), is_free_text=True)
    return draft


def _is_told(table: Table) -> bool:
    return bool(table.exchange and table.exchange.slots.get("telling"))


def _is_play(table: Table, line: Line, draft: Draft) -> bool:
    """A move with a number in it is never kept as talk. Until the spell is told, "I heal Sharky" is its telling."""
    others = [pair for pair in draft.commands if changes_anything(table, pair[0]) and not pair[0].when]
    moves = [(each, clause) for each, clause in others if is_a_move(table, each.intent) and each.intent != "note"]
    is_a_guess = any(is_a_move(table, each.slots.get("meant", "")) for each, _ in others) or (
        moves and draft.is_free_text
    )
    is_plain = not (draft.unused or draft.told or draft.is_colorful or is_a_guess)
    has_a_number = any(line.number_at(at) is not None for _, each in others for at in range(each.start, each.end))
    if others and (has_a_number or _is_told(table) or others[0][0].intent == "undo"):
        return is_plain or offers.is_most_of(line, draft)
    return is_plain and not any(_is_an_effect(table, line, *move) for move in moves)


def _is_an_effect(table: Table, line: Line, move: Command, clause: Clause) -> bool:
    subject, is_rolled = line.word(line.first_word(clause.start)), intent_of(table, move).slot_as(Role.DICE)
    return subject == "i" or (subject in ("he", "she", "it", "everyone", "everybody") and not is_rolled)


def _answers_in(table: Table, draft: Draft) -> Draft | None:
    """The part that answers the question, or only asks something."""
    answers = tuple(pair for pair in draft.commands if pair[0].when or not changes_anything(table, pair[0]))
    used = tuple((clause.start, clause.end) for _, clause in answers)
    is_broken = any(start <= at < end for at, _ in draft.unused for start, end in used)
    return Draft(answers, used) if answers and not is_broken else None


def _around(line: Line, answers: Draft) -> list[Stretch]:
    """The stretches between them that say anything."""
    edges = [0, *(at for stretch in sorted(answers.used) for at in stretch), len(line.words)]
    rest = []
    for start, end in zip(edges[::2], edges[1::2], strict=True):
        words = [at for at in range(start, end) if not line.has(at, "joiners")]
        if not all(line.filler[at] or line.has(at, "interjections", "minor") for at in words):
            rest.append((words[0], words[-1] + 1))
    return rest


def _is_a_telling(table: Table, line: Line, start: int, end: int) -> bool:
    """Once the spell is told, more talk belongs to it only if it speaks of a cube."""
    places = range(start, end)
    size = sum(not (line.word(at).isdigit() or line.has(at, *_SMALL)) for at in places)
    is_about_the_box = any(line.has(at, "never_told") and "up" not in line.words[at : at + 3] for at in places)
    is_a_regret = line.has(0, "regrets") and line.word(0) not in ("hmm", "actually") and line.word(1) != "1"
    is_about_the_box |= not start and (is_a_regret or (table.has(Query) and line.opening > 0))
    openings = (at for at in places if at == start or (line.is_after_a_pause(at) and line.has(at, "auxiliaries")))
    if size < _SHORTEST_TELLING or is_about_the_box or any(clauses.is_a_question(line, at, end) for at in openings):
        return False
    return bool(places_named(table, line.text_of(start, end))) or not (_is_told(table) or _is_a_remark(line, places))


def _is_a_remark(line: Line, places: range) -> bool:
    """By the first word that says anything: "it's LOUD in here" and "I'm THINKING", but "it's a loud bang"."""
    for at in places:
        is_denied = line.has(at, "negations") and "i" in line.words[places.start : at]
        if is_denied or (line.has(at, "remarks", "moods") and not line.has(at + 1, "subjects")):
            return True
        is_small = line.filler[at] or line.has(at, "subjects", "minor", "remarks", "before_a_remark", *_SMALL)
        if not is_small or line.word(at) in ("a", "an", "the"):
            break
    return False


def _may_matter(line: Line, start: int, end: int) -> bool:
    """A remark that stands apart doesn't, unless it names or counts."""
    places = range(start, end)
    if any(line.has(at, "never_told") or at in line.named or line.number_at(at) is not None for at in places):
        return True
    return any(map(line.is_loaded, places)) and not (line.is_an_edge(start) and _is_a_remark(line, places))


def _is_a_list(line: Line, start: int, end: int) -> bool:
    if end < len(line.words) and not line.is_a_sentence(0, end):
        return line.word(start) not in ("i", "it", "that")  # "I'll have the sleepy one, the star and the bridge"
    places = (at for at in range(start, end) if not line.is_a_noun(at))
    is_a_clause = any(line.has(at, "verbs", "auxiliaries", "key_words", "prepositions") for at in places)
    return line.word(start) == "the" and not is_a_clause


def _is_set_apart(line: Line, answers: Draft, start: int, end: int) -> bool:
    """A cube's name in a telling is no pick, unless the line opens with it and then pauses, or lists more."""
    used = [at for stretch in answers.used for at in range(*stretch)]
    is_a_list = sum(any(line.entries_at("cube_here", at)) for at in used) > 1 and line.has(start, "subjects")
    if used[0] == 0 and start > used[-1] and (is_a_list or line.is_after_a_pause(used[-1] + 1)):
        return True
    is_worded = any(at not in line.named and not line.has(at, "determiners", "joiners") for at in used)
    has_a_bare_name = any(last - first == 1 and first in line.named for first, last in answers.used)
    return is_worded and not has_a_bare_name and line.is_an_edge(start) and line.is_an_edge(end)
