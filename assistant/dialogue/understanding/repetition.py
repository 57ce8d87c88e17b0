"""People say one move twice in a breath: "he lunges at Doug and bites him", "yes, add three orcs"."""

from dataclasses import replace

from assistant.dialogue.queries import Query
from assistant.dialogue.table import Command, Table
from assistant.dialogue.understanding.fragments import is_a_player
from assistant.dialogue.understanding.intents import intent_of
from assistant.dialogue.understanding.recent import each
from assistant.dialogue.understanding.so_far import SoFar
from assistant.language.clauses import Clause
from assistant.language.parser import SUBJECT
from assistant.rules.intents import PEOPLE, Role
from assistant.rules.references import reference_in

ADDING = frozenset({"more", "another", "also", "too", "again", "well", "then", "twice"})
_ANEW = frozenset({"again", "another", "more"})


def as_one(so_far: SoFar, command: Command, clause: Clause) -> Command | None:
    """The command before and this one together, if they are one move."""
    table, (earlier, own) = so_far.table, so_far.commands[-1]
    between = so_far.line.words[own.end : clause.end + 1]
    if rethought := _in_its_place(table, earlier, command):
        return rethought
    if _ANEW.isdisjoint(between) and (fuller := _told_twice(table, earlier, command)):
        return fuller
    if _ANEW.isdisjoint(between) and _is_said_twice(table, earlier, command):
        return earlier
    if command.intent in intent_of(table, earlier).answers and not command.slots:
        return earlier
    if fuller := _with_its_amount(table, earlier, command, clause) or _by_its_name(so_far, earlier, command, between):
        return fuller
    if fuller := _chased(table, earlier, command) or _with_its_setting(so_far, earlier, command, clause):
        return fuller
    if _is_its_defence(earlier, command):
        return replace(earlier, slots=earlier.slots | command.slots["change"])
    if "then" not in between and _ANEW.isdisjoint(between) and (parried := _parried(table, earlier, command)):
        return parried
    is_spelt_out = earlier.intent == "roll_again" and intent_of(table, command).slot_as(Role.DICE)
    if is_spelt_out and not any(so_far.line.has(at, "joiners") for at in range(own.end, clause.start + 1)):
        return replace(command, again=True)  # "same again, fire ball on the ghouls"
    if not ADDING.isdisjoint(between):
        return None
    if earlier.intent == command.intent == "undo" and not (command.slots or "and" in between):
        return earlier  # "undo, undo that!"
    if (earlier.intent, command.intent) == ("dismiss_query", "cancel") and not table.exchange:
        return earlier  # "no, forget it"
    if earlier == Command("undo") and command.intent == "correct":  # "undo that, I meant Doug"
        return command
    if earlier.intent == "answer_query":
        agreed = table.note(Query).options[earlier.slots.get("option", 0)][1]
        if (agreed.intent, command.intent) == ("drop_and", "cancel"):  # "yes, drop it"
            return earlier
        is_the_same = command.intent == agreed.intent and "and" not in between
        says_no_more = all(is_a_pronoun(value) for slot in command.slots.values() for value in each(slot))
        return earlier if is_the_same and says_no_more else command if is_the_same and not agreed.then else None
    return _one_attack(table, earlier, command, clause) or _one_roll(so_far, earlier, command, clause)


def is_a_pronoun(value: object) -> bool:
    reference = reference_in(value)
    return bool(reference and reference.kind in ("he", "she", "it", "they"))


def _in_its_place(table: Table, earlier: Command, command: Command) -> Command | None:
    """In "Mira shoots the ghoul, no wait, she punches it" nothing is shot."""
    old, new = intent_of(table, earlier), intent_of(table, command)
    if command.slots.get("manner") != "correction" or not (old.slot_as(Role.ACTOR) and new.slot_as(Role.ACTOR)):
        return None
    slots = {slot: value for slot, value in command.slots.items() if slot != "manner"}
    for role in (Role.ACTOR, Role.OPPONENT):
        slot, named = new.slot_as(role), each(earlier.slots.get(old.slot_as(role)))
        if slot and named and all(map(is_a_pronoun, each(slots.get(slot)))):
            slots[slot] = named if slot in new.several or named[1:] else named[0]
    return replace(command, slots=slots)


