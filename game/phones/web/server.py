"""The phones' HTTP server. Its thread is a daemon, so it cannot outlive the game."""

import asyncio
import errno
import logging
import socket
from collections.abc import Callable, Mapping
from contextlib import suppress
from ipaddress import IPv4Address
from pathlib import Path
from threading import Thread

from aiohttp import web

from game.phones.web import guards
from game.phones.web.clocks import PhoneClock
from game.phones.web.connections import accept
from game.phones.web.files import Files
from game.phones.web.routes import Routes

_SILENT = logging.Logger("aiohttp", logging.CRITICAL + 1)


class Server:
    """The `Link`. It listens once it is made, or raises `OSError`.

    `games` gives each game's folder of scripts and styles, `words` the page's sentences.
    """

    def __init__(
        self,
        host: str,
        port: int,
        games: Mapping[str, Path],
        words: Callable[[], Mapping[str, str]],
    ) -> None:
        self._routes = Routes(host, Files(games), words)
        self._roster = self._routes.roster
        listener = _listen(host, port)
        self.address = f"{host}:{listener.getsockname()[1]}"
        self.url = f"http://{self.address}{self._routes.home}"
        self.code = self._routes.code.digits
        self.inbox = self._routes.inbox
        self._loop = asyncio.new_event_loop()
        # What gets this far is a visitor's broken HTTP. `Routes` reports faults of ours.
        self._loop.set_exception_handler(lambda _loop, _context: None)
        self._stopping = asyncio.Event()
        self._thread = Thread(target=self._run, args=[listener], name="phones", daemon=True)
        self._thread.start()

    def heard(self) -> Mapping[str, float]:
        return {phone_id: phone.heard for phone_id, phone in self._roster.copy().items()}

    def publish(self, phone: str, screen: Mapping[str, object]) -> None:
        """Nothing is kept for a phone that has not been heard, or was forgotten."""
        if (known := self._roster.get(phone)) and known.show(screen):
            self._call(known.wake)

    def forget(self, phone: str) -> None:
        self._roster.pop(phone, None)

    def patience(self, phone: str) -> float:
        known = self._roster.get(phone)
        return (known.clock if known else PhoneClock()).patience()

    def stop(self) -> None:
        """On return the port is free and every connection closed."""
        self._call(self._stopping.set)
        self._thread.join()

    def _call(self, action: Callable[[], None]) -> None:
        with suppress(RuntimeError):  # it has stopped
            self._loop.call_soon_threadsafe(action)

    def _run(self, listener: socket.socket) -> None:
        with listener, asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve(listener))

    async def _serve(self, listener: socket.socket) -> None:
        http = web.Server(
            self._routes.answer,
            handler_cancellation=True,
            logger=_SILENT,
            access_log=None,
            auto_decompress=False,
            lingering_time=0,
            read_bufsize=guards.MAX_MESSAGE_BYTES,
            max_headers=guards.MAX_HEADERS,
            max_line_size=guards.MAX_HEADER_BYTES,
            max_field_size=guards.MAX_HEADER_BYTES,
        )
        accepting = asyncio.create_task(accept(listener, http))
        await self._stopping.wait()
        accepting.cancel()
        await asyncio.wait([accepting])


def _listen(host: str, port: int) -> socket.socket:
    """A name would have to be looked up, and 0.0.0.0 would listen everywhere."""
    with suppress(ValueError):
        if not IPv4Address(host).is_unspecified and 0 <= port < 2**16:
            return socket.create_server((host, port))
    raise OSError(errno.EADDRNOTAVAIL, f"{host}:{port} is not one IPv4 address and port")
