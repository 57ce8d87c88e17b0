"""One counter: finding it, keeping it, and saying how it stands."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from assistant.games.open import people
from assistant.games.open.state import DAMAGE, HIT_POINTS, POINTS, TABLE, Tabletop, Tally
from assistant.rules.limits import MAX_TRAITS
from assistant.rules.names import does, tidy
from assistant.rules.refusal import Refusal
from assistant.rules.wording import listed, sentences, signed, singular_of, spoken

MAX_COUNT, MOST_ASKED = 1_000_000, 1000
SPARE_HIT_POINTS = "temporary hit points"
STOCK = {
    POINTS: ("victory points", "vp"), "stress": ("stress points",), "fate points": (),
    "gold": ("gold pieces", "gp"), "coin": ("coins",), "experience": ("xp", "x p", "experience points"),
    "lives": (), "wins": (), "heat": (), "trauma": (), "mana": (), "tokens": (), "inspiration": (), "spell slots": (),
    SPARE_HIT_POINTS: ("temp hit points", "temp hp", "temporary hp"),
}  # fmt: skip
"""Counters that need no introduction, with other ways to say them."""
RARE_STOCK = (
    "ammo", "arrows", "charges", "chips", "doom", "exhaustion", "fear", "hope", "ki points", "load", "luck", "momentum",
    "rations", "rep", "reputation", "sanity", "silver", "strikes", "supplies", "tricks", "willpower", "mental stress",
    "physical stress", "armor class",
)  # fmt: skip


def in_use(top: Tabletop) -> list[str]:
    sheets = (*top.people.values(), top.shared)
    return list(dict.fromkeys([*(counter for sheet in sheets for counter in sheet.counters), *top.maxima]))


def called(top: Tabletop, text: str) -> str:
    """The counter's own name, however it was said."""
    said = tidy(text, "name of a counter").casefold().removeprefix("the ")
    ways = {way: name for name, others in STOCK.items() for way in (name, *others)}
    ways |= {"hp": HIT_POINTS, "health": HIT_POINTS, "score": POINTS} | {name: name for name in in_use(top)}
    return next((name for way, name in ways.items() if singular_of(way) == singular_of(said)), said)


def is_a_clock(counter: str) -> bool:
    return "clock" in counter.split()


def find(top: Tabletop, who: str, counter: str) -> Tally:
    tally = people.sheet(top, who).counters.get(counter, Tally())
    return replace(tally, most=tally.most or top.maxima.get(counter, 0))


def kept(top: Tabletop, who: str, counter: str, value: int, most: int | None = None) -> Tabletop:
    counters = dict(people.sheet(top, who).counters)
    counters[counter] = Tally(value, counters.get(counter, Tally()).most if most is None else most)
    if max(abs(value), abs(most or 0)) > MAX_COUNT or (most or 0) < 0:
        raise Refusal("I count up to a million.")
    if value < 0 and counter != POINTS:
        raise Refusal("Only points go below zero.")
    if who == TABLE and is_a_clock(counter) and not counters[counter].most:
        raise Refusal("A clock needs its number of segments as the maximum.")
    if len(counters) > MAX_TRAITS:
        raise Refusal(f"I keep at most {spoken(MAX_TRAITS)} counters for each. Stop counting one first.")
    return people.changed(top, who, counters=counters)


def so_many(number: int, counter: str, figure: Callable[[int], str] = spoken) -> str:
    return f"{figure(number)} {singular_of(counter) if number == 1 else counter}"


def in_words(top: Tabletop, who: str, counter: str, figure: Callable[[int], str] = spoken) -> str:
    """Such as: twelve points, or two of nine stress. A screen wants each `figure` in digits."""
    tally = find(top, who, counter)
    if tally.most and counter != POINTS:
        return f"{figure(tally.value)} of {so_many(tally.most, counter, figure)}"
    return so_many(tally.value, counter, figure) + " taken" * (counter == DAMAGE)


def standing(top: Tabletop, who: str, counter: str) -> str:
    if who == TABLE and is_a_clock(counter):
        tally = find(top, who, counter)
        return f"the {counter} is at {spoken(tally.value)} of {spoken(tally.most)}"
    if counter == HIT_POINTS and people.sheet(top, who).is_down:
        return f"{does(people.label(who), 'be')} down"
    return f"{does(people.label(who), 'have')} {in_words(top, who, counter)}"


def all_in_words(top: Tabletop, who: str) -> str:
    counters = people.sheet(top, who).counters
    return listed(in_words(top, who, counter) for counter in counters if not (who == TABLE and is_a_clock(counter)))


def without(top: Tabletop, who: str, counter: str) -> Tabletop:
    counters = people.sheet(top, who).counters
    return people.changed(top, who, counters={name: tally for name, tally in counters.items() if name != counter})


def standings(top: Tabletop, owners: Sequence[str], counter: str) -> str:
    if len(amounts := {in_words(top, who, counter) for who in owners}) == 1 and owners[1:]:
        return f"{listed(map(people.label, owners))} each have {amounts.pop()}"
    return sentences(*(standing(top, who, counter) for who in owners))


def working(before: int, change: int) -> str:
    return f"It was {spoken(before)}, {signed(change)}"
