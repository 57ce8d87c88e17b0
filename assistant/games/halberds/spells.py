"""The book's 19 spells and its two fighters' abilities, in our own words."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

SpellKind = Literal["harmless", "unwilling", "damaging", "area"]


@dataclass(frozen=True)
class Spell:
    """`element` links it to an occupation such as fire mage. `note` is for the referee when it lands."""

    kind: SpellKind
    text: str
    element: str = ""
    powerful: bool = False
    note: str = ""
    aliases: tuple[str, ...] = ()


_LASTING = "The referee applies any lasting damage"

SPELLS = {
    "air bending": Spell("harmless", "You steer the air nearby, with any smell or poison in it.", "air", aliases=("airbending",)),
    "air surf": Spell("harmless", "The target rides the wind for a few minutes.", "air", aliases=("air surfing",)),
    "aura of fear": Spell("unwilling", "Foes nearby are too frightened to act against you.", "", True, aliases=("fear", "fear aura")),
    "charm": Spell("unwilling", "Your voice makes someone your friend. They feel disgusted afterwards.", aliases=("charm person",)),
    "domination": Spell("unwilling", "A foe must obey you, and will hate you for it.", "", True, aliases=("dominate",)),
    "dragon breath": Spell("area", "Fire enough for a whole village. Deaths there are the referee's call.", "fire", True, aliases=("dragon's breath",)),
    "fire ball": Spell("area", "A small blast at a spot that you can see, which throws people about.", "fire", True, aliases=("fireball", "ball of fire")),
    "fire bolt": Spell("damaging", "A flame that strikes one foe in sight and can set things alight.", "fire", aliases=("firebolt", "bolt of fire", "bolt")),
    "fire breath": Spell("damaging", "Someone close by catches fire and keeps burning.", "fire", True, _LASTING),
    "flaming weapon": Spell("harmless", "A weapon burns for one fight, and gives plus one.", "fire", aliases=("flame weapon",)),
    "hail of stones": Spell("damaging", "Loose stones rise and fly at a target.", "earth", aliases=("stone hail",)),
    "icicle": Spell("damaging", "A spike of ice strikes one foe in sight. It needs water.", "water"),
    "poisonous miasma": Spell("area", "Poison enough for a whole village. Deaths there are the referee's call.", "air", True, aliases=("miasma", "poison miasma")),
    "raise dead": Spell("harmless", "It calls a newly departed soul back into a body.", "life", True, aliases=("resurrection",)),
    "regeneration": Spell("harmless", "Bones knit and limbs grow back.", "life", True, aliases=("regenerate", "regen")),
    "sea of flames": Spell("area", "Everything around you burns, and so does anyone who stays.", "fire", aliases=("sea of flame",)),
    "strangulation": Spell("damaging", "The victim is lifted by the throat and keeps taking harm.", "air", note=_LASTING, aliases=("strangle",)),
    "talk to animals": Spell("harmless", "You can speak with any animal nearby.", "nature", aliases=("speak with animals", "speak to animals")),
    "wave": Spell("damaging", "Nearby water surges at a foe, who is washed away on a difference of five, or at zero hits.", "water"),
}  # fmt: skip
ABILITIES = {
    "guard": "You protect one person, and roll and take hits in their place, with plus one.",
    "hardy": "One more hit. It can be taken again.",
}
HOW_IT_WORKS: dict[SpellKind, str] = {
    "harmless": "It needs no roll. In a fight it needs the initiative, and gives it up.",
    "unwilling": "It is rolled and does no hits. The difference says how well it works.",
    "damaging": "It is rolled like an attack.",
    "area": "You roll once, each target rolls, and those who are lower take hits.",
}
WAYS_TO_SAY = [(said, name) for name, spell in SPELLS.items() for said in (name, *spell.aliases)]
_TOO_VAGUE = (
    "of",
    "to",
    "the",
    "fire",
    "weapon",
    "breath",
    "dead",
    "talk",
    "animals",
    "dragon",
    "bolt",
    "fear",
    "miasma",
)
_BY_ALIAS = dict(WAYS_TO_SAY) | {"guarding": "guard"}


def short_names(known: Iterable[str]) -> list[tuple[str, str]]:
    """Words by which the table may know a spell: "her stones"."""
    words = ((word, name) for name in sorted(known) for word in name.split() if " " in name)
    return [(word, name) for word, name in words if word not in _TOO_VAGUE]


def book_name(text: str) -> str:
    """The book's spelling of a spell or ability; anything else in lower case."""
    text = text.casefold().replace("-", " ")
    return _BY_ALIAS.get(text, text)
