"""Scoring, spending and setting counters. Hit points go by the roster kit's wounds and healing."""

from collections.abc import Sequence
from dataclasses import replace

from assistant.games.open import people, tallies, turns
from assistant.games.open.people import label
from assistant.games.open.state import DAMAGE, HIT_POINTS, POINTS, TABLE, Tabletop, Tally
from assistant.games.open.tallies import MAX_COUNT, SPARE_HIT_POINTS, so_many
from assistant.rules.game import Outcome, Reply
from assistant.rules.intents import Subject, Subjects, intent
from assistant.rules.limits import MAX_HITS
from assistant.rules.names import does
from assistant.rules.questions import Ask
from assistant.rules.refusal import Refusal
from assistant.rules.roster import EVERYONE, AmountIfSaid
from assistant.rules.wording import listed, sentences, signed, spoken

_MOST_BY_BUTTONS = 1000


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
    return _change(top, ask, targets, counter, amount, -1, is_strict=not at_most)


def set_counter(
    top: Tabletop,
    ask: Ask,
    targets: Subjects = (),
    counter: str = "",
    amount: AmountIfSaid = None,
    most: int | None = None,
    is_left: bool = False,
) -> Outcome[Tabletop]:
    """The first number given for hit points is their maximum too, unless it is only what `is_left`."""
    news: list[object] = []
    top, owners = _owners(top, ask, targets, counter, news)
    counter = _which(top, ask, owners, counter)
    if amount is None and most is None:
        amount = ask.number("amount", "Set it to what?", 0, _MOST_BY_BUTTONS)
    for who in owners:
        old, is_new = tallies.find(top, who, counter), counter not in people.sheet(top, who).counters
        own = most
        if counter == HIT_POINTS:
            own = amount if is_new and not is_left and most is None else most
            if taken := tallies.find(top, who, DAMAGE).value:
                news.append(Reply("", closing=f"That replaces the {spoken(taken)} damage that I had added up"))
            top = _without(top, who, DAMAGE)
        limit = (old.most if own is None else own) * (counter != POINTS)
        if amount is not None and 0 < limit < amount:
            example = f"{does(label(who), 'have')} {spoken(amount)} of {so_many(amount, counter)}"
            raise Refusal(f"That's past the maximum of {spoken(limit)}. To raise it, say: {example}.")
        unsaid = limit if is_new and counter == HIT_POINTS else min(old.value, limit or MAX_COUNT)
        top = tallies.kept(top, who, counter, unsaid if amount is None else amount, own)
    return Outcome(top, [*news, Reply(_standings(top, owners, counter), label="count")])


def edit_counter(
    top: Tabletop, ask: Ask, who: Subject, counter: str, amount: int | None = None, most: int | None = None
) -> Outcome[Tabletop]:
    """As the page's forms set one."""
    return set_counter(top, ask, [who], counter, amount, most)


@intent(exact=True)
def new_counter(
    top: Tabletop,
    ask: Ask,
    counter: str = "",
    targets: Subjects = (),
    amount: AmountIfSaid = None,
    most: int | None = None,
) -> Outcome[Tabletop]:
    """It is the table's, unless it is said to be somebody's."""
    counter = tallies.called(top, counter or ask.text("counter", "A counter for what?", tuple(tallies.STOCK)))
    owners = targets or [EVERYONE if counter in (POINTS, HIT_POINTS) else TABLE]
    if amount is None and most is None:
        known, names = people.gather(top, ask, owners, [])
        if not (owners := [name for name in names if counter not in people.sheet(known, name).counters]):
            raise Refusal(sentences("I'm counting that already", _standings(known, names, counter)))
        amount = None if counter == HIT_POINTS else 0
    return set_counter(top, ask, owners, counter, amount, most)


def set_maximum(top: Tabletop, ask: Ask, most: AmountIfSaid = None, counter: str = POINTS) -> Outcome[Tabletop]:
    """For everybody who has none of their own, now or later."""
    counter = tallies.called(top, counter)
    most = ask.number("most", "Up to what?", 0, _MOST_BY_BUTTONS) if most is None else most
    if counter in top.shared.counters:
        return set_counter(top, ask, [TABLE], counter, most=most)
    if not 0 <= most <= MAX_COUNT:
        raise Refusal("A maximum is from one to a million.")
    for who in top.people:
        if (
            counter != POINTS
            and 0 < most < (tally := top.people[who].counters.get(counter, Tally())).value
            and not tally.most
        ):
            raise Refusal(sentences(f"{tallies.standing(top, who, counter)}, which is past that"))
    words = (
        f"The game goes to {so_many(most, POINTS)}" if counter == POINTS else f"The most is {so_many(most, counter)}"
    )
    reply = Reply(words if most else f"There is no maximum for {counter}", label="maximum")
    return Outcome(replace(top, maxima={**top.maxima, counter: most}), [reply])


