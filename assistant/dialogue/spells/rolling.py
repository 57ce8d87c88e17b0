"""Asks for a spell's cubes from the camera or the players, or rolls the box's own."""

from dataclasses import dataclass, replace

from assistant.dialogue import queries
from assistant.dialogue.moves import exchange
from assistant.dialogue.spells import bag, by_camera, calling, picture_model, story_rolls, tray
from assistant.dialogue.table import Table
from assistant.dialogue.topic import QuestionKind, Topic, for_the_table
from assistant.dialogue.turn import Turn
from assistant.messages.controls import Button
from assistant.messages.play import Roll, Rolled
from assistant.messages.records import DiceSource
from assistant.rules.cubes import CUBES_IN_A_THROW
from assistant.rules.intents import intent
from assistant.rules.questions import Answer, CubesQuestion

_SOURCES = {
    "box": "I'll roll the cubes.",
    "camera": "I'll read the cubes with the camera.",
    "called": "You throw the cubes, and call them out.",
}


@dataclass(frozen=True)
class Rolling:
    order: int = 0
    told_how_to_teach: bool = False


@dataclass(frozen=True)
class _Leave:
    """It `is_awaited` while she is asked whether to fetch the picture model."""

    is_awaited: bool = False


def _source(table: Table) -> DiceSource:
    wanted = exchange.open_exchange(table).source or table.cube_source
    if wanted in (None, "camera") and tray.can_read(table):
        return "camera"
    source = wanted or table.dice_source
    return "called" if source == "camera" else source


def _prompt(table: Table, question: CubesQuestion) -> str:
    return by_camera.request_of(table) or calling.prompt(table, question)


def _pose(turn: Turn, question: CubesQuestion) -> None:
    table, source = turn.table, _source(turn.table)
    turn.keep(calling.Calling())
    by_camera.stop_watching(turn)
    is_stuck = "camera" in table.devices and not tray.can_read(table)
    if is_stuck and not table.note(Rolling).told_how_to_teach:
        asks = picture_model.can_offer(table) and table.cube_source in (None, "camera")
        turn.keep(Rolling(told_how_to_teach=True), _Leave(asks))
        if asks:
            picture_model.offer(turn, otherwise="Either way, this spell needn't wait")
            return
        turn.say(tray.how_to_teach(table), "For now I'll roll" if source == "box" else "")
    if source == "box":
        roll_cubes(turn)
    elif source == "camera":
        by_camera.watch(turn, question)
    else:
        turn.say(calling.prompt(turn.table, question))
        turn.say("Or press OK and I'll roll" if is_stuck else "")


def _settle(turn: Turn) -> None:
    """The spell goes on whatever she answered."""
    if turn.table.has(_Leave) and not turn.table.note(queries.Query).options:
        turn.keep(_Leave())
        if isinstance(question := turn.table.question, CubesQuestion):
            turn.say("For now I'll roll" if _source(turn.table) == "box" else "")
            _pose(turn, question)


def _bag(table: Table, question: CubesQuestion) -> list[bag.Cube]:
    return bag.enough_cubes(table, question.sets, CUBES_IN_A_THROW)


@intent(exact=True, offered=True)
def roll_cubes(turn: Turn) -> None:
    """For the open spell, or else for a story."""
    if not isinstance(question := turn.table.question, CubesQuestion):
        story_rolls.roll_story(turn)
        return
    by_camera.stop_watching(turn)
    order = turn.new_order()
    turn.keep(replace(turn.table.note(Rolling), order=order), _Leave())
    turn.emit(Roll(order, bag.dice_to_roll(_bag(turn.table, question), CUBES_IN_A_THROW)))
    turn.awaits_roll = True


def _rolled(turn: Turn, rolled: Rolled) -> None:
    if rolled.order == turn.table.note(Rolling).order and isinstance(question := turn.table.question, CubesQuestion):
        turn.keep(calling.Calling())
        exchange.answer(turn, Answer(question.key, words=bag.tops(_bag(turn.table, question), rolled.faces)))


def set_cube_source(turn: Turn, source: DiceSource) -> None:
    """Whoever asks for real cubes where the camera can't read them is asked to call them out."""
    if source == "camera" and not tray.can_read(turn.table):
        turn.say(
            tray.how_to_teach(turn.table) if "camera" in turn.table.devices else "I have no camera", _SOURCES["called"]
        )
    else:
        turn.say(_SOURCES[source])
    turn.change(cube_source=source)
    if isinstance(turn.table.question, CubesQuestion):
        exchange.set_source(turn, None)


def _press(turn: Turn, question: CubesQuestion, button: Button) -> bool:
    if by_camera.press(turn, button):
        return True
    if button is Button.OK:
        roll_cubes(turn)
    elif button is Button.SWAP and tray.can_read(turn.table):
        by_camera.watch(turn, question, new_throw=False)
    elif button is not Button.BACK:
        prompt = _prompt(turn.table, question)
        turn.say(prompt, "" if "OK" in prompt else "Or press OK and I'll roll.")
        turn.say("Swap reads them as they lie" if tray.can_read(turn.table) else "")
    return button is not Button.BACK


TOPIC = Topic(
    commands=for_the_table(roll_cubes, set_cube_source),
    questions={CubesQuestion: QuestionKind("cubes", _prompt, _pose, _press)},
    during=(CubesQuestion, _Leave),
    inputs={Rolled: _rolled},
    settle=_settle,
)
