"""Reading out the cubes of the open spell, or else whatever lies in the tray, for plain storytelling."""

from assistant.dialogue import exchange
from assistant.dialogue.spells import by_camera, tray
from assistant.dialogue.spells.naming import Story, cubes_in_play
from assistant.dialogue.table import Table
from assistant.dialogue.topic import Topic
from assistant.dialogue.turn import Turn
from assistant.messages.cubes import CubesSeen
from assistant.rules.cubes import in_threes
from assistant.rules.game import by_name
from assistant.rules.intents import intent
from assistant.rules.questions import CubesQuestion, PickQuestion, SwapQuestion
from assistant.rules.refusal import Refusal
from assistant.rules.wording import counted, spoken

_PURPOSE = "story"
_MOST_DOUBTS_PLACED = 3


def check_table_is_free(table: Table) -> None:
    if table.exchange:
        raise Refusal(f"We're in the middle of {exchange.describe(table, table.exchange)}. Finish or cancel it first.")


@intent(offered=True)
def read_cubes(turn: Turn) -> None:
    table = turn.table
    is_virtual = table.note(Story).cubes and table.note(Story).cubes != table.note(tray.Tray).labels
    if isinstance(table.question, PickQuestion | SwapQuestion) or (is_virtual and not tray.can_read(table)):
        turn.say(in_threes(cubes_in_play(table)))
        return
    if table.exchange is None and not tray.can_read(table) and (last := _last_spell(table)):
        turn.say("The last spell's cubes", in_threes(last))
        return
    tray.check_can_read(table)
    if isinstance(table.question, CubesQuestion):
        by_camera.watch(turn, table.question, new_throw=False)
    else:
        check_table_is_free(table)
        tray.look(turn, _PURPOSE, new_throw=False)


def _last_spell(table: Table) -> tuple[str, ...]:
    return next((answer.words for answer in table.head.answers if answer.key == "cubes"), ())


def tell(turn: Turn, cubes: tuple[str, ...]) -> None:
    turn.keep(Story(cubes))
    turn.say(in_threes(cubes))


def _seen(turn: Turn, seen: CubesSeen) -> None:
    if not tray.is_answer(turn, seen, _PURPOSE):
        return
    if not seen.cubes:
        turn.say(seen.trouble or ("I see only dice." if seen.dice else "I see no cubes."))
        return
    turn.keep(tray.Tray(seen.cubes, seen.live))
    turn.say(counted(len(seen.cubes), "cube"))
    tell(turn, turn.table.note(tray.Tray).labels)
    doubts = [(number, cube) for number, cube in enumerate(seen.cubes, 1) if not cube.name]
    for number, cube in doubts[:_MOST_DOUBTS_PLACED]:
        turn.say(f"Number {spoken(number)} is {'tilted' if cube.tilted else 'unknown'}, {tray.where(seen.cubes, cube)}")
    if strangers := [number for number, cube in doubts if not cube.tilted]:
        turn.say(f"To name it, say: number {spoken(strangers[0])} is, and then its name")


def _settle(turn: Turn) -> None:
    """A story's cubes stand until the game moves on."""
    table, before = turn.table, turn.before
    if table.note(Story).cubes and (table.head.id, table.exchange) != (before.head.id, before.exchange):
        turn.keep(Story())


TOPIC = Topic(
    commands=by_name(read_cubes),
    inputs={CubesSeen: _seen},
    situations=lambda table: ["cubes_read"] if table.note(Story).cubes else [],
    settle=_settle,
)
