"""Teaching by camera: throw, name what is new, and throw again. Each face is saved at once, so any stop is a pause."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from assistant.dialogue import queries
from assistant.dialogue.moves import exchange
from assistant.dialogue.moves.choices import SKIP
from assistant.dialogue.spells import progress, stories, tray, unknowns
from assistant.dialogue.spells.naming import Story
from assistant.dialogue.spells.unknowns import Asking
from assistant.dialogue.table import Command, Table
from assistant.dialogue.topic import Topic, for_the_table
from assistant.dialogue.turn import Turn
from assistant.messages.controls import Button
from assistant.messages.cubes import Crop, CubesSeen, FacesChanged, ForgetFace, NamerState, TeachFace
from assistant.messages.play import Failed, Quit
from assistant.messages.sight import CameraChanged
from assistant.rules.cubes import faces_called, is_guess
from assistant.rules.game import by_name
from assistant.rules.names import tidy
from assistant.rules.questions import CubesQuestion
from assistant.rules.refusal import Refusal
from assistant.rules.wording import counted, sentences

_PURPOSE = "teaching"
_THROW = "Throw the cubes, or turn them over."


@dataclass(frozen=True)
class Teaching:
    """`again` is the one face being taught anew. `order` is the lesson on its way to disk, and `name` its name.

    `newest` is the place of the last cube that taught a new face, which undo takes back.
    """

    set: str = ""
    again: str = ""
    order: int = 0
    name: str = ""
    newest: int | None = None
    last_seen: tuple[Crop, ...] | None = None
    then_quit: bool = False


@dataclass(frozen=True)
class Paused:
    set: str = "classic"


def _update(turn: Turn, **changes: object) -> None:
    turn.keep(replace(turn.table.note(Teaching), **changes))  # type: ignore[arg-type]


def _is_naming(table: Table) -> bool:
    return bool(table.note(Teaching).set) and table.note(Asking).place is not None


def _prompt(table: Table) -> str:
    teaching = table.note(Teaching)
    if teaching.again:
        return f"Put the {teaching.again} face up, alone in the tray."
    if _is_naming(table):
        return sentences(f"{table.note(Asking).whereabouts}: what is it?")
    return _THROW if teaching.set else ""


def check_camera(table: Table) -> None:
    if "camera" not in table.devices:
        raise Refusal("I have no camera. Connect one, or teach me from a folder: tablehand cubes teach.")


def clear_the_table(turn: Turn) -> None:
    if isinstance(turn.table.question, CubesQuestion):
        turn.say(f"{exchange.describe(turn.table, exchange.open_exchange(turn.table))} is put aside")
        exchange.close(turn)
    stories.check_table_is_free(turn.table)
    turn.keep(Teaching(), Asking(), Story())


def begin(turn: Turn, teaching: Teaching) -> None:
    check_camera(turn.table)
    clear_the_table(turn)
    turn.keep(teaching)
    if not teaching.again:
        turn.say(f"Teaching the {teaching.set} set", progress.left_to_teach(turn.table, teaching.set))
    turn.say(_prompt(turn.table))
    if not teaching.again and turn.table.note(NamerState).stage != "offline":
        turn.say("I'll ask you their names. To have me name them instead, say: learn my cubes")
    tray.look(turn, _PURPOSE)


def teach_cubes(turn: Turn, set_name: str = "", letters: Sequence[str] = (), then_quit: bool = False) -> None:
    current = turn.table.note(Teaching)
    name = set_name or "".join(letters) or current.set or turn.table.note(Paused).set
    begin(turn, Teaching(tidy(name, "set's name").casefold(), then_quit=then_quit or current.then_quit))


def stop_teaching(turn: Turn) -> None:
    teaching = turn.table.note(Teaching)
    if not (teaching.again or progress.is_complete(turn.table, teaching.set)):
        turn.say("Teaching paused", progress.left_to_teach(turn.table, teaching.set))
        turn.say("" if teaching.then_quit else "To go on, say: teach the cubes")
    else:
        turn.say("Teaching is over")
    _end(turn)


def _end(turn: Turn) -> None:
    teaching = turn.table.note(Teaching)
    turn.keep(Teaching(), Asking(), Paused(teaching.set))
    tray.stop_looking(turn, _PURPOSE)
    if teaching.then_quit:
        turn.emit(Quit())


def look_again(turn: Turn) -> None:
    _update(turn, last_seen=None)
    tray.look(turn, _PURPOSE, new_throw=False)


def _seen(turn: Turn, seen: CubesSeen) -> None:
    if not tray.is_answer(turn, seen, _PURPOSE):
        return
    teaching = turn.table.note(Teaching)
    if tray.is_no_news(seen, teaching.last_seen):
        turn.say(seen.trouble)
        stop_teaching(turn)
        return
    _update(turn, last_seen=seen.cubes, newest=None)
    if teaching.again:
        _seen_again(turn, seen.cubes, teaching)
        return
    cubes = [replace(cube, name=None) if is_guess(cube.name or "") else cube for cube in seen.cubes]
    poor = [cube for cube in cubes if cube.name is None and cube.flaw]
    turn.keep(Asking(tuple(replace(cube, name=tray.UNKNOWN) if cube in poor else cube for cube in cubes), seen.live))
    new = sum(cube.name is None for cube in cubes) - len(poor)
    turn.say(counted(new, "new face") if new else "Nothing new" if seen.cubes else "I see no picture cubes")
    turn.say(*(f"I'll skip one that is {cube.flaw}, {tray.where(seen.cubes, cube)}" for cube in poor[:2]))
    if new and seen.live:  # if the cubes are moved, their places are out of date
        tray.look(turn, _PURPOSE)
    _go_on(turn)


def _seen_again(turn: Turn, cubes: Sequence[Crop], teaching: Teaching) -> None:
    if len(cubes) == 1 and not cubes[0].flaw:
        turn.keep(Asking((replace(cubes[0], name=None),)))
        teach_face(turn, teaching.again, replace_it=True)
        return
    turn.say(f"That picture is {cubes[0].flaw}" if len(cubes) == 1 else f"I see {counted(len(cubes), 'cube')}")
    turn.say(_prompt(turn.table))
    tray.look(turn, _PURPOSE)


def _go_on(turn: Turn) -> None:
    table, name = turn.table, turn.table.note(Teaching).set
    if _is_naming(table):
        turn.say(_prompt(table))
    elif progress.is_complete(table, name):
        turn.say(f"That's the whole {name} set. Thank you")
        _end(turn)
    else:
        turn.say(progress.left_to_teach(table, name), progress.hint(table, name, table.note(Asking).cubes) or _THROW)
        tray.look(turn, _PURPOSE)


def teach_face(turn: Turn, name: str = "", letters: Sequence[str] = (), replace_it: bool = False) -> None:
    if _is_naming(turn.table):
        name, order = unknowns.face_name(name, letters), turn.new_order()
        _update(turn, order=order, name=name)
        turn.emit(
            TeachFace(order, turn.table.note(Teaching).set, name, turn.table.note(Asking).cube.picture, replace_it)
        )


def _taught(turn: Turn, changed: FacesChanged) -> None:
    teaching, place = turn.table.note(Teaching), turn.table.note(Asking).place
    if not changed.order or changed.order != teaching.order:
        return
    if changed.clash:
        anew = Command("teach_face", {"name": teaching.name, "replace_it": True})
        queries.confirm(turn, f"{changed.words} Give this one another name, or shall I replace that?", anew)
    elif teaching.again:
        turn.say(changed.words if changed.failed else f"I've learned the {teaching.again} again")
        _end(turn)
    elif changed.failed:
        turn.say(changed.words, _prompt(turn.table))
    else:
        is_new = len(progress.taught(turn.table, teaching.set)) > len(progress.taught(turn.before, teaching.set))
        faces = faces_called(teaching.name, progress.taught(turn.table, teaching.set))
        _update(turn, newest=place if is_new else None)
        unknowns.give_name(turn, faces[0].name if faces else teaching.name, set_name=teaching.set)
        turn.say(changed.words)
        _go_on(turn)


def skip_face(turn: Turn) -> None:
    unknowns.give_name(turn, tray.UNKNOWN)
    turn.say("Skipped")
    _go_on(turn)


def unteach_face(turn: Turn) -> None:
    teaching = turn.table.note(Teaching)
    if teaching.newest is None:
        raise Refusal("No name to take back. To mend an earlier one, say: forget, and then its name.")
    name = turn.table.note(Asking).cubes[teaching.newest].name or ""
    turn.emit(ForgetFace(0, teaching.set, name))
    unknowns.give_name(turn, None, teaching.newest)
    _update(turn, newest=None)
    turn.say(f"Not {name}", _prompt(turn.table))


def teaching_progress(turn: Turn) -> None:
    name = turn.table.note(Teaching).set
    turn.say(*progress.report(turn.table, [name] if name else []), _prompt(turn.table))


def _press(turn: Turn, button: Button) -> bool:
    teaching = turn.table.note(Teaching)
    if button is Button.BACK:
        (stop_teaching if teaching.newest is None else unteach_face)(turn)
    elif not _is_naming(turn.table) and button is Button.OK:
        look_again(turn)
    elif not _is_naming(turn.table):
        turn.say(_prompt(turn.table), "OK reads them as they lie, and back stops")
    elif name := unknowns.browse(turn, button, unknowns.suggestions(turn.table, teaching.set, untaught_only=True)):
        skip_face(turn) if name == SKIP else teach_face(turn, name)
    return True


def _camera_went(turn: Turn, change: Failed | CameraChanged) -> None:
    if tray.has_lost_sight(change):
        stop_teaching(turn)


def _settle(turn: Turn) -> None:
    table = turn.table
    if table.exchange or table.head.id != turn.before.head.id:
        turn.words.insert(0, "Teaching paused.")
        _end(turn)


def _situations(table: Table) -> list[str]:
    return ["teaching", *["teaching_name"] * _is_naming(table)]


TOPIC = Topic(
    commands=for_the_table(teach_cubes, stop_teaching, look_again, teach_face, skip_face, unteach_face),
    lookups=by_name(teaching_progress),
    during=(Teaching,),
    inputs={CubesSeen: _seen, FacesChanged: _taught, Failed: _camera_went, CameraChanged: _camera_went},
    press=_press,
    situations=_situations,
    prompt=_prompt,
    settle=_settle,
)
