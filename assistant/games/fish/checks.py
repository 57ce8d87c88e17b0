"""Rolls that wound nobody: a bare roll, a task against the GM, and a contest."""

from assistant.games.fish import cast
from assistant.games.fish.facts import Contested, Pool, Rolled, Tried
from assistant.games.fish.pools import is_double, own_dice, roll_pool
from assistant.games.fish.state import Attribute, Sea
from assistant.rules.game import Outcome
from assistant.rules.names import does
from assistant.rules.questions import Ask
from assistant.rules.refusal import Refusal
from assistant.rules.wording import sentences


def roll_attribute(
    sea: Sea,
    ask: Ask,
    who: str = "",
    attribute: Attribute | None = None,
    extra: int = 0,
    dice: int | None = None,
    attack_called: int | None = None,
) -> Outcome[Sea]:
    who = cast.whom(sea, ask, "who", "Who rolls?", who)
    attribute = attribute or _which_attribute(ask)
    pool = roll_pool(ask, "attack", who, who, own_dice(cast.alive(sea, who), attribute, extra, dice), attack_called)
    return Outcome(cast.changed(sea, who), [Rolled(pool, attribute)])


def task(
    sea: Sea,
    ask: Ask,
    who: str = "",
    attribute: Attribute | None = None,
    difficulty: int | None = None,
    extra: int = 0,
    dice: int | None = None,
    attack_called: int | None = None,
    defence_called: int | None = None,
    overrule: bool = False,
) -> Outcome[Sea]:
    who = cast.whom(sea, ask, "who", "Who tries?", who)
    attribute = attribute or _which_attribute(ask)
    fish = cast.alive(sea, who)
    if not (fish.dice(attribute) or extra or dice or overrule):
        raise Refusal(
            sentences(f"{does(who, 'have')} {attribute.capitalize()} zero and can't {attribute}"),
            overrulable=True,
        )
    if difficulty is None:
        difficulty = ask.number("difficulty", "How many GM dice? One is trivial, nine heroic.", 1, 100)
    pool = roll_pool(ask, "attack", who, who, own_dice(fish, attribute, extra, dice), attack_called)
    against = roll_pool(ask, "defence", "GM", "GM", (("difficulty", difficulty),), defence_called)
    return Outcome(cast.changed(sea, who), [Tried(pool, against, is_double(sea.options, pool.total, against.total))])


def contest(
    sea: Sea,
    ask: Ask,
    who: str = "",
    defender: str = "",
    attribute: Attribute = "swim",
    defender_attribute: Attribute | None = None,
    extra: int = 0,
    defender_extra: int = 0,
    attack_called: int | None = None,
    defence_called: int | None = None,
) -> Outcome[Sea]:
    who = cast.whom(sea, ask, "who", "Who starts it?", who, [defender])
    defender = cast.whom(sea, ask, "defender", "Against whom?", defender, [who])
    if who == defender:
        raise Refusal("A contest takes two different critters.")
    sides = (
        ("attack", who, own_dice(cast.alive(sea, who), attribute, extra), attack_called),
        (
            "defence",
            defender,
            own_dice(cast.alive(sea, defender), defender_attribute or attribute, defender_extra),
            defence_called,
        ),
    )
    pools: list[Pool] = [roll_pool(ask, key, name, name, parts, called) for key, name, parts, called in sides]
    doubled = is_double(sea.options, pools[0].total, pools[1].total)
    return Outcome(cast.changed(cast.changed(sea, who), defender), [Contested(pools[0], pools[1], doubled)])


def _which_attribute(ask: Ask) -> Attribute:
    return "bite" if ask.choice("attribute", "Bite or Swim?", ("bite", "swim")) == "bite" else "swim"
