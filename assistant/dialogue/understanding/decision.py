"""Whether a line is obeyed, asked about or not understood. Nothing changes unless every word is accounted for."""

from dataclasses import dataclass, replace
from functools import lru_cache

from assistant.dialogue.table import Command, Table
from assistant.dialogue.topics import vocabulary_of
from assistant.dialogue.understanding import asking, offers, secretly, tellings, yes_or_no
from assistant.dialogue.understanding.context import players_of, vocabulary_for
from assistant.dialogue.understanding.drafts import Draft, draft_of
from assistant.dialogue.understanding.intents import (
    changes_anything,
    intent_of,
    is_a_move,
    leans_on_others,
    may_be_offered,
)
from assistant.language import clauses, color, mending, repairs
from assistant.language.dice import unread_in_a_roll
from assistant.language.line import Line
from assistant.language.parser import parse
from assistant.language.vocabulary import Vocabulary
from assistant.rules.intents import Role

TALK = "That sounds like talk, so nothing changes"


@dataclass(frozen=True)
class Decision:
    """With a `question`, the command waits for a yes. The `remark` is said first, or in place of a hint.

    A `loose` draft had more to it than common wordings, and may get a second opinion.
    """

    command: Command | None = None
    question: str = ""
    remark: str = ""
    is_free_text: bool = False
    loose: Draft | None = None

    @property
    def is_clean(self) -> bool:
        return not (self.command is None or self.question or self.remark or self.command.intent == "ask_first")


def decide(table: Table, text: str) -> Decision:
    # The mark of a secret comes off first, or a reordering could carry it into the text of an open note.
    plain = repairs.straightened(unmarked := secretly.unmarked(text))
    as_said = _decide(table, plain if unmarked == text else text)
    if not as_said.is_clean and (answer := yes_or_no.answer_in(table, line_of(text, vocabulary_for(table)))):
        return Decision(answer)
    is_story = plain == unmarked and as_said.command and secretly.is_part_of_the_story(text, as_said.command)
    if unmarked == text or is_story:
        return as_said
    if (decided := _decide(table, plain)).command is None:
        return decided
    if not secretly.can_be_secret(table, decided.command):
        return Decision(remark="I can't do that in secret, so nothing changes")
    return replace(decided, command=secretly.meant_for(decided.command, "gm"))


def _decide(table: Table, text: str) -> Decision:
    line = line_of(text, vocabulary_for(table))
    if command := _plain_command(table, line):
        return Decision(command)
    meant = "" if table.question else repairs.repaired(line, players_of(table))
    if meant and (decided := _decide(table, meant)).is_clean and decided.command and decided.command.intent != "note":
        return decided
    draft = best_draft(table, line)
    draft = tellings.with_a_telling(table, line, draft)
    changing = [(c, clause) for c, clause in (draft.commands if draft else ()) if changes_anything(table, c)]
    is_asked = any(asking.is_only_asked(table, line, command, clause) for command, clause in changing)
    is_clean = draft and not draft.unused and not is_asked
    if draft and is_clean and _is_taken_back(table, draft):
        return Decision(Command("acknowledge"), remark="Nothing changes")
    if draft and is_clean:
        is_loose = draft.is_colorful or draft.told or draft.commands[1:] or not draft.commands[0][1].is_common
        question = "Change the last roll to that?" * draft.is_late
        return Decision(draft.whole(), question, "", draft.is_free_text, draft if is_loose else None)
    if line.words and (is_asked or not changing) and (look_up := asking.gist_of_a_question(table, line)):
        unheard = [stretch for stretch in look_up.unused if not line.has(stretch[0], "key_words", "wondering")]
        counted = (at for at, _ in look_up.unused if line.words[at - 2 : at] in (["how", "many"], ["how", "much"]))
        unheard += [(at, at + 1) for at in counted if line.has(at, "key_words") and not line.has(at, "counted")]
        if unheard[1:] or any(line.is_loaded(at) or _is_exact(table, look_up) for at, _ in unheard):
            return Decision(remark=f"I don't know {offers.quoted(line, unheard)} in that question")
        return Decision(look_up.whole(), remark=f"I don't know {offers.quoted(line, unheard)}" * bool(unheard))
    if all(command.intent == "roll" for command, _ in changing) and (unread := unread_in_a_roll(line)):
        return Decision(remark=f"I don't know '{unread}', so I haven't rolled")
    if draft is None or not offers.is_most_of(line, draft):
        return Decision()
    if is_asked:
        return _wonder(table, line, draft)
    unknown = offers.quoted(line, draft.unused)
    if not changing and not any(_has_an_expression(command) for command, _ in draft.commands):
        if not any(clause.parses and clause.parses[0].intent != "likewise" for _, clause in draft.commands):
            return Decision()
        loose = [at for stretch in draft.unused for at in range(*stretch)]
        tells = any(
            line.word(at) in ("is", "are") or (line.is_only_a_verb(at) and line.word(at)[-1] == "s") for at in loose
        )
        if tells and not clauses.is_a_question(line, 0, len(line.words)):
            return Decision()  # "Wren's skill is archery" tells, and doesn't ask
        first = line.first_word(0)
        if first in loose and line.has(first, "verbs", "key_words") and not line.has(first, "asking", "wondering"):
            return Decision(remark=f"I don't know {unknown}, so nothing changes")  # it is an order, and no question
        if _is_exact(table, draft):
            return Decision(remark=f"I don't know {unknown} in that question")
        is_inside = any(
            start < at < end and not (line.has(at, "wondering") or color.is_an_adverb(line, at))
            for at in loose
            for start, end in draft.used
        )
        matters = is_inside or any(map(line.is_loaded, loose))
        return Decision(draft.whole(), remark=f"I don't know {unknown}" * matters)
    if offers.is_hedged(line, draft):
        return Decision(remark=TALK)
    if not (
        changing
        and offers.makes_sense(line, draft)
        and all(may_be_offered(table, each) and not _has_an_expression(each) for each, _ in changing)
    ):
        return Decision(remark=f"I don't know {unknown}, so nothing changes")
    return Decision(draft.whole(), offers.of_a_part(table, line, draft))


