"""Moves the faces that the box named by itself to wherever its latest verdicts put them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import count

import numpy as np

from assistant.app.cubes.faces import shipped_faces
from assistant.messages.cubes import Naming
from assistant.rules.cubes import BOXED_SETS, EXTRA, Face, hedged, is_guess, is_numbered, numbered
from assistant.vision.cubes.gallery import RESEMBLES
from assistant.vision.cubes.labels import labels
from assistant.vision.cubes.notebook import Notebook, key_of
from assistant.vision.cubes.store import MAX_EXAMPLES, Lesson, Shelves
from assistant.vision.cubes.verdicts import Verdict, judge

Place = tuple[str, str]
"""A set, and a name in it."""
_STILL_SURE = 0.8


@dataclass(frozen=True)
class _Entry:
    """`label` is given for a face that a person named, and `fits` for one of the box's own."""

    set: str
    lesson: Lesson
    label: int | None = None
    fits: tuple[bytes, ...] = ()


def home_of(set_name: str) -> str:
    """A set of the user's own naming keeps its faces. Among the other sets, each face goes where it belongs."""
    return "" if set_name in (*BOXED_SETS, EXTRA) else set_name


def free_number(shelves: Shelves) -> str:
    return next(name for name in map(numbered, count(1)) if not any(name in shelf for shelf in shelves.values()))


@cache
def label_faces() -> list[Face]:
    shipped = {(face.set, face.name): face for face in shipped_faces()}
    return [shipped[set_name, name] if set_name else Face(name, set="") for set_name, name in labels().names]


def refile(shelves: Shelves, notebook: Notebook, faces: Sequence[Face]) -> tuple[Naming, ...]:
    entries, namings = list(_entries(shelves, notebook, faces)), list[Naming]()
    for home in dict.fromkeys(home_of(entry.set) for entry in entries if entry.fits):
        namings += _refile(shelves, notebook, faces, [entry for entry in entries if home_of(entry.set) == home])
    return tuple(namings)


def _entries(shelves: Shelves, notebook: Notebook, faces: Sequence[Face]) -> Iterator[_Entry]:
    """Whatever a face has been renamed, its description tells which label it is."""
    by_description = {label.description: at for at, label in enumerate(label_faces()) if label.set}
    label_of = {(face.set, face.name): by_description.get(face.description) for face in faces}
    for set_name, shelf in shelves.items():
        for lesson in shelf.values():
            fits = tuple(notebook.fits[key] for key in map(key_of, lesson.pictures) if key in notebook.fits)
            if lesson.unaided and fits:
                yield _Entry(set_name, lesson, fits=fits)
            elif lesson.pictures and (label := label_of.get((set_name, lesson.name))) is not None:
                yield _Entry(set_name, lesson, label)


def _refile(shelves: Shelves, notebook: Notebook, faces: Sequence[Face], entries: Sequence[_Entry]) -> list[Naming]:
    likeness, together = _relations(notebook, entries)
    told = {at: entry.label for at, entry in enumerate(entries) if entry.label is not None}
    verdicts = judge(label_faces(), np.array([_mean(entry.fits) for entry in entries]), told, likeness, together)
    own = sorted(set(range(len(entries))) - told.keys(), key=lambda at: -verdicts[at].chance)
    for entry in (entries[at] for at in own):
        _vacate(shelves, entry)
    holders: dict[Place, int] = {}
    namings = []
    for at in own:
        entry = entries[at]
        for place in _places(entry, verdicts[at], faces, shelves):
            old, twin = shelves[place[0]].get(place[1], Lesson(place[1])), holders.get(place)
            could_be_it = twin is not None and not together[at, twin]
            if not old.pictures or (could_be_it and (not is_guess(place[1]) or likeness[at, twin] >= RESEMBLES)):
                break
        pictures = tuple(dict.fromkeys(old.pictures + entry.lesson.pictures))[:MAX_EXAMPLES]
        shelves[place[0]][place[1]] = replace(old, pictures=pictures, unaided=True)
        holders.setdefault(place, at)
        namings += [Naming(key_of(each), *place, was=entry.lesson.name) for each in entry.lesson.pictures]
    for shelf in shelves.values():
        for name in [name for name, lesson in shelf.items() if lesson == Lesson(name, unaided=True)]:
            del shelf[name]
    return namings


def _relations(notebook: Notebook, entries: Sequence[_Entry]) -> tuple[np.ndarray, np.ndarray]:
    """For each pair: how alike the matcher found them, and whether they have lain up together."""
    places = {key_of(picture): at for at, entry in enumerate(entries) for picture in entry.lesson.pictures}
    likeness, together = np.full((len(entries),) * 2, -1.0), np.zeros((len(entries),) * 2, bool)
    for first, second, score in notebook.likenesses:
        if first in places and second in places:
            likeness[places[first], places[second]] = likeness[places[second], places[first]] = score
    for throw in notebook.throws:
        here = [places[key] for key in throw if key in places]
        together[np.ix_(here, here)] = True
    return likeness, together


def _vacate(shelves: Shelves, entry: _Entry) -> None:
    """The empty lesson keeps a number from going to another face meanwhile, and keeps a person's renaming for good."""
    shelves[entry.set][entry.lesson.name] = replace(entry.lesson, pictures=(), unaided=not entry.lesson.was)


def _mean(fits: Iterable[bytes]) -> np.ndarray:
    rows = [np.frombuffer(each, "<f2").astype(float) for each in fits]
    return np.asarray(np.mean(rows, axis=0)) if rows else np.zeros(len(label_faces()))


def _places(entry: _Entry, verdict: Verdict, faces: Sequence[Face], shelves: Shelves) -> Iterator[Place]:
    """Where it could go, best first. A name once given outright isn't taken back for a small doubt."""
    if label := verdict.face:
        set_name = home_of(entry.set) or label.set or EXTRA
        renamed = (face.name for face in faces if face.set == set_name and face.description == label.description != "")
        name = next(renamed, label.name)
        if verdict.is_sure or (label.set and entry.lesson.name == name and verdict.chance > _STILL_SURE):
            yield set_name, name
        yield set_name, hedged(label.name)
    yield home_of(entry.set) or EXTRA, entry.lesson.name if is_numbered(entry.lesson.name) else free_number(shelves)
