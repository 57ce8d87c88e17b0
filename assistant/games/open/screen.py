"""The table as sheets to read and forms to fill."""

from assistant.games.open import people, tallies
from assistant.games.open.state import HIT_POINTS, POINTS, TABLE, Tabletop
from assistant.rules.display import Field, Form, action, upkeep
from assistant.rules.game import Sheet
from assistant.rules.wording import capital


def sheets(top: Tabletop) -> list[Sheet]:
    """Each of the table's own counters is a sheet too, so that a clock has a gauge."""
    shared = [(name, tallies.find(top, TABLE, name)) for name in top.shared.counters]
    return [_sheet(top, name) for name in top.people] + [
        Sheet(
            name,
            tally.value,
            tally.most * (name != POINTS),
            False,
            "" if tally.most and name != POINTS else str(tally.value),
            is_a_counter=True,
        )
        for name, tally in shared
    ]


def off_stage(top: Tabletop) -> list[Sheet]:
    return [_sheet(top, name) for name in top.off_stage]


def forms(top: Tabletop) -> list[Form]:
    everyone = people.everyone(top)
    owner = (*everyone, TABLE)
    new = [
        Form("add_players", "New player", (Field("name", "Name", "text"),), group="new"),
        Form(
            "add_opponents",
            "Add opponents",
            (
                Field("kind", "Kind", "text", hint="Such as: goblin"),
                Field("count", "How many", "number", 1),
                Field("hit_points", "Hit points each", "number", 0),
            ),
            group="new",
        ),
        Form(
            "edit_counter",
            "New counter",
            (
                Field("counter", "Name", "text", hint="Such as: stress"),
                Field("who", "For", "choice", owner[0], owner),
                Field("amount", "Starts at", "number", 0),
                Field("most", "Maximum", "number", 0, hint="0 for none"),
            ),
            group="new",
        ),
        Form(
            "new_clock",
            "New clock",
            (Field("title", "Name", "text"), Field("segments", "Segments", "number", 6)),
            group="new",
        ),
        Form(
            "save_roll",
            "New saved roll",
            (
                Field("title", "Name", "text", hint="Such as: axe"),
                Field("who", "For", "choice", owner[0], owner),
                Field("dice", "Dice", "text", hint="Such as: d20+5"),
            ),
            group="new",
        ),
    ]
    counters = [
        Form(
            "edit_counter",
            f"Save {counter}",
            (
                Field("amount", capital(counter), "number", tally.value),
                Field("most", "Maximum", "number", tally.most, hint="0 for none"),
            ),
            {"who": who, "counter": counter},
            about=who if who in everyone else counter,
        )
        for who in owner
        for counter, tally in people.sheet(top, who).counters.items()
    ]
    rolls = [
        Form(
            "save_roll",
            f"Save {title}" if who in everyone else f"{capital(who)}: {title}",
            (Field("dice", capital(title), "text", dice),),
            {"who": who, "title": title},
            about=who if who in everyone else "",
        )
        for who in owner
        for title, dice in people.sheet(top, who).rolls.items()
    ]
    names = [form for name, person in everyone.items() for form in upkeep(name, gm_only=not person.is_player)]
    entrances = [action("add_opponents", "Bring in", name, {"kind": name}) for name in top.off_stage]
    return [*new, *entrances, *counters, *rolls, *names]


def _sheet(top: Tabletop, name: str) -> Sheet:
    person, health = people.sheet(top, name), tallies.find(top, name, HIT_POINTS)
    has_a_gauge = bool(HIT_POINTS in person.counters and health.most)
    counts = [
        tallies.in_words(top, name, each, str) for each in person.counters if not (has_a_gauge and each == HIT_POINTS)
    ]
    condition = ", ".join([*counts, *["sitting out"] * person.is_away]) or "no points" * (not has_a_gauge)
    rows = tuple((capital(title), dice) for title, dice in person.rolls.items())
    rows += (("How many", str(person.how_many)),) * (person.how_many > 1)
    number = health if HIT_POINTS in person.counters else tallies.find(top, name, POINTS)
    return Sheet(name, number.value, health.most * has_a_gauge, person.is_player, condition, rows)
