"""Unaided teaching: gathers each new face under a number, has SigLIP look at it, and files it under a name.

Every step leaves ordinary taught sets on disk, so there is no session to lose.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import numpy as np

from assistant.app.cubes.filing import free_number, home_of, label_faces, refile
from assistant.app.cubes.workshop import Workshop
from assistant.downloads.siglip import NETWORK, SIGLIP
from assistant.errors import Trouble
from assistant.messages.cubes import Crop, FacesGathered, Naming
from assistant.rules.cubes import EXTRA, FACES_IN_A_BOX, is_guess, is_numbered
from assistant.vision.cubes.gallery import Gallery, Match
from assistant.vision.cubes.ink import flaw_in, lift_ink
from assistant.vision.cubes.labels import labels
from assistant.vision.cubes.namer import Namer
from assistant.vision.cubes.notebook import Notebook, key_of, read_notebook, write_notebook
from assistant.vision.cubes.reader import decode, drawing_of
from assistant.vision.cubes.store import Lesson, Shelves

_NO_TWIN = 0.04
"""A face can pass for its unseen twin, as a smile for a frown, by less than this."""
_PICTURES_OF_A_GUESS = 2
_SHARP_ENOUGH = 0.19
"""She can't refocus the camera, so a little blur will do until a sharper picture comes."""


class DamagedModel(Trouble):
    """SigLIP's file is missing, or is not as it was installed."""


def check_model(data_dir: Path) -> None:
    if not SIGLIP.is_present(data_dir):
        size = f"{SIGLIP.size / 10**6:.0f} MB"
        raise DamagedModel(f"The picture model ({size}) is missing or damaged. Run: tablehand models fetch siglip")


