"""The names that can be said of cubes just now."""

from assistant.dialogue.spells.naming import cubes_in_play, names_for
from assistant.dialogue.spells.teaching import Teaching
from assistant.dialogue.table import Table
from assistant.dialogue.topic import Lists, Topic
from assistant.messages.cubes import TaughtFace
from assistant.rules.cubes import is_guess
from assistant.rules.questions import CubesQuestion


def _sets_in_use(table: Table) -> set[str]:
    """A recogniser does better with fewer names, so sets that this table doesn't seem to own are left out."""
    own = table.question.sets if isinstance(table.question, CubesQuestion) else ()
    taught = {face.set for face in table.faces if isinstance(face, TaughtFace)}
    return {"classic", table.note(Teaching).set, *own, *taught}


def _lists(table: Table) -> Lists:
    sets = _sets_in_use(table)
    faces = [face for face in table.faces if face.set in sets and not is_guess(face.name)]
    here = {name for label in cubes_in_play(table) for name in names_for(table, label)}
    lists = {
        "face": here.union(*(face.names for face in faces)),
        "cube_here": here,
        "cube_absent": {face.name for face in faces} - here if here else set(),
        "cube_set": {face.set for face in table.faces},
    }
    return {list_name: [(name, name) for name in sorted(names)] for list_name, names in lists.items()}


TOPIC = Topic(lists=_lists)
