"""Changes to a sheet: advancement, and whatever else the GM allows."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from assistant.games.fish import cast
from assistant.games.fish.facts import Advanced, Edited
from assistant.games.fish.state import STARTING_TRAITS, Attribute, Sea
from assistant.games.fish.traits import LANGUAGES_TO_PICK, TRAITS, from_answer, from_text, trait_named
from assistant.rules import records
from assistant.rules.game import Outcome
from assistant.rules.names import does, tidy
from assistant.rules.questions import Ask
from assistant.rules.refusal import Refusal
from assistant.rules.wording import sentences

_CAPPED_MAGIC = 8


def edit_fish(
    sea: Sea,
    ask: Ask,
    who: str,
    bite: int | None = None,
    swim: int | None = None,
    magic: int | None = None,
    levels: int | None = None,
    written_traits: str | None = None,
) -> Outcome[Sea]:
    traits = None if written_traits is None else from_text(records.items(written_traits))
    changes = {"bite": bite, "swim": swim, "magic": magic, "levels": levels, "traits": traits}
    return _edit(sea, who, **{name: value for name, value in changes.items() if value is not None})


def raise_attribute(sea: Sea, ask: Ask, attribute: Attribute, who: str = "", amount: int = 1) -> Outcome[Sea]:
    who = cast.whom(sea, ask, "who", "Whose?", who)
    fish = cast.find(sea, who)
    advances = max(0, fish.advances - max(amount, 0))
    return _edit(sea, who, advances=advances, **{attribute: getattr(fish, attribute) + amount})


def add_traits(
    sea: Sea, ask: Ask, who: str = "", traits: Sequence[str] = (), invented: str = "", language: str = ""
) -> Outcome[Sea]:
    """Picks left over from the start are used before any new die."""
    who = cast.whom(sea, ask, "who", "For whom?", who)
    if not (traits or invented or language):
        traits = from_answer(ask.text("trait", "Which Trait?", tuple(TRAITS)))
    new = [*traits, *([trait_named(invented)] if invented else [])]
    if language or "Language" in new:
        language = language or ask.text("language", "What's the language called?", LANGUAGES_TO_PICK)
        new = [*(trait for trait in new if trait != "Language"), trait_named(f"language {language}")]
    fish = cast.find(sea, who)
    bought = max(0, len(new) - max(0, STARTING_TRAITS - len(fish.traits)))
    return _edit(sea, who, traits=(*fish.traits, *new), advances=max(0, fish.advances - bought))


def remove_traits(sea: Sea, ask: Ask, who: str, traits: Sequence[str]) -> Outcome[Sea]:
    kept = list(cast.find(sea, who).traits)
    for trait in traits:
        held = next((each for each in kept if each == trait or each.startswith(f"{trait} (")), None)
        if held is None:
            raise Refusal(sentences(f"{does(who, 'have')} no {trait}"))
        kept.remove(held)
    return _edit(sea, who, traits=tuple(kept))


def add_nickname(sea: Sea, ask: Ask, who: str, name: str) -> Outcome[Sea]:
    nickname = tidy(name)
    if nickname.casefold() in (other.casefold() for other in cast.everyone(sea)):
        raise Refusal(f"{nickname} is somebody's name already.")
    return _edit(sea, who, nicknames=(*cast.find(sea, who).nicknames, nickname))


def use_cube_sets(sea: Sea, ask: Ask, who: str, sets: Sequence[str] = ()) -> Outcome[Sea]:
    return _edit(sea, who, cube_sets=tuple(dict.fromkeys(sets)))


def advance(sea: Sea, ask: Ask, targets: Sequence[str] = (cast.EVERYONE,)) -> Outcome[Sea]:
    players = cast.several(sea, targets)
    for name in players:
        sea = cast.changed(sea, name, advances=cast.find(sea, name).advances + 1)
    return Outcome(sea, [Advanced(tuple(players))])


def _edit(sea: Sea, who: str, **changes: Any) -> Outcome[Sea]:
    """An edit doesn't bring an unmet critter into play: a GM may prepare one in secret."""
    before = cast.find(sea, who)
    after = cast.checked(replace(before, **changes))
    if sea.options.magic_cap and after.magic > max(before.magic, _CAPPED_MAGIC):
        raise Refusal("Magic is capped at eight. Turn off the magic cap first.")
    if who in sea.fish:
        return Outcome(replace(sea, fish={**sea.fish, who: after}), [Edited(who, before, after)])
    return Outcome(replace(sea, reserve={**sea.reserve, who: after}), [Edited(who, before, after, is_unmet=True)])