class Learner:
    """Given a set of the user's own naming, it knows no other, and keeps every face in that one."""

    def __init__(self, workshop: Workshop, data_dir: Path, set_name: str = "", namer: Namer | None = None) -> None:
        self._workshop, self._data_dir, self._home = workshop, data_dir, home_of(set_name)
        self._path = data_dir / "cubes" / ".notebook"
        self._namer, self._is_checked = namer or Namer(SIGLIP.folder(data_dir) / NETWORK), bool(namer)

    def gather(self, cubes: Sequence[Crop], order: int = 0) -> FacesGathered:
        """Keeps one throw's new faces. A poor picture is left as it came."""
        with self._open() as (shelves, notebook):
            examples = [each for each in self._workshop.gallery().examples if self._home in ("", each.face.set)]
            gallery, gathered, new = Gallery(examples), [], 0
            for cube in cubes:
                matches = [] if cube.tilted else gallery.matches(drawing_of(cube.picture))
                if place := self._known(cube, matches, shelves):
                    lesson = shelves[place[0]][place[1]]
                    if _wants_another(lesson, cube) and matches and matches[0].score >= _NO_TWIN:
                        shelves[place[0]][place[1]] = replace(lesson, pictures=(*lesson.pictures, cube.picture))
                elif cube.flaw and (cube.flaw != "blurred" or _flaw_in(cube.picture, _SHARP_ENOUGH)):
                    gathered.append(cube)
                    continue
                else:
                    place, new = (self._home or EXTRA, free_number(shelves)), new + 1
                    lesson = shelves[place[0]][place[1]] = Lesson(place[1], (cube.picture,), unaided=True)
                    key = key_of(cube.picture)
                    notebook.likenesses += [(key, key_of(each.example.picture), each.score) for each in matches]
                gathered.append(replace(cube, set=place[0], name=place[1], key=key_of(lesson.pictures[0])))
            notebook.throws.append([cube.key for cube in gathered if cube.key])
            return FacesGathered(order, tuple(gathered), new, frozenset(self._waiting(shelves, notebook)))

    def _known(self, cube: Crop, matches: Sequence[Match], shelves: Shelves) -> tuple[str, str] | None:
        """A slight match to one of the box's own faces is looked at afresh, until that set is whole."""
        if matches and matches[0].score >= _NO_TWIN:
            best = matches[0].example.face
            is_read = cube.name in shelves[cube.set] and self._home in ("", cube.set)
            return (cube.set, cube.name or "") if is_read else (best.set, best.name)
        if not cube.name or cube.name not in shelves[cube.set] or self._home not in ("", cube.set):
            return None
        is_open = shelves[cube.set][cube.name].unaided and len(shelves[cube.set]) < FACES_IN_A_BOX
        return None if is_open and not cube.flaw else (cube.set, cube.name)

    def waiting(self) -> dict[str, bytes]:
        """The pictures that SigLIP has yet to see, by key: new faces first, and of those the latest."""
        shelves = {each.name: {lesson.name: lesson for lesson in each.lessons} for each in self._workshop.sets()}
        return self._waiting(shelves, read_notebook(self._path, labels().stamp))

    def _waiting(self, shelves: Mapping[str, Mapping[str, Lesson]], notebook: Notebook) -> dict[str, bytes]:
        own = [each for name in shelves if self._home in ("", name) for each in shelves[name].values() if each.unaided]
        pictures = [lesson.pictures[0] for lesson in reversed(own)]
        pictures += [lesson.pictures[1] for lesson in own if is_guess(lesson.name) and lesson.pictures[1:]]
        return {key_of(picture): picture for picture in pictures if key_of(picture) not in notebook.fits}

    def name_some(self, most: int) -> tuple[Naming, ...]:
        """Looks at waiting pictures, holding no lock meanwhile, and then judges all the box's own faces afresh."""
        pictures = list(self.waiting().items())[:most]
        looked_at = {key: self._fits(picture).astype("<f2").tobytes() for key, picture in pictures}
        with self._open() as (shelves, notebook):
            notebook.fits |= looked_at
            namings = refile(shelves, notebook, self._workshop.faces())
        return tuple(replace(each, is_new=each.key in looked_at and is_numbered(each.was)) for each in namings)

    def likeliest(self, picture: bytes) -> list[str]:
        """The names in the lists, best first."""
        return [label_faces()[at].name for at in np.argsort(-self._fits(picture)) if label_faces()[at].set]

    def close(self) -> None:
        self._namer.close()

    def _fits(self, picture: bytes) -> np.ndarray:
        if not self._is_checked:
            check_model(self._data_dir)
            self._is_checked = True
        return np.array(self._namer.fits(picture))

    @contextmanager
    def _open(self) -> Iterator[tuple[Shelves, Notebook]]:
        with self._workshop.rearranging() as shelves:
            notebook = read_notebook(self._path, labels().stamp)
            _drop_copies(shelves)
            yield shelves, notebook
            lessons = [lesson for shelf in shelves.values() for lesson in shelf.values()]
            notebook.keep_only({key_of(picture) for lesson in lessons for picture in lesson.pictures})
            write_notebook(self._path, notebook)


def _drop_copies(shelves: Shelves) -> None:
    """A power cut can leave a face both in the set that it was moving to and in the one that it was leaving."""
    seen = set[tuple[str, bytes]]()
    for name in sorted(shelves, key=lambda name: name == EXTRA):
        for lesson in list(shelves[name].values()):
            if lesson.unaided and (home_of(name), lesson.pictures[0]) in seen:
                del shelves[name][lesson.name]
            seen.update((home_of(name), picture) for picture in lesson.pictures)


def _wants_another(lesson: Lesson, cube: Crop) -> bool:
    if (
        not lesson.unaided
        or len(lesson.pictures) >= _PICTURES_OF_A_GUESS
        or cube.flaw
        or cube.picture in lesson.pictures
    ):
        return False
    return is_guess(lesson.name) or bool(_flaw_in(lesson.pictures[0]))


def _flaw_in(picture: bytes, *least_sharpness: float) -> str:
    return flaw_in(face := decode(picture), lift_ink(face), *least_sharpness)
