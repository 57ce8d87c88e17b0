"""Whether a line is obeyed, asked about or not understood. Nothing changes unless every word is accounted for."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from assistant.dialogue.intents import changes_anything, intent_of, is_a_move, may_be_offered
from assistant.dialogue.secrecy.known import as_known
from assistant.dialogue.table import Command, Table
from assistant.dialogue.topics import QUESTIONS, vocabulary_of
from assistant.dialogue.understanding import secretly
from assistant.dialogue.understanding.accounting import Stretch
from assistant.dialogue.understanding.context import vocabulary_for
from assistant.dialogue.understanding.drafts import Draft, draft_of
from assistant.language import clauses, color, mending
from assistant.language.clauses import Clause, Cut
from assistant.language.dice import unread_in_a_roll
from assistant.language.line import Line, Skip
from assistant.language.parser import Matcher, parse
from assistant.language.vocabulary import Vocabulary
from assistant.rules.intents import Role
from assistant.rules.wording import listed

_SHORTEST_TELLING, _LIGHT = 3, 10
TALK = "That sounds like talk, so nothing changes"
_ASKING = "asking"


@dataclass(frozen=True)
class Decision:
    """With a `question`, the command waits for a yes. The `remark` is said first, or in place of a hint."""

    command: Command | None = None
    question: str = ""
    remark: str = ""
    is_free_text: bool = False


def decide(table: Table, text: str) -> Decision:
    as_said, plain = _decide(table, text), secretly.unmarked(text)
    if plain == text or (as_said.command and secretly.is_part_of_the_story(text, as_said.command)):
        return as_said
    if (decided := _decide(table, plain)).command is None:
        return decided
    if not secretly.can_be_secret(table, decided.command):
        return Decision(remark="I can't do that in secret, so nothing changes")
    return replace(decided, command=secretly.meant_for(decided.command, "gm"))


def _decide(table: Table, text: str) -> Decision:
    line = _line_of(text, vocabulary_for(table))
    draft = _best_draft(table, line)
    draft = _with_a_telling(table, line, draft)
    changing = [(c, clause) for c, clause in (draft.commands if draft else ()) if changes_anything(table, c)]
    is_asked = any(_is_only_asked(table, line, command, clause) for command, clause in changing)
    is_clean = draft and not draft.unused and not is_asked
    if draft and is_clean and _is_taken_back(table, draft):
        return Decision(Command("acknowledge"), remark="Nothing changes")
    if draft and is_clean:
        return Decision(draft.whole(), "Change the last roll to that?" * draft.is_late, is_free_text=draft.is_free_text)
    if line.words and (is_asked or not changing) and (look_up := _gist_of_a_question(table, line)):
        unheard = [stretch for stretch in look_up.unused if not line.has(stretch[0], "key_words")]
        return Decision(look_up.whole(), remark=f"I don't know {_quoted(line, unheard)}" * bool(unheard))
    if all(command.intent == "roll" for command, _ in changing) and (unread := unread_in_a_roll(line)):
        return Decision(remark=f"I don't know '{unread}', so I haven't rolled")
    if draft is None or not _is_most_of(line, draft):
        return Decision()
    if is_asked:
        return _wonder(table, line, draft)
    unknown = _quoted(line, draft.unused)
    if not changing and not any(_has_an_expression(command) for command, _ in draft.commands):
        if not any(clause.parses and clause.parses[0].intent != "likewise" for _, clause in draft.commands):
            return Decision()
        matters = any(line.is_loaded(at) for stretch in draft.unused for at in range(*stretch))
        return Decision(draft.whole(), remark=f"I don't know {unknown}" * matters)
    if _is_hedged(line, draft):
        return Decision(remark=TALK)
    if not (changing and all(may_be_offered(table, each) and not _has_an_expression(each) for each, _ in changing)):
        return Decision(remark=f"I don't know {unknown}, so nothing changes")
    return Decision(draft.whole(), f"I understood: {_understood(line, draft)}. I don't know {unknown}. Go on?")


@lru_cache(maxsize=16)
def _line_of(text: str, vocabulary: Vocabulary) -> Line:
    """A spoken line is read once to weigh it and again to obey it, so the work on it is kept."""
    return Line(mending.with_known_endings(text, vocabulary), vocabulary)


def _is_taken_back(table: Table, draft: Draft) -> bool:
    """As in "Sharky bites Doug, no, forget it"."""
    *earlier, (last, _) = draft.commands
    return last.intent == "cancel" and len(earlier) == 1 and is_a_move(table, earlier[0][0].intent)


def _has_an_expression(command: Command) -> bool:
    """Half a roll is never offered."""
    return any(isinstance(command.slots.get(slot), str) for slot in ("dice", "change"))


def is_a_command(table: Table, text: str) -> bool:
    """Whether these words alone would be obeyed with nothing open, which rules them out as a name."""
    return bool(parse(text, replace(vocabulary_of(table), situations=frozenset())))


def second_thought(table: Table, text: str) -> Decision | None:
    """A line that would be a command but for a past tense, a typo or somebody who isn't there."""
    if restated := _restated(table, text, vocabulary_for(table)):
        return restated
    vocabulary = vocabulary_for(as_known(table))
    for mend in (mending.in_the_present, mending.without_typos):
        if (mended := mend(text, vocabulary)) != text and (decided := decide(table, mended)).command:
            if decided.question or decided.remark or decided.is_free_text:
                continue
            if not (changes_anything(table, decided.command) or decided.command.then) and parse(mended, vocabulary):
                return decided
            if may_be_offered(table, decided.command):
                return Decision(decided.command, f"Did you mean: {mended.rstrip('.?!')}?")
    name, with_a_name = mending.with_a_known_name(text, vocabulary)
    if name and _names_one_more(table, text, with_a_name):
        return Decision(remark=f"I don't know {name}. Say who's playing to hear the names, or new character to add one")
    return None


