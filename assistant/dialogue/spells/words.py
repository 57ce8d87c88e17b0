"""The names that can be said of cubes."""

from collections.abc import Iterable, Sequence

from assistant.dialogue.spells.naming import Story, cubes_in_play, names_for
from assistant.dialogue.spells.teaching import Teaching
from assistant.dialogue.table import Table
from assistant.dialogue.topic import Lists, Topic
from assistant.messages.cubes import TaughtFace
from assistant.rules.cubes import Face, is_guess
from assistant.rules.questions import CubesQuestion, PickQuestion, SwapQuestion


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


def _with_cubes_out(table: Table) -> Lists:
    own = table.question.sets if isinstance(table.question, CubesQuestion) else ()
    here = frozenset(name for label in cubes_in_play(table) for name in names_for(table, label))
    return lists_of(table.faces, (table.note(Teaching).set, *own), here)


TOPIC = Topic(during=(Teaching, Story, CubesQuestion, PickQuestion, SwapQuestion), lists=_with_cubes_out)
