"""Unaided teaching: she throws, and the box gathers and names the faces. Any stop is only a pause."""

from dataclasses import dataclass, replace

from assistant.dialogue.box.menu import is_by_button
from assistant.dialogue.spells import gathering, picture_model, progress, teaching, tray
from assistant.dialogue.table import Command, Table
from assistant.dialogue.topic import Topic, for_the_table
from assistant.dialogue.turn import Turn
from assistant.messages.controls import Button
from assistant.messages.cubes import Crop, CubesSeen, FacesGathered, FacesNamed
from assistant.messages.play import Failed, Quit
from assistant.messages.sight import CameraChanged
from assistant.rules.cubes import BOXED_SETS, is_guess
from assistant.rules.game import by_name
from assistant.rules.wording import counted, listed, spoken

_PURPOSE = "learning"
_THROW = "Throw all the cubes, or turn each one over."
_PATIENCE = 8


@dataclass(frozen=True)
class Learning:
    """`met` is every face seen since it began. `last_seen` is the last throw, and `most` the most cubes in any.

    `dry` counts the throws since the last new face, and `asked` is what she was last asked to do.
    """

    is_on: bool = False
    then_quit: bool = False
    met: tuple[Crop, ...] = ()
    last_seen: tuple[Crop, ...] | None = None
    most: int = 0
    dry: int = 0
    sets_said: frozenset[str] = frozenset()
    has_hedged: bool = False
    asked: str = ""


def learn_cubes(turn: Turn, then_quit: bool = False) -> None:
    teaching.check_camera(turn.table)
    if not tray.can_learn(turn.table):
        picture_model.offer(turn, Command("learn_cubes", {"then_quit": then_quit}))
        return
    then_quit = then_quit or turn.table.note(teaching.Teaching).then_quit
    teaching.clear_the_table(turn)
    turn.keep(Learning(is_on=True, then_quit=then_quit))
    turn.say("Learning your cubes", _THROW, "Back pauses" if is_by_button(turn) else "To stop, say pause")
    tray.look(turn, _PURPOSE)


def stop_learning(turn: Turn) -> None:
    turn.say("Learning paused", _left(turn.table), "What I've learned is kept, and I go on learning as you play")
    _end(turn)


def _end(turn: Turn) -> None:
    if turn.table.note(Learning).then_quit:
        turn.emit(Quit())
    turn.keep(Learning())
    tray.stop_looking(turn, _PURPOSE)


def look_to_learn(turn: Turn) -> None:
    tray.look(turn, _PURPOSE, new_throw=False)


def learning_progress(turn: Turn) -> None:
    turn.say(_left(turn.table), _prompt(turn.table))


def _waiting(table: Table) -> frozenset[str]:
    return table.note(tray.Gathering).waiting or frozenset()


def _unseen(table: Table) -> int | None:
    """None while there is nothing to reckon from."""
    learning = table.note(Learning)
    return progress.unseen(table, learning.met, _waiting(table), learning.most) if learning.met else None


def _left(table: Table) -> str:
    return f"{counted(left, 'face')} left" if (left := _unseen(table)) else ""


def _prompt(table: Table) -> str:
    if _unseen(table) == 0:
        return "That may be all. Give me a moment to name them."
    return progress.cubes_to_turn(table, table.note(tray.Gathering).cubes, _unseen(table)) or _THROW


def _seen(turn: Turn, seen: CubesSeen) -> None:
    if not tray.is_answer(turn, seen, _PURPOSE):
        return
    learning = turn.table.note(Learning)
    if tray.is_no_news(seen, learning.last_seen):
        turn.say(seen.trouble)
        stop_learning(turn)
        return
    turn.keep(replace(learning, last_seen=seen.cubes))
    if seen.cubes:
        gathering.gather(turn, _PURPOSE, seen)
    else:
        turn.say("Those are dice" if seen.dice else "I see no picture cubes", _THROW)
        tray.look(turn, _PURPOSE)


