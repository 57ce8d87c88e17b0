"""Starting, setting and dropping counters."""

from collections.abc import Sequence
from dataclasses import replace

from assistant.games.open import people, tallies
from assistant.games.open.owners import counter_meant, owners_of
from assistant.games.open.people import label
from assistant.games.open.state import DAMAGE, HIT_POINTS, POINTS, TABLE, Tabletop, Tally
from assistant.games.open.tallies import MAX_COUNT, MOST_ASKED, so_many, standings, without
from assistant.rules.game import Outcome, Reply
from assistant.rules.intents import Subject, Subjects, intent
from assistant.rules.names import does
from assistant.rules.questions import Ask
from assistant.rules.refusal import Refusal
from assistant.rules.roster import EVERYONE, AmountIfSaid
from assistant.rules.wording import listed, sentences, spoken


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
    top, owners = owners_of(top, ask, targets, counter, news)
    counter = counter_meant(top, ask, owners, counter)
    if amount is None and most is None:
        amount = ask.number("amount", "Set it to what?", 0, MOST_ASKED)
    for who in owners:
        old, is_new = tallies.find(top, who, counter), counter not in people.sheet(top, who).counters
        own = most
        if counter == HIT_POINTS:
            own = amount if is_new and not is_left and most is None else most
            if taken := tallies.find(top, who, DAMAGE).value:
                news.append(Reply("", closing=f"That replaces the {spoken(taken)} damage that I had added up"))
            top = without(top, who, DAMAGE)
        limit = (old.most if own is None else own) * (counter != POINTS)
        if amount is not None and 0 < limit < amount:
            example = f"{does(label(who), 'have')} {spoken(amount)} of {so_many(amount, counter)}"
            raise Refusal(f"That's past the maximum of {spoken(limit)}. To raise it, say: {example}.")
        unsaid = limit if is_new and counter == HIT_POINTS else min(old.value, limit or MAX_COUNT)
        top = tallies.kept(top, who, counter, unsaid if amount is None else amount, own)
    return Outcome(top, [*news, Reply(standings(top, owners, counter), label="count")])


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
            raise Refusal(sentences("I'm counting that already", standings(known, names, counter)))
        amount = None if counter == HIT_POINTS else 0
    return set_counter(top, ask, owners, counter, amount, most)


def set_maximum(top: Tabletop, ask: Ask, most: AmountIfSaid = None, counter: str = POINTS) -> Outcome[Tabletop]:
    """For everybody who has none of their own, now or later."""
    counter = tallies.called(top, counter)
    most = ask.number("most", "Up to what?", 0, MOST_ASKED) if most is None else most
    if counter in top.shared.counters:
        return set_counter(top, ask, [TABLE], counter, most=most)
    if not 0 <= most <= MAX_COUNT:
        raise Refusal("A maximum is from one to a million.")
    for who, person in top.people.items():
        own = person.counters.get(counter, Tally())
        if counter != POINTS and not own.most and 0 < most < own.value:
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
    return Outcome(top, [Reply(standings(top, owners, counter), label="reset")])


@intent(exact=True)
def rematch(top: Tabletop, ask: Ask) -> Outcome[Tabletop]:
    """Only points and hit points are known to have a start. Any other counter stays as it is."""
    replies: list[object] = [Reply("New game, with the same players", label="new game")]
    for counter in (POINTS, HIT_POINTS):
        if players := [who for who in people.players(top) if counter in people.sheet(top, who).counters]:
            reset = reset_counter(top, ask, counter, players)
            top, replies = reset.state, [*replies, *reset.facts]
    closing = Reply("", closing="To start with nobody, say: new campaign")
    return Outcome(
        replace(top, turns=replace(top.turns, now="".join(top.turns.order[:1]), round=1)), [*replies, closing]
    )


@intent(exact=True)
def drop_counter(top: Tabletop, ask: Ask, counter: str, targets: Subjects = ()) -> Outcome[Tabletop]:
    counter, owners = _holders(top, ask, targets, counter)
    for who in owners:
        top = without(top, who, counter)
    top = top if targets else replace(top, maxima={name: most for name, most in top.maxima.items() if name != counter})
    whose = f" for {listed(map(label, owners))}"
    words = f"The {counter} is gone" if tallies.is_a_clock(counter) else f"I've stopped counting {counter}{whose}"
    return Outcome(top, [Reply(words, label="removal")])


def _holders(top: Tabletop, ask: Ask, targets: Sequence[str], counter: str) -> tuple[str, list[str]]:
    counter = tallies.called(top, counter)
    among = people.gather(top, ask, targets, [])[1] if targets else [*top.people, TABLE]
    if not (owners := [who for who in among if counter in people.sheet(top, who).counters]):
        raise Refusal(f"I'm not counting {counter}" + f" for {listed(map(label, among))}" * bool(targets) + ".")
    return counter, owners
