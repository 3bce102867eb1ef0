"""The limits on what visitors may send, and the checks on each request."""

import json
import re
import secrets
from collections import OrderedDict
from time import monotonic
from typing import Any, NamedTuple


class Rate(NamedTuple):
    per_second: float
    at_once: int


MAX_MESSAGE_BYTES = 4096
MAX_DEPTH = 8
MAX_NUMBER = 2**53
MAX_HEADERS = 40
MAX_HEADER_BYTES = 4096
MAX_INBOX = 512
"""Messages and wanted cards that the table has not yet taken."""

# A visitor is an IP address. Those behind one repeater or proxy share it, so it has room for all.
MAX_PHONES, MAX_PHONES_A_VISITOR = 64, 16
MAX_CONNECTIONS, MAX_CONNECTIONS_A_VISITOR = 128, 64
"""macOS lets a program open 256 files."""
MAX_VISITORS = 1024
SECONDS_A_REQUEST = 10.0
"""From one answer to the next on a connection, be it idle, slow to send or slow to read."""

STRANGER_REQUESTS = Rate(5, 40)
VISITOR_REQUESTS = Rate(800, 1600)
VISITOR_CARDS = Rate(30, 300)
PHONE_REQUESTS = Rate(100, 200)
PHONE_MESSAGES = Rate(20, 40)
VISITOR_GUESSES = Rate(1 / 20, 5)
ALL_GUESSES = Rate(1 / 5, 20)

_PHONE = re.compile(r"[0-9a-f]{32}")


class Refusal(Exception):
    """The sender gets this HTTP status, and its connection is closed."""

    def __init__(self, status: int, reason: str) -> None:
        super().__init__(reason)
        self.status = status


class Allowance:
    """A token bucket."""

    def __init__(self, rate: Rate) -> None:
        self._rate, self._left, self._counted = rate, float(rate.at_once), monotonic()

    def is_spent(self) -> bool:
        now = monotonic()
        earned = (now - self._counted) * self._rate.per_second
        self._left, self._counted = min(self._left + earned, self._rate.at_once), now
        return self._left < 1

    def spend(self) -> None:
        if self.is_spent():
            raise Refusal(429, "too many requests")
        self._left -= 1


class Allowances:
    """One for each visitor. Past `MAX_VISITORS`, the one silent for longest is forgotten."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._each: OrderedDict[str, Allowance] = OrderedDict()

    def of(self, visitor: str) -> Allowance:
        if visitor not in self._each:
            self._each[visitor] = Allowance(self._rate)
            if len(self._each) > MAX_VISITORS:
                self._each.popitem(last=False)
        self._each.move_to_end(visitor)
        return self._each[visitor]


class ShortCode:
    """Only wrong guesses count. One visitor alone cannot use up what all may guess."""

    def __init__(self) -> None:
        self.digits = f"{secrets.randbelow(10**6):06}"
        self._each, self._all = Allowances(VISITOR_GUESSES), Allowance(ALL_GUESSES)

    def opens(self, visitor: str, typed: str) -> bool:
        allowances = self._each.of(visitor), self._all
        if any(allowance.is_spent() for allowance in allowances):
            raise Refusal(429, "too many guesses")
        # People type the gap that the table shows, and some keyboards have digits of their own.
        if same("".join(str(int(each)) for each in typed if each.isdecimal()), self.digits):
            return True
        for allowance in allowances:
            allowance.spend()
        return False


def same(given: str, secret: str) -> bool:
    return given.isascii() and secrets.compare_digest(given, secret)


def check_sender(address: str, host: str, origin: str | None) -> None:
    """Keeps out other sites' pages, also those whose name was pointed at this computer.

    A forwarded port may differ from ours. Browsers state the origin of every POST.
    """
    if not re.fullmatch(re.escape(address) + r"(:[0-9]{1,5})?", host):
        raise Refusal(403, "wrong host")
    if origin not in (None, f"http://{host}"):
        raise Refusal(403, "wrong origin")


def read_message(data: bytes) -> dict[str, Any]:
    """A JSON object with a phone's id, whose every text and number is safe to use."""
    try:
        message = json.loads(data.decode())
        _check_value(message, MAX_DEPTH)
    except (ValueError, RecursionError):
        raise Refusal(400, "not JSON, or past a limit") from None
    match message:
        case {"phone": str(phone)} if _PHONE.fullmatch(phone):
            return dict(message)
    raise Refusal(400, "no phone's id")


def _check_value(value: object, depth: int) -> None:
    match value:
        case str():
            value.encode()  # half a surrogate pair could be neither drawn nor saved
        case int() | float() if not abs(value) <= MAX_NUMBER:
            raise ValueError(value)
        case list() | dict():
            if not depth:
                raise ValueError("too deep")
            for part in [*value, *value.values()] if isinstance(value, dict) else value:
                _check_value(part, depth - 1)
