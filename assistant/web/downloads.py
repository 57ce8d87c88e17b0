"""The campaign and its log as files, for the GM."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial
from http import HTTPStatus

from aiohttp import web

from assistant.errors import Trouble
from assistant.messages.base import Input
from assistant.messages.view import Download, DownloadAsked, DownloadKind
from assistant.web.board import Board
from assistant.web.guard import Guard
from assistant.web.limits import DOWNLOADS_A_MINUTE, Rate
from assistant.web.pairing import Role
from assistant.web.replies import Refused, answered, attachment
from assistant.web.services import Services

_log = logging.getLogger(__name__)
_FILES: dict[DownloadKind, tuple[str, str]] = {
    "campaign": (".json", "application/json"),
    "log": (".md", "text/markdown"),
    "gm-log": (" for the GM.md", "text/markdown"),
}


class Downloads:
    def __init__(self, board: Board, guard: Guard, post: Callable[[Input], None], services: Services) -> None:
        self._board, self._guard, self._post, self._export = board, guard, post, services.export
        self._rate = Rate(DOWNLOADS_A_MINUTE, 60)

    def routes(self) -> list[web.RouteDef]:
        return [web.get(f"/api/download/{kind}", partial(self._serve, kind), allow_head=False) for kind in _FILES]

    def make(self, download: Download) -> tuple[str, Callable[[], bytes]] | Trouble:
        """On the loop's thread, which owns the journal."""
        try:
            return download.campaign, self._export(download)
        except Trouble as trouble:
            return trouble
        except Exception:  # or the loop would take the whole page for broken
            _log.exception("exporting %s", download.campaign)
            return Trouble("I couldn't make that file. The game is safe.")

    async def _serve(self, kind: DownloadKind, request: web.Request) -> web.Response:
        self._guard.require(request, Role.GM)
        if self._rate.is_spent():
            raise Refused(HTTPStatus.TOO_MANY_REQUESTS, "That is too many downloads. Wait a minute.")
        self._rate.count()
        asked = DownloadAsked(next(self._board.tickets), kind)
        with self._board.expecting(Download, asked.ticket) as answer:
            self._post(asked)
            made = await answered(answer)
        if isinstance(made, Trouble):
            raise made
        (campaign, finish), (ending, content_type) = made, _FILES[kind]
        return attachment(await asyncio.to_thread(finish), campaign + ending, content_type)