@intent(exact=True)
def reset_counter(top: Tabletop, ask: Ask, counter: str = POINTS, targets: Subjects = ()) -> Outcome[Tabletop]:
    """Hit points go back to full, and anything else to zero."""
    counter, owners = _holders(top, ask, targets, counter)
    for who in owners:
        tally = tallies.find(top, who, counter)
        top = tallies.kept(top, who, counter, (tally.most or tally.value) * (counter == HIT_POINTS))
    return Outcome(top, [Reply(_standings(top, owners, counter), label="reset")])


@intent(exact=True)
def drop_counter(top: Tabletop, ask: Ask, counter: str, targets: Subjects = ()) -> Outcome[Tabletop]:
    counter, owners = _holders(top, ask, targets, counter)
    for who in owners:
        top = _without(top, who, counter)
    top = top if targets else replace(top, maxima={name: most for name, most in top.maxima.items() if name != counter})
    whose = f" for {listed(map(label, owners))}"
    words = f"The {counter} is gone" if tallies.is_a_clock(counter) else f"I've stopped counting {counter}{whose}"
    return Outcome(top, [Reply(words, label="removal")])


def hurt(top: Tabletop, who: str, amount: int) -> Outcome[Tabletop]:
    """Somebody with no hit points on record has the damage added up instead."""
    counters, takes = people.sheet(top, who).counters, f"{does(label(who), 'take')} {spoken(amount)}"
    if absorbed := min(amount, tallies.find(top, who, SPARE_HIT_POINTS).value):
        top = tallies.kept(top, who, SPARE_HIT_POINTS, counters[SPARE_HIT_POINTS].value - absorbed)
        takes, amount = f"{takes}, {spoken(absorbed)} of it off {SPARE_HIT_POINTS}", amount - absorbed
    if HIT_POINTS not in counters:
        total = tallies.find(top, who, DAMAGE).value + amount
        words = f"{takes}, {spoken(total)} damage in all" if total > amount or absorbed else f"{takes} damage"
        return Outcome(
            tallies.kept(top, who, DAMAGE, total), [Reply(words, why=_sum(total - amount, amount), label="damage")]
        )
    if people.sheet(top, who).is_down and not absorbed:
        return Outcome(top, [Reply(f"{does(label(who), 'be')} down already", label="damage")])
    left = max(0, (before := counters[HIT_POINTS].value) - amount)
    words = f"{takes}, {spoken(left)} left" if left else f"{takes} and {does(who, 'be').split()[-1]} down"
    return Outcome(tallies.kept(top, who, HIT_POINTS, left), [Reply(words, why=_sum(before, -amount), label="damage")])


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
    why = sentences(_sum(tally.value, gained), f"The maximum is {spoken(tally.most)}" * (gained < amount))
    reply = Reply(f"{words} {spoken(tally.value + gained)}", why=why, label="healing")
    return Outcome(tallies.kept(top, who, HIT_POINTS, tally.value + gained), [reply])


def stepped(top: Tabletop, who: str, counter: str, change: int) -> tuple[Tabletop, Reply]:
    """Points go anywhere. Anything else stops at zero and at its maximum, and the reply says so."""
    old = tallies.find(top, who, counter)
    wanted = old.value + change
    value = wanted if counter == POINTS else max(0, min(wanted, old.most or wanted))
    top, why = tallies.kept(top, who, counter, value), _sum(old.value, change)
    if counter == POINTS:
        words = f"{does(label(who), 'score' if change >= 0 else 'lose')} {spoken(abs(change))}"
        total = f", {spoken(value)} in all" * bool(old.value or change < 0)
        goal = f"That reaches {spoken(old.most)}" if old.value < old.most <= value and old.most else ""
        return top, Reply(sentences(words + total, goal), why=why, label="score")
    moved = f", {'up' if value > old.value else 'down'} {spoken(abs(value - old.value))}" * (
        old.value not in (0, value)
    )
    full = (
        "That's full" + f", with {spoken(wanted - value)} over" * (wanted > value)
        if old.most and wanted >= old.most
        else ""
    )
    name = "tick" if tallies.is_a_clock(counter) else counter
    return top, Reply(sentences(tallies.standing(top, who, counter) + moved, full), why=why, label=name)


