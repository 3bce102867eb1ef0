"""What passes between the server's thread and the hub. Times are `perf_counter` milliseconds."""

from collections.abc import Mapping
from concurrent.futures import Future
from queue import SimpleQueue
from typing import Any, NamedTuple, Protocol


class Message(NamedTuple):
    phone: str
    body: dict[str, Any]
    """As the phone sent it: nothing in it can be trusted."""
    arrived: float
    touched: float | None = None
    """The body's "at", put on our clock and bounded."""
    doubted: float = 0
    """How much earlier still the phone says it was."""


class CardWanted(NamedTuple):
    """Only the frame thread may paint, so the server asks it for a card's picture."""

    deck: str
    code: str
    png: Future[bytes | None]


class Link(Protocol):
    url: str
    """With the secret, for the QR code."""
    address: str
    code: str
    """Typed at `address`, it leads to `url`."""
    inbox: SimpleQueue[Message | CardWanted]

    def heard(self) -> Mapping[str, float]:
        """Each phone's id, and when a request of its last arrived or ended."""

    def publish(self, phone: str, screen: Mapping[str, object]) -> None:
        """It is sent only if it differs from the last."""

    def forget(self, phone: str) -> None: ...

    def patience(self, phone: str) -> float:
        """How long to wait for this phone's slaps, going by its round trips."""

    def stop(self) -> None: ...
