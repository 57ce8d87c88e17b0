"""How far the teaching of a set has come."""

from collections.abc import Collection, Sequence

from assistant.dialogue.spells.tray import where
from assistant.dialogue.table import Table
from assistant.messages.cubes import Crop, TaughtFace
from assistant.rules.cubes import (
    BOXED_SETS,
    CUBES_IN_A_THROW,
    FACES_IN_A_BOX,
    FACES_ON_A_CUBE,
    Face,
    hedged,
    is_guess,
    unhedged,
)
from assistant.rules.wording import counted, listed, sentences, spoken

_FEW = 6


def taught(table: Table, set_name: str) -> list[Face]:
    """Not counting guesses."""
    return [face for face in _pictured(table, set_name) if not is_guess(face.name)]


def _pictured(table: Table, set_name: str) -> list[Face]:
    return [face for face in table.faces if face.set == set_name and isinstance(face, TaughtFace)]


def _untaught(table: Table, set_name: str) -> list[Face]:
    return [face for face in table.faces if face.set == set_name and not isinstance(face, TaughtFace)]


def _never_seen(table: Table, set_name: str) -> list[Face]:
    guessed = {unhedged(face.name) for face in _pictured(table, set_name)}
    return [face for face in _untaught(table, set_name) if face.name not in guessed]


def is_whole(table: Table, set_name: str) -> bool:
    return len(taught(table, set_name)) >= FACES_IN_A_BOX


def is_complete(table: Table, set_name: str) -> bool:
    """Nobody but its owner knows the size of any other set."""
    return set_name in BOXED_SETS and is_whole(table, set_name)


def left_to_teach(table: Table, set_name: str) -> str:
    count = len(taught(table, set_name))
    if set_name in BOXED_SETS and count < FACES_IN_A_BOX:
        return f"{counted(FACES_IN_A_BOX - count, 'face')} left"
    return f"{counted(count, 'face')} learned" if count else ""


def _cube_of(table: Table, crop: Crop) -> tuple[str, int]:
    name = unhedged(crop.name or "")
    return crop.set, next((face.cube for face in table.faces if (face.set, face.name) == (crop.set, name)), 0)


def unseen(table: Table, met: Sequence[Crop], waiting: Collection[str], cubes: int) -> int:
    """How many faces have yet to come up on the `cubes` that are being thrown, of which some faces were `met`.

    Faces from an earlier day count too: those of the same set, or of the same cubes if sets are mixed.
    """
    named = [crop for crop in met if crop.key not in waiting]
    sure = {_cube_of(table, crop) for crop in named if crop.set in BOXED_SETS and not is_guess(crop.name or "")}
    sets = {name for name, _ in sure}
    known = {(crop.set, crop.name) for crop in met} & {(face.set, face.name) for face in table.faces}
    is_one_box = len(sets) == 1 and cubes == CUBES_IN_A_THROW and 2 * len(sure) > cubes
    faces = (face for name in sets for face in _pictured(table, name))
    known |= {(face.set, face.name) for face in faces if is_one_box or (face.set, face.cube) in sure}
    repeats = sum((set_name, hedged(name or "")) in known for set_name, name in known)
    return max(FACES_ON_A_CUBE * max(cubes, len(sure)) - len(known) + repeats, 0)


def cubes_to_turn(table: Table, cubes: Sequence[Crop], left: int | None) -> str:
    """The last few faces are slow to come up by chance. She can't look for one, but she can turn its cube."""
    if left is None or left > CUBES_IN_A_THROW:
        return ""
    wanted = {(face.set, face.cube) for name in {cube.set for cube in cubes} for face in _never_seen(table, name)}
    places = [where(cubes, cube) for cube in cubes if cube.name and _cube_of(table, cube) in wanted]
    return sentences(f"Turn over just one cube: {places[0]}") if places else ""


def hint(table: Table, set_name: str, cubes: Sequence[Crop]) -> str:
    """The same for someone who can see."""
    missing = _untaught(table, set_name)
    if not 0 < len(missing) <= _FEW:
        return ""
    numbers = {face.name: face.cube for face in taught(table, set_name) if face.cube}
    for face in missing:
        for cube in cubes:
            if numbers.get(cube.name or "") == face.cube:
                return f"For the {face.name}, turn the cube that shows {cube.name}, {where(cubes, cube)}"
    return f"Turn up the {listed(face.name for face in missing)}"


def report(table: Table, sets: Collection[str] = ()) -> list[str]:
    """On those sets, or else on every set that has been taught at all."""
    lines = []
    for name in dict.fromkeys(face.set for face in table.faces if face.set in sets or not sets):
        sure, missing = len(taught(table, name)), [face.name for face in _never_seen(table, name)]
        guesses = len(_pictured(table, name)) - sure
        count = f"{name}: {spoken(sure)} learned" + f", and {counted(guesses, 'guess', 'guesses')}" * bool(guesses)
        few = f"Missing: {listed(missing)}" if len(missing) <= _FEW else f"{spoken(len(missing))} left"
        lines += [sentences(count, few if missing else "")] * bool(sets or sure or guesses)
    return lines or ["I haven't learned any cubes yet. To begin, say: learn my cubes."]
