"""Adding to a counter, and taking from it."""

from collections.abc import Sequence
from dataclasses import replace

from assistant.games.open import health, people, tallies, turns
from assistant.games.open.owners import counter_meant, owners_of
from assistant.games.open.people import label
from assistant.games.open.state import DAMAGE, HIT_POINTS, POINTS, Tabletop
from assistant.games.open.tallies import MOST_ASKED, so_many, standings, working
from assistant.rules.game import Outcome, Reply
from assistant.rules.intents import Subject, Subjects
from assistant.rules.names import does
from assistant.rules.questions import Ask
from assistant.rules.refusal import Refusal
from assistant.rules.roster import AmountIfSaid, several
from assistant.rules.wording import sentences, singular_of, spoken


def score(
    top: Tabletop,
    ask: Ask,
    targets: Subjects = (),
    counter: str = "",
    amount: AmountIfSaid = None,
    is_bare: bool = False,
) -> Outcome[Tabletop]:
    """A name and a number that `is_bare` is their initiative, while that is being gathered."""
    if is_bare and amount is not None and top.turns.initiative and top.turns.initiative.keys().isdisjoint(targets):
        return turns.set_initiative(top, ask, targets, [amount] * len(targets))
    return _change(top, ask, targets, counter, amount, 1)


def take(top: Tabletop, ask: Ask, targets: Subjects, amount: AmountIfSaid = None) -> Outcome[Tabletop]:
    """ "Takes two" is damage, except for somebody who counts only other things."""
    held = {name for who in people.gather(top, ask, targets, [])[1] for name in people.sheet(top, who).counters}
    if held and held.isdisjoint((HIT_POINTS, DAMAGE)):
        return _change(top, ask, targets, "", amount, 1)
    return _change(top, ask, targets, HIT_POINTS, amount, -1)


def spend(
    top: Tabletop,
    ask: Ask,
    targets: Subjects = (),
    counter: str = "",
    amount: AmountIfSaid = None,
    at_most: bool = False,
) -> Outcome[Tabletop]:
    """What is spent must be there. What is lost or cleared is `at_most` so much."""
    return _change(top, ask, targets, counter, amount, -1, is_spent=not at_most)


def hand_over(
    top: Tabletop, ask: Ask, giver: Subject, targets: Subjects, counter: str = "", amount: AmountIfSaid = None
) -> Outcome[Tabletop]:
    """Each gets the amount, and the giver must have it all."""
    counter = counter_meant(top, ask, [giver], counter)
    takers = several(targets, people.sides(top), besides=giver)
    amount = _how_many(ask, counter) if amount is None else amount
    paid = _change(top, ask, [giver], counter, amount * len(takers), -1, is_spent=True)
    got = _change(paid.state, ask, takers, counter, amount, 1)
    return Outcome(got.state, [*paid.facts, *got.facts])


def stepped(top: Tabletop, who: str, counter: str, change: int) -> tuple[Tabletop, Reply]:
    """Points go anywhere. Anything else stops at zero and at its maximum, and the reply says so."""
    old = tallies.find(top, who, counter)
    wanted, why = old.value + change, working(old.value, change)
    if counter == POINTS:
        words = f"{does(label(who), 'score' if change >= 0 else 'lose')} {spoken(abs(change))}"
        total = f", {spoken(wanted)} in all" if old.value or change < 0 else ""
        goal = f"That reaches {spoken(old.most)}" if old.most and old.value < old.most <= wanted else ""
        return tallies.kept(top, who, POINTS, wanted), Reply(sentences(words + total, goal), why=why, label="score")
    value = max(0, min(wanted, old.most or wanted))
    top = tallies.kept(top, who, counter, value)
    words = tallies.standing(top, who, counter)
    if old.value not in (0, value):
        words += f", {'up' if value > old.value else 'down'} {spoken(abs(value - old.value))}"
    if old.most and wanted >= old.most:
        words += ". That's full" + f", with {spoken(wanted - value)} over" * (wanted > value)
    return top, Reply(words, why=why, label="tick" if tallies.is_a_clock(counter) else counter)


def _change(
    top: Tabletop, ask: Ask, targets: Sequence[str], counter: str, amount: int | None, sign: int, is_spent: bool = False
) -> Outcome[Tabletop]:
    facts: list[object] = []
    top, owners = owners_of(top, ask, targets, counter, facts)
    if sign < 0 and not counter and all(people.sheet(top, who).counters.keys() == {DAMAGE} for who in owners):
        counter = HIT_POINTS
    counter = counter_meant(top, ask, owners, counter)
    amount = _how_many(ask, counter) if amount is None else amount
    if counter == HIT_POINTS:
        for who in owners:
            outcome = (health.healed if sign > 0 else health.hurt)(top, who, amount)
            top, facts = outcome.state, [*facts, *outcome.facts]
        return Outcome(top, facts)
    replies = []
    for who in owners:
        if sign < 0:
            _check_it_is_there(top, who, counter, amount if is_spent else 0)
        top, reply = stepped(top, who, counter, sign * amount)
        replies.append(reply)
    if replies[1:] and len({tallies.find(top, who, counter) for who in owners}) == 1:
        replies = [replace(replies[0], result=standings(top, owners, counter))]
    return Outcome(top, [*facts, *replies])


def _how_many(ask: Ask, counter: str) -> int:
    return ask.number(
        "amount", f"How {'much' if singular_of(counter) == counter else 'many'} {counter}?", 0, MOST_ASKED
    )


def _check_it_is_there(top: Tabletop, who: str, counter: str, needed: int) -> None:
    has = does(label(who), "have")
    if counter != POINTS and counter not in people.sheet(top, who).counters:
        raise Refusal(f"I'm not counting {counter} for {label(who)}. Say, for instance: {has} {so_many(3, counter)}.")
    if needed and needed > (held := tallies.find(top, who, counter).value):
        raise Refusal(sentences(f"{has} only {so_many(held, counter)}" if held > 0 else f"{has} no {counter}"))
