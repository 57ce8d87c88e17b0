"""The box's own cubes: drawn from a bag and rolled, by way of ordinary dice."""

from collections.abc import Sequence

from assistant.dialogue.table import Table
from assistant.rules.cubes import BOXED_SETS, FACES_ON_A_CUBE, is_guess

Cube = tuple[str, ...]
_SIDES_FOR_ANY_CUBE = 60


def cubes_of(table: Table, sets: Sequence[str]) -> list[Cube]:
    """Where a set's cubes aren't known, its faces are dealt out six to a cube."""
    cubes: dict[tuple[str, int], Cube] = {}
    for name in dict.fromkeys(sets):
        faces = [face for face in table.faces if face.set == name]
        faces = [face for face in faces if not is_guess(face.name)] or faces
        for index, face in enumerate(faces):
            cube = name, face.cube or -1 - index // FACES_ON_A_CUBE
            cubes[cube] = (*cubes.get(cube, ()), face.name)
    return list(cubes.values())


def enough_cubes(table: Table, sets: Sequence[str], count: int) -> list[Cube]:
    """Those sets, made up from the boxed ones if they are too few."""
    bags = (cubes_of(table, (*sets, *BOXED_SETS[:more])) for more in range(len(BOXED_SETS)))
    return next((bag for bag in bags if len(bag) >= count), None) or cubes_of(table, (*sets, *BOXED_SETS))


def dice_to_roll(bag: Sequence[Cube], count: int) -> tuple[int, ...]:
    """First which cube leaves the shrinking bag, then a die whose sides divide evenly among any cube's faces."""
    return (*range(len(bag), len(bag) - count, -1), *[_SIDES_FOR_ANY_CUBE] * count)


def tops(bag: Sequence[Cube], rolls: Sequence[int]) -> tuple[str, ...]:
    left, count = list(bag), len(rolls) // 2
    drawn = [left.pop(draw - 1) for draw in rolls[:count]]
    return tuple(cube[up % len(cube)] for cube, up in zip(drawn, rolls[count:], strict=True))
