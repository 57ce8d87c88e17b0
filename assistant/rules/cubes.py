"""Story Cube faces, known by name."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from assistant.rules.wording import sentences

CUBES_IN_A_THROW = 9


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


def in_threes(cubes: Sequence[str]) -> str:
    return sentences(*(", ".join(cubes[start : start + 3]) for start in range(0, len(cubes), 3)))
