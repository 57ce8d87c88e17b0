"""Bites, biting back and Shock."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

from assistant.games.fish import cast
from assistant.games.fish.facts import Bit, Defence, Happened, Parts, Wounded
from assistant.games.fish.pools import defence_dice, is_double, own_dice, remark_on_traits, roll_pool, stakes
from assistant.games.fish.state import Fish, Options, Sea
from assistant.rules.dice import Called, TheirCalled
from assistant.rules.game import Outcome
from assistant.rules.intents import Actor, Opponent, Opponents, Role, Subject, Theirs
from assistant.rules.names import does
from assistant.rules.questions import Ask
from assistant.rules.refusal import Refusal
from assistant.rules.roster import EVERYONE, several
from assistant.rules.wording import sentences


def bite(
    sea: Sea,
    ask: Ask,
    attacker: Actor = "",
    defender: Opponent = "",
    defence: Annotated[Defence, Theirs("")] = "swim",
    resister: str = "",
    favoured: str = "",
    extra: int = 0,
    defender_extra: Annotated[int, Theirs("extra")] = 0,
    dice: int | None = None,
    defender_dice: Annotated[int | None, Theirs("dice")] = None,
    attack_called: Called = None,
    defence_called: TheirCalled = None,
    using: Sequence[str] = (),
    stand_in: Subject = "",
    harmless: bool = False,
    wounds: Annotated[int, Role.RULING] = 0,
    finds_a_gap: Annotated[bool, Role.RULING] = False,
    overrule: bool = False,
) -> Outcome[Sea]:
    """`resister` is whoever was said to swim or bite back, and `favoured` to get the `extra` dice.

    The `dice` arguments replace a whole pool. A `stand_in` gets in the way, and is bitten instead.
    The GM may say how many `wounds` it does if it lands, and that it `finds_a_gap` in any Armor.
    """
    attacker = cast.whom(sea, ask, "attacker", "Who bites?", attacker, [defender])
    biter = cast.alive(sea, attacker)
    if dice is None and not overrule:
        _check_mouth(attacker, biter, "bite")
    defender = cast.whom(sea, ask, "defender", "Bite whom?", defender, [attacker])
    if stand_in and stand_in != defender:
        ask.remarks.append(Happened("gets in the way", stand_in))
        defender, resister = stand_in, ""
    target = cast.alive(sea, defender)
    if attacker == defender:
        raise Refusal(sentences(f"{attacker} can't bite {attacker}", "Name someone else"))
    if resister not in ("", defender):
        raise Refusal(f"It's {defender} who is being bitten, not {resister}.")
    if favoured not in ("", attacker, defender):
        raise Refusal(f"{favoured} is not part of this bite.")
    if favoured == defender:
        extra, defender_extra = 0, defender_extra or extra
    if defence == "bite" and defender_dice is None and not overrule:
        _check_mouth(defender, target, "bite back")

    remark_on_traits(ask, (biter, target), using, bool(extra or defender_extra or dice or defender_dice))
    attacking = own_dice(biter, "bite", extra, dice)
    exposed = replace(target, traits=tuple(trait for trait in target.traits if not (finds_a_gap and trait == "Armor")))
    defending = defence_dice(biter, exposed, defence, sea.options, defender_extra, defender_dice)
    on_a_tie = _tie_winner(sea, attacker, defender, defence)
    wins = f"{does(attacker, 'bite')} {defender}"
    ask.stakes = stakes(wins, attacking, defending, wins_ties=on_a_tie == attacker, ties_matter=not on_a_tie)
    doing = does(defender, "swim") if defence == "swim" else f"{does(defender, 'bite')} back"
    attack = roll_pool(ask, "attack", attacker, attacker, attacking, attack_called)
    answer = roll_pool(ask, "defence", defender, doing, defending, defence_called)

    winner = attacker if attack.total > answer.total else defender
    if attack.total == answer.total:
        winner = on_a_tie
    doubled = is_double(sea.options, attack.total, answer.total)
    sea = cast.after_a_roll(sea, attacker, defender)
    facts: list[object] = [Bit(attack, answer, defence, winner, doubled)]
    bites_home = winner == attacker or (winner and defence == "bite" and not sea.options.harmless_bite_back)
    if bites_home and not harmless:
        causes = (("the GM's say", wounds),) if wounds else _wounds_of(sea.fish[winner], sea.options, doubled)
        sea = _sink_teeth(sea, facts, winner, defender if winner == attacker else attacker, causes)
    return Outcome(sea, facts)


def _tie_winner(sea: Sea, attacker: str, defender: str, defence: Defence) -> str:
    sides = [name for name in (attacker, defender) if cast.find(sea, name).is_player]
    if sea.options.players_win_ties and len(sides) == 1:
        return sides[0]
    return defender if defence == "swim" else ""


def shock(sea: Sea, ask: Ask, attacker: Actor = "", targets: Opponents = (), overrule: bool = False) -> Outcome[Sea]:
    attacker = cast.whom(sea, ask, "attacker", "Who shocks?", attacker, targets)
    stacks = cast.alive(sea, attacker).stacks("Shock")
    if not stacks and not overrule:
        raise Refusal(sentences(f"{does(attacker, 'have')} no Shock"), overrulable=True)
    sea = cast.changed(sea, attacker)
    named = targets or [cast.whom(sea, ask, "target", "Shock whom?", "", [attacker])]
    critters = [name for name in cast.living(sea) if name not in (attacker, *cast.sides(sea)[EVERYONE])]
    if EVERYONE in named and critters and attacker in cast.sides(sea)[EVERYONE]:
        sides = {"critters": critters, "friends": [EVERYONE], "both": [*critters, EVERYONE]}
        named = sides[ask.choice("side", "Critters, friends, or both?", tuple(sides))]
    facts: list[object] = []
    for target in several(named, cast.sides(sea), besides=[attacker]):
        cast.alive(sea, target)
        sea = _wound(sea, facts, Wounded(target, (("Shock", stacks or 1),), 0, "shock", attacker))
    return Outcome(sea, facts)


def _check_mouth(name: str, fish: Fish, deed: str) -> None:
    if not fish.dice("bite"):
        raise Refusal(sentences(f"{does(name, 'have')} Bite zero and can't {deed}"), overrulable=True)


def _wounds_of(biter: Fish, options: Options, doubled: bool) -> Parts:
    parts = [("the bite", 1), *((trait, biter.stacks(trait)) for trait in ("Crunch", "Poison"))]
    if doubled:
        parts.append(("the double success", sum(n for _, n in parts) if options.double_everything else 1))
    return tuple(part for part in parts if part[1])


def _sink_teeth(sea: Sea, facts: list[object], biter: str, bitten: str, causes: Parts) -> Sea:
    before = sea.fish[bitten]
    sea = _wound(sea, facts, Wounded(bitten, causes, 0, "bite", biter))
    lost = before.levels - sea.fish[bitten].levels
    if spines := before.stacks("Spiny Norman") * (1 if sea.options.spines_once else lost):
        sea = _wound(sea, facts, Wounded(biter, (("spines", spines),), 0, "spines", bitten))
    return sea


def _wound(sea: Sea, facts: list[object], wound: Wounded) -> Sea:
    sea = cast.with_levels(sea, wound.who, cast.find(sea, wound.who).levels - sum(n for _, n in wound.causes))
    facts.append(replace(wound, left=sea.fish[wound.who].levels))
    return sea
