"""What every request passes first: its Host, its Origin and its pass."""

import logging
from collections.abc import Collection
from http import HTTPStatus
from urllib.parse import urlsplit

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware

from assistant.errors import Trouble
from assistant.web.address import is_loopback, plain_ip
from assistant.web.pairing import Pairing, Role
from assistant.web.replies import Refused, reply

_log = logging.getLogger(__name__)
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "form-action 'none'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Guard:
    """`names` are those that this computer goes by. Any other could be a stranger's site, rebound to it."""

    def __init__(self, pairing: Pairing, names: Collection[str], port: int) -> None:
        self.pairing, self._names = pairing, names
        self._cookie = f"tablehand-{port}"  # browsers share cookies between ports

    def role(self, request: web.Request) -> Role:
        return self.pairing.role_of(request.cookies.get(self._cookie, ""))

    def require(self, request: web.Request, role: Role) -> None:
        if self.role(request) is Role.STRANGER:
            raise Refused(HTTPStatus.UNAUTHORIZED, "This phone is not paired. Reload the page and enter the code.")
        if self.role(request) < role:
            raise Refused(HTTPStatus.FORBIDDEN, "That is for the GM's view only.")

    def wants_secrets(self, request: web.Request) -> bool:
        """Even the GM's phone is sent secrets only in the GM's view, so that it can be passed round."""
        if "gm" in request.query:
            self.require(request, Role.GM)
        return "gm" in request.query

    def admit(self, role: Role) -> web.Response:
        response = reply(role=role.name.lower())
        response.set_cookie(self._cookie, self.pairing.passes[role], httponly=True, samesite="Strict", max_age=2**24)
        return response

    def middleware(self) -> Middleware:
        @web.middleware
        async def guarded(request: web.Request, handler: Handler) -> web.StreamResponse:
            try:
                self._check(request)
                return await handler(request)
            except Trouble as trouble:
                status = trouble.status if isinstance(trouble, Refused) else HTTPStatus.UNPROCESSABLE_ENTITY
                return reply(status, error=str(trouble))
            except web.HTTPException:
                raise
            except Exception:
                _log.exception("serving %s", request.path)
                return reply(HTTPStatus.INTERNAL_SERVER_ERROR, error="Something went wrong in me. The game is safe.")

        return guarded

    def _check(self, request: web.Request) -> None:
        host = request.headers.get("Host", "")
        if not self._is_ours(host, request):
            raise Refused(HTTPStatus.FORBIDDEN, "I don't go by that name. Use the address that the box gives.")
        is_api = request.path.startswith("/api/")
        from_elsewhere = is_api and request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")
        if from_elsewhere or request.headers.get("Origin", f"http://{host}") != f"http://{host}":
            raise Refused(HTTPStatus.FORBIDDEN, "Another site may not use the box. Open the box's own page.")
        if is_api and request.path != "/api/pair":
            self.require(request, Role.PLAYER)

    def _is_ours(self, host: str, request: web.Request) -> bool:
        try:
            parts = urlsplit(f"//{host}")
            name, _ = (parts.hostname or "").removesuffix("."), parts.port
        except ValueError:
            return False
        if parts.netloc != host or "@" in host:
            return False
        reached = (request.get_extra_info("sockname") or ("",))[0]
        if is_loopback(reached) and (name in ("localhost", "0.0.0.0") or is_loopback(name)):
            return True
        return name in self._names or (plain_ip(name) is not None and plain_ip(name) == plain_ip(reached))


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")
