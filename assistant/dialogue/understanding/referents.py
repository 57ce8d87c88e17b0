"""Puts names in the place of pronouns, descriptions and groups. Where there is real doubt, it gives each meaning."""

import itertools
from dataclasses import replace
from typing import Any

from assistant.dialogue.moves import corrections
from assistant.dialogue.secrecy import known
from assistant.dialogue.table import Command, Table
from assistant.dialogue.understanding import groups, recent, search
from assistant.dialogue.understanding.company import Company, Wanted
from assistant.dialogue.understanding.intents import changes_anything, intent_of
from assistant.language.line import Line
from assistant.language.pronouns import references_at
from assistant.rules.game import Json
from assistant.rules.intents import PEOPLE, Intent, Role
from assistant.rules.references import Reference, reference_in
from assistant.rules.refusal import Refusal

_DESCRIBED = ("@me", "@next", "@other", "@nth", "@hurt", "@weakest", "@boss", "@last", "@any")
_PRONOUNS = ("he", "she", "it", "same", "enemy")
_A_FRIEND_OF_THE_ACTOR = ([True, True, False], [False, False, True])
_MOST_MOVES = 50
_MOST_MEANINGS = 200


def resolve(table: Table, command: Command) -> list[Command]:
    """A group in the place of one person makes a move for each, and those come before the rest of the line."""
    company, meanings = Company(table, command), list[Command]()
    for variant in _best_described(company, (command, *command.rivals)):
        for slots in (_as_before(table, variant, each) for each in _fillings(table, company, variant)):
            for moves, said in _moves(table, company, variant, _recast(company, variant, slots)):
                first, *rest = (Command(variant.intent, each, when=variant.when) for each in moves)
                meaning = replace(first, then=(*rest, *(variant.then or command.then)), said=said)
                if meaning not in meanings:
                    meanings.append(meaning)
    if len(meanings) > 1 and not changes_anything(table, command) and not command.rivals and not command.then:
        return [replace(meanings[0], then=tuple(meanings[1:]))]  # it is quicker to answer for each than to ask
    return _those_in_play(company, table, meanings)


def _best_described(company: Company, variants: tuple[Command, ...]) -> list[Command]:
    described = [[found for found in map(reference_in, each.slots.values()) if found and found.of] for each in variants]
    names = {found.of for each in described for found in each}
    namesakes = [company.figures[name] for name in sorted(names) if name in company.figures]
    fits = (all(groups.is_as_described(company, found, namesakes) for found in each) for each in described)
    return list(itertools.compress(variants, fits)) or list(variants)


def named_by(table: Table, command: Command) -> dict[str, str]:
    """The one person that each kind of reference in the command comes to, if the box may name them."""
    try:
        meaning, *others = resolve(table, replace(command, then=()))
    except Refusal:
        return {}
    found = {}
    for slot in () if others else intent_of(table, command).slots_as(*PEOPLE):
        match recent.each(command.slots.get(slot)), recent.each(meaning.slots.get(slot)):
            case [said], [name] if (reference := reference_in(said)) and not (reference.of or meaning.then):
                found[reference.kind] = name
    return {kind: name for kind, name in found.items() if name != "*" and name not in known.unmet(table)}


def as_read_back(table: Table, command: Command) -> Command:
    """With the names that a question about it gives, so that a yes can't come to mean somebody else."""
    named = named_by(table, command)

    def pinned(value: Any) -> Any:
        if isinstance(value, list):
            return [pinned(each) for each in value]
        return named.get(found.kind, value) if (found := reference_in(value)) and not found.of else value

    people = intent_of(table, command).slots_as(*PEOPLE)
    return replace(command, slots={slot: pinned(v) if slot in people else v for slot, v in command.slots.items()})


def guessed(table: Table, command: Command) -> list[str]:
    """Whom "he", "it" and the like come to, where somebody else in play would fit as well."""
    company, intent = Company(table, command), intent_of(table, command)
    named = [name for slot in intent.slots_as(*PEOPLE) for name in recent.each(command.slots.get(slot))]
    found = named_by(table, command)

    def has_a_rival(kind: str, name: str) -> bool:
        is_hostile = intent.slot_as(Role.OPPONENT) and len(named) > 1
        return any(
            company.agrees(kind, each) and not (is_hostile and each.is_player != company.is_a_player(name))
            for each in company.figures.values()
            if each.health and company.stands_alone(each) and each.name not in (*named, *found.values())
            if company.group_of(name) != each.name
        )

    return [name for kind, name in found.items() if kind in _PRONOUNS and has_a_rival(kind, name)]


def by_name(table: Table, line: Line, command: Command) -> str:
    """The line with names for the pronouns of its first command, so that a yes is for the whole move."""
    text, found = line.text, {}
    for kind, name in named_by(table, command).items():
        places = (
            (at, end)
            for at in range(len(line.words))
            for end, each in references_at(line, "who", at)
            if each.kind == kind
        )
        for at, end in itertools.islice(places, 1):
            found[at, end + (line.word(end) == "1")] = f"I, {name}," if line.word(at) == "i" else name
    for (at, end), name in sorted(found.items(), reverse=True):
        start = at - (line.word(at - 1) == "the")
        text = text[: line.tokens[start].start] + name + text[line.tokens[end - 1].end :]
    return text


