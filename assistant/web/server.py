"""The page as a device. The loop's thread only hands effects over; all the work is done on the server's."""

import asyncio
import logging
import socket
import threading
from collections.abc import Callable

from aiohttp import web

from assistant.messages.base import Effect, Input
from assistant.messages.play import Noticed
from assistant.messages.view import AdmitGm, Download, Show, TellAddress
from assistant.web import files
from assistant.web.address import address_to_tell, is_loopback, listen, own_names, parse_address
from assistant.web.board import SHOWN, Board
from assistant.web.door import Door
from assistant.web.downloads import Downloads
from assistant.web.guard import Guard, add_headers
from assistant.web.limits import MAX_CONNECTIONS, SEND_BUFFER_BYTES
from assistant.web.pairing import Pairing
from assistant.web.services import Services
from assistant.web.stream import Streams
from assistant.web.taps import Taps
from assistant.web.teaching import Teaching
from assistant.web.viewfinder import Viewfinder

# The library reports every malformed request with a traceback, which is no use to the table.
_quiet = logging.getLogger(__name__ + ".requests")
_quiet.setLevel(logging.CRITICAL)


class Page:
    def __init__(self, address: str, post: Callable[[Input], None], services: Services) -> None:
        name, port = parse_address(address)
        listener = listen(name, port)
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SEND_BUFFER_BYTES)
        self._host, self.port = listener.getsockname()[:2]
        self.pairing = Pairing(needed=not is_loopback(self._host))
        self._board = Board()
        self._batch: list[Effect] = []
        guard = Guard(self.pairing, {name, *own_names()} - {"0.0.0.0", "::"}, self.port)
        app = web.Application(middlewares=[guard.middleware()])
        app.on_response_prepare.append(add_headers)
        app.add_routes(files.routes())
        self._door = Door(self._board, guard, post)
        self._downloads = Downloads(self._board, guard, post, services)
        for section in (
            self._door,
            Streams(self._board, guard, post, services.microphone_level),
            Taps(self._board, guard, post),
            self._downloads,
            Viewfinder(services),
            Teaching(services.workshop, services.likeliest),
        ):
            app.add_routes(section.routes())
        self._loop, self._closing = asyncio.new_event_loop(), asyncio.Event()
        self._thread = threading.Thread(target=self._run, args=(app, listener), name="web", daemon=True)
        self._thread.start()

    @property
    def link(self) -> str:
        """Opens the page, and pairs if need be. A browser never sends what follows the #."""
        link = f"http://{address_to_tell(self._host, self.port)}/"
        return f"{link}#pair={self.pairing.code}" if self.pairing.needed else link

    @property
    def announcement(self) -> str:
        where, code = f"The page is at {address_to_tell(self._host, self.port)}.", self.pairing.code
        if not self.pairing.needed:
            return where
        return f"{where} The pairing code is {' '.join(code[:3])}, {' '.join(code[3:])}."

    def carry_out(self, effect: Effect) -> list[Input] | None:
        if isinstance(effect, TellAddress):
            self._loop.call_soon_threadsafe(self.pairing.forgive)
            return [Noticed(self.announcement)]
        if isinstance(effect, AdmitGm):
            self._loop.call_soon_threadsafe(self._door.allow, effect.number)
        if isinstance(effect, Download):
            self._loop.call_soon_threadsafe(self._board.answer, Download, effect.ticket, self._downloads.make(effect))
        if isinstance(effect, SHOWN):
            self._batch.append(effect)
        if isinstance(effect, Show):
            batch, self._batch = self._batch, []
            self._loop.call_soon_threadsafe(self._board.take, batch)
        return None

    def close(self) -> None:
        if self._thread.is_alive():
            self._loop.call_soon_threadsafe(self._closing.set)
            self._thread.join(3)

    def _run(self, app: web.Application, listener: socket.socket) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve(app, listener))

    async def _serve(self, app: web.Application, listener: socket.socket) -> None:
        runner = web.AppRunner(
            app, access_log=None, logger=_quiet, handler_cancellation=True, auto_decompress=False, shutdown_timeout=0.3
        )
        await runner.setup()
        handlers = runner.server
        assert handlers

        def accept() -> asyncio.Protocol:
            """The oldest connections make room: a live phone reconnects, and the journal keeps its file handles."""
            for oldest in handlers.connections[: 1 - MAX_CONNECTIONS]:
                if oldest.transport:
                    oldest.transport.abort()
            return handlers()

        server = await self._loop.create_server(accept, sock=listener, backlog=32)
        await self._closing.wait()
        server.close()
        self._board.close()
        await runner.cleanup()
