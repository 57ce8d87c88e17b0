"""What each side adds to its two dice.

`using` holds what was named: a skill, ability or spell, a weapon ("sword"), or a deed ("sneak").
"""

import re
from collections.abc import Iterable, Sequence

from assistant.games.halberds.facts import Parts
from assistant.games.halberds.places import places_of
from assistant.games.halberds.roster import Foe
from assistant.games.halberds.spells import SPELLS
from assistant.games.halberds.state import Edge, Hero, Item

_ENDINGS = r"(?<=..)(?:ing|ed|es)$|(?<=.[^s])s$|(?<=..)e$"


def _roots(text: str) -> frozenset[str]:
    """Crude ones, so that "sneaking" meets "sneak" and "axes" meets "axe"."""
    words = re.findall(r"[^\W\d_]+", text.casefold())
    roots = (word if word in ("sing", "sling") else re.sub(_ENDINGS, "", word) for word in words)
    return frozenset(re.sub(r"([mnt])\1$", r"\1", root) for root in roots)


_UNARMED = _roots("fist box brawl punch kick unarmed martial")
_BOWS = _roots("bow archery archer arrow crossbow shoot shot marksmanship longbow")
_WEAPONS = _BOWS | _roots("sword fencing blade axe spear halberd dagger knife mace hammer club staff sling weapon")
_FIGHTING = _UNARMED | _WEAPONS | _roots("fight combat wrestle grapple duel")
_SMALL_WORDS = _roots("fight of the and weapon with to for at in on a an his her")
_PEACEFUL = _roots("haggle persuade lie sing heal")
_MAGIC = frozenset({"breath", "curse", "voice"})
_CIRCUMSTANCES = frozenset({"young", "ambush", "charge"})
_MANNERS: dict[str, frozenset[str]] = {
    **dict.fromkeys(("ambush", "missile"), frozenset()),
    **dict.fromkeys(("blow", "charge", "jump"), _BOWS | {"throw"}),
    "edge": _BOWS | _UNARMED,
}
"""Ways to attack that name no weapon, each with the skills that it rules out."""
_ALIKE = (_UNARMED, _BOWS, *map(_roots, (
    "sword fencing blade swordplay swordsmanship swordfight", "dagger knife", "wrestle grapple", "sneak stealth hide",
    "steal pickpocket thievery", "persuade persuasion convince diplomacy talk argue plead reason coax",
    "haggle bargain barter negotiate negotiation bribe deal price sell trade", "lie lying bluff deception deceive",
    "story storytelling stories", "lock lockpick", "track hunt trail footprint", "threaten intimidate intimidation",
    "heal medicine bandage cure treat nurse", "perception notice spot search listen hear observation",
)))  # fmt: skip
_CASTERS = _roots("mage wizard sorcerer sorceress witch warlock magician enchanter enchantress")
_ELEMENTS = {
    root: element
    for element, trades in {
        "fire": "fire flame pyromancer", "water": "water ice frost", "air": "air wind storm", "earth": "earth stone",
        "nature": "druid", "life": "priest cleric healer necromancer",
    }.items()
    for root in _roots(trades)
}  # fmt: skip
_TRADES = {
    root: deeds
    for trades, deeds in {
        "soldier warrior fighter knight mercenary barbarian gladiator paladin guard veteran": _FIGHTING | {"claw"},
        "hunter ranger scout poacher": _BOWS | _roots("spear track sneak forage scout"),
        "thief rogue burglar": _roots("sneak climb steal lock dagger trap"),
        "bard minstrel": _roots("sing dance perform story mock"),
        "merchant trader peddler pedlar shopkeeper": _roots("haggle appraise"),
        "healer herbalist doctor physician surgeon medic priest priestess cleric apothecary": _roots("heal herb"),
        "scholar sage scribe": _roots("decipher read rune lore"),
        "smith blacksmith tinker": _roots("repair mend fix"),
        "spy": _roots("sneak lie forge disguise"),
        "sailor fisher fisherman": _roots("swim climb sail row boat"),
        "monk": _UNARMED,
    }.items()
    for root in _roots(trades)
}


def stems(text: str) -> frozenset[str]:
    """The roots of the words, with those of their near synonyms."""
    roots = _roots(text)
    return roots.union(*(alike for alike in _ALIKE if alike & roots))


def has_a_bow(hero: Hero) -> bool:
    own = (hero.occupation, *hero.skills, *(item.name for item in hero.items))
    return bool(stems(" ".join(own)) & (_BOWS | {"sling"}))


def talents(hero: Hero) -> tuple[str, ...]:
    return tuple(dict.fromkeys((*hero.skills, *hero.abilities)))


def is_magic(using: Iterable[str]) -> bool:
    return any(use in _MAGIC or (use in SPELLS and SPELLS[use].kind != "harmless") for use in using)


def is_an_attack(using: Iterable[str]) -> bool:
    return any(use in SPELLS or stems(use) & _FIGHTING for use in using)


def is_peaceful(using: Sequence[str]) -> bool:
    return bool(using) and all(use not in SPELLS and stems(use) & _PEACEFUL for use in using)


