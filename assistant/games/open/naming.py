"""The names that can be said just now, for each list in the sentences."""

from assistant.games.open import clocks, people, saved_rolls, tallies
from assistant.games.open.state import DAMAGE, HIT_POINTS, POINTS, Tabletop, Tally
from assistant.games.open.turns import INITIATIVE
from assistant.rules.game import Figure, Names
from assistant.rules.names import spoken_names
from assistant.rules.references import Reference
from assistant.rules.roster.naming import as_they_are, by_place
from assistant.rules.wording import plural_of, singular_of

_SEATS = (*(f"Player {number}" for number in range(1, 9)), *(f"Team {mark}" for mark in "ABCD1234"))


def names(top: Tabletop) -> Names:
    who = spoken_names({name: (*person.nicknames, *_by_place(name)) for name, person in people.everyone(top).items()})
    who = [(said, name) for said, name in who if said not in ("team", "player")]
    for group in people.groups(top):
        who += [(group, group), (singular_of(group), str(Reference("member", group)))]
    own = [name for name in tallies.in_use(top) if name not in (HIT_POINTS, DAMAGE) and not tallies.is_a_clock(name)]
    counters = [
        (said, name)
        for name in dict.fromkeys([*own, *tallies.STOCK])
        for way in (name, *tallies.STOCK.get(name, ()))
        for said in dict.fromkeys((way, singular_of(way)))
    ]
    titles = [
        title for sheet in (*people.everyone(top).values(), top.shared) for title in sheet.rolls if title != INITIATIVE
    ]
    titles_of_clocks = {name: [name.removesuffix(" clock")] for name in clocks.names(top)}
    here = {said.casefold() for said, _ in who}
    kinds = [*people.OPPONENTS_TO_PICK, *map(singular_of, people.groups(top))]
    absent = [kind for kind in people.OPPONENTS_TO_PICK if kind not in here]
    return {
        "who": who,
        "player": [(said, name) for said, name in who if name in people.players(top)],
        "foe": [(said, name) for said, name in who if name not in top.people or not top.people[name].is_player],
        "counter": counters,
        "burden": [(said, name) for said, name in counters if name != POINTS],
        "rare_counter": [
            (said, name)
            for name in tallies.RARE_STOCK
            if name not in own
            for said in dict.fromkeys((name, singular_of(name)))
        ],
        "kept_counter": as_they_are(name for name in tallies.in_use(top) if not tallies.is_a_clock(name)),
        "clock": [(said, name) for said, name in spoken_names(titles_of_clocks) if "clock" not in said.split()],
        "clock_title": as_they_are(clocks.TITLES_TO_PICK),
        "saved": as_they_are([*titles, *(title.split()[-1] for title in titles)]),
        "roll_title": as_they_are([*titles, *saved_rolls.TITLES_TO_PICK]),
        "opponent": as_they_are([*people.OPPONENTS_TO_PICK, *map(plural_of, people.OPPONENTS_TO_PICK)]),
        "kind": as_they_are(way for kind in kinds for way in (kind, plural_of(kind))),
        "off_stage": [(said, name) for said, name in who if name in top.off_stage],
        "empty_seat": as_they_are(seat for seat in _SEATS if seat not in top.people),
        "absent": as_they_are(absent),
    }


def figures(top: Tabletop) -> list[Figure]:
    """Somebody with no hit points on record counts as unhurt."""
    found = []
    for name in people.present(top):
        person = top.people[name]
        health = person.counters.get(HIT_POINTS, Tally(1, 1))
        found.append(
            Figure(name, person.is_with_the_party, health.value, health.most or health.value + 1, group=person.group)
        )
    for group in people.groups(top):
        each = [figure for figure in found if figure.group == group]
        left, full = sum(figure.health for figure in each), sum(figure.full_health for figure in each)
        found.append(Figure(group, False, left, full, members=tuple(figure.name for figure in each), as_one=True))
    return found


def _by_place(name: str) -> list[str]:
    kind, _, number = name.rpartition(" ")
    return by_place(kind, int(number)) if kind and number.isdecimal() else []
