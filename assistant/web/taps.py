"""Buttons, typed lines and ready answers from a phone, posted like any other device's."""

from collections.abc import Callable
from http import HTTPStatus

import msgspec
from aiohttp import web

from assistant.messages.base import Input
from assistant.messages.controls import BUTTON_LINES, Button, Pressed
from assistant.messages.play import Typed
from assistant.messages.view import Handled, Tapped, View
from assistant.rules.limits import MAX_LINE
from assistant.web.board import Board
from assistant.web.forms import Filled, command_from, forms_for
from assistant.web.guard import Guard
from assistant.web.limits import TAPS_A_SECOND, Rate
from assistant.web.parts import offers_in
from assistant.web.replies import Refused, answered, one_line, read_json, reply


class Tap(msgspec.Struct, forbid_unknown_fields=True):
    """`run` and `moment` are those that the page was showing. Exactly one of the rest is given."""

    run: str
    moment: int
    text: str | None = None
    button: Button | None = None
    offer: str | None = None
    form: Filled | None = None


class Taps:
    def __init__(self, board: Board, guard: Guard, post: Callable[[Input], None]) -> None:
        self._board, self._guard, self._post = board, guard, post
        self._rate = Rate(TAPS_A_SECOND, 1)

    def routes(self) -> list[web.RouteDef]:
        return [web.post("/api/tap", self._tap)]

    async def _tap(self, request: web.Request) -> web.Response:
        if self._rate.is_spent(request.remote or ""):
            raise Refused(HTTPStatus.TOO_MANY_REQUESTS, "That is too fast. Wait a second and try again.")
        self._rate.count(request.remote or "")
        tap, board = await read_json(request, Tap), self._board
        if tap.run != board.run or board.view is None or board.view.scene is None:
            raise _stale()
        ticket = next(board.tickets)
        tapped = _tapped(ticket, tap, board.view, self._guard.wants_secrets(request))
        with board.expecting(Handled, ticket) as answer:
            self._post(tapped)
            handled: Handled = await answered(answer)
        if handled.stale:
            raise _stale()
        return reply(reply=handled.reply, recorded=handled.recorded, moment=board.view.scene.moment)


def _tapped(ticket: int, tap: Tap, view: View, is_gm: bool) -> Tapped:
    """A phone never names an intent: it can only choose among the offers and forms of the scene that it saw."""
    scene = view.scene if view.scene and view.scene.moment == tap.moment else None
    match tap.text, tap.button, tap.offer, tap.form:
        case str(text), None, None, None:
            return Tapped(ticket, tap.moment, _typed(text))
        case None, Button() as button, None, None:
            return Tapped(ticket, tap.moment, Pressed(button))
        case None, None, str(key), None:
            if scene and (offer := offers_in(scene).get(key)):
                return Tapped(ticket, tap.moment, offer.command, offer.label)
        case None, None, None, Filled() as filled:
            if scene and (form := forms_for(view, scene, is_gm).get(filled.key)):
                return Tapped(ticket, tap.moment, command_from(form, filled), is_secret=form.gm_only)
        case _:
            raise Refused(HTTPStatus.BAD_REQUEST, "A tap does one thing. Reload the page.")
    raise _stale()


def _typed(text: str) -> Input:
    if len(text) > MAX_LINE:
        raise Refused(HTTPStatus.BAD_REQUEST, f"That line is too long. Keep it under {MAX_LINE} characters.")
    if not (line := one_line(text)):
        raise Refused(HTTPStatus.BAD_REQUEST, "Type something first, such as help.")
    return Pressed(BUTTON_LINES[line.lower()]) if line.lower() in BUTTON_LINES else Typed(line)


def _stale() -> Refused:
    return Refused(HTTPStatus.CONFLICT, "The table has moved on, so that did nothing. Check, then try again.")
