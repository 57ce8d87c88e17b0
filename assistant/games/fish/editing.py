"""Changes to a sheet: advancement, and whatever else the GM allows."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Any

from assistant.games.fish import cast
from assistant.games.fish.facts import Advanced, Edited
from assistant.games.fish.state import STARTING_DICE, STARTING_TRAITS, Attribute, Fish, Sea
from assistant.games.fish.traits import LANGUAGES_TO_PICK, TRAITS, from_answer, from_text, trait_named
from assistant.rules import records
from assistant.rules.game import Outcome, Reply
from assistant.rules.intents import Amount, Several, Subject, Subjects, Thing, Things
from assistant.rules.limits import MAX_DICE
from assistant.rules.names import does
from assistant.rules.questions import Ask
from assistant.rules.refusal import Refusal
from assistant.rules.roster import EVERYONE, several
from assistant.rules.wording import counted, sentences

_CAPPED_MAGIC = 8


def edit_fish(
    sea: Sea,
    ask: Ask,
    who: Subject,
    bite: int | None = None,
    swim: int | None = None,
    magic: int | None = None,
    levels: int | None = None,
    written_traits: list[str] | str | None = None,
) -> Outcome[Sea]:
    traits = None if written_traits is None else from_text(records.items(written_traits))
    changes = {"bite": bite, "swim": swim, "magic": magic, "levels": levels, "traits": traits}
    return _edit(sea, who, **{name: value for name, value in changes.items() if value is not None})


def raise_attribute(
    sea: Sea,
    ask: Ask,
    attribute: Attribute,
    who: Subject = "",
    amount: Amount = 1,
    to: int | None = None,
    out_of: Attribute | None = None,
    briefly: bool = False,
    overrule: bool = False,
) -> Outcome[Sea]:
    """By an `amount`, or `to` a number. Dice may come `out_of` another Attribute, which costs nothing."""
    who = cast.whom(sea, ask, "who", "Whose?", who)
    fish = cast.find(sea, who)
    amount = amount if to is None else to - getattr(fish, attribute)
    changes = {attribute: getattr(fish, attribute) + amount}
    if out_of and out_of != attribute:
        return _edit(sea, who, **changes, **{out_of: getattr(fish, out_of) - amount})
    if briefly:
        if amount < 1:
            raise Refusal("I can only lend dice. Give the penalty with each roll, or lower the Attribute for good.")
        return _edit(sea, who, **changes, lent=(*fish.lent, *[attribute] * min(amount, MAX_DICE)))
    unspent = max(0, STARTING_DICE - fish.own.all_dice)
    return _edit(sea, who, advances=_paid(who, fish, amount - unspent, "ten dice", overrule), **changes)


def _paid(who: str, fish: Fish, cost: int, budget: str, overrule: bool) -> int:
    """The advancement dice that are left. The GM's critters have no budget."""
    if fish.is_player and cost > fish.advances and not overrule:
        earned = f"only {counted(fish.advances, 'new die', 'new dice')}" if fish.advances else "no new die"
        raise Refusal(
            sentences(f"That goes past {budget}, and {does(who, 'have')} {earned} to spend"), overrulable=True
        )
    return max(0, fish.advances - max(cost, 0))


def add_traits(
    sea: Sea,
    ask: Ask,
    who: Subject = "",
    replaces: Thing = "",
    traits: Things = (),
    invented: str = "",
    language: str = "",
    briefly: bool = False,
    is_bought: bool = False,
    in_all: bool = False,
    overrule: bool = False,
) -> Outcome[Sea]:
    """Picks left over from the start are used before any new die, unless it `is_bought`. A loan costs neither.

    "Flounder has Armor" says how much he has `in_all`, and stacks nothing.
    """
    who = cast.whom(sea, ask, "who", "For whom?", who)
    if replaces:
        lost = remove_traits(sea, ask, who, [replaces])
        return lost.then(add_traits(lost.state, ask, who, traits=traits, overrule=True))
    if not (traits or invented or language):
        traits = from_answer(ask.text("trait", "Which Trait?", tuple(TRAITS)))
    new = [*traits, *([trait_named(invented)] if invented else [])]
    if language or "Language" in new:
        language = language or ask.text("language", "What's the language called?", LANGUAGES_TO_PICK)
        new = [*(trait for trait in new if trait != "Language"), trait_named(f"language {language}")]
    fish = cast.find(sea, who)
    new = list((Counter(new) - Counter(fish.traits)).elements()) if in_all else new
    cast.checked(replace(fish, traits=(*fish.traits, *new)))
    if briefly:
        return _edit(sea, who, traits=(*fish.traits, *new), lent=(*fish.lent, *new))
    bought = max(bool(is_bought and fish.advances), len(new) - max(0, STARTING_TRAITS - len(fish.own.traits)))
    return _edit(sea, who, traits=(*fish.traits, *new), advances=_paid(who, fish, bought, "five Traits", overrule))


def remove_traits(
    sea: Sea, ask: Ask, who: Subject, traits: Annotated[Sequence[str], Several()], down_to: int | None = None
) -> Outcome[Sea]:
    kept = list(cast.find(sea, who).traits)
    if down_to is not None:
        traits = [each for trait in traits for each in [trait] * (kept.count(trait) - down_to)]
    for trait in traits:
        held = next((each for each in kept if each == trait or each.startswith(f"{trait} (")), None)
        if held is None:
            raise Refusal(sentences(f"{does(who, 'have')} no {trait}"))
        kept.remove(held)
    return _edit(sea, who, traits=tuple(kept), lent=cast.find(sea, who).without(traits).lent)


def wear_off(sea: Sea, ask: Ask, who: Subject = "", what: str = "") -> Outcome[Sea]:
    """Takes back what was lent: to anybody, or to one fish; all of it, or one Trait or Attribute."""
    loans = {name: [each for each in fish.lent if what in ("", each)] for name, fish in sea.fish.items()}
    after = {name: sea.fish[name].without(lent) for name, lent in loans.items() if lent and who in ("", name)}
    if not after:
        return Outcome(sea, [Reply(f"Nothing was lent{f' to {who}' * bool(who)}, so no sheet changes")])
    facts = [Edited(name, sea.fish[name], fish) for name, fish in after.items()]
    return Outcome(replace(sea, fish={**sea.fish, **after}), facts)


def use_cube_sets(sea: Sea, ask: Ask, who: Subject, sets: Annotated[Sequence[str], Several()] = ()) -> Outcome[Sea]:
    return _edit(sea, who, cube_sets=tuple(dict.fromkeys(sets)))


def advance(sea: Sea, ask: Ask, targets: Subjects = (EVERYONE,)) -> Outcome[Sea]:
    players = [name for name in several(targets, cast.sides(sea)) if cast.find(sea, name).is_player]
    if not players:
        raise Refusal("Only players advance. The GM can change a critter's sheet at any time.")
    for name in players:
        sea = cast.changed(sea, name, advances=cast.find(sea, name).advances + 1)
    return Outcome(sea, [Advanced(tuple(players))])


def _edit(sea: Sea, who: str, **changes: Any) -> Outcome[Sea]:
    before = cast.find(sea, who)
    after = cast.checked(replace(before, **changes))
    if sea.options.magic_cap and after.magic > max(before.magic, _CAPPED_MAGIC):
        raise Refusal("Magic is capped at eight. Turn off the magic cap first.")
    return Outcome(
        cast.with_sheet(sea, who, after), [Edited(who, before, after, () if before.is_player else tuple(changes))]
    )