def _told_twice(table: Table, earlier: Command, command: Command) -> Command | None:
    """ "We make camp and sleep" is one night, and "patch him up, heal him one" one healing. The fuller counts."""
    intent = intent_of(table, command)
    if earlier.intent != command.intent or command.intent not in table.game.moves or intent.slot_as(Role.ACTOR):
        return None
    people = (slot for slot in intent.slots_as(*PEOPLE) if slot in earlier.slots)
    same = {slot: earlier.slots[slot] for slot in people if any(map(is_a_pronoun, each(command.slots.get(slot))))}
    less, more = sorted((earlier, replace(command, slots=command.slots | same)), key=lambda each: len(each.slots))
    is_within = all(more.slots.get(slot) == value for slot, value in less.slots.items())
    is_counted = "direction" in less.slots or intent.slot_as(Role.AMOUNT) in less.slots
    return more if is_within and not is_counted else None


def _with_its_amount(table: Table, earlier: Command, command: Command, clause: Clause) -> Command | None:
    """ "Boris drinks the potion and gets one back" heals once."""
    old, new = intent_of(table, earlier), intent_of(table, command)
    amount, patient = command.slots.get(new.slot_as(Role.AMOUNT)), new.slot_as(Role.PATIENT)
    is_open = old.slot_as(Role.PATIENT) and old.slot_as(Role.AMOUNT) not in ("", *earlier.slots)
    named = each(clause.parses[0].slots.get(patient))
    is_the_same = len(named) == 1 and (named == [SUBJECT] or is_a_pronoun(named[0]))
    return (
        replace(earlier, slots=earlier.slots | {old.slot_as(Role.AMOUNT): amount})
        if is_open and is_the_same and amount
        else None
    )


def _by_its_name(so_far: SoFar, earlier: Command, command: Command, between: list[str]) -> Command | None:
    """ "Grask, the orc chief" is one newcomer."""
    if earlier.intent == command.intent and earlier.slots.keys() == {"name"} and "occupation" in command.slots:
        trade = f"{command.slots.get('name', '')} {command.slots['occupation']}"  # "Osric, hedge wizard"
        is_a_list = between[:1] == [str(command.slots.get("name")).casefold()]
        return replace(command, slots=command.slots | earlier.slots | {"occupation": trade}) if is_a_list else None
    is_a_name = earlier.slots.keys() == {"kind"} and earlier.slots["kind"].istitle()
    is_beside = earlier.intent == command.intent and between[:1] in (["the"], ["a"], ["an"])
    is_nameable = "name" in intent_of(so_far.table, command).slots - command.slots.keys()
    return (
        replace(command, slots=command.slots | {"name": earlier.slots["kind"]})
        if is_a_name and is_beside and is_nameable
        else None
    )


def _is_said_twice(table: Table, earlier: Command, command: Command) -> bool:
    """As in "no swap, it just works", where doing it twice could mean nothing."""
    intent = intent_of(table, command)
    is_a_stance = {*intent.roles.values()} == {Role.ACTOR, Role.SUBJECT}
    is_the_same = earlier.slots.keys() == command.slots.keys() and all(
        value == earlier.slots[slot] or is_a_pronoun(value) for slot, value in command.slots.items()
    )
    is_a_bare_answer = bool(command.when) and not command.slots
    return earlier.intent == command.intent and is_the_same and (is_a_bare_answer or is_a_stance)


def _one_roll(so_far: SoFar, earlier: Command, command: Command, clause: Clause) -> Command | None:
    """In "he slips past them, swim against four dice" the later words say what is rolled."""
    intents, line = [intent_of(so_far.table, each) for each in (earlier, command)], so_far.line
    are_checks = all(each.slot_as(Role.DICE) and not each.slot_as(Role.OPPONENT) for each in intents)
    has_no_subject = clause.parses[0].slots.get(intents[1].slot_as(Role.ACTOR), SUBJECT) == SUBJECT
    is_joined = line.has(clause.start, "joiners") or line.has(clause.start - 1, "joiners")
    is_tried = {"tries", "try", "attempts"} & {*earlier.said.casefold().split()}
    if are_checks and earlier.intent == command.intent and command.said.casefold().startswith("roll for it"):
        numbers = {slot: value for slot, value in command.slots.items() if type(value) is int}
        return replace(earlier, slots=earlier.slots | numbers)
    return command if are_checks and has_no_subject and is_tried and not is_joined else None


