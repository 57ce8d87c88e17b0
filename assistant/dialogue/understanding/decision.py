"""Whether a line is obeyed, asked about or not understood. Nothing changes unless every word is accounted for."""

import itertools
from dataclasses import dataclass, replace

from assistant.dialogue.intents import changes_anything, intent_of, is_a_move, may_be_offered
from assistant.dialogue.table import Command, Table
from assistant.dialogue.topics import QUESTIONS, vocabulary_of
from assistant.dialogue.understanding.accounting import Stretch
from assistant.dialogue.understanding.context import vocabulary_for
from assistant.dialogue.understanding.drafts import Draft, draft_of
from assistant.language import clauses, color, mending
from assistant.language.clauses import Clause, Cut
from assistant.language.line import Line, Skip
from assistant.language.parser import Matcher, parse
from assistant.rules.intents import Role
from assistant.rules.wording import listed

_SHORTEST_TELLING = 3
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
    vocabulary = vocabulary_for(table)
    line = Line(mending.with_known_endings(text, vocabulary), vocabulary)
    draft = _best_draft(table, line)
    draft = _with_a_telling(table, line, draft)
    changing = [(c, clause) for c, clause in (draft.commands if draft else ()) if changes_anything(table, c)]
    is_asked = any(_is_only_asked(table, line, command, clause) for command, clause in changing)
    is_clean = draft and not draft.unused and not is_asked
    if draft and is_clean:
        return Decision(draft.whole(), "Change the last roll to that?" * draft.is_late, is_free_text=draft.is_free_text)
    if line.words and (is_asked or not changing) and (look_up := _gist_of_a_question(table, line)):
        return Decision(look_up.whole())
    if draft is None or not _is_most_of(line, draft):
        return Decision()
    if is_asked:
        return _wonder(table, line, draft)
    unknown = listed(f"'{line.text_of(*stretch)}'" for stretch in _merged(line, draft.unused))
    if not changing:
        matters = any(line.is_loaded(at) for stretch in draft.unused for at in range(*stretch))
        return Decision(draft.whole(), remark=f"I don't know {unknown}" * matters)
    if _is_hedged(line, draft):
        return Decision(remark=TALK)
    if not all(may_be_offered(table, command) for command, _ in changing):
        return Decision(remark=f"I don't know {unknown}, so nothing changes")
    return Decision(draft.whole(), f"I understood: {_understood(line, draft)}. I don't know {unknown}. Go on?")


def is_a_command(table: Table, text: str) -> bool:
    """Whether these words alone would be obeyed with nothing open, which rules them out as a name."""
    return bool(parse(text, replace(vocabulary_of(table), situations=frozenset())))


def second_thought(table: Table, text: str) -> Decision | None:
    """A line that would be a command but for a past tense, a typo or somebody who isn't there."""
    vocabulary = vocabulary_for(table)
    for mend in (mending.in_the_present, mending.without_typos):
        if (mended := mend(text, vocabulary)) != text and (decided := decide(table, mended)).command:
            if decided.question or decided.remark or decided.is_free_text:
                continue
            if not changes_anything(table, decided.command) and not decided.command.then:
                return decided
            if may_be_offered(table, decided.command):
                return Decision(decided.command, f"Did you mean: {mended.rstrip('.?!')}?")
    name, with_a_name = mending.with_a_known_name(text, vocabulary)
    if name and _names_one_more(table, text, with_a_name):
        return Decision(remark=f"I don't know {name}. Say who's playing to hear the names, or new character to add one")
    return None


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
    return next(filter(None, (draft_of(table, line, cut) for cut in clauses.cuts(line))), None)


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
    is_its_own = line.has(first, "question_words") or line.has(first, "auxiliaries")
    is_its_own &= not any(passed.start == first for parse in clause.parses[:1] for passed in parse.passed)
    is_a_bare_answer = bool(clause.parses) and clause.parses[0].is_free_text and bool(command.when)
    return not is_its_own or is_a_bare_answer or bool(intent_of(table, command).slot_as(Role.ACTOR))


def _gist_of_a_question(table: Table, line: Line) -> Draft | None:
    """Questions come in too many forms to list, so a look-up may go by its key words. Names and numbers must fit."""
    size = len(line.words)
    if not (clauses.is_a_question(line, 0, size) or any(line.has(at, "asking") for at in range(min(size, 3)))):
        return None
    if any(word in ("would", "could", "if", "suppose", "should") for word in line.words) and line.people:
        return None
    named = {at for start, (end, _) in line.people.items() for at in range(start, end)}
    prices = [30 if line.has(at, "key_words") or at in line.named else 10 for at in range(size)]
    skips = [[] if at in named or line.number_at(at) is not None else [Skip(at + 1, prices[at])] for at in range(size)]
    asking = replace(line.vocabulary, situations=line.vocabulary.situations | {_ASKING})
    found = Matcher(line, skips).whole(template for template in asking.templates if _ASKING in template.when)
    if found is None:
        return None
    parses = tuple(replace(parse, template=None) for parse in found.parses)
    return draft_of(table, line, Cut(0, (Clause("command", 0, size, parses),)))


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


def _merged(line: Line, stretches: tuple[Stretch, ...]) -> list[Stretch]:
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
