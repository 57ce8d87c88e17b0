"""The names that can be said just now, for each list in the sentences."""

from assistant.games.fish import cast, characters, table_options, traits, travel
from assistant.games.fish.critters import CRITTERS
from assistant.games.fish.state import Sea
from assistant.rules import options
from assistant.rules.game import Names
from assistant.rules.names import is_plural, possessives, spoken_names
from assistant.rules.wording import ORDINALS

_TOO_COMMON = frozenset({"fish", "big", "border", "electric", "spiny"})
_EFFECTS = (
    "damage", "heal", "escape", "hide", "teleport", "protect", "distract", "find", "move", "charm", "scare", "trap",
)  # fmt: skip


def names(sea: Sea) -> Names:
    critters = _critters(sea)
    who = [(said, each) for said, name in critters for each in _meant_by(sea, name)]
    schools = [(said, name) for said, name in critters if _meant_by(sea, name) != [name] and is_plural(said.casefold())]
    leaver = [*schools, *((said, name) for said, name in who if said not in dict(schools))]
    invented = {trait for fish in cast.everyone(sea).values() for trait in fish.traits if "(" not in trait}
    return {
        "who": who,
        "critter": critters,
        "whose": possessives(who),
        "leaver": leaver,
        "met": [
            (said, name)
            for said, name in leaver
            if (said, name) in schools or (name in sea.fish and not sea.fish[name].is_player)
        ],
        "trait": [*traits.WAYS_TO_SAY, *((trait, trait) for trait in sorted(invented - traits.TRAITS.keys()))],
        "tongue": [(language, language) for language in traits.LANGUAGES_TO_PICK],
        "option": options.ways_to_say(table_options.OPTIONS),
        "way": travel.ways_to_say(),
        "new_name": [(name, name) for name in characters.NAMES_TO_PICK],
        "any_effect": [(effect, effect) for effect in _EFFECTS],
    }


def _critters(sea: Sea) -> list[tuple[str, str]]:
    ways = spoken_names({name: (*fish.nicknames, *_by_place(name)) for name, fish in cast.everyone(sea).items()})
    ways = [(said, name) for said, name in ways if said not in _TOO_COMMON or name not in CRITTERS]
    # "The shark" may be Clark the Shark or Sharky, so it has to be asked about.
    parts = {said for said, name in ways if said != name and len(said) > 3}
    lookalikes = [(part, name) for name in cast.players(sea) for part in parts if name.casefold().startswith(part)]
    return list(dict.fromkeys(ways + sorted(lookalikes)))


def _by_place(name: str) -> list[str]:
    """Nipper 2 is also "the second nipper"."""
    stem, _, number = name.rpartition(" ")
    if not (stem and number.isdecimal() and 0 < int(number) < len(ORDINALS)):
        return []
    return [f"{ORDINALS[int(number)]} {stem}", f"{stem} number {number}"]


def _meant_by(sea: Sea, name: str) -> list[str]:
    """Once a school is in play only as numbered members, its name means one of those, and the box asks which."""
    living = [] if name in sea.fish else [member for member in cast.members_of(sea, name) if sea.fish[member].levels]
    return living or [name]