def _restated(table: Table, text: str, vocabulary: Vocabulary) -> Decision | None:
    """ "Sorry, it was Dinsdale who bit her" tells the last move as it should have been."""
    line = _line_of(text, vocabulary)
    if not any(line.has(at, "regrets") for at in range(min(len(line.words), 3))):
        return None
    decided = decide(table, f"I meant {mending.as_it_should_be(text, vocabulary)}")
    command, last = decided.command, table.exchange or table.head
    if command is None or decided.question or decided.remark or command.then:
        return None
    if command.intent == "strike_back":
        return Decision(replace(command, slots=command.slots | {"cue": "instead"}))
    if command.intent in (last.move, "correct"):
        return decided
    was_forgotten = {"should", "forgot"} & {*line.words} and not intent_of(table, command).slot_as(Role.ACTOR)
    return decided if was_forgotten and is_a_move(table, command.intent) else None


def _names_one_more(table: Table, text: str, with_a_name: str) -> bool:
    vocabulary = vocabulary_for(table)
    drafts = [_best_draft(table, Line(each, vocabulary)) for each in (text, with_a_name)]
    return bool(drafts[1] and not (drafts[1].unused or drafts[1].told) and len(drafts[1].commands) == 1) and not (
        drafts[0] and drafts[1] and len(_people_in(table, drafts[0])) > 1
    )


def _people_in(table: Table, draft: Draft) -> list[str]:
    command = draft.commands[0][0]
    return [slot for slot in intent_of(table, command).slots_as(Role.ACTOR, Role.OPPONENT) if slot in command.slots]


def _best_draft(table: Table, line: Line) -> Draft | None:
    """What a likelier cut took for a bonus or the like is not story just because it fitted nothing."""
    qualifiers: set[int] = set()
    for cut in clauses.cuts(line):
        if draft := draft_of(table, line, cut):
            lost = tuple(stretch for stretch in draft.told if qualifiers.issuperset(range(*stretch)))
            return replace(draft, unused=draft.unused + lost)
        for clause in cut.clauses:
            if clause.parses and clause.parses[0].intent == "qualify" and "place" not in clause.parses[0].slots:
                qualifiers.update(range(clause.start, clause.end))
    return None


