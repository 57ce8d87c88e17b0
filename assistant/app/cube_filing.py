"""Moves the faces that the box named by itself to wherever its latest verdicts put them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import count

import numpy as np

from assistant.app.faces import shipped_faces
from assistant.messages.cubes import Naming
from assistant.rules.cubes import BOXED_SETS, EXTRA, Face, hedged, is_guess, is_numbered, numbered
from assistant.vision.cubes.gallery import RESEMBLES
from assistant.vision.cubes.labels import labels
from assistant.vision.cubes.notebook import Notebook, key_of
from assistant.vision.cubes.store import MAX_EXAMPLES, Lesson, Shelves
from assistant.vision.cubes.verdicts import Verdict, judge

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
    places = {key_of(picture): at for at, entry in enumerate(entries) for picture in entry.lesson.pictures}
    likeness, together = np.full((len(entries),) * 2, -1.0), np.zeros((len(entries),) * 2, bool)
    for first, second, score in notebook.likenesses:
        if first in places and second in places:
            likeness[places[first], places[second]] = likeness[places[second], places[first]] = score
    for throw in notebook.throws:
        here = [places[key] for key in throw if key in places]
        together[np.ix_(here, here)] = True
    told = {at: entry.label for at, entry in enumerate(entries) if entry.label is not None}
    fits = np.array([_mean(entry.fits) for entry in entries])
    verdicts = judge(label_faces(), fits, told, likeness, together)

    wanted = {at: _place(entries[at], verdicts[at], faces) for at in range(len(entries)) if at not in told}
    for at, place in wanted.items():
        if place is not None or not is_numbered(entries[at].lesson.name):
            del shelves[entries[at].set][entries[at].lesson.name]
    filed: dict[tuple[str, str], int] = {}
    namings = []
    for at in sorted(wanted, key=lambda at: -verdicts[at].chance):
        entry, place = entries[at], wanted[at]
        if place and (rival := shelves[place[0]].get(place[1])) and rival.pictures:
            twin = filed.get(place)
            if twin is None or together[at, twin] or (is_guess(place[1]) and likeness[at, twin] < RESEMBLES):
                place = (place[0], hedged(place[1])) if not is_guess(place[1]) else None
                place = None if place and place[1] in shelves[place[0]] else place
        if place is None:
            number = entry.lesson.name
            is_free = is_numbered(number) and (wanted[at] is None or number not in shelves[entry.set])
            place = (entry.set, number) if is_free else (home_of(entry.set) or EXTRA, free_number(shelves))
        old = shelves[place[0]].get(place[1], Lesson(place[1]))
        pictures = tuple(dict.fromkeys(old.pictures + entry.lesson.pictures))[:MAX_EXAMPLES]
        shelves[place[0]][place[1]] = replace(old, pictures=pictures, unaided=True)
        filed.setdefault(place, at)
        namings += [Naming(key_of(each), *place, was=entry.lesson.name) for each in entry.lesson.pictures]
    return namings


def _mean(fits: Iterable[bytes]) -> np.ndarray:
    rows = [np.frombuffer(each, "<f2").astype(float) for each in fits]
    return np.asarray(np.mean(rows, axis=0)) if rows else np.zeros(len(label_faces()))


def _place(entry: _Entry, verdict: Verdict, faces: Sequence[Face]) -> tuple[str, str] | None:
    """The set and name that the verdict asks for. A name once given outright isn't taken back for a small doubt."""
    if (label := verdict.face) is None:
        return None
    set_name = home_of(entry.set) or label.set or EXTRA
    renamed = (face.name for face in faces if face.set == set_name and face.description == label.description != "")
    name = next(renamed, label.name)
    stays = bool(label.set) and entry.lesson.name == name and verdict.chance > _STILL_SURE
    return set_name, name if verdict.is_sure or stays else hedged(label.name)
