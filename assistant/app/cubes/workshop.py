"""Everything that reads or changes the taught cubes, for play, the command line and the page alike.

Each method is safe from any thread, and raises Trouble with one sentence. OpenCV loads only when pictures are used.
"""

import threading
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from assistant.app.cubes.faces import faces_of
from assistant.errors import Trouble
from assistant.messages.cubes import Crop, TaughtFace
from assistant.rules.cubes import BOXED_SETS, EXTRA, Face, faces_called, is_guess
from assistant.rules.wording import counted, listed, sentences
from assistant.vision.cubes.store import MAX_EXAMPLES, Lesson, Shelves, Store, TaughtSet, pack, plain_name, unpack

if TYPE_CHECKING:
    from assistant.vision.cubes.gallery import Gallery
    from assistant.vision.cubes.reader import Reading
    from assistant.vision.pictures import Picture


class NameInUse(Trouble):
    """The set has a different picture under that name."""


class Workshop:
    """`changed` is told of every change. `newest` gives the camera's latest frame."""

    def __init__(
        self,
        data_dir: Path,
        changed: Callable[[], None] = lambda: None,
        newest: Callable[[], "Picture | None"] = lambda: None,
    ) -> None:
        self.store, self._changed, self._newest = Store(data_dir), changed, newest
        self._lock = threading.RLock()
        self._gallery: tuple[tuple[TaughtSet, ...], Gallery] | None = None

    def sets(self) -> tuple[TaughtSet, ...]:
        with self._lock:
            return self.store.sets()

    def faces(self) -> tuple[Face, ...]:
        return faces_of(self.sets())

    def damaged(self) -> dict[str, str]:
        """What is wrong with each set that can't be read."""
        with self._lock:
            self.store.sets()
            return self.store.faults

    def gallery(self) -> "Gallery":
        """Only pictures that are new since last time are worked on."""
        from assistant.vision.cubes.gallery import Gallery
        from assistant.vision.cubes.reader import example_of

        with self._lock:
            sets = self.store.sets()
            if self._gallery is None or self._gallery[0] != sets:
                ready = {old.picture: old for old in self._gallery[1].examples} if self._gallery else {}
                faces, examples = {(face.set, face.name): face for face in faces_of(sets)}, []
                for name, lesson in ((one.name, lesson) for one in sets for lesson in one.lessons):
                    for picture in lesson.pictures:
                        with suppress(Trouble):  # a damaged picture only leaves its face unknown
                            face = faces[name, lesson.name]
                            examples.append(replace(ready.get(picture) or example_of(face, picture), face=face))
                self._gallery = sets, Gallery(examples)
            return self._gallery[1]

    def read(self, picture: "Picture", sets: Collection[str] = ()) -> "Reading":
        from assistant.vision.cubes.reader import read_cubes

        return read_cubes(picture, self.gallery(), sets)

    def crops(self) -> list[Crop]:
        if (picture := self._newest()) is None:
            raise Trouble("I have no picture. Connect a camera, or start me with the camera option.")
        return list(self.read(picture).cubes)

    def example(self, set_name: str, name: str) -> bytes:
        with self._lock:
            lessons = self._lessons(set_name)
            is_exact = name in lessons and lessons[name].pictures
            return lessons[name if is_exact else self._taught(set_name, name)].pictures[0]

    def name_of(self, picture: bytes) -> str | None:
        from assistant.vision.cubes.gallery import name_throw
        from assistant.vision.cubes.reader import drawing_of

        (face,) = name_throw([self.gallery().matches(drawing_of(picture))])
        return face.name if face else None

    def teach(self, set_name: str, name: str, picture: bytes, replace: bool = False) -> str:
        """Without `replace`, it won't go against what a person taught before."""
        from assistant.vision.cubes.gallery import RESEMBLES, SAME
        from assistant.vision.cubes.ink import flaw_in, lift_ink
        from assistant.vision.cubes.reader import decode

        if flaw := flaw_in(decode(picture), lift_ink(decode(picture))):
            raise Trouble(f"That picture is {flaw}. Throw the cube again.")
        with self._lock:
            set_name, name = _set_name(set_name), plain_name(name)
            scores, meant = self._scores(picture, {set_name}), self._one_called(set_name, name)
            if isinstance(meant, TaughtFace) and not replace:
                name = meant.name
            for face, score in scores.items():
                if score >= SAME and face.name != name and not (replace or self._is_own_idea(face)):
                    raise Trouble(f"I know that picture as {face.name}. Rename it, or forget it first.")
            is_another = isinstance(meant, TaughtFace) and scores.get(meant, -1) < RESEMBLES
            if meant and is_another and not (replace or self._is_own_idea(meant)):
                raise NameInUse(f"I already have a different picture called {name}.")
            self._keep(Face(name, set=set_name), meant, picture, {set_name}, alone=replace or is_another)
        return sentences(name)

    def teach_all(self, set_name: str, pictures: Mapping[str, Sequence[bytes]]) -> None:
        """One change for a whole folder. Each name's pictures replace those that it had."""
        with self._lock:
            with self._editing(set_name) as lessons:
                for name, examples in pictures.items():
                    lessons[name] = Lesson(name, tuple(examples[:MAX_EXAMPLES]), lessons.get(name, Lesson(name)).was)
            if any(lesson.unaided for taught in self.store.sets() for lesson in taught.lessons):
                for name, examples in pictures.items():
                    self._drop_mistakes(Face(name, set=_set_name(set_name)), examples[0], ())

    def correct(self, set_name: str, name: str, picture: bytes) -> str:
        from assistant.vision.cubes.gallery import RESEMBLES

        with self._lock:
            name, faces = plain_name(name), self.faces()
            sets = {face.set for face in faces}
            scores, called = self._scores(picture, sets), faces_called(name, faces)
            meant = max(called, key=lambda face: (scores.get(face, -1), face.set == set_name), default=None)
            home = meant.set if meant and set_name in (*BOXED_SETS, EXTRA) else set_name
            face = meant if isinstance(meant, TaughtFace) else Face(name, set=home)
            self._keep(face, meant, picture, sets, alone=self._is_own_idea(face) and scores.get(face, -1) < RESEMBLES)
        return "I'll remember that."

    def _keep(self, face: Face, meant: Face | None, picture: bytes, sets: Collection[str], *, alone: bool) -> None:
        """Makes the picture an example of `face`, which takes the place of `meant`, and of nothing else in `sets`."""
        with self._editing(face.set) as lessons:
            old = lessons.pop(meant.name, Lesson(face.name)) if meant else Lesson(face.name)
            lessons[face.name] = _with_picture(Lesson(face.name, () if alone else old.pictures, old.was), picture)
        self._drop_mistakes(face, picture, sets)

    def _drop_mistakes(self, right: Face, picture: bytes, sets: Collection[str]) -> None:
        """Other names for the same picture would leave it unknown. The box's own ideas give way in every set."""
        from assistant.vision.cubes.gallery import LIKELY, SAME, alike
        from assistant.vision.cubes.reader import drawing_of

        for face, score in self._scores(picture, {face.set for face in self.faces()}, but=right).items():
            if self._is_own_idea(face):
                if score >= LIKELY:
                    with self._editing(face.set) as lessons:
                        del lessons[face.name]
            elif score >= SAME and face.set in sets and face.name != right.name:
                drawing, examples = drawing_of(picture), self.gallery().examples
                wrong = {each.picture for each in examples if each.face == face and alike(drawing, each) >= LIKELY}
                with self._editing(face.set) as lessons:
                    old = lessons.pop(face.name)
                    if left := tuple(other for other in old.pictures if other not in wrong):
                        lessons[face.name] = replace(old, pictures=left)

    def rename(self, set_name: str, name: str, new_name: str) -> str:
        with self._editing(set_name) as lessons:
            set_name, name, new_name = _set_name(set_name), plain_name(name), plain_name(new_name)
            if (face := self._one_called(set_name, name)) is None:
                raise Trouble(f"The {set_name} set has no {name}.")
            old = lessons.pop(face.name, Lesson(face.name))
            owners = [other for other in self.faces() if (other.set, other.name) == (set_name, new_name)]
            if new_name in lessons and lessons[new_name].unaided and old.pictures:
                del lessons[new_name]
            if new_name in lessons or (owners and owners != [face] and not old.pictures):
                raise NameInUse(f"The {set_name} set already has a face called {new_name}.")
            was = "" if owners or is_guess(face.name) else old.was or face.name
            lessons[new_name] = Lesson(new_name, old.pictures, was)
        return sentences(f"{face.name} is now {new_name}")

    def forget(self, set_name: str, *names: str) -> str:
        with self._editing(set_name) as lessons:
            forgotten = dict.fromkeys(self._taught(set_name, name) for name in names)
            for name in forgotten:
                del lessons[name]
        return f"I've forgotten the picture of {listed(forgotten)}."

    def remove_set(self, set_name: str) -> str:
        name = _set_name(set_name)
        with self._lock, self.store.changing():
            if not self.store.has(name):
                raise Trouble(f"No set called {name} is taught.")
            self.store.put(TaughtSet(name))
        self._changed()
        return f"I've forgotten the {name} set."

    def export_set(self, set_name: str) -> bytes:
        with self._lock:
            if not (lessons := self._lessons(set_name)):
                names = listed(taught.name for taught in self.store.sets())
                raise Trouble(
                    f"No set called {set_name} is taught. " + (f"I have {names}." if names else "Teach it first.")
                )
            return pack(TaughtSet(_set_name(set_name), tuple(lessons.values())))

    def import_set(self, data: bytes, replace: bool = False, set_name: str = "") -> str:
        from assistant.vision.cubes.reader import decode

        taught = unpack(data)
        if not any(lesson.pictures for lesson in taught.lessons):
            raise Trouble("That set has no pictures, so I left mine alone. Teach it before exporting it.")
        for picture in (picture for lesson in taught.lessons for picture in lesson.pictures):
            decode(picture)
        name = _set_name(set_name or taught.name)
        with self._lock, self.store.changing():
            if not replace and self.store.get(name).lessons not in ((), taught.lessons):
                raise NameInUse(f"A set called {name} is already taught. Replace it, or import under another name.")
            self.store.put(TaughtSet(name, taught.lessons))
        self._changed()
        return f"Imported {name}: {counted(sum(bool(lesson.pictures) for lesson in taught.lessons), 'face')}."

    @contextmanager
    def rearranging(self) -> Iterator[Shelves]:
        """All the sets, to change at will. Nobody is told of the change, which is the caller's to announce."""
        with self._lock, self.store.changing():
            before = {taught.name: taught.lessons for taught in self.store.sets()}
            shelves = defaultdict(dict, {name: {each.name: each for each in before[name]} for name in before})
            yield shelves
            changed = [name for name, shelf in shelves.items() if set(shelf.values()) != set(before.get(name, ()))]
            for name in changed:
                self.store.get(name)  # a damaged file is not written over
            for name in sorted(changed, key=lambda name: name == EXTRA):  # faces mostly leave that one, so it is last
                self.store.put(TaughtSet(name, tuple(shelves[name].values())))

    @contextmanager
    def _editing(self, set_name: str) -> Iterator[dict[str, Lesson]]:
        name = _set_name(set_name)
        with self._lock, self.store.changing():
            lessons = self._lessons(name)
            yield lessons
            self.store.put(TaughtSet(name, tuple(lessons.values())))
        self._changed()

    def _lessons(self, set_name: str) -> dict[str, Lesson]:
        return {lesson.name: lesson for lesson in self.store.get(_set_name(set_name)).lessons}

    def _one_called(self, set_name: str, name: str) -> Face | None:
        called = faces_called(name, (face for face in self.faces() if face.set == set_name))
        if len(called) > 1:
            raise Trouble(f"Say which: {listed((face.name for face in called), 'or')}.")
        return called[0] if called else None

    def _taught(self, set_name: str, name: str) -> str:
        face = self._one_called(_set_name(set_name), plain_name(name))
        if not isinstance(face, TaughtFace):
            raise Trouble(f"I have no picture of {name} in the {set_name} set.")
        return face.name

    def _is_own_idea(self, face: Face) -> bool:
        lessons = self.store.get(face.set).lessons
        return any(lesson.name == face.name and (lesson.unaided or is_guess(lesson.name)) for lesson in lessons)

    def _scores(self, picture: bytes, sets: Collection[str], but: Face | None = None) -> dict[Face, float]:
        """The best score of each face that comes close."""
        from assistant.vision.cubes.gallery import Gallery
        from assistant.vision.cubes.reader import drawing_of

        left_out = but and (but.set, but.name)
        examples = [each for each in self.gallery().examples if (each.face.set, each.face.name) != left_out]
        matches = Gallery([each for each in examples if each.face.set in sets]).matches(drawing_of(picture))
        return {match.example.face: match.score for match in reversed(matches)}


def _set_name(text: str) -> str:
    return plain_name(text, "set's name")


def _with_picture(lesson: Lesson, picture: bytes) -> Lesson:
    """The first example stays, since it was taught with care; later ones give way to the newest."""
    first, *later = (*(other for other in lesson.pictures if other != picture), picture)
    return replace(lesson, pictures=(first, *later[1 - MAX_EXAMPLES :]))
