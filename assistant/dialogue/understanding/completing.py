"""Fills in what a clause leaves unsaid: its subject, its opponent, and whether it is like an earlier move."""

from dataclasses import replace
from typing import Any

from assistant.dialogue.queries import Query
from assistant.dialogue.table import Command, Table
from assistant.dialogue.understanding import fragments, own_dice, repetition
from assistant.dialogue.understanding.intents import intent_of, is_a_move
from assistant.dialogue.understanding.recent import each
from assistant.dialogue.understanding.so_far import Misfit, SoFar
from assistant.language.clauses import Clause
from assistant.language.line import Line
from assistant.language.parser import FRAGMENTS, SUBJECT, Parse
from assistant.language.tokens import words_of
from assistant.rules.game import Json
from assistant.rules.intents import Role
from assistant.rules.references import Reference, reference_in

_AGAIN = (
    ["again"],
    ["once", "more"],
    ["once", "again"],
    ["1", "more", "time"],
    ["twice", "more"],
    ["2", "more", "times"],
)
_NEXT = frozenset({"now", "then", "next", "time", "turn", "turns"})
_HARM = frozenset({"wound", "wounds", "hit", "hits", "damage"})
_MOST_TIMES = 12


def with_a_subject(so_far: SoFar, parse: Parse, clause: Clause) -> Parse:
    """After "rocks fall on Mira", an unsaid sufferer is Mira, but an unsaid actor is not."""
    intent = intent_of(so_far.table, Command(parse.intent, parse.slots))
    suffers = parse.intent not in FRAGMENTS and not intent.slot_as(Role.ACTOR)
    suffers = suffers and (not so_far.told_of or so_far.line.word(clause.start) in ("that", "which"))
    subject = (suffers and so_far.object) or (parse.intent in FRAGMENTS and defender_of(so_far)) or so_far.subject

    def filled(value: Any) -> Any:
        if isinstance(value, list | tuple):
            return [name for item in value for name in each(filled(item)) or [item]]
        if value == SUBJECT and not subject:
            raise Misfit
        return subject if value == SUBJECT else value

    return replace(parse, slots={slot: filled(value) for slot, value in parse.slots.items()})


def defender_of(so_far: SoFar) -> Any:
    """Whoever the last words were about, if they told how a blow is met: "I bite back, with a bonus die"."""
    if not so_far.commands:
        return ""
    command = so_far.commands[-1][0]
    defenders = (owner for owner, values in command.sides[-1:] if "defence" in values)
    defender = command.slots.get("resister") or command.slots.get("defender", "")
    return defender if "defence" in command.slots else next(defenders, "")


def as_meant(so_far: SoFar, parse: Parse, clause: Clause) -> Parse:
    """A troll shoved "into the river" is not there yet, and "make that one wound" mends no total."""
    table, words = so_far.table, {*so_far.line.words[clause.start : clause.end]}
    if intent_of(table, Command(parse.intent)).slot_as(Role.OPPONENT) and words & {"into", "onto"}:
        return replace(parse, slots={slot: value for slot, value in parse.slots.items() if slot != "place"})
    has_dice = any("attack_called" in command.slots or command.sides for command, _ in so_far.commands[-1:])
    is_bare = parse.slots.keys() == {"defender_bonus"} and words.isdisjoint(("plus", "minus", "difficulty", "no"))
    if is_bare and not words.isdisjoint(("against", "versus")) and (has_dice or parse.slots["defender_bonus"] > 4):
        return replace(parse, slots={"defence_called": parse.slots["defender_bonus"]})  # "nine against eight"
    ruling = intent_of(table, Command((table.exchange or table.head).move)).slot_as(Role.RULING)
    if parse.intent == "correct" and "number" in parse.slots and ruling and words & _HARM:
        return replace(parse, slots={ruling: parse.slots["number"]})
    return parse


def command_of(so_far: SoFar, parse: Parse, clause: Clause) -> Command:
    line, slots, name = so_far.line, dict(parse.slots), parse.intent
    if name == "roll" and "dice" in slots and _is_told_of_one(so_far):  # "Thorin resists, roll two dice"
        name = so_far.table.game.roll_for or name
    intent = intent_of(so_far.table, Command(name, slots))
    actor, opponent = intent.slot_as(Role.ACTOR), intent.slot_as(Role.OPPONENT)
    if actor and (doer := _doer(so_far, slots.get(actor), clause)):
        slots[actor] = doer
    is_an_enemy = len({fragments.is_a_player(so_far.table, each) for each in (so_far.object, slots.get(actor))}) > 1
    if opponent and so_far.object and is_an_enemy:  # "points at the orcs and fires"
        slots.setdefault(opponent, [so_far.object] if opponent in intent.several else so_far.object)
    if opponent and _is_done_once_more(line, clause):
        slots.setdefault("times", 2)
    slots, sides = own_dice.placed(so_far, slots, clause, intent) if opponent else (slots, ())
    return Command(
        name,
        slots,
        sides=sides,
        scene=(*so_far.scene, *_named_in_descriptions(slots), *parse.dropped * ("@self|" in str(slots))),
        again=says_again(line, clause.end) or any(line.has(at, "repeating") for at in range(clause.start, clause.end)),
        when=tuple(sorted(parse.template.when)) if parse.template else (),
        said=said_in(line, clause),
    )


