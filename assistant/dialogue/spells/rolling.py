"""Getting the nine cubes: rolled by the box, or thrown and called out."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from assistant.dialogue import exchange
from assistant.dialogue.spells.naming import CubeRef, cubes_in_play, names_for, places_of
from assistant.dialogue.table import Table
from assistant.dialogue.topic import Lists, QuestionKind, Topic
from assistant.dialogue.turn import Turn
from assistant.messages.controls import Button
from assistant.messages.play import Roll, Rolled
from assistant.rules.cubes import CUBES_IN_A_THROW, Face, faces_called
from assistant.rules.game import by_name
from assistant.rules.limits import MAX_NAME
from assistant.rules.questions import Answer, CubesQuestion
from assistant.rules.refusal import Refusal
from assistant.rules.wording import counted, spoken

_FACES_ON_A_CUBE = 6


@dataclass(frozen=True)
class Calling:
    """Cubes called out so far, for people who give them a few at a time; or the box's own roll."""

    cubes: tuple[str, ...] = ()
    order: int = 0


def _prompt(table: Table, question: CubesQuestion) -> str:
    if so_far := table.note(Calling).cubes:
        return f"{counted(question.count - len(so_far), 'more cube')}."
    return f"Throw {spoken(question.count)} cubes and call them out."


def _pose(turn: Turn, question: CubesQuestion) -> None:
    turn.keep(Calling())
    if turn.table.dice_source == "box":
        roll_cubes(turn)
    else:
        turn.say(_prompt(turn.table, question))


def _bag(table: Table, question: CubesQuestion) -> list[list[Face]]:
    """The cubes to draw from. Where a set's cubes aren't known, its faces are dealt out six to a cube."""
    for sets in (question.sets, (*question.sets, "classic"), ("classic",)):
        cubes: dict[tuple[str, int], list[Face]] = {}
        for index, face in enumerate(face for face in table.faces if face.set in sets):
            cubes.setdefault((face.set, face.cube or -1 - index // _FACES_ON_A_CUBE), []).append(face)
        if len(cubes) >= question.count:
            break
    return list(cubes.values())


def roll_cubes(turn: Turn) -> None:
    question = turn.table.question
    assert isinstance(question, CubesQuestion)
    size, order = len(_bag(turn.table, question)), turn.new_order()
    turn.keep(Calling(order=order))
    # First which cube leaves the shrinking bag, then a die whose sides divide evenly among any cube's faces.
    turn.emit(Roll(order, (*range(size, size - question.count, -1), *[60] * question.count)))
    turn.awaits_roll = True


def _rolled(turn: Turn, rolled: Rolled) -> None:
    question = turn.table.question
    if not isinstance(question, CubesQuestion) or rolled.order != turn.table.note(Calling).order:
        return
    bag = _bag(turn.table, question)
    drawn = [bag.pop(draw - 1) for draw in rolled.faces[: question.count]]
    tops = [cube[up % len(cube)] for cube, up in zip(drawn, rolled.faces[question.count :], strict=True)]
    turn.keep(Calling())
    exchange.answer(turn, Answer(question.key, words=tuple(face.name for face in tops)))


def call_cubes(turn: Turn, cubes: Sequence[str] = (), typed: str = "") -> None:
    """`typed` is a list with commas, which may name faces that the box doesn't know."""
    table = turn.table
    waiting = exchange.open_exchange(table)
    pieces = [piece.strip().casefold() for piece in re.split(r"[,;.]|\band\b", typed)]
    called = (*cubes, *(re.sub(r"^(an?|the) ", "", piece) for piece in pieces if piece))
    if any(len(name) > MAX_NAME for name in called):
        raise Refusal(f"A cube's name has at most {MAX_NAME} letters. Put commas between the cubes.")
    if waiting.draft or any(answer.key == "pick" for answer in waiting.answers):
        raise Refusal("Picking has begun. To mend one cube, say: that's not a cane, it's an arrow.")
    if len(called) < CUBES_IN_A_THROW:
        called = (*table.note(Calling).cubes, *called)
    if len(called) < CUBES_IN_A_THROW and isinstance(table.question, CubesQuestion) and not typed:
        turn.keep(Calling(called))
        turn.say(_prompt(turn.table, table.question))
        return
    if len(called) != CUBES_IN_A_THROW:
        raise Refusal(f"That's {counted(len(called), 'cube')}. I need {spoken(CUBES_IN_A_THROW)}.")
    turn.keep(Calling())
    answers = tuple(answer for answer in waiting.answers if answer.key != "cubes")
    exchange.advance(turn, replace(waiting, answers=(*answers, Answer("cubes", words=called))))


def correct_cube(turn: Turn, cube: CubeRef, name: str) -> None:
    waiting, cubes = exchange.open_exchange(turn.table), list(cubes_in_play(turn.table))
    place = places_of(turn.table, cube)[0]
    if len(name) > MAX_NAME:
        raise Refusal(f"A cube's name has at most {MAX_NAME} letters.")
    was, cubes[place] = cubes[place], name.casefold()
    answers = tuple(replace(a, words=tuple(cubes)) if a.key == "cubes" else a for a in waiting.answers)
    exchange.advance(turn, replace(waiting, answers=answers))
    turn.must_pose = False
    turn.say(f"Number {spoken(place + 1)} is {cubes[place]}, not {was}")


def describe_cube(turn: Turn, cube: CubeRef) -> None:
    table = turn.table
    label = cubes_in_play(table)[places_of(table, cube)[0]] if isinstance(cube, int) else cube
    descriptions = [face.description for face in faces_called(label, table.faces) if face.description]
    turn.say(" Or: ".join(descriptions) or f"I have no description of the {label}")


def identify_cube(turn: Turn, cube: CubeRef) -> None:
    place = places_of(turn.table, cube)[0]
    turn.say(f"{cubes_in_play(turn.table)[place]}, {spoken(place + 1)}")


def locate_cube(turn: Turn, cube: CubeRef) -> None:
    place = places_of(turn.table, cube)[0]
    turn.say(f"I didn't see these cubes thrown. It's number {spoken(place + 1)}")


def absent_cube(turn: Turn, cube: str) -> None:
    raise Refusal(f"There's no {cube} among the cubes.")


def _press(turn: Turn, question: CubesQuestion, button: Button) -> bool:
    if button is Button.OK:
        roll_cubes(turn)
    elif button is not Button.BACK:
        turn.say(_prompt(turn.table, question), "Or press OK and I'll roll.")
    return button is not Button.BACK


def _lists(table: Table) -> Lists:
    names = {name for face in table.faces for name in face.names} | set(cubes_in_play(table))
    here = {name for label in cubes_in_play(table) for name in names_for(table, label)}
    return {
        "cube_here": [(name, name) for name in sorted(here)],
        "cube_absent": [(face.name, face.name) for face in table.faces if face.name not in here],
        "face": [(name, name) for name in sorted(names)],
        "cube_set": [(name, name) for name in sorted({face.set for face in table.faces})],
    }


TOPIC = Topic(
    commands=by_name(roll_cubes, call_cubes, correct_cube, describe_cube, identify_cube, locate_cube, absent_cube),
    inputs={Rolled: _rolled},
    questions={CubesQuestion: QuestionKind("cubes", _prompt, _pose, _press)},
    lists=_lists,
)