def is_a_blow(using: Iterable[str]) -> bool:
    """Whether a fighting skill can answer it."""
    return not any(is_magic([use]) or stems(use) & (_BOWS | {"sling", "missil"}) for use in using)


def hero_bonus(hero: Hero, using: Sequence[str], *, fighting: bool, guarding: bool = False) -> Parts:
    """One for each talent named and for a linked occupation. With none named, a fighter uses a fighting skill."""
    named = [use for use in using if not (fighting and use in _MANNERS)]
    applied = [talent for talent in talents(hero) if any(_names(use, talent) for use in named)]
    charms = {item.name for item in hero.items if not stems(item.name) & _WEAPONS}
    deeds = [use for use in named if use != hero.occupation and use not in charms]
    if fighting and not deeds:
        ruled_out = {root for use in using for root in _MANNERS.get(use, ())}
        skills = [skill for skill in hero.skills if stems(skill) & _FIGHTING and not stems(skill) & ruled_out]
        applied = sorted(skills, key=lambda skill: not _is_linked(hero.occupation, skill))[:1]
    deeds = [*deeds, *applied] or ["fight"] * fighting
    if hero.occupation in using or any(_is_linked(hero.occupation, deed) for deed in deeds):
        applied.insert(0, hero.occupation)
    with_weapon = fighting and not any(deed in SPELLS or stems(deed) & _UNARMED for deed in using)
    extras = {"guard": guarding, "the flaming weapon": hero.fight.flaming and with_weapon}
    penalties = {"being stunned": hero.fight.stunned, "being knocked down": hero.fight.knocked_down}
    used = (item for item in hero.items if item.bonus and any(_is_the_item(deed, item) for deed in (*deeds, *using)))
    return (
        *((cause, 1) for cause in dict.fromkeys([*applied, *filter(extras.get, extras)])),
        *((f"the {item.name}", item.bonus) for item in sorted(used, key=lambda item: -item.bonus)[:1]),
        *[("help", hero.fight.helped)] * bool(hero.fight.helped),
        *((cause, -1) for cause in filter(penalties.get, penalties)),
    )


def is_on_the_sheet(hero: Hero, reason: str) -> bool:
    """Whether the reason for a bonus is something that the usual bonus counts already."""
    own = " ".join((hero.occupation, *talents(hero), *(item.name for item in hero.items), "skill flaming burning"))
    return bool(stems(reason) & stems(own) - _SMALL_WORDS)


def _is_the_item(deed: str, item: Item) -> bool:
    return deed == item.name or bool(stems(deed) & stems(item.name) & _WEAPONS)


def foe_edge(foe: Foe, using: Sequence[str], role: str, facing: Sequence[str], at_best: bool | None) -> Edge | None:
    """`role` is "attack", "defence" or "check". `facing` is what the other side named.

    `at_best` is the referee's word that the opponent is in its element, or out of it.
    """
    group = foe.group
    if at_best is not None:
        return next(iter(group.kind.edges[:at_best]), None)
    if group.is_out_of_place:
        return None
    is_fresh = any(place not in group.charged for place in foe.standing)
    is_hurt = any(group.members[place] < group.kind.hits for place in foe.standing)
    spells = [SPELLS[use] for use in facing if use in SPELLS]
    is_wet = "water" in facing or any(spell.element == "water" for spell in spells)
    has_a_weapon = any(stems(use) & (_WEAPONS - _BOWS) or use in ("blow", "edge") for use in using)
    uses = {*using, *["water"] * is_wet, *["flaming weapon"] * has_a_weapon}
    named = [edge for edge in group.kind.edges if uses & {*edge.uses}]
    counts = {
        "fight": role == "attack" or (role == "defence" and not spells),
        "attack": role == "attack",
        "first": role == "attack" and is_fresh,
        "hurt": role == "attack" and is_hurt,
        "named": False,
    }
    # "The boar charges" is just how a boar attacks: saying it again doesn't bring the bonus back.
    edges = [edge for edge in named if edge.when != "first" or is_fresh]
    # A bonus for one kind of attack doesn't count when another is named. One for a place does.
    is_another = {*using} - _CIRCUMSTANCES and not places_of(group.kind)
    another = [edge for edge in group.kind.edges if is_another and edge.when == "attack" and edge.uses]
    return next(iter(edges or [edge for edge in group.kind.edges if counts[edge.when] and edge not in another]), None)


def _names(use: str, talent: str) -> bool:
    if use == talent or use in SPELLS or talent in SPELLS:
        return use == talent
    return bool((stems(use) & stems(talent)) - _SMALL_WORDS)


def _is_linked(occupation: str, deed: str) -> bool:
    trade = stems(occupation)
    if deed in SPELLS:
        elements = {_ELEMENTS[root] for root in trade if root in _ELEMENTS}
        return SPELLS[deed].element in elements if elements else bool(trade & _CASTERS)
    doing = stems(deed)
    by_name = {root.removesuffix("er").removesuffix("or") for root in trade} | trade
    return bool(doing & (by_name - _ELEMENTS.keys()).union(*(_TRADES.get(root, ()) for root in trade)))