def _with_a_telling(table: Table, line: Line, draft: Draft | None) -> Draft | None:
    """Some questions invite free talk, as a spell invites its telling. What isn't plainly a command is then that."""
    kind = QUESTIONS[type(table.question)] if table.question else None
    if not (kind and (intent := kind.talk)):
        return draft

    def is_talk(start: int, end: int) -> bool:
        small = ("determiners", "auxiliaries", "interjections", "joiners")
        telling_words = sum(
            not (line.word(at).isdigit() or any(line.has(at, each) for each in small)) for at in range(start, end)
        )
        is_about_the_box = any(line.has(at, "never_told") for at in range(start, end))
        return (
            telling_words >= _SHORTEST_TELLING and not is_about_the_box and not clauses.is_a_question(line, start, end)
        )

    def telling(start: int, end: int) -> tuple[Command, Clause]:
        return Command(intent, {"telling": line.text_of(start, end)}), Clause("command", start, end)

    if draft and not (draft.unused or draft.told or draft.is_colorful or _is_a_loose_move(table, draft)):
        return draft
    if draft and _has_moved_on(table, line, draft):
        return draft
    if draft and all(command.when or not changes_anything(table, command) for command, _ in draft.commands):
        rest = _merged(line, draft.unused + draft.told)
        if len(rest) == 1 and is_talk(*rest[0]) and all(map(line.is_an_edge, rest[0])) and _is_spoken_to(line, draft):
            return replace(draft, commands=(telling(*rest[0]), *draft.commands), unused=(), is_free_text=True)
        if not draft.unused and not draft.told:
            return draft
    size = len(line.words)
    return (
        Draft((telling(0, size),), ((0, size),), is_free_text=True)
        if is_talk(0, size) and kind.invites_talk(table)
        else draft
    )


def _has_moved_on(table: Table, line: Line, draft: Draft) -> bool:
    """A move is never kept as talk if it has a number in it, or if the spell has been told already."""
    if not any(changes_anything(table, command) and not command.when for command, _ in draft.commands):
        return False
    has_a_number = any(line.number_at(at) is not None for stretch in draft.used for at in range(*stretch))
    is_told = bool(table.exchange and table.exchange.slots.get("telling"))
    is_undo = draft.commands[0][0].intent == "undo"
    return (has_a_number or is_told or is_undo) and _is_most_of(line, draft)


def _is_a_loose_move(table: Table, draft: Draft) -> bool:
    return draft.is_free_text and any(is_a_move(table, c.intent) and c.intent != "note" for c, _ in draft.commands)


def _is_spoken_to(line: Line, draft: Draft) -> bool:
    """A cube's name in a telling is no pick."""
    return all(end - start > 1 or start not in line.named for start, end in draft.used) and any(
        at not in line.named and not line.has(at, "determiners") for stretch in draft.used for at in range(*stretch)
    )


def _is_only_asked(table: Table, line: Line, command: Command, clause: Clause) -> bool:
    """A template that is itself a question, as "can I have the key" is, has used the question's form."""
    if not clauses.is_a_question(line, clause.start, clause.end) or command.intent in ("answer_query", "answer_choice"):
        return False
    words = (
        at
        for at in range(clause.start, clause.end)
        if not line.has(at, "interjections") and not line.has(at, "joiners")
    )
    first = next(words, clause.start)
    is_its_own = line.has(first, "question_words", "auxiliaries", "asking")
    is_its_own &= not any(passed.start == first for parse in clause.parses[:1] for passed in parse.passed)
    is_a_bare_answer = bool(clause.parses) and clause.parses[0].is_free_text and bool(command.when)
    return not is_its_own or is_a_bare_answer or bool(intent_of(table, command).slot_as(Role.ACTOR))


def _gist_of_a_question(table: Table, line: Line) -> Draft | None:
    """Questions come in too many forms to list, so a look-up may go by its key words. Names and numbers must fit."""
    size = len(line.words)
    is_asking = line.has(0, "auxiliaries") or any(line.has(at, "asking") for at in range(min(size, 3)))
    if not (is_asking or clauses.is_a_question(line, 0, size)):
        return None
    if any(word in ("would", "could", "if", "suppose", "should") for word in line.words) and line.people:
        return None
    prices = [_price_in_a_question(line, at) for at in range(size)]
    skips = [
        [Skip(at + 1, price, "unused" if price > _LIGHT else "")] if price else [] for at, price in enumerate(prices)
    ]
    asking = replace(line.vocabulary, situations=line.vocabulary.situations | {_ASKING})
    found = Matcher(line, skips).whole(template for template in asking.templates if _ASKING in template.when)
    if found is None:
        return None
    parses = tuple(replace(parse, template=None) for parse in found.parses)
    return draft_of(table, line, Cut(0, (Clause("command", 0, size, parses),)))


