"""Hands the campaign to the page, which makes files of it for the GM."""

from assistant.dialogue.topic import Topic
from assistant.dialogue.turn import Turn
from assistant.messages.view import Download, DownloadAsked


def _download(turn: Turn, asked: DownloadAsked) -> None:
    turn.emit(Download(asked.ticket, asked.kind, turn.table.campaign, turn.table.history))


TOPIC = Topic(inputs={DownloadAsked: _download})