def _fillings(table: Table, company: Company, command: Command) -> list[Json]:
    """Whoever is named helps to find the others, as does whoever is described. Then whoever acts is found first."""
    intent = intent_of(table, command)
    slots = [slot for slot in intent.slots_as(*PEOPLE) if slot in command.slots]
    pending = [slot for slot in slots if any(map(reference_in, recent.each(command.slots[slot])))]
    fillings = [dict(command.slots)]
    for slot in intent.slots_as(Role.THING):
        if any(map(reference_in, recent.each(command.slots.get(slot)))):
            fillings[0][slot] = [recent.thing(table)] if slot in intent.several else recent.thing(table)
    is_a_crowd = any(str(command.slots[slot]).startswith(("@they", "@all|")) for slot in pending)
    telling = (*_DESCRIBED, *["@she"] * is_a_crowd)  # "they go for her"
    pending.sort(key=lambda slot: not str(command.slots[slot]).startswith(telling))
    for slot in pending:
        fillings = [more for filling in fillings for more in _filled(table, company, command, filling, slot)]
        fillings = fillings[:_MOST_MEANINGS]
    return fillings


def _filled(table: Table, company: Company, command: Command, slots: Json, slot: str) -> list[Json]:
    intent, parts = intent_of(table, command), recent.each(slots[slot])
    rest = [name for other in intent.slots_as(*PEOPLE) if other != slot for name in recent.each(slots.get(other))]
    wanted = Wanted(
        intent.roles[slot],
        others=tuple(name for name in rest if not reference_in(name)),
        beside=tuple(name for name in parts if not reference_in(name)),
        is_hostile=bool(intent.slot_as(Role.OPPONENT, Role.RIVAL)),
        takes_several=slot in intent.several,
        is_harmless=not changes_anything(table, command),
        leans=any(map(reference_in, rest)),
    )
    choices = [
        search.find(company, reference, wanted) if (reference := reference_in(part)) else [(part,)] for part in parts
    ]
    if not all(choices):
        is_a_thing = wanted.role is Role.RIVAL and str(parts[0]).startswith("@it|")
        is_asked_for = (wanted.role in (Role.ACTOR, Role.OPPONENT) or is_a_thing) and slot not in intent.required
        if is_asked_for and len(parts) == 1:
            return [{other: value for other, value in slots.items() if other != slot}]
        choices = [
            found or search.anybody(company, reference_in(part) or Reference(""), wanted)
            for found, part in zip(choices, parts, strict=True)
        ]
    together = (list(dict.fromkeys(itertools.chain(*names))) for names in itertools.product(*choices))
    return [slots | {slot: names if wanted.takes_several or names[1:] else names[0]} for names in together]


def _as_before(table: Table, command: Command, slots: Json) -> Json:
    """Whoever does something "again" does it with the same spell."""
    intent = intent_of(table, command)
    actor = intent.slot_as(Role.ACTOR)
    for earlier in recent.commands(table) if command.again and actor else ():
        things = {slot: earlier.slots[slot] for slot in intent.slots_as(Role.THING) if slot in earlier.slots}
        if (things or earlier.intent == command.intent) and earlier.slots.get(actor) == slots.get(actor):
            return things | slots
    return slots


def _recast(company: Company, command: Command, slots: Json) -> Json:
    """After "Doug bites Pearl", "I meant Dinsdale" is about who bit: nobody is taken to turn on their own side."""
    last = company.table.exchange or company.table.head
    if command.intent != "correct" or not isinstance(name := slots.get("target"), str):
        return slots
    actor, *others = recent.scene_of(company.table, last).people or ("",)
    intent = intent_of(company.table, Command(last.move))
    sides = [company.is_a_player(each) for each in (name, actor, *others[:1])]
    said, _, denied = command.said.casefold().partition(" not ")
    is_aimed = not {"on", "at", "against", "target", "biting", "attacking"}.isdisjoint(said.split())
    is_aimed |= any(word in other.casefold().split() for word in denied.split() for other in others)
    if is_aimed or name == actor or not intent.slot_as(Role.OPPONENT) or sides not in _A_FRIEND_OF_THE_ACTOR:
        return slots
    return {intent.slot_as(Role.ACTOR) if slot == "target" else slot: value for slot, value in slots.items()}


