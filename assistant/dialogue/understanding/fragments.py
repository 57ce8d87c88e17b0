"""What a fragment does to the command that it leans on: it qualifies it, or makes another like it.

A fragment's `stands` slot says where it may be: "first" in its line, "beside" an earlier command, or "alone" too.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from assistant.dialogue.queries import Query
from assistant.dialogue.table import Command, Table
from assistant.dialogue.understanding import recent
from assistant.dialogue.understanding.company import Company
from assistant.dialogue.understanding.intents import changes_anything, intent_of, is_a_move
from assistant.dialogue.understanding.recent import each
from assistant.language.parser import Parse
from assistant.rules.intents import Role
from assistant.rules.references import Reference, is_among, reference_in

_ONE_PERSON = ("he", "she", "it", "same", "other", "next", "any", "last", "hurt", "weakest", "fought", "member", "boss")
_FOR_ANY_MOVE = {"source", "manner", "times"}
_NOT_SLOTS = ("stands", "of", "only_for", "in_doubt", "is_a_roll", "but_for")
_ACTED_ON = (Role.OPPONENT, Role.RIVAL, Role.PATIENT, Role.SUBJECT)


def qualified(table: Table, command: Command, fragment: Parse) -> Command | None:
    """None if it doesn't fit. What is said `of` somebody waits until it is known which side they are on."""
    if command.slots.get("cue") == "instead" and command.slots["move"] == (table.exchange or table.head).move:
        mended = qualified(table, Command(command.slots["move"], command.slots["change"]), fragment)
        return mended and replace(mended, intent="correct")  # "she bites back instead, and rolled eleven"
    slots, intent = _without(fragment.slots, *_NOT_SLOTS), intent_of(table, command)
    owner = fragment.slots.get("of", "")
    move = command.slots.get("meant", command.intent) if "is_a_roll" in fragment.slots else command.intent
    is_for_another = fragment.slots.get("only_for", move) != move
    if not slots.keys() <= intent.slots | _FOR_ANY_MOVE or isinstance(owner, list) or is_for_another:
        return None
    if "but_for" in fragment.slots:
        return _leaving_out(command, "+".join(each(fragment.slots["but_for"])))
    if slots.get("manner") in ("correction", "rethought", "instead") and not is_a_move(
        table, command.slots.get("meant", command.intent)
    ):
        if (command.intent, slots["manner"]) == ("answer_query", "instead"):
            return None  # a bare yes would make the move as well
        return command  # "no wait, undo that"
    is_a_roll = slots.keys() - _FOR_ANY_MOVE - {"using", "place", "defence"} or "is_a_roll" in fragment.slots
    if command.intent == "ask_first" and is_a_roll:
        command = replace(command, intent=command.slots["meant"], slots=_without(command.slots, "meant", "question"))
    if not is_a_move(table, command.intent):
        return None
    if owner and "player_called" in command.slots and {"attack_called", "attack_total"} & slots.keys():
        return None  # in "I got five, he got twelve" it may be the GM who speaks
    if owner:
        return replace(command, sides=(*command.sides, (owner, slots | _only(fragment.slots, "in_doubt"))))
    for slot, value in command.slots.items():
        if isinstance(slots.get(slot), list):
            slots[slot] = [*value, *slots[slot]]
        elif slots.get(slot, value) != value:
            return None
    return replace(command, slots=command.slots | slots)


def _leaving_out(command: Command, names: str) -> Command | None:
    for slot, value in command.slots.items():
        reference = reference_in(each(value)[0]) if len(each(value)) == 1 else None
        if each(value) == ["*"] or (reference and reference.kind in ("party", "everyone")):
            rest = str(Reference("players but", names, "who"))
            return replace(command, slots=command.slots | {slot: [rest] if isinstance(value, list) else rest})
        if (
            reference and reference.of and reference.kind in ("all", "members") and "@" not in names
        ):  # "all the orcs but orc three"
            rest = str(Reference(f"all but {names}", reference.of))
            return replace(command, slots=command.slots | {slot: [rest] if isinstance(value, list) else rest})
    return None


