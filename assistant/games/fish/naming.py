"""The names that can be said just now, for each list in the sentences."""

from collections import Counter

from assistant.games.fish import cast, traits, travel
from assistant.games.fish.critters import CRITTERS, HIDDEN, PRONOUNS
from assistant.games.fish.state import ATTRIBUTES, FULL_LEVELS, Sea
from assistant.rules.game import Figure, Names
from assistant.rules.names import is_plural, possessives, spoken_names
from assistant.rules.references import Reference, reference_in
from assistant.rules.roster.naming import as_they_are, by_place

_TOO_COMMON = frozenset({"fish", "big", "border", "electric", "spiny"})
_EFFECTS = (
    "damage", "heal", "escape", "hide", "teleport", "protect", "distract", "find", "move", "charm", "scare", "trap",
)  # fmt: skip


def names(sea: Sea) -> Names:
    critters = _critters(sea)
    schools = {cast.school_of(sea, name) for name in sea.fish if name[-1].isdigit()} - sea.fish.keys()
    who = [(said, _one_of(said, name) if name in schools else name) for said, name in critters]
    leaver = [
        (said, _one_of(said, name) if name in schools and not _is_many(said) else name) for said, name in critters
    ]
    who += [
        (f"all the {said}", str(Reference("all", name)))
        for said, name in critters
        if name in schools and _is_many(said)
    ]
    invented = {trait for fish in cast.everyone(sea).values() for trait in fish.traits if "(" not in trait}
    return {
        "who": list(dict.fromkeys(who)),
        "critter": critters,
        "not_a_player": [(said, name) for said, name in dict.fromkeys(who) if name not in cast.players(sea)],
        "newcomer": [(said, name) for said, name in critters if name not in sea.fish and name not in schools],
        "whose": possessives(who[: len(critters)]),
        "leaver": [(said, name) for said, name in leaver if name not in cast.players(sea)],
        "player": [(said, name) for said, name in leaver if name in cast.players(sea)],
        "met": [
            (said, name)
            for said, name in leaver
            if name in schools or reference_in(name) or (name in sea.fish and not sea.fish[name].is_player)
        ],
        "host": list({said: name for said, name in critters if name in CRITTERS}.items()),
        "trait_twice": [(said, (trait, trait)) for said, trait in traits.WAYS_TO_SAY],  # type: ignore[misc]
        "attribute_name": as_they_are(ATTRIBUTES),
        "scenario_critter": as_they_are(n for n in cast.scenario(sea) if n not in HIDDEN or cast.is_known(sea, n)),
        "joiner": as_they_are(name for name in (*sea.reserve, *sea.fish) if cast.is_known(sea, name)),
        "boxed_set": as_they_are(("classic", "actions", "voyages")),
        "trait": [*traits.WAYS_TO_SAY, *((trait, trait) for trait in sorted(invented - traits.TRAITS.keys()))],
        "tongue": as_they_are(traits.LANGUAGES_TO_PICK),
        "way": travel.ways_to_say(),
        "any_effect": as_they_are(_EFFECTS),
    }


def _critters(sea: Sea) -> list[tuple[str, str]]:
    ways = spoken_names({name: (*fish.nicknames, *_by_place(sea, name)) for name, fish in cast.everyone(sea).items()})
    ways = [(said, name) for said, name in ways if said not in _TOO_COMMON or name not in CRITTERS]
    # "The shark" may be Clark the Shark or Sharky, so it has to be asked about.
    parts = {said for said, name in ways if said != name and len(said) > 3}
    lookalikes = [(part, name) for name in cast.players(sea) for part in parts if name.casefold().startswith(part)]
    for said, count in Counter(said for said, _ in ways if _is_many(said)).items():
        if count > 1:  # "the piranhas" are both of them
            both = str(Reference("these", "+".join(name for each, name in ways if each == said)))
            ways = [(each, both if each == said else name) for each, name in ways]
    return list(dict.fromkeys(ways + sorted(lookalikes)))


def _by_place(sea: Sea, name: str) -> list[str]:
    """Border ruffian 2 is also "the second ruffian"."""
    stem, _, number = name.rpartition(" ")
    if not (stem and number.isdecimal()):
        return []
    school = cast.school_of(sea, name)
    stems = dict.fromkeys(
        [stem, *(each for each in (cast.find(sea, school).nicknames if school else ()) if each in stem.split())]
    )
    return [said for each in stems for said in by_place(each, int(number))]


def _is_many(said: str) -> bool:
    return is_plural(said.casefold())


def _one_of(said: str, school: str) -> str:
    """Once a school is in play only as numbered members, its name means one of those, or all."""
    return str(Reference("members" if _is_many(said) or said.casefold() == school.casefold() else "member", school))


def figures(sea: Sea) -> list[Figure]:
    found = [
        Figure(
            name,
            fish.is_player or fish.is_ally,
            fish.levels,
            FULL_LEVELS,
            PRONOUNS.get(name, ""),
            fish.all_dice,
            cast.school_of(sea, name),
        )
        for name, fish in sea.fish.items()
    ]
    for school in dict.fromkeys(each.group for each in found if each.group and each.group not in sea.fish):
        members = [each for each in found if each.group == school]
        health = sum(each.health for each in members)
        found.append(
            Figure(school, False, health, FULL_LEVELS * len(members), members=tuple(each.name for each in members))
        )
    return found
