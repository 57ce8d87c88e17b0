"""Questions about one cube: what it shows, which number it has and where it lies. None of them changes anything."""

from dataclasses import dataclass
from math import dist

from assistant.dialogue.spells import places, tray
from assistant.dialogue.spells.naming import (
    Browsing,
    CubeRef,
    crops_in_play,
    cubes_in_play,
    lying_at,
    names_at,
    names_for,
    places_of,
)
from assistant.dialogue.table import Table
from assistant.dialogue.topic import Topic
from assistant.dialogue.turn import Turn
from assistant.messages.cubes import CubesSeen
from assistant.rules.cubes import faces_called, is_guess, is_numbered, unhedged
from assistant.rules.game import by_name
from assistant.rules.refusal import Refusal
from assistant.rules.wording import listed, spoken

_PURPOSE = "finding"
_UNMOVED = 0.03
_BESIDE = 1.38


@dataclass(frozen=True)
class Finding:
    place: int = 0


def describe_cube(turn: Turn, cube: CubeRef) -> None:
    table = turn.table
    is_pointed_at = isinstance(cube, int) or cube.startswith(places.MARK)
    in_play = is_pointed_at or any(cube in names_for(table, label) for label in cubes_in_play(table))
    label = cubes_in_play(table)[places_of(table, cube)[0]] if in_play else str(cube)
    if in_play:
        turn.keep(Browsing(places_of(table, cube)[0]))
    turn.say(label if isinstance(cube, str) and is_pointed_at else "", description(table, label))


def describe_by_touch(turn: Turn, place: int) -> None:
    crops = crops_in_play(turn.table)
    turn.say(
        description(turn.table, cubes_in_play(turn.table)[place]), tray.where(crops, crops[place]) if crops else ""
    )


def describe_cubes(turn: Turn) -> None:
    turn.say(*(f"{label}: {description(turn.table, label)}" for label in cubes_in_play(turn.table)))


def cubes_at(turn: Turn, place: str) -> None:
    found = lying_at(turn.table, place)
    turn.keep(Browsing(found[0] if len(found) == 1 else None))
    turn.say(names_at(cubes_in_play(turn.table), found))


def cubes_beside(turn: Turn, cube: CubeRef) -> None:
    table, place = turn.table, places_of(turn.table, cube)[0]
    cubes, crops = cubes_in_play(table), crops_in_play(table)
    spots = [(crop.x, crop.y) for crop in crops] or [divmod(each, 3) for each in range(len(cubes))]
    gaps = {other: dist(spots[place], spots[other]) for other in range(len(cubes)) if other != place}
    beside = [cubes[other] for other, gap in gaps.items() if gap < _BESIDE * min(gaps.values())]
    turn.say(f"Next to the {cubes[place]}: {listed(beside) or 'nothing'}")


def description(table: Table, label: str) -> str:
    faces = faces_called(unhedged(label), table.faces)
    words = " Or: ".join(dict.fromkeys(face.description for face in faces if face.description))
    if is_numbered(label):
        return f"I can't tell what {label} shows"
    if is_guess(label):
        return f"I'm only guessing that it's the {unhedged(label)}." + f" If so: {words}" * bool(words)
    return words or f"I have no description of the {label}"


def identify_cube(turn: Turn, cube: CubeRef) -> None:
    turn.keep(Browsing(places_of(turn.table, cube)[0]))
    turn.say(*(f"{cubes_in_play(turn.table)[place]}, {spoken(place + 1)}" for place in places_of(turn.table, cube)))


def absent_cube(turn: Turn, cube: str) -> None:
    raise Refusal(f"There's no {cube} among the cubes.")


def locate_cube(turn: Turn, cube: CubeRef) -> None:
    """Looks afresh, since the tray may have been bumped. A picture file has nothing fresher to show."""
    table, place = turn.table, places_of(turn.table, cube)[0]
    label, crops = cubes_in_play(table)[place], crops_in_play(table)
    turn.keep(Browsing(place))
    if not crops:
        turn.say(f"{label} is number {spoken(place + 1)}", "I didn't see these cubes, so I can't say where it lies")
    elif table.note(tray.Tray).live and tray.can_read(table):
        turn.keep(Finding(place))
        tray.look(turn, _PURPOSE, new_throw=False)
    else:
        turn.say(f"{label}, {tray.where(crops, crops[place])}")


def _seen(turn: Turn, seen: CubesSeen) -> None:
    crops, place = crops_in_play(turn.table), turn.table.note(Finding).place
    if tray.is_answer(turn, seen, _PURPOSE) and place < len(crops):
        turn.say(_whereabouts(turn.table, seen, place))


def _whereabouts(table: Table, seen: CubesSeen, place: int) -> str:
    crops, label = crops_in_play(table), cubes_in_play(table)[place]
    was, names = (crops[place].x, crops[place].y), names_for(table, label)
    nearest_first = sorted(seen.cubes, key=lambda cube: dist((cube.x, cube.y), was))
    for cube in nearest_first:
        if cube.name in names or (cube.name is None and dist((cube.x, cube.y), was) < _UNMOVED):
            return f"{label}, {tray.where(seen.cubes, cube)}"
    return f"I can't see the {label} now. Its place was: {tray.where(crops, crops[place])}"


TOPIC = Topic(
    lookups=by_name(describe_cube, identify_cube, absent_cube, locate_cube, describe_cubes, cubes_at, cubes_beside),
    during=(tray.Looking,),
    inputs={CubesSeen: _seen},
)
