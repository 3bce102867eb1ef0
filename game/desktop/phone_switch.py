"""Switches phones on and off. Until then nothing listens, and none of their code is imported."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.phones.hub import Hub


class PhoneSwitch:
    def __init__(self, addresses: Sequence[str] | None = None, port: int | None = None) -> None:
        """By default it chooses among the computer's addresses, and takes the usual port."""
        self.hub: Hub | None = None
        self.only_at, self._port = addresses, port

    @property
    def waiting(self) -> bool:
        """Whether a phone has sent something that the next frame will take in."""
        return self.hub is not None and self.hub.busy

    def addresses(self) -> Sequence[str]:
        """The likeliest first."""
        # Late, like the server.
        from game.phones.web.addresses import addresses

        return addresses() if self.only_at is None else self.only_at

    def turn_on(self, address: str | None = None) -> "Hub":
        """Raises `OSError`, and then changes nothing."""
        # The server takes half a second and 28 MB, which most evenings never need.
        from game.desktop.phone_start import start

        hub = start(address or next(iter(self.addresses()), None), self._port)
        self.turn_off()
        self.hub = hub
        return hub

    def turn_off(self) -> None:
        if self.hub:
            self.hub.close()
        self.hub = None
