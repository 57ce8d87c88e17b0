"""Hands a throw's new faces over to be named unaided, and follows the cubes until they are."""

from collections.abc import Sequence
from dataclasses import replace

from assistant.dialogue.spells import progress, tray
from assistant.dialogue.spells.tray import Gathering
from assistant.dialogue.table import Table
from assistant.dialogue.topic import Topic
from assistant.dialogue.turn import Turn
from assistant.messages.cubes import Crop, CubesSeen, FacesGathered, FacesNamed, LearnFaces, Naming
from assistant.rules.cubes import BOXED_SETS, is_guess
from assistant.rules.wording import spoken


def is_worthwhile(table: Table, cubes: Sequence[Crop]) -> bool:
    """In play. Among whole sets, a cube that nearly matches is a poor view, and is better thrown again."""
    if not tray.can_learn(table):
        return False
    is_whole = all(progress.is_whole(table, cube.set) for cube in cubes if cube.name)
    return not is_whole or any(cube.is_strange and not cube.flaw for cube in cubes)


def gather(turn: Turn, purpose: str, seen: CubesSeen) -> None:
    order = turn.new_order()
    turn.keep(Gathering(order, purpose, seen.cubes, seen.live))
    turn.emit(LearnFaces(order, seen.cubes, seen.live))


def renamed(cubes: Sequence[Crop], namings: Sequence[Naming]) -> tuple[Crop, ...]:
    now = {naming.key: naming for naming in namings}
    return tuple(
        replace(cube, name=now[cube.key].name, set=now[cube.key].set) if cube.key in now else cube for cube in cubes
    )


def caveat(cubes: Sequence[Crop]) -> str:
    """Said before cubes that have just been named."""
    guesses = [cube for cube in cubes if is_guess(cube.name or "")]
    if 3 * sum(cube.set not in BOXED_SETS for cube in guesses) > len(cubes):
        return "I have no list for some of these cubes, so I can only guess, or give numbers"
    return f"I'm not sure of {spoken(len(guesses))}" if guesses else ""


def _gathered(turn: Turn, gathered: FacesGathered) -> None:
    if (gathering := turn.table.note(Gathering)).order == gathered.order:
        turn.keep(replace(gathering, cubes=gathered.cubes, waiting=gathered.waiting))


def _named(turn: Turn, named: FacesNamed) -> None:
    turn.say(named.trouble)
    if (gathering := turn.table.note(Gathering)).waiting is not None:
        waiting = gathering.waiting - {naming.key for naming in named.namings}
        turn.keep(replace(gathering, cubes=renamed(gathering.cubes, named.namings), waiting=waiting))


TOPIC = Topic(inputs={FacesGathered: _gathered, FacesNamed: _named})
