"""How far the teaching of a set has come."""

from collections.abc import Sequence

from assistant.dialogue.spells.tray import where
from assistant.dialogue.table import Table
from assistant.messages.cubes import Crop, TaughtFace
from assistant.rules.cubes import Face
from assistant.rules.wording import counted, listed, sentences, spoken

_BOXED_SETS, _FACES_IN_A_BOX = ("classic", "actions", "voyages"), 54
_FEW = 6


def taught(table: Table, set_name: str) -> list[Face]:
    return [face for face in table.faces if face.set == set_name and isinstance(face, TaughtFace)]


def _untaught(table: Table, set_name: str) -> list[Face]:
    return [face for face in table.faces if face.set == set_name and not isinstance(face, TaughtFace)]


def is_complete(table: Table, set_name: str) -> bool:
    """Nobody but its owner knows the size of any other set."""
    return set_name in _BOXED_SETS and len(taught(table, set_name)) >= _FACES_IN_A_BOX


def left_to_teach(table: Table, set_name: str) -> str:
    count = len(taught(table, set_name))
    if set_name in _BOXED_SETS and count < _FACES_IN_A_BOX:
        return f"{counted(_FACES_IN_A_BOX - count, 'face')} left"
    return f"{counted(count, 'face')} learned" if count else ""


def hint(table: Table, set_name: str, cubes: Sequence[Crop]) -> str:
    """The last few faces are slow to come up by chance, so this says which cube to turn."""
    missing = _untaught(table, set_name)
    if not 0 < len(missing) <= _FEW:
        return ""
    numbers = {face.name: face.cube for face in taught(table, set_name) if face.cube}
    for face in missing:
        for cube in cubes:
            if numbers.get(cube.name or "") == face.cube:
                return f"For the {face.name}, turn the cube that shows {cube.name}, {where(cubes, cube)}"
    return f"Turn up the {listed(face.name for face in missing)}"


def report(table: Table, set_name: str = "") -> list[str]:
    """On that set, or else on every set that has been taught at all."""
    names = (
        [set_name] if set_name else [name for name in dict.fromkeys(f.set for f in table.faces) if taught(table, name)]
    )
    lines = []
    for name in names:
        missing = [face.name for face in _untaught(table, name)]
        count = f"{name}: {spoken(len(taught(table, name)))} learned"
        few = f"Missing: {listed(missing)}" if 0 < len(missing) <= _FEW else f"{spoken(len(missing))} left"
        lines.append(sentences(count, few if missing else ""))
    return lines or ["I haven't learned any cubes yet. To teach me, say: teach the cubes."]