def another(table: Table, command: Command, fragment: Parse) -> Command | None:
    """The same with other people or numbers: "and one to Pearl". With nobody new, only the actor is kept."""
    is_a_follower = "only_for" in fragment.slots
    if is_a_follower and (fragment.slots["only_for"] != command.intent or is_a_player(table, fragment.slots["actor"])):
        return None
    slots, intent = _without(fragment.slots, "stands", "does", "only_for"), intent_of(table, command)
    kept = _without(command.slots, *intent.slots_as(Role.DICE, Role.RULING))
    kept = (
        kept
        if kept.get("manner") == "odds" and fragment.slots.get("does", "ask") == "ask"
        else _without(kept, "manner", "overrule")
    )
    if fragment.slots.get("does") in ("fight", "next") and not intent.slot_as(Role.OPPONENT):
        return None
    doer = command.slots.get(intent.slot_as(Role.ACTOR))
    if (
        fragment.slots.get("does") == "fight"
        and slots.get("actor", doer) != doer
        and intent.several & {*intent.slots_as(Role.OPPONENT)}
    ):
        return another(table, Command(_plain_blow(table)), fragment)  # another's spell is not theirs to cast
    could_be_either = (
        "actor" in slots and fragment.slots.get("does", "next") == "next" and intent.slot_as(Role.OPPONENT)
    )
    victim = next(iter(each(command.slots.get(intent.slot_as(Role.OPPONENT)))), "")
    is_a_comrade = str(slots.get("actor")).startswith("@rest ")  # "same for the other two"
    if (
        could_be_either
        and not is_a_comrade
        and is_a_player(table, slots["actor"]) == is_a_player(table, victim) != is_a_player(table, doer)
    ):
        slots["target"] = slots.pop("actor")  # "and Dinsdale too"
    if (
        "target" in slots
        and intent.slot_as(Role.OPPONENT)
        and is_a_player(table, slots["target"])
        and is_a_player(table, doer)
    ):
        return None  # nobody turns on a friend by saying "the same"
    opponent = intent.slot_as(Role.OPPONENT)
    is_turned = (
        opponent and not is_a_comrade and is_a_player(table, slots.get("actor", doer)) != is_a_player(table, doer)
    )
    if is_turned or (fragment.slots.get("does") == "fight" and "actor" in slots):
        kept = {slot: value for slot, value in kept.items() if slot in intent.roles}  # it is another blow altogether
    if is_turned and "target" not in slots and is_a_player(table, victim) != is_a_player(table, doer):
        kept[opponent] = each(doer) if opponent in intent.several else doer  # the same move from the other side
        new = str(slots["actor"])
        if not (is_a_player(table, new) or is_among(new, [victim]) or reference_in(new)):
            del kept[opponent]  # a third party may be on either side
    if "actor" in slots:
        kept.pop("count", None)  # "add three nippers and Doug"
    if slots.get("actor", doer) != doer and intent.slot_as(Role.OPPONENT):
        kept.pop("using", None)  # each fights with their own weapon
    kept |= {slot: carried(kept[slot]) for slot in intent.slots_as(Role.ACTOR, Role.OPPONENT) if slot in kept}
    is_about_another = slots.keys() & {"actor", "target"} or slots.keys() <= {"amount", "attribute", "times"}
    if not is_about_another or slots.keys() - {"actor", "target", "attribute", "times", *intent.slots_as(Role.AMOUNT)}:
        kept = {slot: kept[slot] for slot in (intent.slot_as(Role.ACTOR, Role.SUBJECT),) if slot in kept}
    for said, roles in (("actor", (Role.ACTOR, Role.SUBJECT, Role.PATIENT)), ("target", _ACTED_ON)):
        if said in slots:
            slot, people = intent.slot_as(*roles), slots.pop(said)
            slots[slot] = each(people) if slot in intent.several else people
    if "each" in intent.slots and str(fragment.slots.get("actor")).startswith(("@foes", "@all")):
        slots["each"] = True  # "everyone takes one, the monsters too"
    is_known = is_a_move(table, command.intent) or command.intent in table.game.lookups
    fits = is_known and intent.required <= {*kept, *slots} and slots.keys() <= intent.slots | _FOR_ANY_MOVE
    return Command(command.intent, kept | slots, again=fragment.slots.get("does") == "again") if fits else None


def _plain_blow(table: Table) -> str:
    intents = ((name, intent_of(table, Command(name))) for name in table.game.moves)
    return next(name for name, each in intents if each.slot_as(Role.OPPONENT) not in ("", *each.several))


