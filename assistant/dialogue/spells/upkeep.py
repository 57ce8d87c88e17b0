"""A face that is known already: renaming it, forgetting its picture, and learning it again."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from assistant.dialogue import queries
from assistant.dialogue.spells import calling, gathering, teaching, unknowns
from assistant.dialogue.spells.naming import crops_in_play, cubes_in_play
from assistant.dialogue.spells.tray import Tray
from assistant.dialogue.table import Command, Table
from assistant.dialogue.topic import Topic, for_the_table
from assistant.dialogue.turn import Turn
from assistant.messages.cubes import FacesChanged, FacesNamed, ForgetFace, Naming, RemoveSet, RenameFace, TaughtFace
from assistant.rules.cubes import Face, faces_called, hedged, is_guess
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


def _named(turn: Turn, named: FacesNamed) -> None:
    """Owns up when the box changes its mind about a face that it named by itself."""
    crops = crops_in_play(turn.table)
    in_play = {crop.key for crop in crops}
    changes = {(each.was, each.name): each for each in named.namings if each.was != each.name and not each.is_new}
    confirmed = [name for was, name in changes if was == hedged(name)]
    turn.say(f"Now I'm sure of the {listed(confirmed)}" if confirmed else "")
    for (was, name), change in changes.items():
        is_news = change.key in in_play or not is_guess(was) or not is_guess(name)
        turn.say(_correction(change) if is_news and name not in confirmed else "")
    for place, (old, new) in enumerate(zip(crops, gathering.renamed(crops, named.namings), strict=True)):
        if new.name and new.name != old.name:
            calling.relabel(turn, place, new.name, key=new.key)
    last_read = turn.table.note(Tray)
    turn.keep(replace(last_read, cubes=gathering.renamed(last_read.cubes, named.namings)))


def _correction(change: Naming) -> str:
    if change.name == hedged(change.was):
        return f"I'm no longer sure of the {change.was}"
    return f"What I called {change.was} is {'now' if is_guess(change.name) else 'really the'} {change.name}"


TOPIC = Topic(
    commands=for_the_table(rename_face, forget_face, forget_set, reteach_face),
    inputs={FacesChanged: _changed, FacesNamed: _named},
)
