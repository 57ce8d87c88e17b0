"""What only the GM's phone is given: the words of a secret form, and the campaign itself."""

from dataclasses import dataclass, replace

from assistant.dialogue.page.taps import Moments
from assistant.dialogue.topic import Topic
from assistant.dialogue.turn import Turn
from assistant.messages.view import Download, DownloadAsked
from assistant.rules.game import SECRET
from assistant.rules.names import does
from assistant.rules.wording import sentences, spoken


@dataclass(frozen=True)
class Unspoken:
    words: str = ""


def guard_the_record(turn: Turn) -> None:
    """Redo, why, recaps and the log all read a move's stored words, so a secret one's must give nothing away."""
    if (tap := turn.table.note(Moments).tap) and tap.is_secret:
        head, words = turn.table.head, "The GM made a secret change."
        turn.change(head=replace(head, label=SECRET, words=words, gist=words, why="", secret=head.words))


def _keep_quiet(turn: Turn) -> None:
    """The table hears only what every phone shows, and any question that follows."""
    tap = turn.table.note(Moments).tap
    if tap and tap.is_secret:
        turn.keep(Unspoken(" ".join(turn.words)))
        is_recorded = turn.table.newest != turn.before.newest
        turn.words = [_in_public(turn), *turn.words[1:]] if is_recorded else []


def _in_public(turn: Turn) -> str:
    sheets = turn.table.game.sheets
    before = {sheet.name: sheet.health for sheet in sheets(turn.before.state)}
    after = {sheet.name: sheet.health for sheet in sheets(turn.table.state)}
    if new := [name for name in after if name not in before]:
        return sentences(f"The GM adds {new[0]}" + (f" and {spoken(len(new) - 1)} more" if new[1:] else ""))
    news = (f"{does(name, 'have')} {spoken(health)}" for name, health in after.items() if health != before[name])
    return sentences("The GM changed a sheet", *news)


def _download(turn: Turn, asked: DownloadAsked) -> None:
    turn.emit(Download(asked.ticket, asked.kind, turn.table.campaign, turn.table.history))


TOPIC = Topic(inputs={DownloadAsked: _download}, settle=_keep_quiet)