def _price_in_a_question(line: Line, at: int) -> int:
    """What it costs to pass over a word, or nothing if that can't be done."""
    if at in line.in_people or line.number_at(at) is not None:
        return 0
    if (line.has(at, "key_words", "qualifiers") and not line.has(at, "wondering")) or at in line.named:
        return 3 * _LIGHT
    is_light = line.has(at, "wondering", "asking", "interjections", "minor", "determiners", "joiners", "prepositions")
    return _LIGHT if is_light or line.filler[at] else _LIGHT + 1


def _is_most_of(line: Line, draft: Draft) -> bool:
    """A few words that happen to be a command, in a sentence about something else, are not one."""
    if any(
        end - start > 2 and line.is_a_sentence(start, len(line.words) if start else end) for start, end in draft.used
    ):
        return True
    unused = {at for stretch in draft.unused for at in range(*stretch)}
    used = [at for stretch in draft.used for at in range(*stretch) if at not in unused and not line.filler[at]]
    if sum(start < at < end for at in unused for start, end in draft.used) > 1 and len(used) < 2 * len(unused) + 2:
        return False
    has_a_name = any(at in line.people for at in used)
    if (
        not has_a_name
        and any(start <= at < end for at in unused for start, end in draft.used)
        and (len(unused) > 1 or len(used) < 3)
    ):
        return False
    is_whole = all(line.is_an_edge(start) and line.is_an_edge(end) for start, end in draft.used)
    return len(used) >= len(unused) + (len(used) < 2 and not is_whole) or (len(used) > 2 and (has_a_name or is_whole))


def _wonder(table: Table, line: Line, draft: Draft) -> Decision:
    """A move that is only asked about gets its odds, or a word on how things stand."""
    first = draft.commands[0][0]
    loose = (at for stretch in draft.unused for at in range(*stretch))
    if any(at in line.named or line.number_at(at) is not None or line.has(at, "negations") for at in loose):
        return Decision(remark="That sounds like a question, so nothing changes")
    if is_a_move(table, first.intent) and first.intent != "roll" and len(draft.commands) == 1:
        asked = [replace(each, slots=each.slots | {"manner": "asked"}) for each in (first, *first.rivals)]
        return Decision(replace(asked[0], rivals=tuple(asked[1:])))
    if draft.unused or not all(may_be_offered(table, command) for command, _ in draft.commands):
        return Decision(remark="That sounds like a question, so nothing changes")
    return Decision(draft.whole(), f"Did you mean: {_understood(line, draft)}?")


def _is_hedged(line: Line, draft: Draft) -> bool:
    """An "if" or a "not" before a command's end leaves nothing to offer."""
    last = max(end for _, end in draft.used)
    before = [(start, end) for start, end in draft.unused if start < last]
    attached = (at for start, end in before if not line.is_an_edge(end) for at in range(start, end))
    is_conditional = any(line.word(start) in ("if", "unless", "when", "suppose") for start, _ in before)
    return is_conditional or any(line.has(at, "hedges") or line.has(at, "negations") for at in attached)


def _quoted(line: Line, stretches: Sequence[Stretch]) -> str:
    return listed(f"'{line.text_of(*stretch)}'" for stretch in _merged(line, stretches))


def _merged(line: Line, stretches: Sequence[Stretch]) -> list[Stretch]:
    merged: list[Stretch] = []
    for start, end in sorted(stretches):
        between = range(merged[-1][1], start) if merged else ()
        if merged and all(line.has(at, "joiners") or line.filler[at] or color.is_minor(line, at) for at in between):
            start, end = merged[-1][0], max(end, merged.pop()[1])
        merged.append((start, end))
    return merged


def _understood(line: Line, draft: Draft) -> str:
    unused = {at for stretch in draft.unused for at in range(*stretch)}
    parts = []
    for stretch in sorted(draft.used):
        runs = (list(run) for is_lost, run in itertools.groupby(range(*stretch), unused.__contains__) if not is_lost)
        parts.append(" ".join(line.text_of(run[0], run[-1] + 1) for run in runs))
    return ", ".join(parts)
