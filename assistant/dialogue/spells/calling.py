"""Cubes that the players call out, and corrections to any cube. Each keeps the name that the player used."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from assistant.dialogue.moves import exchange
from assistant.dialogue.spells import by_camera, unknowns
from assistant.dialogue.spells.naming import CubeRef, Story, crops_in_play, cubes_in_play, places_of
from assistant.dialogue.spells.tray import Tray
from assistant.dialogue.table import Table
from assistant.dialogue.topic import Topic, for_the_table
from assistant.dialogue.turn import Turn
from assistant.rules.cubes import CUBES_IN_A_THROW
from assistant.rules.questions import Answer, CubesQuestion, PickQuestion, SwapQuestion
from assistant.rules.refusal import Refusal
from assistant.rules.wording import counted, spoken


@dataclass(frozen=True)
class Calling:
    """Cubes called out so far, for people who give them a few at a time."""

    cubes: tuple[str, ...] = ()


def prompt(table: Table, question: CubesQuestion) -> str:
    if so_far := table.note(Calling).cubes:
        return f"{counted(question.count - len(so_far), 'more cube')}."
    return f"Throw {spoken(question.count)} cubes and call them out."


def _split(typed: str) -> list[str]:
    """A name may have "and" in it, as "skull and crossbones" has, so that parts names only if commas fall short."""
    pieces = [re.sub(r"^and\b", "", piece.strip().casefold()).strip() for piece in re.split(r"[,;.]", typed)]
    pieces = [piece for piece in pieces if piece]
    while len(pieces) < CUBES_IN_A_THROW and (joined := [at for at, piece in enumerate(pieces) if " and " in piece]):
        pieces[joined[-1] : joined[-1] + 1] = pieces[joined[-1]].rsplit(" and ", 1)
    if len(pieces) != CUBES_IN_A_THROW:
        raise Refusal(f"That's {counted(len(pieces), 'cube')}. I need nine, with commas between them.")
    return [unknowns.face_name(piece) for piece in pieces]


def call_cubes(turn: Turn, cubes: Sequence[str] = (), typed: str = "") -> None:
    """`typed` is a list with commas, which may name faces that the box doesn't know."""
    table = turn.table
    waiting = exchange.open_exchange(table)
    if waiting.draft or any(answer.key == "pick" for answer in waiting.answers):
        raise Refusal("Picking has begun. To mend one cube, say: that's not a cane, it's an arrow.")
    called = tuple(_split(typed) if typed else cubes)
    if len(called) < CUBES_IN_A_THROW:
        called = (*table.note(Calling).cubes, *called)
    if len(called) < CUBES_IN_A_THROW and isinstance(table.question, CubesQuestion):
        by_camera.stop_watching(turn)
        turn.keep(Calling(called))
        turn.say(", ".join(cubes), prompt(turn.table, table.question))
        return
    turn.keep(Calling())
    if len(called) != CUBES_IN_A_THROW:
        raise Refusal(f"That's {counted(len(called), 'cube')}. I need nine, so call them all again.")
    answers = tuple(answer for answer in waiting.answers if answer.key != "cubes")
    exchange.advance(turn, replace(waiting, answers=(*answers, Answer("cubes", words=called))))


def relabel(turn: Turn, place: int, name: str, key: str = "") -> None:
    """Changes what one cube in play is called, and nothing else. With its `key`, the box may change it again."""
    table, cubes = turn.table, list(cubes_in_play(turn.table))
    cubes[place] = name
    if crops := list(crops_in_play(table)):
        crops[place] = replace(crops[place], name=name, key=key)
        turn.keep(replace(table.note(Tray), cubes=tuple(crops)))
    if isinstance(table.question, PickQuestion | SwapQuestion):
        waiting = exchange.open_exchange(table)
        answers = (Answer("cubes", words=tuple(cubes)), *(each for each in waiting.answers if each.key != "cubes"))
        exchange.advance(turn, replace(waiting, answers=answers))
        turn.must_pose = False
    else:
        turn.keep(replace(table.note(Story), cubes=tuple(cubes)))


def correct_cube(turn: Turn, cube: CubeRef, name: str) -> None:
    places, name = places_of(turn.table, cube), unknowns.face_name(name)
    if len(places) > 1:
        raise Refusal(
            f"More than one cube is {cube}. Say it by number, like: number {spoken(places[0] + 1)} is {name}."
        )
    was, crops = cubes_in_play(turn.table)[places[0]], crops_in_play(turn.table)
    relabel(turn, places[0], name)
    turn.say(f"Number {spoken(places[0] + 1)} is {name}" + f", not {was}" * (was != name))
    if crops and was != name:
        unknowns.remember(turn, crops, crops[places[0]], name)


TOPIC = Topic(commands=for_the_table(call_cubes, correct_cube))