def _chased(table: Table, earlier: Command, command: Command) -> Command | None:
    """In "Doug makes a run for it, Sharky races him" Doug has not got away yet."""
    other, runner = intent_of(table, command).slot_as(Role.OPPONENT, Role.RIVAL), earlier.slots.get("who")
    is_after_him = earlier.intent == "remove" and (
        is_a_pronoun(command.slots.get(other)) or command.slots.get(other) == runner
    )
    return replace(command, slots=command.slots | {other: runner}) if is_after_him and isinstance(runner, str) else None


def _with_its_setting(so_far: SoFar, earlier: Command, command: Command, clause: Clause) -> Command | None:
    """Where a blow falls, or who is told to strike it, may come after: "finish him, Boris"."""
    intent = intent_of(so_far.table, earlier)
    actor, opponent = intent.slot_as(Role.ACTOR), intent.slot_as(Role.OPPONENT)
    if opponent and "place" in intent.slots and command.slots.keys() == {"who", "place"}:
        aimed = earlier.slots.get(opponent, command.slots["who"])
        is_theirs = command.slots["who"] in (aimed, earlier.slots.get(actor)) or is_a_pronoun(command.slots["who"])
        return replace(earlier, slots=earlier.slots | {"place": command.slots["place"]}) if is_theirs else None
    is_a_bare_name = all(at in so_far.line.in_people for at in range(clause.start, clause.end))
    is_called_on = opponent and actor not in earlier.slots and is_a_bare_name and "who" in command.slots
    return replace(earlier, slots=earlier.slots | {actor: command.slots["who"]}) if is_called_on else None


def _is_its_defence(earlier: Command, command: Command) -> bool:
    """As in "Doug bites her and she bites back"."""
    is_a_reply = command.intent == "strike_back" and command.slots["move"] == earlier.intent
    who, target = command.slots.get("who", ""), earlier.slots.get("defender", "")
    is_the_target = who in ("", target) or reference_in(who) or reference_in(target)
    return is_a_reply and "cue" not in command.slots and bool(is_the_target)


def _parried(table: Table, earlier: Command, command: Command) -> Command | None:
    """Where both sides roll to hurt, "the wolves go for Mira and she punches them" is one roll."""
    intent = intent_of(table, command)
    actor, opponent, theirs = intent.slot_as(Role.ACTOR), intent.slot_as(Role.OPPONENT), intent.theirs.get("using")
    if (
        earlier.intent != command.intent
        or not (theirs and opponent)
        or command.slots.keys() - {actor, opponent, "using"}
    ):
        return None
    doer, target = command.slots.get(actor), command.slots.get(opponent)
    is_the_victim = doer == earlier.slots.get(opponent) or str(doer).startswith(("@she|", "@he|"))
    is_back = str(target).startswith(("@they|", "@it|")) or (not target and "back" in command.said.casefold().split())
    is_a_match = is_the_victim and is_back and is_a_player(table, earlier.slots.get(opponent))
    return replace(earlier, slots=earlier.slots | {theirs: command.slots.get("using", [])}) if is_a_match else None


def _one_attack(table: Table, earlier: Command, command: Command, clause: Clause) -> Command | None:
    """The later words say how it is made."""
    actor, opponent = (intent_of(table, command).slot_as(role) for role in (Role.ACTOR, Role.OPPONENT))
    earlier_opponent = intent_of(table, earlier).slot_as(Role.OPPONENT)
    if (
        not opponent
        or earlier.rivals
        or (opponent != earlier_opponent and not (earlier_opponent and "using" in earlier.slots))
    ):
        return None
    targets, aimed_at = each(command.slots.get(opponent)), each(earlier.slots.get(earlier_opponent))
    is_the_same = not aimed_at or targets == aimed_at or all(map(is_a_pronoun, targets))
    has_no_subject = clause.parses[0].slots.get(actor, SUBJECT) == SUBJECT
    if not (
        is_the_same
        and has_no_subject
        and earlier.slots.keys() <= {actor, opponent, earlier_opponent, "using", "arriving", "singly", "alone"}
    ):
        return None
    kept = {slot: value for slot, value in earlier.slots.items() if slot in intent_of(table, command).slots}
    named = {slot: value for slot, value in kept.items() if slot != "using"}
    if aimed_at and opponent != earlier_opponent:  # "turns her voice on Boris and charms him"
        kept, named[opponent] = {}, aimed_at if opponent in intent_of(table, command).several else aimed_at[0]
    return replace(command, slots=kept | command.slots | named, scene=earlier.scene, sides=earlier.sides)
