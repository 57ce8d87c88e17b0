"""Corrections in the speaker's own words: of the last move, or of one that was only read back or was refused."""

from dataclasses import dataclass, replace

from assistant.dialogue.queries import Query
from assistant.dialogue.table import Command, Table
from assistant.dialogue.turn import Turn
from assistant.dialogue.understanding import fragments, recent
from assistant.dialogue.understanding.context import vocabulary_for
from assistant.dialogue.understanding.decision import Decision, best_draft, decide, line_of
from assistant.dialogue.understanding.intents import changes_anything, intent_of, is_a_move
from assistant.language import clauses, mending
from assistant.language.line import Line
from assistant.rules.intents import PEOPLE, Role
from assistant.rules.refusal import Refusal


@dataclass(frozen=True)
class Unmade:
    """The last command, if it left the game alone: a look-up about somebody, or a move that was refused."""

    command: Command | None = None


def of_the_last_move(table: Table, text: str) -> Decision | None:
    line = line_of(text, vocabulary_for(table))
    return _substituted(table, line) or _retold(table, line)


def _substituted(table: Table, line: Line) -> Decision | None:
    """ "That was meant for Gus, not Flounder": what is denied is in the last move, and one other thing is named."""
    last, size = table.exchange or table.head, len(line.words)
    named = {at: names[0] for at, (_, names) in line.people.items() if not names[1:]}
    numbers = {at: number for at in range(size) if at not in line.in_people and (number := line.number_at(at))}
    denied = [at for at in (*named, *numbers) if _is_denied(line, at)]
    draft = best_draft(table, line) if len(denied) == 1 and is_a_move(table, last.move) else None
    moves = {each.intent for each, _ in (draft.commands if draft else ()) if changes_anything(table, each)}
    is_hedged = any(
        line.has(at, "hedges") and line.word(at) not in ("should", "supposed", "says") for at in range(size)
    )
    if len(denied) != 1 or moves - {last.move, "correct"} or is_hedged or clauses.is_a_question(line, 0, size):
        return None
    people = recent.scene_of(table, last).people
    old = named.get(denied[0]) or numbers[denied[0]]
    new = [value for at, value in (named | numbers).items() if at != denied[0] and value not in people]
    intent = intent_of(table, Command(last.move))
    for slot in () if new else intent.several:
        if old in (names := recent.each(last.slots.get(slot))) and names[1:]:  # "not Pearl, she was hiding"
            spared = Command("correct", {slot: [name for name in names if name != old]})
            return Decision(spared, f"Leave {old} out of that?")
    if len(new) != 1:
        return None
    members = [name for name in people if name.endswith(f" {old}")]  # "ruffian five, not four"
    if isinstance(old, int) and isinstance(new[0], int) and not members:
        return Decision(Command("correct", {"number": new[0], "was": old}))
    gone = members[0] if members else old
    coming = f"{members[0].rpartition(' ')[0]} {new[0]}" if members and isinstance(new[0], int) else new[0]
    for slot in intent.slots_as(*PEOPLE) if isinstance(coming, str) else ():
        if gone in (names := recent.each(last.slots.get(slot))):
            others = [coming if name == gone else name for name in names]
            return Decision(Command("correct", {slot: others if isinstance(last.slots[slot], list) else coming}))
    return None


def _is_denied(line: Line, at: int) -> bool:
    before = at - 1 - line.has(at - 1, "determiners")
    before -= line.word(before) in ("on", "at", "for", "to")
    if line.word(before) in ("and", "or") and before - 1 in line.in_people:
        return _is_denied(line, next(start for start, (end, _) in line.people.items() if start < before <= end))
    return line.word(before) == "not" or line.words[max(before - 1, 0) : before + 1] == ["instead", "of"]


