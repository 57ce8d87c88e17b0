"""Reading a request's body within its limits, and answering in JSON."""

import asyncio
import re
from http import HTTPStatus
from typing import TypeVar
from urllib.parse import quote

import msgspec
from aiohttp import web

from assistant.errors import Trouble
from assistant.rules.limits import size_in_words
from assistant.web.limits import ANSWER_SECONDS, MAX_REQUEST_BYTES

Shape = TypeVar("Shape")


class Refused(Trouble):
    def __init__(self, status: HTTPStatus, sentence: str) -> None:
        super().__init__(sentence)
        self.status = status


def reply(status: HTTPStatus = HTTPStatus.OK, /, **fields: object) -> web.Response:
    return web.Response(status=status, body=msgspec.json.encode(fields), content_type="application/json")


async def read_body(request: web.Request, most: int, seconds: float) -> bytes:
    too_big = Refused(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, f"That is too big. The limit is {size_in_words(most)}.")
    if (request.content_length or 0) > most:
        raise too_big
    body = bytearray()
    try:
        async with asyncio.timeout(seconds):
            async for chunk in request.content.iter_any():
                body += chunk
                if len(body) > most:
                    raise too_big
    except (TimeoutError, ConnectionError, web.RequestPayloadError) as error:
        raise Refused(HTTPStatus.REQUEST_TIMEOUT, "That did not all arrive. Try again.") from error
    return bytes(body)


async def read_json(request: web.Request, shape: type[Shape]) -> Shape:
    if request.content_type != "application/json":
        raise Refused(HTTPStatus.UNSUPPORTED_MEDIA_TYPE, "Send that as application/json.")
    body = await read_body(request, MAX_REQUEST_BYTES, ANSWER_SECONDS)
    try:
        return msgspec.json.decode(body, type=shape)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Refused(HTTPStatus.BAD_REQUEST, "I can't read that request. Reload the page.") from error


async def answered(answer: "asyncio.Future[Shape]") -> Shape:
    try:
        return await asyncio.wait_for(answer, ANSWER_SECONDS)
    except TimeoutError as error:
        advice = "The box has not answered that. Read its last words before you try again."
        raise Refused(HTTPStatus.GATEWAY_TIMEOUT, advice) from error


def one_line(text: str) -> str:
    """Without control characters, which the box's terminal would obey if the text were echoed there."""
    return " ".join("".join(each for each in text if each.isprintable() or each.isspace()).split())


def attachment(body: bytes, name: str, content_type: str) -> web.Response:
    return web.Response(body=body, headers=file_headers(name, content_type))


def file_headers(name: str, content_type: str) -> dict[str, str]:
    safe = quote(re.sub(r"[^\w .-]", "_", name).lstrip("."))
    return {"Content-Disposition": f"attachment; filename*=UTF-8''{safe}", "Content-Type": content_type}
