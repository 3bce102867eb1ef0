"""Counts and times the connections, for which aiohttp has no limits."""

import asyncio
import socket
from collections.abc import Callable
from typing import cast

from game.phones.web import guards


class Connection(asyncio.Protocol):
    """Stands between a socket and aiohttp's protocol."""

    def __init__(self, everyone: list["Connection"], http: Callable[[], asyncio.Protocol]) -> None:
        self._everyone, self._make_http = everyone, http
        self._http = asyncio.Protocol()
        self._deadline: asyncio.TimerHandle | None = None
        self.visitor = ""
        self.knows_secret = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self.visitor = (transport.get_extra_info("peername") or [""])[0]
        self._everyone.append(self)
        self._make_room()
        if not transport.is_closing():
            self._http = self._make_http()
            self._http.connection_made(transport)
            self.renew()

    def _make_room(self) -> None:
        """The oldest without the secret goes, so that a flood of strangers keeps no phone out."""
        own = [each for each in self._everyone if each.visitor == self.visitor]
        limits = (own, guards.MAX_CONNECTIONS_A_VISITOR), (self._everyone, guards.MAX_CONNECTIONS)
        for crowd, limit in limits:
            if len(crowd) > limit:
                next(each for each in crowd if not each.knows_secret).drop()

    def renew(self) -> None:
        """Gives it the time for one more request."""
        if self._deadline:
            self._deadline.cancel()
        self._deadline = asyncio.get_running_loop().call_later(guards.SECONDS_A_REQUEST, self.drop)

    def drop(self) -> None:
        self._transport.abort()
        if self in self._everyone:
            self._everyone.remove(self)

    def connection_lost(self, exc: Exception | None) -> None:
        if self in self._everyone:
            self._everyone.remove(self)
        if self._deadline:
            self._deadline.cancel()
        self._http.connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._http.data_received(data)

    def pause_writing(self) -> None:
        self._http.pause_writing()

    def resume_writing(self) -> None:
        self._http.resume_writing()


async def accept(listener: socket.socket, http: Callable[[], asyncio.Protocol]) -> None:
    """Serves until it is cancelled, and then drops everyone.

    asyncio's own server accepts in batches, which pass the limits and stay open when it closes.
    """
    loop = asyncio.get_running_loop()
    everyone: list[Connection] = []
    listener.setblocking(False)
    try:
        while True:
            try:
                accepted, _address = await loop.sock_accept(listener)
                await loop.connect_accepted_socket(lambda: Connection(everyone, http), accepted)
            except OSError:  # the visitor has already left, or no more files may be open
                await asyncio.sleep(0.05)
    finally:
        for connection in list(everyone):
            connection.drop()
