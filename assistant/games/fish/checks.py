"""Rolls that wound nobody: a bare roll, a task against the GM, and a contest."""

from collections.abc import Sequence
from typing import Annotated

from assistant.games.fish import cast
from assistant.games.fish.facts import Contested, Happened, Rolled, Tried
from assistant.games.fish.pools import is_double, own_dice, remark_on_traits, roll_pool, stakes
from assistant.games.fish.state import Attribute, Sea
from assistant.rules.dice import Called, TheirCalled, check_pool
from assistant.rules.game import Outcome
from assistant.rules.intents import Actor, Opponent, Role, Subject, Theirs
from assistant.rules.names import does
from assistant.rules.questions import Ask
from assistant.rules.refusal import Refusal
from assistant.rules.wording import dice_count, sentences

_DEEDS: dict[Attribute, tuple[str, ...]] = {
    "bite": ("bit", "chew", "gnaw", "chomp", "tear", "rip", "crack", "nibbl", "crunch", "snip"),
    "swim": (
        "swim", "dart", "squeez", "wriggl", "wiggl", "dodg", "outrun", "outswim", "dash", "weav", "div", "escap",
        "leap", "jump", "sneak", "slip", "creep", "flee", "race", "sprint", "chas", "zip",
    ),
}  # fmt: skip


def roll_attribute(
    sea: Sea,
    ask: Ask,
    who: Actor = "",
    attribute: Attribute | None = None,
    extra: int = 0,
    dice: int | None = None,
    attack_called: Called = None,
    using: Sequence[str] = (),
    difficulty: int | None = None,
    unseen: bool = False,
) -> Outcome[Sea]:
    if difficulty is not None:
        return task(sea, ask, who, attribute, difficulty, extra, dice, attack_called, using=using, unseen=unseen)
    who = cast.whom(sea, ask, "who", "Who rolls?", who)
    attribute = attribute or _which_attribute(ask)
    remark_on_traits(ask, [cast.alive(sea, who)], using, bool(extra or dice))
    pool = roll_pool(ask, "attack", who, who, own_dice(cast.alive(sea, who), attribute, extra, dice), attack_called)
    return Outcome(cast.after_a_roll(sea, who, unseen=unseen), [Rolled(pool, attribute)])


def task(
    sea: Sea,
    ask: Ask,
    who: Actor = "",
    attribute: Attribute | None = None,
    difficulty: Annotated[int | None, Role.AMOUNT, Theirs("dice")] = None,
    extra: int = 0,
    dice: int | None = None,
    attack_called: Called = None,
    defence_called: TheirCalled = None,
    using: Sequence[str] = (),
    deed: str = "",
    overrule: bool = False,
    unseen: bool = False,
) -> Outcome[Sea]:
    who = cast.whom(sea, ask, "who", "Who tries?", who)
    attribute = attribute or _attribute_for(deed) or _which_attribute(ask)
    fish = cast.alive(sea, who)
    if not (fish.dice(attribute) or extra or dice or overrule):
        raise Refusal(
            sentences(f"{does(who, 'have')} {attribute.capitalize()} zero and can't {attribute}"),
            overrulable=True,
        )
    if difficulty is None:
        difficulty = ask.number("difficulty", "How many GM dice? One is trivial, nine heroic.", 1, 100)
    remark_on_traits(ask, [fish], using, bool(extra or dice))
    trying, resisting = own_dice(fish, attribute, extra, dice), (("difficulty", difficulty),)
    ask.stakes = stakes(does(who, "succeed"), trying, resisting, wins_ties=True)
    pool = roll_pool(ask, "attack", who, who, trying, attack_called)
    against = roll_pool(ask, "defence", "GM", "GM", resisting, defence_called)
    fact = Tried(pool, against, is_double(sea.options, pool.total, against.total))
    return Outcome(cast.after_a_roll(sea, who, unseen=unseen), [fact])


def contest(
    sea: Sea,
    ask: Ask,
    who: Actor = "",
    defender: Opponent = "",
    attribute: Attribute = "swim",
    defender_attribute: Attribute | None = None,
    extra: int = 0,
    defender_extra: Annotated[int, Theirs("extra")] = 0,
    dice: int | None = None,
    defender_dice: Annotated[int | None, Theirs("dice")] = None,
    attack_called: Called = None,
    defence_called: TheirCalled = None,
    using: Sequence[str] = (),
    difficulty: int | None = None,
    unseen: bool = False,
) -> Outcome[Sea]:
    """With a `difficulty`, the GM's dice stand in for the rival's."""
    if difficulty is not None:
        met = cast.after_a_roll(sea, defender, unseen=unseen) if defender else sea
        return task(
            met, ask, who, attribute, difficulty, extra, dice, attack_called, defence_called, using, unseen=unseen
        )
    who = cast.whom(sea, ask, "who", "Who starts it?", who, [defender])
    defender = cast.whom(sea, ask, "defender", "Against whom?", defender, [who])
    if who == defender:
        raise Refusal("A contest takes two different critters.")
    ours = own_dice(cast.alive(sea, who), attribute, extra, dice)
    theirs = own_dice(cast.alive(sea, defender), defender_attribute or attribute, defender_extra, defender_dice)
    remark_on_traits(ask, [cast.find(sea, who), cast.find(sea, defender)], using, bool(extra or defender_extra or dice))
    ask.stakes = stakes(does(who, "win"), ours, theirs, ties_matter=True)
    first = roll_pool(ask, "attack", who, who, ours, attack_called)
    second = roll_pool(ask, "defence", defender, defender, theirs, defence_called)
    fact = Contested(first, second, is_double(sea.options, first.total, second.total))
    return Outcome(cast.after_a_roll(sea, who, defender, unseen=unseen), [fact])


def aid(sea: Sea, ask: Ask, who: Subject, extra: int = 1, unseen: bool = False) -> Outcome[Sea]:
    """With no `extra`, any that were given are taken back."""
    check_pool(abs(favor := extra and cast.alive(sea, who).favor + extra))
    dice = f"{dice_count(abs(favor))} {'more' if favor > 0 else 'fewer'}" if favor else "the usual dice"
    after = cast.changed(sea, who, favor=favor)
    return Outcome(cast.left_off_stage(sea, after) if unseen else after, [Happened("aided", who, dice)])


def _attribute_for(deed: str) -> Attribute | None:
    """Only where the verb leaves no doubt."""
    verb = next(iter(deed.casefold().split()), "")
    return next((attribute for attribute, verbs in _DEEDS.items() if verb.startswith(verbs)), None)


def _which_attribute(ask: Ask) -> Attribute:
    return "bite" if ask.choice("attribute", "Bite or Swim?", ("bite", "swim")) == "bite" else "swim"
