"""The campaign and its log as files, for the GM."""

import asyncio
import itertools
import logging
from collections.abc import Callable, Iterator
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
from assistant.web.replies import Refused, answered, file_headers
from assistant.web.services import Services

_log = logging.getLogger(__name__)
_PIECES_AT_ONCE = 20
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

    def make(self, download: Download) -> tuple[str, Iterator[str]] | Trouble:
        """On the loop's thread, which owns the journal."""
        try:
            return download.campaign, self._export(download)
        except Trouble as trouble:
            return trouble
        except Exception:  # or the loop would take the whole page for broken
            _log.exception("exporting %s", download.campaign)
            return Trouble("I couldn't make that file. The game is safe.")

    async def _serve(self, kind: DownloadKind, request: web.Request) -> web.StreamResponse:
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
        (campaign, pieces), (ending, content_type) = made, _FILES[kind]
        return await _send(request, pieces, file_headers(campaign + ending, content_type))


async def _send(request: web.Request, pieces: Iterator[str], headers: dict[str, str]) -> web.StreamResponse:
    def draw() -> bytes:
        return "".join(itertools.islice(pieces, _PIECES_AT_ONCE)).encode()

    block, response = await asyncio.to_thread(draw), web.StreamResponse(headers=headers)
    await response.prepare(request)
    try:
        while block:
            await response.write(block)
            block = await asyncio.to_thread(draw)
    except (Trouble, ConnectionError) as trouble:
        _log.error("sending a download: %s", trouble)
        if request.transport:
            request.transport.abort()  # so that the browser does not take half a file for the whole
    return response
