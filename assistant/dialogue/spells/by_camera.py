"""A spell's cubes as the camera reads them. A wrong count, a tilt or a doubt is put right before any is announced."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from assistant.dialogue import queries
from assistant.dialogue.moves import exchange
from assistant.dialogue.moves.choices import SKIP
from assistant.dialogue.spells import gathering, tray, unknowns
from assistant.dialogue.spells.tray import Looking, Tray
from assistant.dialogue.spells.unknowns import Asking
from assistant.dialogue.table import Command, Table
from assistant.dialogue.topic import Topic, for_the_table
from assistant.dialogue.turn import Turn
from assistant.messages.controls import Button
from assistant.messages.cubes import Crop, CubesSeen, FacesGathered, FacesNamed
from assistant.messages.play import Failed, Recovered
from assistant.messages.sight import CameraChanged
from assistant.rules.questions import Answer, CubesQuestion
from assistant.rules.wording import counted, listed, sentences, spoken

_PURPOSE = "spell"
_OTHER_WAYS = "You can also call them out, or press OK and I'll roll"
_CALL_THEM = "Call out the cubes, or press OK and I'll roll."
_TRIES = 3


@dataclass(frozen=True)
class Watching:
    """`request` is what the thrower was last asked to do. `lifting` is how many cubes she was asked to pick up."""

    request: str = ""
    last_seen: tuple[Crop, ...] | None = None
    lifting: int = 0
    misses: int = 0


def watch(turn: Turn, question: CubesQuestion, *, new_throw: bool = True) -> None:
    request = f"Throw {spoken(question.count)} cubes."
    turn.keep(Watching(request), Asking())
    tray.drop_gathered(turn, _PURPOSE)
    turn.say(request if new_throw else "")
    turn.say(
        "I'll learn them as we play. Or press OK and I'll roll" if new_throw and not tray.is_taught(turn.table) else ""
    )
    tray.look(turn, _PURPOSE, new_throw=new_throw)


def stop_watching(turn: Turn) -> None:
    if turn.table.note(Watching).request:
        turn.keep(Watching(), Asking())
        tray.stop_looking(turn, _PURPOSE)


def request_of(table: Table) -> str:
    return table.note(Watching).request


def _is_naming(table: Table) -> bool:
    return bool(request_of(table)) and table.note(Asking).place is not None


def _seen(turn: Turn, seen: CubesSeen) -> None:
    question, watching = turn.table.question, turn.table.note(Watching)
    wanted_a_throw = turn.table.note(Looking).new_throw
    if not tray.is_answer(turn, seen, _PURPOSE) or not isinstance(question, CubesQuestion):
        return
    tray.drop_gathered(turn, _PURPOSE)
    if tray.is_no_news(seen, watching.last_seen):
        turn.say(seen.trouble)
        _request(turn, _CALL_THEM)
    elif seen.live and wanted_a_throw and (_is_being_lifted(turn.table, seen, question) or _is_old(turn.table, seen)):
        if len(seen.cubes) == question.count:
            turn.say("Those are the cubes that I read before. Throw again, or say: read the cubes.")
        tray.look(turn, _PURPOSE)
    elif fault := _fault(seen, question.count):
        turn.keep(Asking())
        turn.keep(Watching("", seen.cubes, sum(cube.tilted for cube in seen.cubes), watching.misses + 1))
        _request(turn, fault)
        turn.say(_OTHER_WAYS if watching.misses + 1 == _TRIES else "")
        tray.look(turn, _PURPOSE)
    elif gathering.is_worthwhile(turn.table, seen.cubes):
        turn.keep(Asking())
        gathering.gather(turn, _PURPOSE, seen)
    else:
        _take(turn, seen.cubes, seen.live)


def _take(turn: Turn, cubes: tuple[Crop, ...], live: bool) -> None:
    strangers = sum(cube.name is None for cube in cubes)
    tray.drop_gathered(turn, _PURPOSE)
    turn.keep(replace(turn.table.note(Watching), last_seen=None, lifting=strangers))
    turn.keep(Asking(cubes, live))
    turn.say(f"I see {counted(len(cubes), 'cube')}, and don't know {spoken(strangers)}" if strangers else "")
    if strangers and live:
        tray.look(turn, _PURPOSE)
    _go_on(turn)


def _learned(turn: Turn, news: FacesGathered | FacesNamed) -> None:
    if not (throw := tray.gathered_for(turn.table, _PURPOSE)):
        return
    if isinstance(news, FacesNamed) and news.trouble:
        tray.drop_gathered(turn, _PURPOSE)
        _request(turn, _CALL_THEM)
    elif throw.is_named:
        turn.say(gathering.caveat(throw.cubes) if isinstance(news, FacesNamed) else "")
        _take(turn, throw.cubes, throw.live)
    elif isinstance(news, FacesGathered) and throw.live:
        turn.say(counted(news.new, "new face") if news.new else "")
        _request(turn, "Leave them as they lie, and give me a moment.")
        tray.look(turn, _PURPOSE)


def _is_being_lifted(table: Table, seen: CubesSeen, question: CubesQuestion) -> bool:
    """She has the cube in her hand, and is about to throw it."""
    return 0 < question.count - len(seen.cubes) <= table.note(Watching).lifting


def _is_old(table: Table, seen: CubesSeen) -> bool:
    """The last throw, or what is left of it, nudged as it is gathered up."""
    old, now = table.note(Tray), Counter(cube.name for cube in seen.cubes if cube.name)
    return old.live and 2 * now.total() > len(seen.cubes) and now <= Counter(old.labels)


def _fault(seen: CubesSeen, wanted: int) -> str:
    count = len(seen.cubes)
    if not count:
        return sentences("Those are dice" if seen.dice else "I see no cubes", f"Throw {spoken(wanted)} picture cubes")
    if count < wanted:
        return f"I see {spoken(count)} of {spoken(wanted)}. Throw {spoken(wanted - count)} more, or spread them out."
    if count > wanted:
        return f"I see {spoken(count)} cubes, not {spoken(wanted)}. Take {spoken(count - wanted)} out."
    tilted = [tray.where(seen.cubes, cube) for cube in seen.cubes if cube.tilted]
    if len(tilted) > 1:
        return sentences(f"{spoken(len(tilted))} cubes are tilted: {listed(tilted)}", "Throw those again")
    return f"One cube is tilted, {tilted[0]}. Throw that one again." if tilted else ""


def _request(turn: Turn, request: str) -> None:
    turn.keep(replace(turn.table.note(Watching), request=request))
    turn.say(request)


def _go_on(turn: Turn) -> None:
    asking = turn.table.note(Asking)
    if asking.place is not None:
        _request(turn, sentences(f"{asking.whereabouts}: throw that one again, or tell me, what is it?"))
        return
    stop_watching(turn)
    turn.keep(Tray(asking.cubes, asking.live))
    exchange.answer(turn, Answer("cubes", words=turn.table.note(Tray).labels))


def name_cube(turn: Turn, name: str = "", letters: Sequence[str] = (), unsure: bool = False) -> None:
    """`unsure` is a bare line that is no known name, and may be a mistyped command."""
    asking, name = turn.table.note(Asking), unknowns.face_name(name, letters)
    if unsure:
        queries.confirm(turn, f"Call that cube {name}?", Command("name_cube", {"name": name}))
    elif _is_naming(turn.table):
        turn.say(name)
        unknowns.remember(turn, asking.cubes, asking.cube, name)
        unknowns.give_name(turn, name)
        _go_on(turn)


def leave_unknown(turn: Turn) -> None:
    unknowns.give_name(turn, tray.UNKNOWN)
    _go_on(turn)


def press(turn: Turn, button: Button) -> bool:
    if not _is_naming(turn.table) or button is Button.BACK:
        return False
    names = unknowns.suggestions(turn.table, unknowns.usual_set(turn.table.note(Asking).cubes), untaught_only=False)
    if (name := unknowns.browse(turn, button, names)) == SKIP:
        leave_unknown(turn)
    elif name:
        name_cube(turn, name)
    return True


def _camera_came_or_went(turn: Turn, change: CameraChanged | Failed | Recovered) -> None:
    """She may have thrown already, so the box doesn't roll for her unasked."""
    question = turn.table.question
    if not isinstance(question, CubesQuestion) or _is_naming(turn.table):
        return
    match change:
        case CameraChanged(works=True) | Recovered(device="camera"):
            watch(turn, question)
        case CameraChanged(works=False) | Failed(device="camera" | "cube reader"):
            _request(turn, _CALL_THEM)


def _settle(turn: Turn) -> None:
    if not isinstance(turn.table.question, CubesQuestion):
        stop_watching(turn)


TOPIC = Topic(
    commands=for_the_table(name_cube, leave_unknown),
    during=(Watching,),
    inputs={
        CubesSeen: _seen,
        **dict.fromkeys((FacesGathered, FacesNamed), _learned),
        **dict.fromkeys((CameraChanged, Failed, Recovered), _camera_came_or_went),
    },
    situations=lambda table: ["cube_unknown"] if _is_naming(table) else [],
    settle=_settle,
)