def _retold(table: Table, line: Line) -> Decision | None:
    """ "Sorry, it was Dinsdale who bit her" tells the last move as it should have been."""
    if not any(line.has(at, "regrets") for at in range(min(len(line.words), 3))):
        return None
    decided = decide(table, f"I meant {mending.as_it_should_be(line.text, line.vocabulary)}")
    command, last = decided.command, table.exchange or table.head
    if command is None or decided.question or decided.remark or command.then:
        return None
    if command.intent == "strike_back":
        return Decision(replace(command, slots=command.slots | {"cue": "instead"}))
    if command.intent in (last.move, "correct"):
        return decided
    was_forgotten = {"should", "forgot"} & {*line.words} and not intent_of(table, command).slot_as(Role.ACTOR)
    return decided if was_forgotten and is_a_move(table, command.intent) else None


def mend_the_unmade(turn: Turn, correction: Command, unmade: Command | None) -> Command:
    """After "Did you mean: Wren shoots the wolves?", "no, the witch" is a yes to that shot, with another target.

    After a refusal or a look-up it is that again, and not a change to the move before.
    """
    query = turn.table.note(Query)
    if len(query.options) == 1 and (mended := _mended(turn.table, query.options[0][1], correction)):
        turn.keep(replace(query, options=(("yes", mended),)))
        return Command("answer_query", then=correction.then)
    if "yes_no" in correction.when:
        raise Refusal(query.prompt)
    if (
        len(query.options) == 1
        and is_a_move(turn.table, query.options[0][1].intent)
        and not (turn.table.exchange or query.holds)
    ):
        raise Refusal("I haven't made that move, so say it again in full.")
    if unmade is None or turn.table.exchange:
        return correction
    if not is_a_move(turn.table, unmade.intent) and not _only_names(correction):
        return correction
    if (mended := _mended(turn.table, unmade, correction)) is None:
        raise Refusal("I didn't make that move, so say it again in full.")
    return replace(mended, then=correction.then)


def _only_names(correction: Command) -> bool:
    """As "no, the witch" does. "That was on the witch" tells of a move."""
    telling = {"was", "should", "on", "at", "against", "target", "not"}.intersection(correction.said.casefold().split())
    return correction.slots.keys() == {"target"} and not telling


def _mended(table: Table, offered: Command, correction: Command) -> Command | None:
    intent, changes, sides = intent_of(table, offered), dict(correction.slots), correction.sides
    if not intent.slots_as(*PEOPLE):
        return None
    if correction.when and changes.get("target") in recent.scene_of_command(table, offered).people:
        return offered  # "yes, Mira"
    if offered.then or offered.intent == "ask_first":
        return None
    if name := changes.pop("target", ""):
        slots = [slot for slot in intent.slots_as(*reversed(PEOPLE)) if slot in offered.slots]
        is_a_player = fragments.is_a_player(table, name)
        alike = (s for s in slots if fragments.is_a_player(table, recent.each(offered.slots[s])[0]) == is_a_player)
        slot = next(alike, intent.slot_as(*reversed(PEOPLE)))
        changes[slot] = recent.each(name) if slot in intent.several else name
    if intent.slot_as(Role.THING) in offered.slots and len(changes.get("using", ())) == 1:
        changes[intent.slot_as(Role.THING)] = changes.pop("using")[0]  # "I meant fire bolt"
    if "doer" in changes:
        changes[intent.slot_as(Role.ACTOR)] = changes.pop("doer")
    if "roller" in changes:
        sides += ((changes.pop("roller"), {"attack_called": changes.pop("number")}),)
    elif "number" in changes and (renumbered := _renumbered(offered, changes["number"], changes.pop("was", None))):
        offered, _ = renumbered, changes.pop("number")
    elif "number" in changes:
        changes[intent.slot_as(Role.AMOUNT)] = changes.pop("number")
    if not changes.keys() <= intent.slots or (sides and not intent.slot_as(Role.DICE)):
        return None
    return replace(offered, slots=offered.slots | changes, sides=(*offered.sides, *sides))


def _renumbered(command: Command, number: int, was: int | None) -> Command | None:
    """If it has just one number that could be meant."""
    parts = [dict(command.slots), *(dict(values) for _, values in command.sides)]
    match [(part, slot) for part in parts for slot, old in part.items() if type(old) is int and was in (None, old)]:
        case [(part, slot)]:
            part[slot] = number
            owners = (owner for owner, _ in command.sides)
            return replace(command, slots=parts[0], sides=tuple(zip(owners, parts[1:], strict=True)))
    return None