def _plain_command(table: Table, line: Line) -> Command | None:
    """A common wording that names everybody, and leans on nothing, needs none of the later stages."""
    whole, size = clauses.as_one_command(line), len(line.words)
    if whole is None or whole.parses[1:] or table.question or clauses.is_a_question(line, 0, size):
        return None
    parse = whole.parses[0]
    command = Command(parse.intent, parse.slots, said=line.text_of(0, size))
    intent = intent_of(table, command)
    is_common = parse.template and parse.template.is_heard and not (parse.template.when or parse.is_free_text)
    is_whole = intent.slots >= parse.slots.keys() >= {*intent.slots_as(Role.ACTOR, Role.OPPONENT)}
    is_joined = any(isinstance(each, tuple) for each in parse.slots.values())
    leans = (
        parse.dropped
        or is_joined
        or not parse.slots.keys().isdisjoint(intent.slots_as(Role.DICE))
        or leans_on_others(table, command)
        or any(line.has(at, "repeating") for at in range(size))
    )
    return command if is_common and is_whole and not leans else None


@lru_cache(maxsize=16)
def line_of(text: str, vocabulary: Vocabulary) -> Line:
    """A line that gets a second thought is read again, so the work on it is kept."""
    return Line(mending.with_known_endings(text, vocabulary), vocabulary)


def opening_claim(table: Table, text: str) -> tuple[Command, str] | None:
    """The "Pearl here" of a longer line, and the rest of it."""
    line = line_of(text, vocabulary_for(table))
    cut = next(clauses.cuts(line), None)
    if not (cut and (first := cut.clauses[0]).parses and first.parses[0].intent == "claim"):
        return None
    claim, rest = Command("claim", first.parses[0].slots), line.first_word(first.end)
    is_named = not leans_on_others(table, claim) and isinstance(claim.slots["who"], str)
    return (claim, line.text[line.tokens[rest].start :]) if is_named and rest < len(line.words) else None


def _is_taken_back(table: Table, draft: Draft) -> bool:
    """As in "Sharky bites Doug, no, forget it"."""
    *earlier, (last, _) = draft.commands
    return last.intent == "cancel" and len(earlier) == 1 and is_a_move(table, earlier[0][0].intent)


def _is_exact(table: Table, draft: Draft) -> bool:
    """A word lost from a question about odds may have said which dice."""
    return any(intent_of(table, command).exact for command, _ in draft.commands)


def _has_an_expression(command: Command) -> bool:
    """Half a roll is never offered."""
    return any(isinstance(command.slots.get(slot), str) for slot in ("dice", "change"))


def is_a_command(table: Table, text: str) -> bool:
    """Whether these words alone would be obeyed with nothing open, which rules them out as a name."""
    return bool(parse(text, replace(vocabulary_of(table), situations=frozenset())))


def best_draft(table: Table, line: Line) -> Draft | None:
    """What a likelier cut took for a move or a bonus is not story just because it fitted nothing."""
    meant: list[range] = []
    for cut in clauses.cuts(line):
        if draft := draft_of(table, line, cut):
            lost = tuple(
                stretch
                for stretch in draft.told
                if any(stretch[0] in each and stretch[1] - 1 in each for each in meant)
            )
            return replace(draft, unused=draft.unused + lost)
        for clause in cut.clauses:
            for first in clause.parses[:1]:
                is_a_move_too = is_a_move(table, first.intent) and (clause.is_common or not first.is_free_text)
                if is_a_move_too or (first.intent == "qualify" and "place" not in first.slots):
                    meant.append(range(clause.start, clause.end))
    return None


def _wonder(table: Table, line: Line, draft: Draft) -> Decision:
    """A move that is only asked about gets its odds, or a word on how things stand."""
    first = draft.commands[0][0]
    loose = (at for stretch in draft.unused for at in range(*stretch))
    if any(at in line.named or line.number_at(at) is not None or line.has(at, "negations") for at in loose):
        return Decision(remark="That sounds like a question, so nothing changes")
    if is_a_move(table, first.intent) and first.intent != "roll" and len(draft.commands) == 1:
        asked = [replace(each, slots=each.slots | {"manner": "asked"}) for each in (first, *first.rivals)]
        return Decision(replace(asked[0], rivals=tuple(asked[1:])))
    if draft.unused or draft.is_free_text or not all(may_be_offered(table, command) for command, _ in draft.commands):
        return Decision(remark="That sounds like a question, so nothing changes")
    return Decision(draft.whole(), f"Did you mean: {offers.understood(table, line, draft)}?")
