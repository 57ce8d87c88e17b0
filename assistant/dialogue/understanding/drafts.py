"""Makes commands of one cut of a line, clause by clause, and finds the words that they leave over."""

from dataclasses import dataclass, replace
from typing import Any

from assistant.dialogue.table import Command, Table
from assistant.dialogue.understanding import completing, fitting, fragments, leaning, recent, repetition
from assistant.dialogue.understanding.accounting import Stretch, account_for
from assistant.dialogue.understanding.intents import changes_anything, intent_of, is_a_move
from assistant.dialogue.understanding.so_far import Misfit, SoFar
from assistant.language import story
from assistant.language.clauses import Clause, Cut
from assistant.language.line import Line
from assistant.language.parser import FRAGMENTS, SUBJECT, Parse
from assistant.rules.intents import Role
from assistant.rules.references import reference_in


@dataclass(frozen=True)
class Draft:
    """`commands` has each with its clause. `unused` has the words that nothing accounts for, and `told` the story.

    It `is_late` if it changes a finished roll, and nothing said that it was meant to.
    """

    commands: tuple[tuple[Command, Clause], ...]
    used: tuple[Stretch, ...]
    unused: tuple[Stretch, ...] = ()
    told: tuple[Stretch, ...] = ()
    is_colorful: bool = False
    is_free_text: bool = False
    is_late: bool = False

    def whole(self) -> Command:
        first, *rest = (command for command, _ in self.commands)
        return replace(first, then=tuple(rest))


def draft_of(table: Table, line: Line, cut: Cut) -> Draft | None:
    try:
        return _draft(SoFar(table, line, cut))
    except Misfit:
        return None


def _draft(so_far: SoFar) -> Draft:
    line, cut, commands = so_far.line, so_far.cut, so_far.commands
    for clause in cut.clauses:
        if clause.kind == "command":
            _take(so_far, clause)
        elif clause.kind == "unused":
            so_far.scene += tuple(line.spoken_of(clause.start, clause.end))
        else:
            _follow_the_story(so_far, clause)
    if _opens_on_the_last_move(so_far):
        del commands[0]
    is_late = bool(so_far.waiting) and leaning.on_the_last_move(so_far)
    if any(command.slots.get("question") == "" for command, _ in commands):
        raise Misfit  # it is a command only if something qualifies it
    account = account_for(so_far.table, line, cut, [command for command, _ in commands])
    if account.unused and any(command.intent == "ask_first" for command, _ in commands):
        raise Misfit  # a guess at part of a line is not worth a question
    spoken = [clause for clause in cut.clauses if clause.kind == "command"]
    is_plain = not (account.unused or _may_hide_a_name(line, cut, account.told, spoken[0].end))
    return Draft(
        tuple((made, own) for command, own in commands for made in completing.finished(so_far, command, is_plain)),
        tuple((clause.start, clause.end) for clause in spoken),
        *account,
        is_free_text=any(clause.parses[0].is_free_text for clause in spoken),
        is_late=is_late,
    )


def _follow_the_story(so_far: SoFar, clause: Clause) -> None:
    is_denied = clause.kind == "denial"
    people = [names[0] for names in clause.people if len(names) == 1]
    is_inset = bool(so_far.commands) and not so_far.line.is_an_edge(clause.start)  # "the potion they found"
    so_far.subject = clause.subject * (not is_inset) or so_far.subject
    so_far.object = "" if is_denied else story.object_of(so_far.line, clause.start, clause.end)
    so_far.told_of = clause.subject or _relative_to(so_far, clause) or so_far.told_of
    so_far.scene += tuple(people[: bool(clause.subject)] if is_denied else people)


def _relative_to(so_far: SoFar, clause: Clause) -> Any:
    """In "Sharky bites Doug, who is stuck" the story is about Doug."""
    if so_far.line.word(clause.start) != "who" or not so_far.commands:
        return ""
    command = so_far.commands[-1][0]
    return command.slots.get(intent_of(so_far.table, command).slot_as(Role.OPPONENT, Role.RIVAL), "")


def _take(so_far: SoFar, clause: Clause) -> None:
    parses = [completing.with_a_subject(so_far, parse, clause) for parse in _fullest(clause.parses)]
    parses = [completing.as_meant(so_far, parse, clause) for parse in parses]
    parses = [parse for parse in parses if parse.intent in FRAGMENTS or fitting.takes_its_pronouns(so_far, parse)]
    parses = [parse for parse in parses if fitting.fits(so_far, parse, clause)]
    if not parses:
        raise Misfit
    if deed := _tried_again(so_far, parses[0], clause):
        leaning.add(so_far, deed, clause)
    elif _stands_for_a_command(so_far, parses[0]):
        leaning.add(so_far, _like_the_last(so_far, parses[0], clause), clause)
    elif parses[0].intent in FRAGMENTS:
        _take_a_fragment(so_far, parses, clause)
    else:
        _take_a_command(so_far, parses, clause)


