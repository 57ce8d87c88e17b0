"""Damage and healing, for the roster kit."""

from assistant.games.open import people, tallies
from assistant.games.open.people import label
from assistant.games.open.state import DAMAGE, HIT_POINTS, Tabletop
from assistant.games.open.tallies import MAX_COUNT, SPARE_HIT_POINTS, working
from assistant.rules.game import Outcome, Reply
from assistant.rules.limits import MAX_HITS
from assistant.rules.names import does
from assistant.rules.refusal import Refusal
from assistant.rules.wording import sentences, spoken


def hurt(top: Tabletop, who: str, amount: int) -> Outcome[Tabletop]:
    """Somebody with no hit points on record has the damage added up instead."""
    people.check_in_play(top, who)
    counters, takes = people.sheet(top, who).counters, f"{does(label(who), 'take')} {spoken(amount)}"
    if absorbed := min(amount, tallies.find(top, who, SPARE_HIT_POINTS).value):
        top = tallies.kept(top, who, SPARE_HIT_POINTS, counters[SPARE_HIT_POINTS].value - absorbed)
        takes, amount = f"{takes}, {spoken(absorbed)} of it off {SPARE_HIT_POINTS}", amount - absorbed
    if HIT_POINTS not in counters:
        total = tallies.find(top, who, DAMAGE).value + amount
        words = f"{takes}, {spoken(total)} damage in all" if total > amount or absorbed else f"{takes} damage"
        return Outcome(
            tallies.kept(top, who, DAMAGE, total), [Reply(words, why=working(total - amount, amount), label="damage")]
        )
    if people.sheet(top, who).is_down and not absorbed:
        return Outcome(top, [Reply(f"{does(label(who), 'be')} down already", label="damage")])
    left = max(0, (before := counters[HIT_POINTS].value) - amount)
    words = f"{takes}, {spoken(left)} left" if left else f"{takes} and {does(who, 'be').split()[-1]} down"
    return Outcome(
        tallies.kept(top, who, HIT_POINTS, left), [Reply(words, why=working(before, -amount), label="damage")]
    )


def healed(top: Tabletop, who: str, amount: int) -> Outcome[Tabletop]:
    counters, name = people.sheet(top, who).counters, label(who)
    if HIT_POINTS not in counters:
        if DAMAGE not in counters:
            return Outcome(top, [Reply(f"I have no hit points or damage for {name}", label="healing")])
        top = tallies.kept(top, who, DAMAGE, max(0, counters[DAMAGE].value - amount))
        return Outcome(top, [Reply(tallies.standing(top, who, DAMAGE), label="healing")])
    tally = tallies.find(top, who, HIT_POINTS)
    if not tally.most and amount == MAX_HITS:
        raise Refusal(
            f"I don't know how many is full for {name}. Say: {name}'s maximum hit points are, and the number."
        )
    gained = min(amount, (tally.most or MAX_COUNT) - tally.value)
    words = f"{does(name, 'heal')} {spoken(gained)}, up to" if gained else f"{does(name, 'stay')} at"
    why = sentences(working(tally.value, gained), f"The maximum is {spoken(tally.most)}" * (gained < amount))
    reply = Reply(f"{words} {spoken(tally.value + gained)}", why=why, label="healing")
    return Outcome(tallies.kept(top, who, HIT_POINTS, tally.value + gained), [reply])
