"""The live picture. However many phones watch, each frame and each search is made once."""

import asyncio
import time
from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

from aiohttp import web

from assistant.errors import Trouble
from assistant.web.replies import reply
from assistant.web.services import Services

Result = TypeVar("Result")
_FRAME_SECONDS, _SEARCH_SECONDS = 0.2, 0.8


class _Recent(Generic[Result]):
    """Slow work on a thread. It rests at least as long as it took, which leaves a Pi time to listen."""

    def __init__(self, work: Callable[[], Result], rest: float) -> None:
        self._work, self._rest, self._good_until = work, rest, 0.0
        self._latest: asyncio.Future[Result] | None = None

    async def get(self) -> Result:
        if self._latest is None or (self._latest.done() and time.monotonic() > self._good_until):
            self._latest = asyncio.ensure_future(asyncio.to_thread(self._run))
        return await asyncio.shield(self._latest)

    def _run(self) -> Result:
        began = time.monotonic()
        try:
            return self._work()
        finally:
            self._good_until = time.monotonic() + max(self._rest, time.monotonic() - began)


class Viewfinder:
    def __init__(self, services: Services) -> None:
        self._frames = {kind: _Recent(partial(services.frame, kind), _FRAME_SECONDS) for kind in ("dice", "cubes")}
        self._searches = {kind: _Recent(partial(services.search, kind), _SEARCH_SECONDS) for kind in ("dice", "cubes")}

    def routes(self) -> list[web.RouteDef]:
        return [web.get("/api/camera/frame", self._frame), web.get("/api/camera/findings", self._findings)]

    async def _frame(self, request: web.Request) -> web.Response:
        frames = self._frames.get(request.query.get("of", ""), self._frames["dice"])
        return web.Response(body=await frames.get(), content_type="image/jpeg")

    async def _findings(self, request: web.Request) -> web.Response:
        try:
            return reply(words=await self._searches.get(request.query.get("of", ""), self._searches["dice"]).get())
        except Trouble as trouble:
            return reply(trouble=str(trouble))