def carried(value: Any) -> Any:
    """A description is settled once. In the next move of the line, "the other one" is whoever it just was."""
    reference = reference_in(value)
    return str(Reference("just")) if reference and reference.kind.split()[0] in _ONE_PERSON else value


def like_the_last(table: Table, fragment: Parse) -> Command | None:
    """For a fragment with no command in its line. Whoever `does` something "again" does their own last move."""
    does, actor = fragment.slots.get("does"), fragment.slots.get("actor")
    earlier = list(recent.commands(table))
    if does == "ask":  # "what about Pearl?" never makes a move
        earlier = [command for command in earlier[:1] if not changes_anything(table, command)] or [Command("how_is")]
    elif does == "also":
        earlier = [command for command in earlier if is_a_move(table, command.intent)]
    elif does:
        rolls = [command for command in earlier if _is_a_deed(table, command)]
        last = next((command for command in earlier if is_a_move(table, command.intent)), None)
        if last and does == "likewise" and _is_a_choice(table, last):
            rolls = [last]
        own = [command for command in rolls if does == "again" and _could_be(table, command, actor)]
        if (
            own and reference_in(actor) and not str(actor).startswith(("@failed", "@passed"))
        ):  # the pronoun is whoever made that move
            fragment = replace(fragment, slots=fragment.slots | {"actor": _actor_of(table, own[0])})
        earlier = own or ([] if does == "again" and actor else rolls)
    return another(table, earlier[0], fragment) if earlier else None


def last_deed(table: Table) -> Command | None:
    last = next((command for command in recent.commands(table) if is_a_move(table, command.intent)), None)
    return last if last and _is_a_deed(table, last) else None


def _actor_of(table: Table, command: Command) -> Any:
    return command.slots.get(intent_of(table, command).slot_as(Role.ACTOR))


def _is_a_deed(table: Table, command: Command) -> bool:
    intent = intent_of(table, command)
    return bool(_actor_of(table, command) and (intent.slot_as(Role.DICE, Role.OPPONENT) or "effect" in intent.slots))


def _is_a_choice(table: Table, command: Command) -> bool:
    """Healing or a change to a sheet can be done likewise. A wound only came of the deed before it."""
    people = recent.scene_of_command(table, command).people
    return command.intent != "wound" and len(people) == 1 and is_a_player(table, people[0])


def _could_be(table: Table, command: Command, actor: Any) -> bool:
    company, reference, doer = Company(table, command), reference_in(actor), _actor_of(table, command)
    figure = company.figures.get(doer) if isinstance(doer, str) else None
    if reference is None or figure is None:
        return bool(actor) and figure is not None and figure is company.figures.get(str(actor))
    if reference.of:
        return company.group_of(figure.name) == reference.of
    return company.agrees(reference.kind, figure) and company.is_likely(reference.kind, figure)


def amendment(table: Table, fragments: Sequence[Parse]) -> Command | None:
    """Qualifiers with no command in their line are about the open move, or the last roll."""
    move = offered_roll(table) or (table.exchange.move if table.exchange else table.head.move * bool(table.head.throws))
    if not (move and fragments) or any(parse.intent != "qualify" or "stands" in parse.slots for parse in fragments):
        return None
    command: Command | None = Command(move)
    for fragment in fragments:
        command = command and qualified(table, command, fragment)
    if command is None or not command.slots.keys().isdisjoint(_FOR_ANY_MOVE) or not (command.slots or command.sides):
        return None
    return replace(command, intent="correct")


def offered_roll(table: Table) -> str:
    match table.note(Query).options:
        case [(_, offered)] if intent_of(table, offered).slot_as(Role.DICE) and not offered.then:
            return offered.intent
    return ""


def is_a_player(table: Table, name: object) -> bool:
    if reference := reference_in(name):
        return reference.kind in ("me", "party", "everyone", "else")
    return any(figure.is_player and figure.name == name for figure in table.game.figures(table.state))


def _without(slots: dict[str, Any], *names: str) -> dict[str, Any]:
    return {slot: value for slot, value in slots.items() if slot not in names}


def _only(slots: dict[str, Any], *names: str) -> dict[str, Any]:
    return {slot: value for slot, value in slots.items() if slot in names}