def _change(
    top: Tabletop,
    ask: Ask,
    targets: Sequence[str],
    counter: str,
    amount: int | None,
    sign: int,
    is_strict: bool = False,
) -> Outcome[Tabletop]:
    facts: list[object] = []
    top, owners = _owners(top, ask, targets, counter, facts)
    counter = _which(top, ask, owners, counter)
    amount = (
        ask.number("amount", f"How many {counter}?" if counter[-1] == "s" else "How much?", 0, _MOST_BY_BUTTONS)
        if amount is None
        else amount
    )
    replies: list[Reply] = []
    for who in owners:
        has = people.sheet(top, who).counters.get(counter)
        if sign < 0 and counter not in (POINTS, HIT_POINTS) and has is None:
            raise Refusal(
                f"I'm not counting {counter} for {label(who)}. Say: {does(label(who), 'have')} {so_many(3, counter)}."
            )
        if is_strict and amount > (has.value if has else 0):
            raise Refusal(
                sentences(
                    f"{does(label(who), 'have')} "
                    + (f"only {so_many(has.value, counter)}" if has and has.value else f"no {counter}")
                )
            )
        if counter == HIT_POINTS:
            outcome = (healed if sign > 0 else hurt)(top, who, amount)
            top, facts = outcome.state, [*facts, *outcome.facts]
        else:
            top, reply = stepped(top, who, counter, sign * amount)
            replies.append(reply)
    if replies[1:] and len({tallies.find(top, who, counter) for who in owners}) == 1:
        replies = [replace(replies[0], result=_standings(top, owners, counter))]
    facts += replies
    return Outcome(top, facts)


def _owners(
    top: Tabletop, ask: Ask, targets: Sequence[str], counter: str, news: list[object]
) -> tuple[Tabletop, list[str]]:
    """With no name, it is the table's counter, or else that of whoever's turn it is."""
    if not targets:
        counter = tallies.called(top, counter or POINTS)
        is_personal = counter in (POINTS, HIT_POINTS) or any(counter in each.counters for each in top.people.values())
        if counter in top.shared.counters or not (is_personal or counter in top.maxima):
            return top, [TABLE]
        targets = [turns.current(top) if counter == POINTS and top.turns.order else people.whom(top, ask, "For whom?")]
    return people.gather(top, ask, targets, news)


def _which(top: Tabletop, ask: Ask, owners: Sequence[str], counter: str) -> str:
    """A bare number is points, unless they have other counters and no points."""
    if counter:
        return tallies.called(top, counter)
    held = list(dict.fromkeys(name for who in owners for name in people.sheet(top, who).counters if name != DAMAGE))
    if not held or (POINTS in held and HIT_POINTS not in held):
        return POINTS
    return held[0] if len(held) == 1 else ask.choice("counter", f"{listed(held, 'or')}?", held)


def _holders(top: Tabletop, ask: Ask, targets: Sequence[str], counter: str) -> tuple[str, list[str]]:
    counter = tallies.called(top, counter)
    among = people.gather(top, ask, targets, [])[1] if targets else [*top.people, TABLE]
    if not (owners := [who for who in among if counter in people.sheet(top, who).counters]):
        raise Refusal(f"I'm not counting {counter}" + f" for {listed(map(label, among))}" * bool(targets) + ".")
    return counter, owners


def _without(top: Tabletop, who: str, counter: str) -> Tabletop:
    counters = people.sheet(top, who).counters
    return people.changed(top, who, counters={name: tally for name, tally in counters.items() if name != counter})


def _standings(top: Tabletop, owners: Sequence[str], counter: str) -> str:
    if len(amounts := {tallies.in_words(top, who, counter) for who in owners}) == 1 and owners[1:]:
        return f"{listed(map(label, owners))} each have {amounts.pop()}"
    return sentences(*(tallies.standing(top, who, counter) for who in owners))


def _sum(before: int, change: int) -> str:
    return f"It was {spoken(before)}, {signed(change)}"
