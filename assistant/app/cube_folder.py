"""Teaching from a folder of pictures that are named after their faces."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from assistant.app.cube_workshop import Workshop
from assistant.errors import Trouble
from assistant.vision.cubes.gallery import look_alikes
from assistant.vision.cubes.reader import lone_face
from assistant.vision.cubes.store import MAX_EXAMPLES, MAX_FACES, plain_name
from assistant.vision.pictures import load_picture, pictures_in

_ANOTHER_TAKE = re.compile(r"([-_]\d{1,2}| ?\(\d{1,2}\)|( -)? copy( \d)?)+$", re.IGNORECASE)
_UNNAMED = re.compile(r"(img|dsc|dscn|pxl|photo|image|screenshot)[ -]?\d{3}")


@dataclass
class Outcome:
    """`skipped` gives a sentence for each picture that was no use. `twins` are names with the same picture."""

    faces: list[str] = field(default_factory=list)
    skipped: dict[Path, str] = field(default_factory=dict)
    twins: list[tuple[str, str]] = field(default_factory=list)


def teach_folder(workshop: Workshop, folder: Path, set_name: str) -> Outcome:
    set_name, outcome, pictures = plain_name(set_name, "set's name"), Outcome(), dict[str, list[bytes]]()
    for path in _pictures_in(folder):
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


def _pictures_in(folder: Path) -> list[Path]:
    paths = pictures_in(folder)
    if not paths:
        raise Trouble(f"{folder} has no pictures. Put one of each face in it, named like magnet.png.")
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