def _is_done_once_more(line: Line, clause: Clause) -> bool:
    """ "Sharky bites Doug, then again" is two bites."""
    size = len(line.words)
    return clause.end >= size - 2 > clause.start + 1 and line.words[-2:] in (["then", "again"], ["and", "again"])


def _is_told_of_one(so_far: SoFar) -> bool:
    return bool(so_far.told_of) and {*so_far.scene} <= {so_far.told_of}


def says_again(line: Line, at: int) -> bool:
    return any(line.words[at : at + len(again)] == again for again in _AGAIN)


def said_in(line: Line, clause: Clause) -> str:
    words = (at for at in range(clause.start, clause.end) if not line.has(at, "joiners"))
    return line.text_of(next(words, clause.start), clause.end + (line.word(clause.end) == "too"))


def _doer(so_far: SoFar, named: Any, clause: Clause) -> Any:
    line, words = so_far.line, so_far.line.words[clause.start : clause.end]
    first, group = line.first_word(clause.start), reference_in(named)
    if group and group.kind == "members" and line.words[first : first + 2] == ["1", "of"]:
        return str(Reference("any", group.of, "who"))  # "one of the eels"
    if named:
        return named
    if "i" in words[:2] or words[:2] == ["let", "me"]:
        return str(Reference("me"))
    heads = (at for at in range(clause.start, clause.end) if line.has(at, "subjects", "verbs", "key_words"))
    head = next(heads, clause.start)
    has_its_own = line.has(head, "subjects") or any(line.has(at, "determiners") for at in range(clause.start, head))
    return "" if has_its_own else so_far.subject


def _named_in_descriptions(slots: Json) -> list[str]:
    """In "the one Sharky bit turns on him", "him" is Sharky."""
    kinds = (found.kind.partition(" ") for found in map(reference_in, slots.values()) if found)
    has_a_pronoun = any(map(repetition.is_a_pronoun, slots.values()))
    return [name for kind, _, name in kinds if kind == "fought" and name and has_a_pronoun]


def subject_after(table: Table, command: Command, before: Any) -> Any:
    """Whom the next clause is about, if it names nobody."""
    intent = intent_of(table, command)
    subject = command.slots.get(intent.slot_as(Role.ACTOR, Role.SUBJECT, Role.PATIENT), before)
    if "count" in command.slots and not intent.slot_as(Role.ACTOR) and subject and not reference_in(subject):
        return str(Reference("all", subject)) if isinstance(subject, str) else subject
    return "" if subject == ["*"] else fragments.carried(subject) if intent.slot_as(Role.ACTOR) else subject


def finished(so_far: SoFar, command: Command, is_plain: bool) -> list[Command]:
    """Once for each time that it is done. An unnamed opponent is the only one there is, if the line `is_plain`."""
    table, slots = so_far.table, dict(command.slots)
    intent = intent_of(table, command)
    actor, opponent = intent.slot_as(Role.ACTOR), intent.slot_as(Role.OPPONENT)
    is_a_roll = (
        intent.slot_as(Role.DICE) and (opponent or "dice" not in intent.slots) and is_a_move(table, command.intent)
    )
    if is_a_roll and not any(fragments.is_a_player(table, name) for name in each(slots.get(opponent))):
        slots.setdefault(actor, str(Reference("me")))  # "finish him off"
    if opponent and (is_plain or command.again) and opponent not in intent.several:
        slots.setdefault(opponent, str(Reference("foe")))
    if _only_seems_a_correction(so_far, slots.get("manner", "")):
        del slots["manner"]
    if not 1 <= (times := slots.pop("times", 1)) <= _MOST_TIMES:
        raise Misfit
    rivals = (
        replace(rival, slots={slot: value for slot, value in rival.slots.items() if slot != "times"})
        for rival in command.rivals
        if rival.slots.get("question") != ""
    )
    first = replace(command, slots=slots, rivals=tuple(rivals))
    settled = {slot: fragments.carried(slots[slot]) for slot in (actor, opponent) if slot in slots}
    if command.intent == "add_nickname" and {"i", "my"} & {*words_of(command.said)}:
        return [first, Command("claim", {"who": slots["who"]})]  # "I'm Helen, and I play Mira"
    return [first, *[replace(first, slots=slots | settled)] * (times - 1)]


def _only_seems_a_correction(so_far: SoFar, manner: str) -> bool:
    line = so_far.line
    match manner:
        case "rethought":
            return not repetition.ADDING.isdisjoint(line.words)
        case "instead":
            is_next = not _NEXT.isdisjoint(line.words) or so_far.commands[0][0].intent == "undo"
            return is_next and not line.has(0, "regrets")
        case "correction":  # the no may be for the box's question
            return line.word(0) == "no" and bool(so_far.table.note(Query).options)
    return False
