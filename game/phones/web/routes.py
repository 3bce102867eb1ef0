"""Answers the requests, on the server's thread."""

import asyncio
import json
import logging
import re
import secrets
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from queue import SimpleQueue
from typing import cast
from urllib.parse import parse_qs

from aiohttp.http import HttpProcessingError
from aiohttp.web import BaseRequest, RequestPayloadError, Response

from game.phones.link import CardWanted, Message
from game.phones.web import guards
from game.phones.web.clocks import now
from game.phones.web.connections import Connection
from game.phones.web.files import POLICY, Files
from game.phones.web.guards import Allowances, Refusal, ShortCode
from game.phones.web.roster import Roster

CARD_SECONDS = 5.0
_CARD = re.compile(r"cards/([^/]{1,100})/([^/]{1,40})\.png")
_HTML = "text/html; charset=utf-8"
_JSON = "application/json"
_HEADERS = {
    "Content-Security-Policy": POLICY,
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
    "Server": "table",
}
# The secret is new at each start, so a browser never keeps a file of another version.
_KEEP = {"Cache-Control": "private, max-age=86400"}


class Routes:
    def __init__(self, host: str, files: Files, words: Callable[[], Mapping[str, str]]) -> None:
        self._host, self._files, self._words = host, files, words
        self.home = f"/t/{secrets.token_urlsafe(16)}/"
        self.code = ShortCode()
        self.roster = Roster()
        self.inbox: SimpleQueue[Message | CardWanted] = SimpleQueue()
        self._strangers = Allowances(guards.STRANGER_REQUESTS)
        self._visitors = Allowances(guards.VISITOR_REQUESTS)
        self._cards = Allowances(guards.VISITOR_CARDS)

    async def answer(self, request: BaseRequest) -> Response:
        if request.transport is None:
            return Response(status=400)
        connection = cast(Connection, request.transport.get_protocol())
        try:
            response = await self._route(request, connection)
        except Refusal as refusal:
            response = _response(str(refusal).encode(), status=refusal.status)
            response.force_close()
        except Exception:
            # aiohttp's own log is off, since any visitor could fill it.
            logging.getLogger(__name__).exception("A phone's request failed")
            raise
        connection.renew()
        return response

    async def _route(self, request: BaseRequest, connection: Connection) -> Response:
        visitor, headers, path = connection.visitor, request.headers, request.path
        invited = guards.same(path[: len(self.home)], self.home)
        (self._visitors if invited else self._strangers).of(visitor).spend()
        guards.check_sender(self._host, headers.get("Host", ""), headers.get("Origin"))
        if not invited:
            return await self._at_the_door(request, visitor)
        connection.knows_secret = True
        name = path.removeprefix(self.home)
        if request.method == "POST" and name in ("state", "send", "clock"):
            return await self._from_phone(name, await _body(request), visitor)
        if request.method not in ("GET", "HEAD"):
            raise Refusal(405, "wrong method")
        if not name:
            return _response(self._files.shell(self._words()), _HTML)
        if name in self._files:
            return self._file(name, "gzip" in headers.get("Accept-Encoding", ""))
        if card := _CARD.fullmatch(name):
            return await self._card(card[1], card[2], visitor)
        raise Refusal(404, "not found")

    async def _at_the_door(self, request: BaseRequest, visitor: str) -> Response:
        if request.method == "GET" and request.path == "/":
            return self._door(200)
        if request.method == "GET" and re.fullmatch(r"/t/[^/]*/?", request.path):
            return self._door(404, "stale_text")
        if (request.method, request.path) != ("POST", "/"):
            raise Refusal(404, "not found")
        form = parse_qs((await _body(request)).decode(errors="replace"))
        try:
            if not self.code.opens(visitor, form.get("code", [""])[0]):
                return self._door(403, "wrong_code")
        except Refusal as refusal:
            return self._door(refusal.status, "too_many_tries")
        return _response(status=303, headers={"Location": self.home})

    def _door(self, status: int, problem: str = "") -> Response:
        words = self._words()
        page = self._files.door(words, words[problem] if problem else "")
        return _response(page, _HTML, status, {"Content-Security-Policy": self._files.door_policy})

    async def _from_phone(self, route: str, data: bytes, visitor: str) -> Response:
        arrived = now()
        message = guards.read_message(data)
        phone = self.roster.admit(message["phone"], visitor)
        if route == "state":
            return _response(await phone.state(message.get("seen")), _JSON)
        if route == "clock":
            return _response(json.dumps(phone.clock.probe(message, arrived)).encode(), _JSON)
        phone.messages.spend()
        body = message.get("body")
        if not isinstance(body, dict):
            raise Refusal(400, "the body is not an object")
        at = body.get("at")
        if at is not None and type(at) not in (int, float):
            raise Refusal(400, '"at" is not a number')
        touched, doubted = None, 0.0
        if at is not None:
            touched = phone.clock.touched(at, arrived)
            doubted = touched - phone.clock.claimed(at, arrived)
        self._hand_in(Message(message["phone"], body, arrived, touched, doubted))
        return _response(status=204)

    def _file(self, name: str, packed: bool) -> Response:
        kind = self._files.content_type(name)
        if packed:
            headers = {**_KEEP, "Content-Encoding": "gzip"}
            return _response(self._files.gzipped(name), kind, headers=headers)
        return _response(self._files.plain(name), kind, headers=_KEEP)

    async def _card(self, deck: str, code: str, visitor: str) -> Response:
        self._cards.of(visitor).spend()
        wanted = CardWanted(deck, code, Future())
        # If the phone stops waiting, this cancels the painting.
        painted = asyncio.wrap_future(wanted.png)
        self._hand_in(wanted)
        try:
            png = await asyncio.wait_for(painted, CARD_SECONDS)
        except TimeoutError:
            raise Refusal(503, "the table is busy") from None
        if png is None:
            raise Refusal(404, "not found")
        return _response(png, "image/png", headers=_KEEP)

    def _hand_in(self, item: Message | CardWanted) -> None:
        if self.inbox.qsize() >= guards.MAX_INBOX:
            raise Refusal(503, "the table is busy")
        self.inbox.put(item)


async def _body(request: BaseRequest) -> bytes:
    """Browsers state the length, so nothing past the limit need be read."""
    if request.content_length is None:
        raise Refusal(411, "no length")
    if request.content_length > guards.MAX_MESSAGE_BYTES:
        raise Refusal(413, "too long")
    try:
        return await request.read()
    except (HttpProcessingError, RequestPayloadError, OSError):
        raise Refusal(400, "broken off") from None


def _response(
    body: bytes = b"",
    kind: str = "text/plain; charset=utf-8",
    status: int = 200,
    headers: Mapping[str, str] | None = None,
) -> Response:
    stated = {**_HEADERS, "Content-Type": kind, **(headers or {})}
    return Response(body=body, status=status, headers=stated)
