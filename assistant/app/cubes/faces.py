"""The cube faces that the box knows by name: those it ships with, as changed and added to by teaching."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache
from importlib.resources import files
from pathlib import Path

import msgspec

from assistant.messages.cubes import TaughtFace
from assistant.rules.cubes import BOXED_SETS, CUBES_IN_A_THROW, Face, faces_called, is_guess
from assistant.vision.cubes.store import Store, TaughtSet

_NAMES_THAT_MARK_A_COPY = 9


@cache
def shipped_faces() -> tuple[Face, ...]:
    faces: list[Face] = []
    for name in BOXED_SETS:
        listing = msgspec.json.decode((files("assistant") / "data" / f"{name}.json").read_bytes())
        faces += (replace(face, set=name) for face in msgspec.convert(listing["faces"], list[Face]))
    return tuple(faces)


def known_faces(data_dir: Path) -> tuple[Face, ...]:
    return faces_of(Store(data_dir).sets())


def faces_of(sets: Iterable[TaughtSet]) -> tuple[Face, ...]:
    taught = {name: TaughtSet(name) for name in BOXED_SETS} | {one.name: one for one in sets}
    return tuple(face for one in taught.values() for face in _faces_in(one))


def _pattern(taught: TaughtSet) -> list[Face]:
    """The shipped set that this one is, or else those that it plainly holds under another name."""
    if taught.name in BOXED_SETS:
        return [face for face in shipped_faces() if face.set == taught.name]
    names = {lesson.was or lesson.name for lesson in taught.lessons if not is_guess(lesson.name)}
    own = {lesson.name for lesson in taught.lessons if lesson.unaided}
    found = Counter(face.set for face in shipped_faces() if face.name in names)
    held = [name for name in BOXED_SETS if found[name] >= _NAMES_THAT_MARK_A_COPY and found.total() >= len(names) / 2]
    held = list(dict.fromkeys([*held, *(face.set for face in shipped_faces() if face.name in own)]))
    return [
        replace(face, cube=face.cube + CUBES_IN_A_THROW * held.index(face.set))
        for face in shipped_faces()
        if face.set in held
    ]


def _origins(taught: TaughtSet, pattern: Sequence[Face]) -> dict[str, Face]:
    """The shipped face that each taught name stands for. Its own name has first claim, then an alias."""
    free = {face.name: face for face in pattern}
    origins = {lesson.name: free.pop(lesson.name) for lesson in taught.lessons if lesson.name in free}
    for lesson in taught.lessons:
        for name in (lesson.was, lesson.name):
            if lesson.name not in origins and len(called := faces_called(name, free.values())) == 1:
                origins[lesson.name] = free.pop(called[0].name)
    return origins


def _faces_in(taught: TaughtSet) -> list[Face]:
    pattern = _pattern(taught)
    origins = _origins(taught, pattern)
    faces = {face.name: face for face in pattern if face.set == taught.name}
    for lesson in taught.lessons:
        origin = origins.get(lesson.name, Face(lesson.name))
        aliases = tuple(name for name in origin.names if name != lesson.name)
        kind = TaughtFace if lesson.pictures else Face
        faces[origin.name] = kind(lesson.name, aliases, origin.description, origin.cube, taught.name)
    return list(faces.values())
