"""Pairing a phone, and asking for the GM's view."""

import asyncio
from collections.abc import Callable
from http import HTTPStatus
from typing import Annotated

import msgspec
from aiohttp import web

from assistant.messages.base import Input
from assistant.messages.play import Noticed
from assistant.messages.view import AdmitGm, GmAsked
from assistant.web.board import Board
from assistant.web.guard import Guard
from assistant.web.limits import GM_WAIT_SECONDS, Rate
from assistant.web.pairing import Role
from assistant.web.replies import Refused, read_json, reply


class Guess(msgspec.Struct):
    code: str


class GmRequest(msgspec.Struct):
    """The phone shows the number and the box says it, so that the table knows whom it is letting in."""

    number: Annotated[int, msgspec.Meta(ge=10, le=99)]


class Door:
    def __init__(self, board: Board, guard: Guard, post: Callable[[Input], None]) -> None:
        self._board, self._guard, self._post = board, guard, post
        self._asking = asyncio.Lock()
        self._asked = Rate(3, 60)

    def routes(self) -> list[web.RouteDef]:
        return [web.get("/api/pair", self._role), web.post("/api/pair", self._pair), web.post("/api/gm", self._gm)]

    def allow(self, number: int) -> None:
        is_waiting = self._board.answer(AdmitGm, number, None)
        self._post(Noticed("That phone has the GM's view." if is_waiting else "That phone stopped waiting. Ask again."))

    async def _role(self, request: web.Request) -> web.Response:
        return reply(role=self._guard.role(request).name.lower())

    async def _pair(self, request: web.Request) -> web.Response:
        guess = await read_json(request, Guess)
        if self._guard.role(request) is not Role.STRANGER:
            return await self._role(request)
        self._guard.pairing.check_guess(guess.code, request.remote or "")
        return self._guard.admit(Role.PLAYER)

    async def _gm(self, request: web.Request) -> web.Response:
        """Held open until somebody at the box allows it, so only the phone that asked can be given the pass."""
        number = (await read_json(request, GmRequest)).number
        if self._asking.locked() or self._asked.is_spent():
            raise Refused(HTTPStatus.TOO_MANY_REQUESTS, "A phone has only just asked. Wait a minute and ask again.")
        self._asked.count()
        async with self._asking:
            with self._board.expecting(AdmitGm, number) as allowed:
                self._post(GmAsked(number))
                try:
                    await asyncio.wait_for(allowed, GM_WAIT_SECONDS)
                except TimeoutError as error:
                    raise Refused(HTTPStatus.FORBIDDEN, "Nobody allowed it at the box. Ask again.") from error
        return self._guard.admit(Role.GM)
