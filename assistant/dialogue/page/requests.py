"""What phones need of the box itself: its address, leave to open the GM's view, and the campaign to download."""

from assistant.dialogue import queries
from assistant.dialogue.table import Command
from assistant.dialogue.topic import Topic, for_the_table
from assistant.dialogue.turn import Turn
from assistant.messages.view import AdmitGm, Download, DownloadAsked, GmAsked, Tapped, TellAddress
from assistant.rules.refusal import Refusal
from assistant.rules.wording import spoken


def tell_address(turn: Turn) -> None:
    if "web" not in turn.table.devices:
        raise Refusal("The page is off. Start me with the web option to turn it on.")
    turn.emit(TellAddress())


def admit_gm(turn: Turn, number: int) -> None:
    if isinstance(turn.cause, Tapped):
        turn.say("A phone can't allow that. Answer at the box.")
        _ask(turn, GmAsked(number))
    else:
        turn.emit(AdmitGm(number))


def _ask(turn: Turn, asked: GmAsked) -> None:
    prompt = f"The phone showing {spoken(asked.number)} asks for the GM's view. Allow it?"
    queries.confirm(turn, prompt, Command("admit_gm", {"number": asked.number}))


def _download(turn: Turn, asked: DownloadAsked) -> None:
    turn.emit(Download(asked.ticket, asked.kind, turn.table.campaign, turn.table.history))


TOPIC = Topic(commands=for_the_table(tell_address, admit_gm), inputs={GmAsked: _ask, DownloadAsked: _download})
