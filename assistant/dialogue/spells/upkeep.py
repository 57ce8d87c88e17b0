"""Renaming a face, forgetting its picture, and learning it again."""

from collections.abc import Sequence
from dataclasses import dataclass

from assistant.dialogue import queries
from assistant.dialogue.spells import calling, teaching, unknowns
from assistant.dialogue.spells.naming import crops_in_play, cubes_in_play
from assistant.dialogue.table import Command, Table
from assistant.dialogue.topic import Topic
from assistant.dialogue.turn import Turn
from assistant.messages.cubes import FacesChanged, ForgetFace, RemoveSet, RenameFace, TaughtFace
from assistant.rules.cubes import Face, faces_called, hedged
from assistant.rules.game import by_name
from assistant.rules.refusal import Refusal
from assistant.rules.wording import counted, listed


@dataclass(frozen=True)
class Changing:
    order: int = 0
    name: str = ""
    new_name: str = ""


def _face(table: Table, name: str) -> Face:
    """Of faces that share a name: the one in the tray or being taught, or else any that has a picture."""
    faces = faces_called(name, table.faces)
    if not any(isinstance(face, TaughtFace) for face in faces):
        faces = faces_called(hedged(name), table.faces) or faces
    at_hand = {table.note(teaching.Teaching).set, *(cube.set for cube in crops_in_play(table))}
    faces = [face for face in faces if face.set in at_hand] or faces
    faces = [face for face in faces if isinstance(face, TaughtFace)] or faces
    if not faces:
        raise Refusal(f"I know no face called {name}.")
    if len({face.name for face in faces}) > 1:
        raise Refusal(f"Say which: {listed((face.name for face in faces), 'or')}.")
    return faces[0]


def rename_face(turn: Turn, face: str, name: str = "", letters: Sequence[str] = ()) -> None:
    old, name, order = _face(turn.table, face), unknowns.face_name(name, letters), turn.new_order()
    turn.keep(Changing(order, old.name, name))
    turn.emit(RenameFace(order, old.set, old.name, name))


def forget_face(turn: Turn, face: str, confirmed: bool = False) -> None:
    """Undo can't bring a picture back, so this asks first."""
    old = _face(turn.table, face)
    if not isinstance(old, TaughtFace):
        raise Refusal(f"I have no picture of the {old.name}.")
    if confirmed:
        turn.keep(Changing(turn.new_order()))
        turn.emit(ForgetFace(turn.table.last_order, old.set, old.name))
    else:
        prompt = f"Forget the picture of the {old.name}?"
        queries.confirm(turn, prompt, Command("forget_face", {"face": face, "confirmed": True}))


def forget_set(turn: Turn, set_name: str, confirmed: bool = False) -> None:
    count = sum(face.set == set_name and isinstance(face, TaughtFace) for face in turn.table.faces)
    if not count:
        raise Refusal(f"I have no pictures of the {set_name} set.")
    if confirmed:
        turn.keep(Changing(turn.new_order()))
        turn.emit(RemoveSet(turn.table.last_order, set_name))
    else:
        prompt = f"Forget the whole {set_name} set, {counted(count, 'face')}? That can't be undone. Are you sure?"
        queries.confirm(turn, prompt, Command("forget_set", {"set_name": set_name, "confirmed": True}))


def reteach_face(turn: Turn, face: str) -> None:
    old = _face(turn.table, face)
    teaching.begin(turn, teaching.Teaching(old.set, again=old.name))


def _changed(turn: Turn, changed: FacesChanged) -> None:
    changing = turn.table.note(Changing)
    turn.change(faces=changed.faces)
    if changed.order and changed.order == changing.order:
        turn.say(changed.words)
        for place, label in enumerate(cubes_in_play(turn.table)):
            if label == changing.name and not changed.failed:
                calling.relabel(turn, place, changing.new_name)
    elif changed.failed and not changed.order:
        turn.say("I couldn't keep that", changed.words)


TOPIC = Topic(commands=by_name(rename_face, forget_face, forget_set, reteach_face), inputs={FacesChanged: _changed})
