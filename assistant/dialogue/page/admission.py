"""Letting phones in: the spoken address and code, and the GM's view, which only the box itself can allow."""

from assistant.dialogue import queries
from assistant.dialogue.page.taps import Moments
from assistant.dialogue.table import Command
from assistant.dialogue.topic import Topic
from assistant.dialogue.turn import Turn
from assistant.messages.view import AdmitGm, GmAsked, TellAddress
from assistant.rules.game import by_name
from assistant.rules.refusal import Refusal
from assistant.rules.wording import spoken


def tell_address(turn: Turn) -> None:
    if "web" not in turn.table.devices:
        raise Refusal("The page is off. Start me with the web option to turn it on.")
    turn.emit(TellAddress())


def admit_gm(turn: Turn, number: int) -> None:
    if turn.table.note(Moments).tap:
        turn.say("A phone can't allow that. Answer at the box.")
        _ask(turn, GmAsked(number))
    else:
        turn.emit(AdmitGm(number))


def _ask(turn: Turn, asked: GmAsked) -> None:
    prompt = f"The phone showing {spoken(asked.number)} asks for the GM's view. Allow it?"
    queries.confirm(turn, prompt, Command("admit_gm", {"number": asked.number}))


TOPIC = Topic(commands=by_name(tell_address, admit_gm), inputs={GmAsked: _ask})
