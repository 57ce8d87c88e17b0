"""Making and changing player characters."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from assistant.games.halberds import health, roster
from assistant.games.halberds.facts import HeroEdited, HeroJoined
from assistant.games.halberds.spells import ABILITIES, SPELLS, book_name
from assistant.games.halberds.state import Armor, Hero, World
from assistant.rules import records
from assistant.rules.game import Outcome
from assistant.rules.intents import Subject, Thing
from assistant.rules.limits import MAX_HITS, MAX_TRAITS
from assistant.rules.names import new_name, tidy
from assistant.rules.questions import Ask
from assistant.rules.refusal import Refusal

NAMES_TO_PICK = (
    "Anna", "Bruno", "Clara", "Edgar", "Freya", "Gideon", "Helga", "Ivan", "Jasper", "Kira", "Leopold", "Magnus",
    "Nadia", "Oswald", "Petra", "Quentin", "Rosa", "Sigrid", "Tobias", "Ursula",
)  # fmt: skip
OCCUPATIONS = (
    "soldier", "hunter", "thief", "fire mage", "water mage", "air mage", "wizard", "priest", "sailor", "farmer",
    "blacksmith", "merchant", "bard", "spy", "tinker", "tailor", "ranger", "knight", "monk", "druid",
)  # fmt: skip
SKILLS = (
    "sword fighting", "axe fighting", "spear fighting", "knife fighting", "mace fighting", "staff fighting",
    "fist fighting", "archery", "boxing", "wrestling", "hunting", "tracking", "sneaking", "climbing", "swimming",
    "singing", "riding", "lock picking", "persuasion", "cooking",
)  # fmt: skip
_ARMORS: dict[str, Armor] = {"none": "none", "no": "none", "light": "light", "heavy": "heavy"}
_WORN = ("light", "heavy")


def new_hero(
    world: World,
    ask: Ask,
    name: str = "",
    occupation: str = "",
    skill: list[str] | str = "",
    ability: list[str] | str | None = None,
    armor: str = "none",
    shield: bool = False,
    person: str = "",
    skills: Sequence[str] = (),
) -> Outcome[World]:
    """Asks for whatever is missing. The ability may wait, so it is asked for only when the skill was.

    A sentence may give `skills` in several places.
    """
    skill = skill or ", ".join(skills)
    unused = [name for name in NAMES_TO_PICK if name not in world.heroes]
    name = free_name(world, name or ask.text("name", "What's their name? Say it, spell it or type it.", unused))
    occupation = talent_named(occupation or ask.text("occupation", f"What is {name}'s occupation?", OCCUPATIONS))
    if not skill:
        skill = ask.text("skill", "And one skill?", SKILLS)
        if ability is None:
            ability = ask.text(
                "ability", "A special ability or spell? Or say none.", (*ABILITIES, *SPELLS), optional=True
            )
    hero = checked(Hero(occupation, talents_in(skill), talents_in(ability or ""), armor_named(armor), shield))
    hero = replace(hero, nicknames=(free_name(world, person),) if person else ())
    return Outcome(replace(world, heroes={**world.heroes, name: hero}), [HeroJoined(name, hero)])


def edit_hero(
    world: World,
    ask: Ask,
    who: Subject = "",
    occupation: str | None = None,
    skill: list[str] | str | None = None,
    ability: list[str] | str | None = None,
    armor: str | None = None,
    shield: bool | None = None,
    full_hits: int | None = None,
    hits: int | None = None,
    giver: Subject = "",
) -> Outcome[World]:
    """The `armor` "own" is the giver's, or else what was last taken off."""
    who = roster.which_hero(world, ask, "who", "Who?", who)
    hero = roster.hero(world, who)
    if armor == "own":
        owner = world.heroes.get(giver, hero)
        own = (owner.armor, owner.doffed_armor)
        armor = next((each for each in own if each != "none"), "") or ask.choice("armor", "Light or heavy?", _WORN)
    if full_hits is not None and not 1 <= full_hits <= MAX_HITS:
        raise Refusal(f"A character has from one to {MAX_HITS} hits.")
    changes = {
        "occupation": None if occupation is None else talent_named(occupation),
        "skills": None if skill is None else talents_in(skill),
        "abilities": None if ability is None else talents_in(ability),
        "armor": None if armor is None else armor_named(armor),
        "shield": shield,
        "granted_hits": None if full_hits is None else hero.granted_hits + full_hits - hero.full_hits,
    }
    given = {name: value for name, value in changes.items() if value is not None}
    outcome = edited(world, who, **given) if given or hits is None else Outcome(world, [])
    if giver in world.heroes:  # an opponent's gear is not on its sheet
        handed = {name: none for name, none in (("armor", "none"), ("shield", False)) if name in given}
        parted = edited(outcome.state, giver, **handed)
        outcome = outcome.then(parted) if parted.state != outcome.state else outcome
    return outcome if hits is None else outcome.then(health.set_hits(outcome.state, ask, who, hits))


