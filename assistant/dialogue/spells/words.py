"""The names that can be said of cubes."""

from collections.abc import Iterable, Sequence

from assistant.dialogue.spells.naming import Story, cubes_in_play, names_for
from assistant.dialogue.spells.teaching import Teaching
from assistant.dialogue.table import Table
from assistant.dialogue.topic import Lists, Topic
from assistant.language.tokens import words_of
from assistant.messages.cubes import TaughtFace
from assistant.rules.cubes import Face, faces_called, is_guess
from assistant.rules.questions import CubesQuestion, PickQuestion, SwapQuestion

_SMALL_WORDS = ("determiners", "prepositions", "joiners", "auxiliaries", "subjects", "objects", "before_one")


def lists_of(known: Sequence[Face], more_sets: Iterable[str] = (), here: frozenset[str] = frozenset()) -> Lists:
    """A recogniser does better with fewer names, so sets that this table doesn't seem to own are left out."""
    sets = {"classic", *more_sets, *(face.set for face in known if isinstance(face, TaughtFace))}
    faces = [face for face in known if face.set in sets and not is_guess(face.name)]
    lists: dict[str, Iterable[str]] = {
        "face": here.union(*(face.names for face in faces)),
        "cube_here": here,
        "cube_absent": {face.name for face in faces} - here if here else (),
        "cube_set": {face.set for face in known},
    }
    return {list_name: [(name, name) for name in sorted(names)] for list_name, names in lists.items()}


def _loose_names(table: Table, taken: frozenset[str]) -> dict[str, list[tuple[str, str]]]:
    """A `part` of a name will do alone: "the glass", "the stars". A `hint` needs a noun: "the sleepy one"."""
    small = set[str]().union(*(table.grammar.classes.get(name, ()) for name in _SMALL_WORDS))
    parts, hints = set[tuple[str, str]](), set[tuple[str, str]]()
    for label in (label for label in cubes_in_play(table) if not is_guess(label)):
        names = names_for(table, label)
        said = {*words_of(label)[-1:], *(name.removesuffix("s") if name[-1] == "s" else f"{name}s" for name in names)}
        parts |= {(part, label) for part in said - taken - small if len(part) > 2}
        told = words_of(" , ".join((*names, *(face.description for face in faces_called(label, table.faces)))))
        stems = {word.removesuffix("ing") for word in told if word not in small and word.isalpha()}
        hints |= {(stem + ending, label) for stem in stems for ending in ("", "y", "s", "ing")}
    return {"cube_part": sorted(parts), "cube_hint": sorted(hint for hint in hints if hint[0] not in small | taken)}


def _with_cubes_out(table: Table) -> Lists:
    own = table.question.sets if isinstance(table.question, CubesQuestion) else ()
    here = frozenset(name for label in cubes_in_play(table) for name in names_for(table, label))
    return {**lists_of(table.faces, (table.note(Teaching).set, *own), here), **_loose_names(table, here)}


TOPIC = Topic(during=(Teaching, Story, CubesQuestion, PickQuestion, SwapQuestion), lists=_with_cubes_out)