def _moves(table: Table, company: Company, command: Command, slots: Json) -> list[tuple[list[Json], str]]:
    """In "everybody rolls, Mira at plus one" the bonus is for her roll alone."""
    intent = intent_of(table, command)
    actor = intent.slot_as(Role.ACTOR)
    actors, owners = recent.each(slots.get(actor)), {owner for owner, _ in command.sides}
    if command.intent == "ask_first":  # a group is asked about once
        return [([placed], said) for placed, said in _with_sides(table, company, command, slots)]
    if (paired := _one_on_each(company, intent, command, slots))[1:]:
        return [(paired, "")]
    if not (actors[1:] and owners and owners.issubset(actors)):
        return [(_one_each(intent, placed), said) for placed, said in _with_sides(table, company, command, slots)]
    moves = []
    for one in _one_each(intent, slots):
        own = replace(command, sides=tuple(side for side in command.sides if side[0] == one[actor]))
        moves.append(_with_sides(table, company, own, one)[0][0])
    return [(moves, "")]


def _one_on_each(company: Company, intent: Intent, command: Command, slots: Json) -> list[Json]:
    """ "One ghoul on each of them" is another ghoul for each."""
    actor, opponent = intent.slot_as(Role.ACTOR), intent.slot_as(Role.OPPONENT)
    actors = recent.each(slots.get(actor))
    group = company.figures.get(company.group_of(actors[0])) if actors else None
    if not group or not str(command.slots[actor]).startswith("@some 1|") or opponent in intent.several or command.sides:
        return []
    pairs = zip(itertools.cycle(filter(company.is_up, group.members)), recent.each(slots.get(opponent)))
    return [slots | {actor: name, opponent: victim} for name, victim in pairs]


def _with_sides(table: Table, company: Company, command: Command, slots: Json) -> list[tuple[Json, str]]:
    """Gives "she rolled twelve" to the side that she is on. Each result comes with whose it was."""
    if not command.sides:
        return [(slots, "")]
    move, is_a_correction = Command(command.intent, slots), command.intent == "correct"
    if is_a_correction:
        old = corrections.correctable(table)
        move = Command(old.move, corrections.as_given(old))
    intent = intent_of(table, move)
    actor = recent.each(move.slots.get(intent.slot_as(Role.ACTOR)))
    opponent = recent.each(move.slots.get(intent.slot_as(Role.OPPONENT, Role.RIVAL)))
    opponent += recent.each(move.slots.get("stand_in"))
    is_in_doubt = (is_a_correction and opponent) or any("in_doubt" in values for _, values in command.sides)
    results = []
    for sides in itertools.product(*(search.sides_of(company, owner, actor, opponent) for owner, _ in command.sides)):
        given = [
            (side, slot, value)
            for side, (_, values) in zip(sides, command.sides, strict=True)
            for slot, value in values.items()
            if slot != "in_doubt"
        ]
        placed = {_slot_for(intent, slot, is_theirs): value for is_theirs, slot, value in given}
        agrees = all(isinstance(value, list) or slots.get(slot, value) == value for slot, value in placed.items())
        rollers = [is_theirs for is_theirs, slot, _ in given if slot in ("attack_called", "attack_total")]
        if len(placed) == len(given) and "" not in placed and agrees and len(rollers) == len({*rollers}):
            whose = f"for {((opponent if sides[0] else actor) or ['the GM'])[0]}"
            joined = {
                slot: [*slots[slot], *v] for slot, v in placed.items() if slot in slots and slot.endswith("using")
            }
            results.append((slots | placed | joined, whose * bool(is_in_doubt)))
    if not results:
        raise Refusal("I can't tell whose dice those are. Say it with the names.")
    # Said in the same breath as the move, "he rolled nine" goes on about whoever acts.
    return results if is_in_doubt else results[:1]


def _slot_for(intent: Intent, slot: str, is_theirs: bool) -> str:
    """Empty if that side has no such slot."""
    if slot in intent.theirs.values():
        return slot * is_theirs
    return intent.theirs.get(slot, "") if is_theirs else slot


def _one_each(intent: Intent, slots: Json) -> list[Json]:
    groups = [
        slot for slot in intent.slots_as(*PEOPLE) if isinstance(slots.get(slot), list) and slot not in intent.several
    ]
    moves = [
        slots | dict(zip(groups, names, strict=True)) for names in itertools.product(*map(slots.__getitem__, groups))
    ]
    if groups[1:] and all(slots[slot][1:] for slot in groups):
        raise Refusal("I can't tell who goes for whom. Say them one at a time.")
    if len(moves) > _MOST_MOVES:
        raise Refusal(f"That's over {_MOST_MOVES} moves at once. Take them a few at a time.")
    if len(moves) > 1 and any(slot in slots for slot in intent.slots_as(Role.DICE)):
        raise Refusal("Each of them rolls alone, so give me the dice one move at a time.")
    return moves


def _those_in_play(company: Company, table: Table, meanings: list[Command]) -> list[Command]:
    """With one piranha in play, "the piranha" is that one. A player's name is never settled so lightly."""
    people = [set(recent.scene_of_command(table, meaning).people) for meaning in meanings] if meanings[1:] else []
    doubted = [names - set.intersection(*people) for names in people]
    if not doubted or not all(doubted) or any(company.is_a_player(name) for names in doubted for name in names):
        return meanings
    return [
        meaning for meaning, names in zip(meanings, doubted, strict=True) if all(map(company.is_up, names))
    ] or meanings
