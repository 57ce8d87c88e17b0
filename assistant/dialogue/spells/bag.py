"""The box's own cubes: nine drawn from a bag and rolled, by way of ordinary dice."""

from collections.abc import Sequence

from assistant.dialogue.table import Table
from assistant.rules.cubes import CUBES_IN_A_THROW, Face
from assistant.rules.questions import CubesQuestion

_FACES_ON_A_CUBE = 6
_SIDES_FOR_ANY_CUBE = 60


def dice_to_roll(table: Table) -> tuple[int, ...]:
    """First which cube leaves the shrinking bag, then a die whose sides divide evenly among any cube's faces."""
    size = len(_cubes(table))
    return (*range(size, size - CUBES_IN_A_THROW, -1), *[_SIDES_FOR_ANY_CUBE] * CUBES_IN_A_THROW)


def tops(table: Table, rolls: Sequence[int]) -> tuple[str, ...]:
    cubes = _cubes(table)
    drawn = [cubes.pop(draw - 1) for draw in rolls[:CUBES_IN_A_THROW]]
    return tuple(cube[up % len(cube)].name for cube, up in zip(drawn, rolls[CUBES_IN_A_THROW:], strict=True))


def _cubes(table: Table) -> list[list[Face]]:
    """The cubes to draw from. Where a set's cubes aren't known, its faces are dealt out six to a cube."""
    own = table.question.sets if isinstance(table.question, CubesQuestion) else ()
    for sets in (own, (*own, "classic")):
        cubes: dict[tuple[str, int], list[Face]] = {}
        for name in dict.fromkeys(sets):
            for index, face in enumerate(face for face in table.faces if face.set == name):
                cubes.setdefault((name, face.cube or -1 - index // _FACES_ON_A_CUBE), []).append(face)
        if len(cubes) >= CUBES_IN_A_THROW:
            break
    return list(cubes.values())
