"""Story Cube faces, known by name."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from assistant.rules.wording import TENS, UNITS, sentences, spoken

CUBES_IN_A_THROW, FACES_ON_A_CUBE = 9, 6
FACES_IN_A_BOX = CUBES_IN_A_THROW * FACES_ON_A_CUBE
BOXED_SETS = ("classic", "actions", "voyages")
EXTRA = "extra"
"""The set of faces that belong to no other."""
_MAYBE = "maybe "
_NUMBERED = re.compile(rf"picture (({'|'.join(filter(None, UNITS + TENS))}|hundred|and|\d+)[ -]?)+")


@dataclass(frozen=True)
class Face:
    """Faces with the same `set` and `cube` share one physical cube; `cube` is 0 when that is unknown."""

    name: str
    aliases: tuple[str, ...] = ()
    description: str = ""
    cube: int = 0
    set: str = "classic"

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name, *self.aliases)


def faces_called(label: str, faces: Iterable[Face]) -> list[Face]:
    """The faces that go by this name: its owner, or else all that have it as an alias."""
    known = [face for face in faces if label in face.names]
    return [face for face in known if face.name == label] or known


def hedged(name: str) -> str:
    """The doubt is part of the name, so that nothing which repeats or stores the name can drop it."""
    return _MAYBE + name


def unhedged(name: str) -> str:
    return name.removeprefix(_MAYBE)


def numbered(number: int) -> str:
    return f"picture {spoken(number)}"


def is_numbered(name: str) -> bool:
    return bool(_NUMBERED.fullmatch(name))


def is_guess(name: str) -> bool:
    """Whether the name is hedged, or only a number."""
    return name.startswith(_MAYBE) or is_numbered(name)


def in_threes(cubes: Sequence[str]) -> str:
    return sentences(*(", ".join(cubes[start : start + 3]) for start in range(0, len(cubes), 3)))
