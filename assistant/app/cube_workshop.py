"""Everything that reads or changes the taught cubes, for play, the command line and the page alike.

Each method is safe from any thread, and raises Trouble with one sentence. OpenCV loads only when pictures are used.
"""

import threading
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from assistant.app.faces import faces_of
from assistant.errors import Trouble
from assistant.messages.cubes import Crop, TaughtFace
from assistant.rules.cubes import Face, faces_called
from assistant.rules.wording import counted, listed, sentences
from assistant.vision.cubes.store import MAX_EXAMPLES, Lesson, Store, TaughtSet, pack, plain_name, unpack

if TYPE_CHECKING:
    from assistant.vision.cubes.gallery import Example, Gallery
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

    def faces(self) -> tuple[Face, ...]:
        with self._lock:
            return faces_of(self.store.sets())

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
            return lessons[self._taught(set_name, name)].pictures[0]

    def teach(self, set_name: str, name: str, picture: bytes, replace: bool = False) -> str:
        from assistant.vision.cubes.gallery import RESEMBLES, SAME
        from assistant.vision.cubes.ink import flaw_in, lift_ink
        from assistant.vision.cubes.reader import decode

        if flaw := flaw_in(decode(picture), lift_ink(decode(picture))):
            raise Trouble(f"That picture is {flaw}. Throw the cube again.")
        with self._editing(set_name) as lessons:
            set_name, name = _set_name(set_name), plain_name(name)
            scores = self._scores(picture, {set_name})
            meant = self._one_called(set_name, name)
            if isinstance(meant, TaughtFace) and name != meant.name and not replace:
                name = meant.name
            for example, score in scores.items():
                if score >= SAME and example.face.name != name and not replace:
                    raise Trouble(f"I know that picture as {example.face.name}. Rename it, or forget it first.")
            own = [score for example, score in scores.items() if example.face.name == name]
            if isinstance(meant, TaughtFace) and max(own, default=-1) < RESEMBLES and not replace:
                raise NameInUse(f"I already have a different picture called {name}.")
            old = lessons.pop(meant.name, Lesson(name)) if meant else Lesson(name)
            lessons[name] = _with_picture(Lesson(name, () if replace else old.pictures, old.was), picture)
        return sentences(name)

    def teach_all(self, set_name: str, pictures: Mapping[str, Sequence[bytes]]) -> None:
        """One change for a whole folder. Each name's pictures replace those that it had."""
        with self._editing(set_name) as lessons:
            for name, examples in pictures.items():
                lessons[name] = replace(lessons.get(name, Lesson(name)), pictures=tuple(examples[:MAX_EXAMPLES]))

    def correct(self, set_name: str, name: str, picture: bytes) -> str:
        """Examples of this same picture under other names were mistakes, so they move to this name."""
        from assistant.vision.cubes.gallery import SAME

        with self._lock:
            name, faces = plain_name(name), self.faces()
            scores = self._scores(picture, {face.set for face in faces})
            best = {example.face: score for example, score in sorted(scores.items(), key=lambda item: item[1])}
            called = faces_called(name, faces)
            meant = max(called, key=lambda face: (best.get(face, -1), face.set == set_name), default=None)
            if isinstance(meant, TaughtFace):
                name = meant.name
            home = meant.set if meant else set_name
            mistakes = [example for example, score in scores.items() if score >= SAME and example.face.name != name]
            with self._editing(home) as lessons:
                old = lessons.pop(meant.name, Lesson(name)) if meant else Lesson(name)
                lessons[name] = _with_picture(replace(old, name=name), picture)
            for mistake in mistakes:
                with self._editing(mistake.face.set) as lessons:
                    wrong = lessons.pop(mistake.face.name)
                    if left := tuple(other for other in wrong.pictures if other != mistake.picture):
                        lessons[wrong.name] = replace(wrong, pictures=left)
        return "I'll remember that."

    def rename(self, set_name: str, name: str, new_name: str) -> str:
        with self._editing(set_name) as lessons:
            set_name, name, new_name = _set_name(set_name), plain_name(name), plain_name(new_name)
            if (face := self._one_called(set_name, name)) is None:
                raise Trouble(f"The {set_name} set has no {name}.")
            old = lessons.pop(face.name, Lesson(face.name))
            owners = [other for other in self.faces() if (other.set, other.name) == (set_name, new_name)]
            if new_name in lessons or (owners and owners != [face] and not old.pictures):
                raise NameInUse(f"The {set_name} set already has a face called {new_name}.")
            lessons[new_name] = Lesson(new_name, old.pictures, "" if owners else old.was or face.name)
        return sentences(f"{face.name} is now {new_name}")

    def forget(self, set_name: str, *names: str) -> str:
        with self._editing(set_name) as lessons:
            forgotten = dict.fromkeys(self._taught(set_name, name) for name in names)
            for name in forgotten:
                del lessons[name]
        return f"I've forgotten the picture of {listed(forgotten)}."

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
        if not taught.lessons:
            raise Trouble("That set has no faces. Teach it before exporting it.")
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

    def _scores(self, picture: bytes, sets: Collection[str]) -> dict["Example", float]:
        from assistant.vision.cubes.gallery import Gallery
        from assistant.vision.cubes.reader import example_of

        gallery = Gallery([example for example in self.gallery().examples if example.face.set in sets])
        return {match.example: match.score for match in gallery.matches(example_of(Face(""), picture).drawing)}


def _set_name(text: str) -> str:
    return plain_name(text, "set's name")


def _with_picture(lesson: Lesson, picture: bytes) -> Lesson:
    """The first example stays, since it was taught with care; later ones give way to the newest."""
    first, *later = (*(other for other in lesson.pictures if other != picture), picture)
    return replace(lesson, pictures=(first, *later[1 - MAX_EXAMPLES :]))
