"""Buttons, typed lines, forms and ready answers from a phone, posted like any other device's."""

import asyncio
from collections.abc import Callable
from http import HTTPStatus
from typing import Annotated

import msgspec
from aiohttp import web

from assistant.messages.base import Input
from assistant.messages.controls import BUTTON_LINES, Button, Pressed
from assistant.messages.play import Typed
from assistant.messages.view import Handled, Tapped, View
from assistant.rules.game import Json
from assistant.rules.intents import Audience
from assistant.rules.limits import MAX_LINE, MAX_NAME
from assistant.web.board import Board
from assistant.web.forms import Filled, command_from, field_for, forms_for
from assistant.web.guard import Guard
from assistant.web.limits import TAPS_A_SECOND, TAPS_REMEMBERED, Rate
from assistant.web.parts import offers_in
from assistant.web.replies import Refused, answered, one_line, read_json, reply


class Tap(msgspec.Struct, forbid_unknown_fields=True):
    """A retry has the same `id`. `run` and `moment` are those that the page was showing, and `me` is its character.

    Exactly one of the rest is given.
    """

    id: Annotated[str, msgspec.Meta(min_length=8, max_length=64)]
    run: str
    moment: int
    me: Annotated[str, msgspec.Meta(max_length=MAX_NAME)] = ""
    text: str | None = None
    button: Button | None = None
    offer: str | None = None
    form: Filled | None = None


class Taps:
    def __init__(self, board: Board, guard: Guard, post: Callable[[Input], None]) -> None:
        self._board, self._guard, self._post = board, guard, post
        self._rate = Rate(TAPS_A_SECOND, 1)
        self._outcomes: dict[tuple[Audience, str], asyncio.Task[Json | Refused]] = {}

    def routes(self) -> list[web.RouteDef]:
        return [web.post("/api/tap", self._serve)]

    async def _serve(self, request: web.Request) -> web.Response:
        if self._rate.is_spent(request.remote or ""):
            raise Refused(HTTPStatus.TOO_MANY_REQUESTS, "That is too fast. Wait a second and try again.")
        self._rate.count(request.remote or "")
        audience: Audience = "gm" if self._guard.wants_secrets(request) else "table"
        tap = await read_json(request, Tap)
        is_a_retry = (audience, tap.id) in self._outcomes
        if not is_a_retry:  # a task of its own, which outlives a connection that is cut
            self._outcomes[audience, tap.id] = asyncio.create_task(self._outcome(tap, audience))
        if len(self._outcomes) > TAPS_REMEMBERED:
            del self._outcomes[next(iter(self._outcomes))]
        outcome = await answered(asyncio.shield(self._outcomes[audience, tap.id]))
        if isinstance(outcome, Refused):
            return reply(outcome.status, error=str(outcome))
        return reply(**outcome, is_a_retry=is_a_retry)

    async def _outcome(self, tap: Tap, audience: Audience) -> Json | Refused:
        try:
            action, label = _action(tap, self._showing(tap), audience)
        except Refused as refusal:
            return refusal
        handled = Handled(0, stale=False, recorded=False, reply="Nothing was changed.")
        if action is not None:
            ticket = next(self._board.tickets)
            with self._board.expecting(Handled, ticket) as answer:
                self._post(Tapped(ticket, tap.moment, action, label, audience, tap.me))
                handled = await answer
        return _stale() if handled.stale else _told(handled, tap, self._showing(tap), audience)

    def _showing(self, tap: Tap) -> View:
        view = self._board.view
        if tap.run != self._board.run or view is None:
            raise Refused(HTTPStatus.CONFLICT, "The box has started again since then. Check what it says, then go on.")
        return view


def _action(tap: Tap, view: View, audience: Audience) -> tuple[Input | None, str]:
    """With its caption. A phone never names an intent: it only chooses among the offers and forms it was sent."""
    match tap.text, tap.button, tap.offer, tap.form:
        case str(text), None, None, None:
            return _typed(text, audience), ""
        case None, Button() as button, None, None if audience == "table":
            return Pressed(button), ""
        case None, None, str(key), None:
            if offer := offers_in(view, audience).get(key):
                return offer.command, offer.label
        case None, None, None, Filled() as filled:
            if form := forms_for(view, view.gm if audience == "gm" else view.table).get(filled.key):
                return command_from(form, filled), ""
        case _:
            raise Refused(HTTPStatus.BAD_REQUEST, "A tap does one thing. Reload the page.")
    raise _stale()


def _told(handled: Handled, tap: Tap, view: View, audience: Audience) -> Json:
    side = view.gm if audience == "gm" else view.table
    told = {"reply": handled.reply, "recorded": handled.recorded, "moment": side.moment, "me": handled.claimed}
    if unfinished := handled.unfinished:
        asks = unfinished.question and field_for(unfinished.question, unfinished.reason)
        told |= {"reply": unfinished.reason, "asks": asks}
    if tap.form and (form := forms_for(view, side).get(tap.form.key)):
        told["fields"] = form.fields
    return told


def _typed(text: str, audience: Audience) -> Input:
    if len(text) > MAX_LINE:
        raise Refused(HTTPStatus.BAD_REQUEST, f"That line is too long. Keep it under {MAX_LINE} characters.")
    if not (line := one_line(text)):
        raise Refused(HTTPStatus.BAD_REQUEST, "Type something first, such as help.")
    button = BUTTON_LINES.get(line.lower())
    return Pressed(button) if button and audience == "table" else Typed(line)


def _stale() -> Refused:
    return Refused(HTTPStatus.CONFLICT, "The table has moved on, so that did nothing. Check, then try again.")
