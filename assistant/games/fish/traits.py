"""The 22 Traits, in our own words."""

import re
from collections import Counter
from collections.abc import Iterable

from assistant.rules import records, rows
from assistant.rules.limits import MAX_TRAITS
from assistant.rules.names import tidy
from assistant.rules.refusal import Refusal
from assistant.rules.wording import spoken

_STORY = "It changes no dice unless the GM says so."

TRAITS = {
    "Armor": "One more die when defending against a bite. It is no help against Shock, spines or spells.",
    "Beautiful": f"You are lovely to look at. {_STORY}",
    "Bioluminescent": f"You glow, and things from the deep are drawn to the light. {_STORY}",
    "Breath Air": f"You can go up top, but never down into the dark. {_STORY}",
    "Camo": f"You are hard to spot, though it is no help once you are seen. {_STORY}",
    "Cleaner": f"You groom other critters, and they seldom bite you while you keep at it. {_STORY}",
    "Cool": f"You have a look that turns heads. {_STORY}",
    "Crunch": "Your bite does one more wound.",
    "Disgusting": f"Few things want you in their mouths. {_STORY}",
    "Endothermic": f"You keep your own warmth, so you can travel to any latitude. {_STORY}",
    "Fade": f"You sense a bite coming, and may melt into the background. {_STORY}",
    "Ink": f"You squirt a black cloud to cover your escape. {_STORY}",
    "Language": "You know a named secret tongue, shared only with others who picked it. Everyone speaks Solresol.",
    "Leap": f"You can jump clear of the water, high enough to bite birds. {_STORY}",
    "Lunge": "Your target has one Swim die fewer. It is no help against biting back, or against Armor.",
    "Poison": "Your bite does one more wound. It does not linger.",
    "Shock": "You can give nearby critters one wound, with no roll.",
    "Skulk": f"You hang about so harmlessly that others stop noticing you. {_STORY}",
    "Smart": f"You are clever, even for a fish. {_STORY}",
    "Spiny Norman": "Whoever bites you takes one wound for each that you take. Shock and spells set off no spines.",
    "Treasure": f"You make something shiny that can distract a critter for a moment. {_STORY}",
    "Weapon": "Two more Bite dice. It can be taken only once, and is never a sword.",
}
_ALIASES = {
    "Armor": ("armored",),
    "Beautiful": ("beauty",),
    "Bioluminescent": ("bioluminescence", "glowing", "glow"),
    "Breath Air": ("breathe air", "air breathing", "breathes air"),
    "Camo": ("camouflage", "transparent", "camouflaged"),
    "Endothermic": ("warm blooded",),
    "Poison": ("poisonous", "venom"),
    "Spiny Norman": ("spines", "spiny", "spikes"),
}
WAYS_TO_SAY = [(said, trait) for trait in TRAITS for said in (trait, *_ALIASES.get(trait, ()))]
LANGUAGES_TO_PICK = ("Uasi", "Clicks", "Whalesong")
BY_NAME = {said.casefold(): trait for said, trait in WAYS_TO_SAY} | {"armour": "Armor"}
_LANGUAGE = re.compile(r"language\W++(.+?)\)?", re.IGNORECASE)


def trait_named(text: str) -> str:
    """The book's name for it, or else an invented Trait's."""
    if language := _LANGUAGE.fullmatch(text.strip()):
        return f"Language ({tidy(language[1], 'language').title()})"
    text = tidy(text, "Trait")
    if "sword" in text.casefold():
        raise Refusal("No swords: the book forbids them. A saw is fine.")
    return BY_NAME.get(text.casefold(), text.title())


def from_text(items: Iterable[str]) -> tuple[str, ...]:
    """Reads Traits as they are written on a sheet, such as "Armor x3"."""
    traits: list[str] = []
    for item in items:
        for name, count in rows.stacks(item, BY_NAME):
            traits += [trait_named(name)] * count
            if len(traits) > MAX_TRAITS:
                raise Refusal(f"A fish has at most {spoken(MAX_TRAITS)} Traits.")
    return tuple(traits)


def is_invented(trait: str) -> bool:
    return trait.partition(" (")[0] not in TRAITS


def from_answer(text: str) -> tuple[str, ...]:
    """One Trait or several. "Armor and Crunch" is two, but "Sweet and Sour" is one that a player has invented."""
    items = records.items(text)
    is_a_list = "," in text or any(rows.stacks(item, BY_NAME)[0][0] in BY_NAME for item in items)
    return from_text(items if is_a_list and items else [text])


def as_text(traits: Iterable[str]) -> str:
    return ", ".join(trait + (f" x{count}" if count > 1 else "") for trait, count in Counter(traits).items())


def in_words(traits: Iterable[str]) -> list[str]:
    return [trait + (f" times {spoken(count)}" if count > 1 else "") for trait, count in Counter(traits).items()]
