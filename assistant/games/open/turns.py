"""Turn order, given or rolled, and the rounds that it makes."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Annotated

from assistant.games.open import people
from assistant.games.open.people import label
from assistant.games.open.state import GM, Tabletop, Turns
from assistant.rules.expression import describe, read, throw, working
from assistant.rules.game import Outcome, Reply
from assistant.rules.intents import Several, Subject, Subjects, intent
from assistant.rules.limits import MAX_BONUS
from assistant.rules.names import does, possessive
from assistant.rules.questions import Ask
from assistant.rules.refusal import Refusal
from assistant.rules.roster import EVERYONE, several
from assistant.rules.wording import listed, sentences, spoken

INITIATIVE, _USUAL_DIE = "initiative", "1d20"
_NO_ORDER = "There is no turn order yet. Say: roll for turn order. Or say: the order is, and the names."


def current(top: Tabletop) -> str:
    return top.turns.now or next(iter(top.turns.order), "")


@intent(exact=True, answers=("whose_turn", "read_order"))
def set_order(top: Tabletop, ask: Ask, targets: Subjects = (), names: str = "") -> Outcome[Tabletop]:
    news: list[object] = []
    top, named = people.admit(top, ask, [*targets, *people.names_in(top, ask, names)], news)
    order = _places(top, several(named, {EVERYONE: people.players(top)}) if named else _everybody(top))
    top = replace(top, turns=Turns(order, order[0]))
    left_out = [name for name in people.players(top) if name not in order]
    return Outcome(top, [*news, _announced(top, f"That leaves out {listed(left_out)}" if left_out else "")])


@intent(throws_notation=True)
def roll_order(top: Tabletop, ask: Ask, targets: Subjects = (), dice: str = "", bonus: int = 0) -> Outcome[Tabletop]:
    """Each rolls these dice, or a saved roll called initiative, or a d20. With no names it begins a new order."""
    places = _places(top, several(targets, {EVERYONE: _everybody(top)}) if targets else _everybody(top))
    totals, why = {}, []
    for name in places:
        saved = {**top.shared.rolls, **top.people[people.sides(top).get(name, [name])[0]].rolls}
        notation = dice or (f"{_USUAL_DIE}{bonus:+}" if bonus else saved.get(INITIATIVE, _USUAL_DIE))
        thrown = throw(ask, f"order {name}", label(name), notation)
        totals[name] = thrown.total
        why.append(f"{label(name)}: {working(thrown) or describe(read(notation))}")
    is_afresh = set(places) >= set(_places(top, _everybody(top)))
    return _placed(replace(top, turns=Turns()) if is_afresh else top, ask, totals, [], sentences(*why))


def set_initiative(
    top: Tabletop, ask: Ask, targets: Subjects, numbers: Annotated[Sequence[int], Several()]
) -> Outcome[Tabletop]:
    news: list[object] = []
    top, named = people.admit(top, ask, targets, news)
    if len(named) != len(numbers) or EVERYONE in named or max(map(abs, numbers)) > MAX_BONUS:
        raise Refusal(f"Give each name its own number, up to {MAX_BONUS}.")
    return _placed(
        top, ask, {_places(top, [name])[0]: number for name, number in zip(named, numbers, strict=True)}, news
    )


@intent(exact=True, answers=("whose_turn", "who_is_next"))
def next_turn(top: Tabletop, ask: Ask, who: Subject = "") -> Outcome[Tabletop]:
    """`who` is said to have finished. Those who sit out, and opponents who are down, are passed over."""
    if not top.turns.order:
        begun = set_order(top, ask)
        return next_turn(give_turn(begun.state, ask, who).state, ask) if who else begun
    order, now = top.turns.order, current(top)
    if who and _places(top, [who])[0] != now:
        raise Refusal(sentences(f"It's {possessive(label(now))} turn, not {possessive(label(who))}"))
    following = _after(top)
    is_a_new_round = order.index(following) <= order.index(now)
    return _turn_to(top, following, top.turns.round + is_a_new_round)


@intent(exact=True, answers=("whose_turn",))
def give_turn(top: Tabletop, ask: Ask, who: Subject, is_first: bool = False) -> Outcome[Tabletop]:
    """Whoever `is_first` begins every round, and the rest follow in the same ring."""
    news: list[object] = []
    top, named = people.admit(top, ask, [who], news)
    who = _places(top, several(named, {EVERYONE: people.players(top)}))[0]
    order = tuple(dict.fromkeys((*(top.turns.order or _places(top, _everybody(top))), who)))
    if is_first or not top.turns.order:
        place = order.index(who)
        top = replace(top, turns=Turns(order[place:] + order[:place], who, top.turns.round))
        return Outcome(top, [*news, _announced(top)])
    wraps = who == order[0] and current(top) == order[-1] != who
    return _turn_to(replace(top, turns=replace(top.turns, order=order)), who, top.turns.round + wraps)


@intent(exact=True)
def place_in_order(top: Tabletop, ask: Ask, who: Subject, after: str = "", before: str = "") -> Outcome[Tabletop]:
    """With no neighbor they go last. Somebody who moves on their own turn passes it on, and their number is void."""
    news: list[object] = []
    top, named = people.admit(top, ask, [who], news)
    who, *neighbor = _places(top, [*named, *filter(None, [after or before])])
    top = top if top.turns.order else replace(top, turns=Turns(_places(top, _everybody(top))))
    now = _after(top) if top.turns.now == who else top.turns.now
    order = [name for name in dict.fromkeys((*top.turns.order, *neighbor)) if name != who]
    order.insert(order.index(neighbor[0]) + bool(after) if neighbor else len(order), who)
    numbers = {name: number for name, number in top.turns.initiative.items() if name != who}
    top = replace(top, turns=Turns(tuple(order), now, top.turns.round, numbers))
    return Outcome(top, [*news, _announced(top)])


@intent(answers=("whose_turn",))
def next_round(top: Tabletop, ask: Ask) -> Outcome[Tabletop]:
    """Rounds are counted even where nobody takes turns."""
    first = next((name for name in top.turns.order if _acts(top, name)), "")
    return _turn_to(top, first, top.turns.round + 1)


@intent(answers=("whose_turn", "read_order"))
def reverse_order(top: Tabletop, ask: Ask) -> Outcome[Tabletop]:
    if not top.turns.order:
        raise Refusal(_NO_ORDER)
    top = replace(top, turns=Turns(top.turns.order[::-1], current(top), top.turns.round))
    return Outcome(top, [_announced(top)])


def end_order(top: Tabletop, ask: Ask) -> Outcome[Tabletop]:
    """Opponents who are down leave with it."""
    fallen = [name for name, person in top.people.items() if person.is_down and not person.is_with_the_party]
    if top.turns == Turns() and not fallen:
        raise Refusal("There is no turn order to end.")
    top = people.recast(replace(top, turns=Turns()), dict.fromkeys(fallen, ""))
    return Outcome(
        top,
        [Reply(sentences("The turn order is cleared", "The fallen are gone" * bool(fallen)), label="end of the order")],
    )


def whose_turn(top: Tabletop) -> str:
    if not top.turns.order:
        return _NO_ORDER
    return sentences(
        f"{possessive(label(current(top)))} turn, in round {spoken(top.turns.round)}", f"Then {label(_after(top))}"
    )


def who_is_next(top: Tabletop, who: Subject = "") -> str:
    if not top.turns.order:
        return _NO_ORDER
    if (place := _places(top, [who])[0] if who else current(top)) not in top.turns.order:
        return sentences(f"{does(label(place), 'be')} not in the order")
    return sentences(f"{does(label(_after(top, place)), 'be')} next, after {label(place)}")


def read_order(top: Tabletop) -> str:
    return _announced(top).result if top.turns.order else _NO_ORDER


def which_round(top: Tabletop) -> str:
    return f"Round {spoken(top.turns.round)}."


def _everybody(top: Tabletop) -> list[str]:
    if not (names := [name for name in people.present(top) if name != GM and _acts(top, name)]):
        raise Refusal("Nobody is playing yet. Say: add a player.")
    return names


def _places(top: Tabletop, names: Sequence[str]) -> tuple[str, ...]:
    """A group takes one turn."""
    people.check_in_play(top, *names)
    return tuple(
        dict.fromkeys(name if name in people.groups(top) else people.sheet(top, name).group or name for name in names)
    )


def _acts(top: Tabletop, place: str) -> bool:
    members = (top.people[name] for name in people.groups(top).get(place, [place]))
    return any(not person.is_away and (person.is_with_the_party or not person.is_down) for person in members)


def _after(top: Tabletop, who: str = "") -> str:
    order = top.turns.order
    place = order.index(who or current(top)) + 1
    return next((name for name in order[place:] + order[:place] if _acts(top, name)), current(top))


def _turn_to(top: Tabletop, who: str, round_: int) -> Outcome[Tabletop]:
    is_down = who in top.people and top.people[who].is_down
    turn = f"{possessive(label(who))} turn" + ", at zero hit points" * is_down if who else ""
    words = sentences(f"Round {spoken(round_)}" * (round_ != top.turns.round), turn)
    return Outcome(replace(top, turns=replace(top.turns, now=who, round=round_)), [Reply(words, label="turn")])


def _placed(top: Tabletop, ask: Ask, totals: Mapping[str, int], news: list[object], why: str = "") -> Outcome[Tabletop]:
    """The highest goes first, and those with no number come last. The box rolls off any new tie."""
    numbers = {**top.turns.initiative, **totals}
    order = [name for name in dict.fromkeys((*top.turns.order, *totals)) if name in numbers]
    tied = [name for name in order if sum(numbers[name] == each for each in numbers.values()) > 1]
    tied = [name for name in tied if numbers[name] in totals.values()]
    breaks = {
        name: ask.dice(f"tie {name}", f"{label(name)}, for the tie", 1, sides=100, by_box=True).total for name in tied
    }
    order.sort(key=lambda name: (-numbers[name], -breaks.get(name, 0)))
    rest = [name for name in top.turns.order if name not in numbers]
    now = top.turns.now if top.turns.initiative else ""
    top = replace(top, turns=replace(top.turns, order=(*order, *rest), now=now, initiative=numbers))
    waiting = [label(name) for name in _places(top, _everybody(top)) if name not in numbers]
    if waiting:
        said = listed(f"{label(name)} {spoken(number)}" for name, number in totals.items())
        reply = Reply(sentences(f"Initiative: {said}", f"Still to come: {listed(waiting)}"), label="turn order")
    else:
        reply = _announced(top, "I rolled off the tie" * bool(tied))
    return Outcome(top, [*news, replace(reply, why=why)])


def _announced(top: Tabletop, remark: str = "") -> Reply:
    numbers = top.turns.initiative
    order = ", ".join(
        label(name) + (f" {spoken(numbers[name])}" if name in numbers else "") for name in top.turns.order
    )
    return Reply(
        sentences(f"The order is {order}", remark, f"{possessive(label(current(top)))} turn"), label="turn order"
    )