def _take_a_command(so_far: SoFar, parses: list[Parse], clause: Clause) -> None:
    command, *rivals = (completing.command_of(so_far, parse, clause) for parse in parses)
    if not any(changes_anything(so_far.table, reading) for reading in (command, *rivals)):
        rivals = [rival for rival in rivals if rival.intent == command.intent]
    command = replace(command, rivals=tuple(rivals))
    if _denies_the_last_move(so_far, command):
        command = replace(command, slots={"manner": "correction"} | command.slots)
    said = command
    if so_far.commands and (both := repetition.as_one(so_far, command, clause)):
        command = both
        so_far.commands.pop()
    leaning.add(so_far, command, clause)
    if "defender_using" in command.slots.keys() - said.slots.keys():  # "she punches it off and rolls a six"
        so_far.subject = command.slots["defender"]
    if command.intent == "undo":  # "undo that and have him bite Pearl"
        so_far.scene = recent.scene_of(so_far.table, so_far.table.head).people


def _denies_the_last_move(so_far: SoFar, command: Command) -> bool:
    """As "Not Mira! It grabs Boris" does, just after it grabbed Mira."""
    first, head = so_far.cut.clauses[0], so_far.table.head
    if (
        so_far.commands
        or command.intent != head.move
        or (first.kind, so_far.line.word(first.start)) != ("denial", "not")
    ):
        return False
    return any(names[0] in recent.scene_of(so_far.table, head).people for names in first.people)


def _take_a_fragment(so_far: SoFar, parses: list[Parse], clause: Clause) -> None:
    if not so_far.commands and isinstance(owner := parses[0].slots.get("of"), str):
        so_far.subject = owner
        so_far.scene += () if reference_in(owner) else (owner,)
    first = so_far.line.first_word(clause.start)
    if so_far.commands and first in so_far.line.people and "of" not in parses[0].slots:
        so_far.told_of = story.subject_of(so_far.line, first, clause.end)  # "Flounder squirts ink, so give him two"
    if not (so_far.commands and any(leaning.join(so_far, parse, clause) for parse in parses)):
        so_far.waiting.append((parses[0], clause))
    else:  # it may have shown that a doubtful clause is a roll, which those before it can then join
        so_far.waiting = [each for each in so_far.waiting if not leaning.join(so_far, *each)]


def _stands_for_a_command(so_far: SoFar, parse: Parse) -> bool:
    """ "Pearl too" leans on the last move, if its line has none."""
    is_able = parse.slots.get("stands") == "alone" or parse.slots.get("does") == "fight"
    parses = (each.parses[0] for each in so_far.cut.clauses if each.parses)
    has_a_move = any(is_a_move(so_far.table, each.slots.get("meant", each.intent)) for each in parses)
    has_a_move &= not (parse.slots.get("does") == "again" and "then" in so_far.line.words)
    return parse.intent == "likewise" and is_able and not (so_far.commands or has_a_move)


def _tried_again(so_far: SoFar, parse: Parse, clause: Clause) -> Command | None:
    """In "he takes off his armor and tries again" it is the climb that is tried."""
    words = so_far.line.words[clause.start : clause.end]
    is_a_retry = parse.intent in ("roll_again", "likewise") and words[-2:] in (["try", "again"], ["tries", "again"])
    has_a_roll = any(intent_of(so_far.table, each).slot_as(Role.DICE) for each, _ in so_far.commands)
    is_theirs = SUBJECT in clause.parses[0].slots.values() or "actor" not in parse.slots
    return (
        fragments.last_deed(so_far.table) if is_a_retry and is_theirs and so_far.commands and not has_a_roll else None
    )


def _like_the_last(so_far: SoFar, parse: Parse, clause: Clause) -> Command:
    if (command := fragments.like_the_last(so_far.table, parse)) is None:
        raise Misfit
    return replace(command, said=completing.said_in(so_far.line, clause))


def _opens_on_the_last_move(so_far: SoFar) -> bool:
    """Just after a night has passed, "in the morning" only says when the rest of the line happens."""
    if not so_far.commands[1:]:
        return False
    (first, clause), line = so_far.commands[0], so_far.line
    is_a_time = not any(line.has(at, "verbs") or line.word(at) == "another" for at in range(clause.start, clause.end))
    return first.intent == so_far.table.head.move and not first.slots and is_a_time


def _may_hide_a_name(line: Line, cut: Cut, told: tuple[Stretch, ...], after: int) -> bool:
    """As the color "at the crab" does, and "from behind" doesn't. So may a story that goes on from the move."""
    passed = (word for clause in cut.clauses for parse in clause.parses[:1] for word in parse.passed)
    color = (at for word in (*cut.passed, *passed) if word.kind == "color" for at in range(word.start, word.end))
    tails = (line.words[at:end] for at, end in told if at >= after and not story.subject_of(line, at, len(line.words)))
    return any(not line.has(at, "prepositions") for at in color) or any({"the", "a", "an"} & {*each} for each in tails)


def _fullest(parses: tuple[Parse, ...]) -> list[Parse]:
    """Of two readings that differ only in that one has more to say, that one."""

    def is_part_of(one: Parse, other: Parse) -> bool:
        is_within = all(other.slots.get(slot) == value for slot, value in one.slots.items())
        return one.intent == other.intent and one != other and is_within

    def repeats(one: Parse, other: Parse) -> bool:
        """In "Poison and Armor twice" only the Armor is doubled."""
        mine, theirs = one.slots.get("traits", ()), other.slots.get("traits", ())
        return len(mine) > len(theirs) and {*mine} == {*theirs}

    return [one for one in parses if not any(is_part_of(one, other) or repeats(one, other) for other in parses)]
