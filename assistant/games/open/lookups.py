"""How things stand. None of these changes anything."""

from assistant.games.open import clocks, people, saved_rolls, tallies
from assistant.games.open.people import label
from assistant.games.open.state import POINTS, TABLE, Tabletop
from assistant.rules.intents import Subject, Subjects
from assistant.rules.names import does
from assistant.rules.roster import EVERYONE
from assistant.rules.wording import listed, sentences, spoken

_NO_SCORE = "Nobody has scored yet."


def how_is(top: Tabletop, who: Subject = "") -> str:
    names = people.sides(top).get(who, [who]) if who else people.present(top)
    counts = {name: tallies.all_in_words(top, name) for name in (*names, *[TABLE] * (who in ("", EVERYONE)))}
    told = [f"{does(label(name), 'have')} {words}" for name, words in counts.items() if words]
    blank = [label(name) for name in names if not counts[name]]
    dials = clocks.read_clocks(top) if clocks.names(top) and who in ("", EVERYONE, TABLE) else ""
    return (
        sentences(*told, f"Nothing is counted for {listed(blank)}" if blank else "", dials) or "Nobody is playing yet."
    )


def read_sheet(top: Tabletop, who: Subject) -> str:
    has_rolls = any(people.sheet(top, name).rolls for name in people.sides(top).get(who, [who]))
    return sentences(how_is(top, who), saved_rolls.read_rolls(top, who) if has_rolls else "")


def read_counter(top: Tabletop, counter: str = POINTS, targets: Subjects = ()) -> str:
    sides, counter = people.sides(top), tallies.called(top, counter)
    among = [name for each in targets for name in sides.get(each, [each])] or [*top.people, TABLE]
    if among == [TABLE] and counter not in top.shared.counters:  # "how much gold do we have?"
        among = [*top.people]
    held = [who for who in among if counter in people.sheet(top, who).counters or (targets and counter == POINTS)]
    whose = f" for {listed(map(label, among))}" if targets and among else ""
    return sentences(*(tallies.standing(top, who, counter) for who in held)) or f"I'm not counting {counter}{whose}."


def read_score(top: Tabletop) -> str:
    """The leader first. A table that keeps no points hears what it does keep."""
    if not (ranked := _ranked(top)):
        return sentences(_NO_SCORE, how_is(top) if tallies.in_use(top) else "")
    return sentences(", ".join(f"{label(name)} {spoken(points)}" for name, points in ranked))


def who_leads(top: Tabletop, is_last: bool = False, who: Subject = "") -> str:
    """Asked about somebody `who` is behind, it says by how much."""
    if not (ranked := _ranked(top)[:: -1 if is_last else 1]):
        return _NO_SCORE
    best = ranked[0][1]
    if (own := dict(ranked).get(who, best)) != best:
        return sentences(
            f"{does(label(who), 'have')} {spoken(own)}, {spoken(abs(best - own))} behind {label(ranked[0][0])}"
        )
    level, rest = (
        [label(name) for name, points in ranked if points == best],
        [each for each in ranked if each[1] != best],
    )
    if level[1:]:
        return sentences(f"{listed(level)} are tied{' for last' * (is_last and bool(rest))} on {spoken(best)}")
    place = f"{does(level[0], 'be')} last" if is_last else does(level[0], "lead")
    gap = (
        f", {spoken(abs(best - rest[0][1]))} {'behind' if is_last else 'ahead of'} {label(rest[0][0])}" if rest else ""
    )
    return sentences(f"{place} with {spoken(best)}{gap}")


def _ranked(top: Tabletop) -> list[tuple[str, int]]:
    scorers = [name for name in (*top.people, TABLE) if POINTS in people.sheet(top, name).counters]
    names = dict.fromkeys([*people.players(top), *scorers] if set(scorers) - {TABLE} else scorers)
    scores = [(name, tallies.find(top, name, POINTS).value) for name in names]
    return sorted(scores, key=lambda each: each[1], reverse=not top.options.lowest_wins)
