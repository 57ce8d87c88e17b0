"""Teaching from a folder of pictures that are named after their faces, or unaided from pictures of throws."""

import re
from collections import Counter
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

from assistant.app.cubes.learning import Learner, check_model
from assistant.app.cubes.workshop import Workshop
from assistant.errors import Trouble
from assistant.rules.cubes import FACES_IN_A_BOX, is_guess
from assistant.vision.cubes.gallery import look_alikes
from assistant.vision.cubes.notebook import key_of
from assistant.vision.cubes.reader import PHOTO_LONG_SIDE, lone_face
from assistant.vision.cubes.store import MAX_EXAMPLES, MAX_FACES, plain_name
from assistant.vision.pictures import load_picture, pictures_in

_ANOTHER_TAKE = re.compile(r"([-_]\d{1,2}| ?\(\d{1,2}\)|( -)? copy( \d)?)+$", re.IGNORECASE)
_UNNAMED = re.compile(r"(img|dsc|dscn|pxl|photo|image|screenshot)[ -]?\d{3}")


@dataclass
class Outcome:
    """`skipped` gives a sentence for each picture that was no use. `twins` are names with the same picture.

    Unaided, `guesses` are apart from the `faces`, and `sets` counts where both were kept.
    """

    faces: list[str] = field(default_factory=list)
    skipped: dict[Path, str] = field(default_factory=dict)
    twins: list[tuple[str, str]] = field(default_factory=list)
    guesses: list[str] = field(default_factory=list)
    sets: dict[str, int] = field(default_factory=dict)


def teach_folder(workshop: Workshop, folder: Path, set_name: str) -> Outcome:
    set_name, outcome, pictures = plain_name(set_name, "set's name"), Outcome(), dict[str, list[bytes]]()
    for path in _pictures_in(folder, "Put one of each face in it, named like magnet.png."):
        try:
            name, example = _name_of(path), _example_in(path)
        except Trouble as trouble:
            outcome.skipped[path] = str(trouble)
        else:
            pictures.setdefault(name, []).append(example)
    if pictures:
        workshop.teach_all(set_name, pictures)
        outcome.faces = sorted(pictures)
        outcome.twins = look_alikes(
            [example for example in workshop.gallery().examples if example.face.set == set_name]
        )
    return outcome


def learn_folder(workshop: Workshop, data_dir: Path, folder: Path, set_name: str) -> Outcome:
    set_name, outcome, met = plain_name(set_name, "set's name"), Outcome(), set[str]()
    paths = _pictures_in(folder, "Put photographs of throws in it.")
    check_model(data_dir)
    with closing(Learner(workshop, data_dir, set_name)) as learner:
        for path in paths:
            try:
                cubes = workshop.read(load_picture(path, PHOTO_LONG_SIDE), [set_name]).cubes
            except Trouble as trouble:
                outcome.skipped[path] = str(trouble)
                continue
            met |= (keys := {cube.key for cube in learner.gather(cubes).cubes if cube.key})
            if not keys:
                outcome.skipped[path] = f"{path.name} shows no cube clearly. Take a sharp picture from above."
        while learner.waiting():
            learner.name_some(FACES_IN_A_BOX // 2)
    lessons = [(taught.name, lesson) for taught in workshop.sets() for lesson in taught.lessons]
    names = [(name, lesson.name) for name, lesson in lessons if met.intersection(map(key_of, lesson.pictures))]
    outcome.faces = sorted(name for _, name in names if not is_guess(name))
    outcome.guesses = sorted(name for _, name in names if is_guess(name))
    outcome.sets = dict(Counter(name for name, _ in names))
    return outcome


def _pictures_in(folder: Path, advice: str) -> list[Path]:
    paths = pictures_in(folder)
    if not paths:
        raise Trouble(f"{folder} has no pictures. {advice}")
    if len(paths) > MAX_FACES * MAX_EXAMPLES:
        raise Trouble(f"{folder} has too many pictures: a set holds {MAX_FACES} faces, with {MAX_EXAMPLES} of each.")
    return paths


def _name_of(path: Path) -> str:
    try:
        name = plain_name(_ANOTHER_TAKE.sub("", path.stem.strip()))
    except Trouble as trouble:
        raise Trouble(f"Rename {path.name}. {trouble}") from None
    if _UNNAMED.match(name):
        raise Trouble(f"Rename {path.name} after the face that it shows, like magnet{path.suffix}.")
    return name


def _example_in(path: Path) -> bytes:
    picture = load_picture(path)
    try:
        return lone_face(picture)
    except Trouble as flaw:
        raise Trouble(f"{path.name} is {flaw}. Take a sharp picture of one face from above.") from None