def move_gear(
    world: World, ask: Ask, who: Subject, piece: str = "", is_on: bool = False, giver: Subject = ""
) -> Outcome[World]:
    """For "it", which is the `piece` that suits the verb if the owner has one, and otherwise all their gear."""
    owner = roster.hero(world, giver or who)
    near = world.heroes.values() if piece == "shield" else [owner]  # anybody may pick up a shield that was dropped
    has = {
        "armor": owner.armor != "none" or (is_on and owner.doffed_armor != "none"),
        "shield": owner.shield or (is_on and any(each.doffed_shield for each in near)),
    }
    if not (meant := [piece] if has.get(piece) else [each for each in has if has[each]]):
        raise Refusal(f"I know of no armor or shield of {giver or who}'s.")
    armor = ("own" if is_on else "none") if "armor" in meant else None
    return edit_hero(world, ask, who, armor=armor, shield=is_on if "shield" in meant else None, giver=giver)


def learn(
    world: World,
    ask: Ask,
    who: Subject = "",
    skill: str = "",
    ability: str = "",
    talent: Thing = "",
    replaces: str = "",
) -> Outcome[World]:
    """A `talent` is an ability if the book lists it, and otherwise a skill."""
    who = roster.which_hero(world, ask, "who", "Who learns?", who)
    if replaces:
        lost = forget(world, ask, who, replaces)
        return lost.then(learn(lost.state, ask, who, skill, ability, talent))
    hero = roster.hero(world, who)
    new = talent_named(
        skill or ability or talent or ask.text("talent", f"What does {who} learn?", (*ABILITIES, *SPELLS, *SKILLS))
    )
    if new != "hardy" and new in (*hero.skills, *hero.abilities):
        raise Refusal(f"{who} already has {new}.")
    is_unclear = not (skill or ability or new.endswith("ing") or new in (*SPELLS, *ABILITIES, *SKILLS))
    if is_unclear and ask.choice("sort", f"Is {new} a skill or a spell?", ("skill", "spell")) == "spell":
        ability = new
    if ability or new in SPELLS or new in ABILITIES:
        return edited(world, who, abilities=(*hero.abilities, new))
    return edited(world, who, skills=(*hero.skills, new))


def forget(world: World, ask: Ask, who: Subject, talent: str) -> Outcome[World]:
    hero = roster.hero(world, who)
    for name, held in (("skills", list(hero.skills)), ("abilities", list(hero.abilities))):
        if talent in held:
            held.remove(talent)
            return edited(world, who, **{name: tuple(held)})
    raise Refusal(f"{who} doesn't have {talent}.")


def free_name(world: World, name: str, besides: str = "") -> str:
    if roster.kind_called(world, name.casefold()):
        raise Refusal(f"{name} is a kind of opponent. Choose another name.")
    return new_name(name, [other for other in (*world.heroes, *world.foes) if other != besides])


def talent_named(text: str) -> str:
    return book_name(tidy(text, "skill, ability or occupation"))


def talents_in(text: list[str] | str) -> tuple[str, ...]:
    return tuple(map(talent_named, records.items(text)))


def armor_named(text: str) -> Armor:
    if (word := (text.casefold().split() or ["none"])[0]) not in _ARMORS:
        raise Refusal(f"Armor is none, light or heavy, not {text[:20]!r}.")
    return _ARMORS[word]


def checked(hero: Hero) -> Hero:
    """A spell or ability of the book's is one, even if it was given as a skill."""
    if max(len(hero.skills) + len(hero.abilities), len(hero.nicknames), len(hero.items)) > MAX_TRAITS:
        raise Refusal(f"A character has at most {MAX_TRAITS} skills and abilities, and as many nicknames and items.")
    misplaced = [skill for skill in hero.skills if skill in SPELLS or skill in ABILITIES]
    skills = tuple(skill for skill in hero.skills if skill not in misplaced)
    return replace(hero, skills=skills, abilities=(*hero.abilities, *misplaced))


def edited(world: World, who: str, **changes: Any) -> Outcome[World]:
    before = world.heroes[who]
    after = checked(replace(before, **changes))
    after = replace(after, doffed_armor=before.armor) if after.armor != before.armor else after
    after = replace(after, doffed_shield=before.shield) if after.shield != before.shield else after
    after = replace(after, damage=after.full_hits) if after.dead else after
    return Outcome(replace(world, heroes={**world.heroes, who: after}), [HeroEdited(who, before, after)])
