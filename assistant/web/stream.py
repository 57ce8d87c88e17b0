"""The stream of server-sent events that keeps a phone in step. Each event holds only the parts that changed."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

import msgspec
from aiohttp import web

from assistant.messages.base import Input
from assistant.messages.view import GmWatching, View
from assistant.rules.game import Json
from assistant.web.board import Board
from assistant.web.guard import Guard
from assistant.web.limits import GM_AWAY_SECONDS, STALLED_SECONDS
from assistant.web.parts import parts_for

_HEARTBEAT_SECONDS = 2.0
_LEVEL_SECONDS = 0.1
_TABS = ("table", "characters", "map", "setup")


class Streams:
    def __init__(
        self, board: Board, guard: Guard, post: Callable[[Input], None], microphone_level: Callable[[], float | None]
    ) -> None:
        self._board, self._guard, self._microphone_level = board, guard, microphone_level
        self._post, self._gm_views = post, 0
        self._view: View | None = None
        self._encoded: dict[tuple[str, bool], Json] = {}

    def routes(self) -> list[web.RouteDef]:
        return [web.get("/api/events", self._serve, allow_head=False)]

    async def _serve(self, request: web.Request) -> web.StreamResponse:
        for_gm, tab = self._guard.wants_secrets(request), request.query.get("tab", "")
        response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        self._count_gm_views(+for_gm)
        try:
            await response.prepare(request)
            await self._follow(response, for_gm, tab if tab in _TABS else _TABS[0])
        except (TimeoutError, ConnectionError):
            if request.transport:
                request.transport.abort()
        finally:  # a change of tab, or a moment's bad signal, is no absence
            asyncio.get_running_loop().call_later(GM_AWAY_SECONDS, self._count_gm_views, -for_gm)
        return response

    def _count_gm_views(self, change: int) -> None:
        were_any, self._gm_views = bool(self._gm_views), self._gm_views + change
        if were_any != bool(self._gm_views):
            self._post(GmWatching(not were_any))

    async def _follow(self, response: web.StreamResponse, for_gm: bool, tab: str) -> None:
        board, last_lines = self._board, dict.fromkeys(("table", "gm") if for_gm else ("table",), 0)
        sent: Json = {}
        while True:
            changed, is_last = board.changed, board.is_closed
            news = {name: part for name, part in self._parts(for_gm, tab).items() if sent.get(name, ...) != part}
            sent |= news
            for audience, last in last_lines.items():
                if lines := board.transcripts[audience].since(last):
                    news["gm_lines" if audience == "gm" else "lines"], last_lines[audience] = lines, lines[-1].number
            async with asyncio.timeout(STALLED_SECONDS):
                await response.write(b"data: " + msgspec.json.encode(news) + b"\n\n")
            if is_last:
                return
            with suppress(TimeoutError):
                await asyncio.wait_for(changed.wait(), _LEVEL_SECONDS if tab == "setup" else _HEARTBEAT_SECONDS)

    def _parts(self, for_gm: bool, tab: str) -> Json:
        board, view = self._board, self._board.view
        if view is None:
            return {}
        if view is not self._view:
            self._view, self._encoded = view, {}
        if (tab, for_gm) not in self._encoded:  # once, however many phones there are
            parts = parts_for(view, tab, for_gm).items()
            self._encoded[tab, for_gm] = {name: msgspec.Raw(msgspec.json.encode(part)) for name, part in parts}
        level = {"level": self._microphone_level()} if tab == "setup" else {}
        return {"run": board.run, "status": board.status, **level, **self._encoded[tab, for_gm]}
