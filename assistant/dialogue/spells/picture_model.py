"""The model that names faces unaided: asking leave to fetch it, and saying how that goes."""

from dataclasses import dataclass

from assistant.dialogue import queries
from assistant.dialogue.box.menu import is_by_button
from assistant.dialogue.table import Command, Table
from assistant.dialogue.topic import Topic, for_the_table
from assistant.dialogue.turn import Turn
from assistant.messages.cubes import FetchNamer, NamerState
from assistant.rules.refusal import Refusal
from assistant.rules.wording import sentences, spoken

WITHOUT_IT = sentences(
    "Without it I can roll my own cubes, or take in a set from another box",
    "Or a sighted friend can say: teach the cubes",
)
_SO_FAR = ("", "A quarter", "Half", "Three quarters")


@dataclass(frozen=True)
class Wanted:
    """What to do when the model has come, if the table is free then."""

    command: Command | None = None


def can_offer(table: Table) -> bool:
    return "camera" in table.devices and table.note(NamerState).stage == "absent"


def offer(turn: Turn, then: Command | None = None, otherwise: str = "") -> None:
    state = turn.table.note(NamerState)
    if state.stage == "fetching":
        turn.keep(Wanted(then))
        turn.say("I'm still fetching the picture model, and will say when it's here")
    elif state.stage == "offline":
        raise Refusal(f"To name cubes by myself I need a picture model, and I'm set to stay offline. {WITHOUT_IT}")
    else:
        turn.keep(Wanted(then))
        size = f"{spoken(state.megabytes)} megabytes"
        turn.say(f"I can learn your cubes by myself, with a picture model from the internet: {size}, once", otherwise)
        queries.confirm(turn, "Shall I fetch it?", Command("fetch_picture_model", {}))
        turn.say("OK for yes, back for no" if is_by_button(turn) else "")


def fetch_picture_model(turn: Turn) -> None:
    turn.keep(NamerState("fetching", turn.table.note(NamerState).megabytes))
    turn.emit(FetchNamer())
    turn.say("Fetching it. You can play meanwhile")


def _changed(turn: Turn, state: NamerState) -> None:
    was, then = turn.table.note(NamerState), turn.table.note(Wanted).command
    turn.keep(state)
    if state.trouble:
        turn.say(state.trouble, WITHOUT_IT)
    elif state.stage == "fetching":
        turn.say(f"{_SO_FAR[state.quarters]} of the picture model is here")
    elif was.stage == "fetching":
        turn.keep(Wanted())
        turn.say("The picture model is ready")
        if then and not turn.table.exchange:
            turn.do(then)
        else:
            turn.say("From the next spell on, throw your own cubes")


TOPIC = Topic(commands=for_the_table(fetch_picture_model), inputs={NamerState: _changed})
