"""Starting up, devices that come and go, and mishaps."""

from dataclasses import dataclass

from assistant.dialogue.box import tour
from assistant.dialogue.moves import exchange
from assistant.dialogue.topic import Topic
from assistant.dialogue.turn import Turn
from assistant.messages.box import Mishap
from assistant.messages.play import Failed, Noticed, Recovered, Started, Unreadable
from assistant.rules.questions import DiceQuestion, TrayQuestion
from assistant.rules.refusal import Refusal


@dataclass(frozen=True)
class Saving:
    """`stranded` means that the disk refuses this campaign, which goes on in memory."""

    stranded: bool = False


def _started(turn: Turn, started: Started) -> None:
    table = turn.table
    turn.say(f"Ready. {table.game.title}, campaign {table.campaign}", *started.notices)
    turn.say("Hands-free is on" if table.hands_free and "camera" in table.devices else "")
    tour.welcome(turn)
    if (waiting := table.exchange) is None:
        return
    what = exchange.describe(table, waiting)
    try:
        question = exchange.needs(table, waiting) if waiting.rules_version == table.game.rules_version else None
    except Refusal:
        question = None
    if question is None:
        turn.say(f"{what} was left open under other rules, so start it again")
        exchange.close(turn)
    else:
        turn.say(f"We're in the middle of {what}")
        turn.change(question=question)
        turn.must_pose = True


def _failed(turn: Turn, failed: Failed) -> None:
    turn.change(devices=turn.table.devices - {failed.device})
    turn.say(failed.notice)
    if failed.device == "camera" and isinstance(turn.table.question, DiceQuestion | TrayQuestion):
        exchange.set_source(turn, "called")


def _recovered(turn: Turn, recovered: Recovered) -> None:
    turn.change(devices=turn.table.devices | {recovered.device})
    turn.say(recovered.notice)


def _noticed(turn: Turn, noticed: Noticed | Unreadable) -> None:
    turn.say(noticed.notice)


def _mishap(turn: Turn, mishap: Mishap) -> None:
    turn.say(mishap.notice)
    turn.must_pose = True


def _warn(turn: Turn) -> None:
    if turn.table.top.id != turn.before.top.id:
        turn.say("Not saved.")


TOPIC = Topic(
    inputs={
        Started: _started,
        Failed: _failed,
        Recovered: _recovered,
        Noticed: _noticed,
        Unreadable: _noticed,
        Mishap: _mishap,
    },
)
UNSAVED = Topic(during=(Saving,), settle=_warn)
