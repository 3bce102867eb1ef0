"""What the narrator asks of a voice."""

from typing import NamedTuple, Protocol


class Words(NamedTuple):
    text: str
    language: str
    volume: int
    """From 0 to 100."""


class Speech(Protocol):
    """Says one thing at a time. Only `close` waits."""

    @property
    def busy(self) -> bool: ...

    def available(self, language: str) -> bool: ...

    def start(self, words: Words) -> None: ...

    def stop(self) -> None: ...

    def close(self) -> None:
        """Stops, and waits until that has taken effect."""
