"""One phone, as the hub knows it."""

from dataclasses import dataclass
from typing import Any

from game.host.seats import Seat
from game.phones.client import PhoneClient


@dataclass
class Phone:
    id: str
    player: str | None = None
    """Whose it is, by `Person.key`. It stays theirs from one match to the next."""
    vouched: bool = False
    """Whether the table has said yes to that, or has begun a match with it."""
    seat: Seat | None = None
    """How its player last looked."""
    client: PhoneClient[Any] | None = None
    claim: str | None = None
    """The player whom it asks to be, until the table says yes or no."""
    may_claim_from: float = 0
    away: bool = False
    notice: tuple[int, str] | None = None

    def tell(self, text: str) -> None:
        self.notice = (self.notice[0] + 1 if self.notice else 1), text