def _gathered(turn: Turn, gathered: FacesGathered) -> None:
    if not (throw := tray.gathered_for(turn.table, _PURPOSE)) or throw.order != gathered.order:
        return
    learning, cubes = turn.table.note(Learning), gathered.cubes
    met = {cube.key: cube for cube in (*learning.met, *cubes) if cube.key}
    most, dry = max(learning.most, sum(bool(cube.key) for cube in cubes)), 0 if gathered.new else learning.dry + 1
    if throw.live and not gathered.new and len(cubes) < learning.most:  # she has one in her hand
        tray.look(turn, _PURPOSE)
        return
    turn.keep(replace(learning, met=tuple(met.values()), most=most, dry=dry))
    turn.say(counted(gathered.new, "new face") if gathered.new else "Nothing new")
    for cube in [cube for cube in cubes if not cube.key][:2]:
        turn.say(f"One is {cube.flaw}, {tray.where(cubes, cube)}")
    if throw.live or not _waiting(turn.table):
        _go_on(turn)


def _named(turn: Turn, named: FacesNamed) -> None:
    learning = turn.table.note(Learning)
    if named.trouble:
        stop_learning(turn)
        return
    met, new = gathering.renamed(learning.met, named.namings), [each for each in named.namings if each.is_new]
    sets = {each.set for each in new if each.set in BOXED_SETS and not is_guess(each.name)} - learning.sets_said
    if sets:
        turn.say(f"These are from the {listed(sorted(sets))} set{'s' * (len(sets) > 1)}")
    if 3 * sum(each.set not in BOXED_SETS for each in new) > len(new) > 2 and "" not in learning.sets_said:
        turn.say("I have no list for some of these cubes, so I can only guess, or give numbers")
        sets.add("")
    names = list(dict.fromkeys(each.name for each in reversed(new)))
    turn.say(f"I've learned {listed(names)}" if names else "")
    hedges = any(map(is_guess, names))
    turn.say("Maybe means that I'm not sure" if hedges and not learning.has_hedged else "")
    turn.keep(replace(learning, met=met, sets_said=learning.sets_said | sets, has_hedged=learning.has_hedged or hedges))
    throw = tray.gathered_for(turn.table, _PURPOSE)
    is_held_up = throw and not throw.live and _waiting(turn.before)
    if not _waiting(turn.table) and (is_held_up or _unseen(turn.table) == 0 or _prompt(turn.table) != learning.asked):
        _go_on(turn)


def _go_on(turn: Turn) -> None:
    table, learning = turn.table, turn.table.note(Learning)
    if _unseen(table) == 0 and not _waiting(table):
        turn.say("That's every face of these cubes", *progress.report(table, {cube.set for cube in learning.met}))
        _end(turn)
        return
    turn.say(_left(table), _prompt(table))
    turn.keep(replace(learning, asked=_prompt(table)))
    if learning.dry == _PATIENCE:
        turn.say(f"That's {spoken(_PATIENCE)} with nothing new. You can pause, and I'll learn the rest as you play")
    tray.look(turn, _PURPOSE)


def _press(turn: Turn, button: Button) -> bool:
    if button is Button.BACK:
        stop_learning(turn)
    elif button is Button.OK:
        look_to_learn(turn)
    else:
        turn.say(_left(turn.table), _prompt(turn.table), "OK reads them as they lie, and back pauses")
    return True


def _camera_went(turn: Turn, change: Failed | CameraChanged) -> None:
    if tray.has_lost_sight(change):
        stop_learning(turn)


def _settle(turn: Turn) -> None:
    table = turn.table
    has_moved_on = table.exchange or table.head.id != turn.before.head.id or table.note(teaching.Teaching).set
    if has_moved_on or table.note(tray.Looking).purpose not in ("", _PURPOSE):
        turn.words.insert(0, "Learning paused.")
        _end(turn)


TOPIC = Topic(
    commands=for_the_table(learn_cubes, stop_learning, look_to_learn),
    lookups=by_name(learning_progress),
    during=(Learning,),
    inputs={
        CubesSeen: _seen,
        FacesGathered: _gathered,
        FacesNamed: _named,
        Failed: _camera_went,
        CameraChanged: _camera_went,
    },
    press=_press,
    situations=lambda _: ["learning"],
    prompt=_prompt,
    settle=_settle,
)
