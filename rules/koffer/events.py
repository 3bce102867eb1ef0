"""What happens in Koffer packen. A card is shown to everyone or to nobody, so all are public.

A `position` counts a suitcase's cards from 0.
"""

from dataclasses import dataclass

from rules.koffer.view import Bar, Train
from rules.protocol import Event


@dataclass(frozen=True)
class Laid(Event):
    """The table has `places` places. `LookBegan` follows, unless the cards are still `in_box`."""

    places: int
    in_box: bool
    together: bool = False


@dataclass(frozen=True)
class FirstChosen(Event):
    seat: int


@dataclass(frozen=True)
class LookBegan(Event):
    """The table is turned face up (K1). `faces` is by place, with `None` for an empty one."""

    faces: tuple[str | None, ...]
    second_look: bool


@dataclass(frozen=True)
class SeatReady(Event):
    seat: int


@dataclass(frozen=True)
class LookEnded(Event):
    """The cards go face down. `TurnBegan` follows the first look; after a second, play goes on."""


@dataclass(frozen=True)
class Drawn(Event):
    """`seat` takes `card` from the box and shows it (K11)."""

    seat: int
    card: str


@dataclass(frozen=True)
class CardPutDown(Event):
    """The drawn card goes face down at `place`. The next seat draws, unless `Unpacked` follows."""

    seat: int
    card: str
    place: int


@dataclass(frozen=True)
class Unpacked(Event):
    """The box is empty. `TurnBegan` follows."""


@dataclass(frozen=True)
class TurnBegan(Event):
    """It is now `seat`'s turn to pack. Going again after `Packed` is the same turn."""

    seat: int
    barred: Bar | None


@dataclass(frozen=True)
class Hinted(Event):
    """`thing` lies on one of `places`. With none, it has left the table and `seat` names anew."""

    seat: int
    thing: str
    places: tuple[int, ...]


@dataclass(frozen=True)
class ChoiceGiven(Event):
    """The suitcase's next card is one of `choice`."""

    seat: int
    choice: tuple[str, ...]


@dataclass(frozen=True)
class FriendAsked(Event):
    seat: int
    friend: int


@dataclass(frozen=True)
class HelpChanged(Event):
    seat: int
    second_try: bool
    hints: bool


@dataclass(frozen=True)
class TrainCame(Event):
    """A miss has brought the train nearer. If it has arrived, `MatchEnded` follows."""

    train: Train


@dataclass(frozen=True)
class Packed(Event):
    """The card at `place` was the thing named, and goes into the suitcase (K4)."""

    seat: int
    thing: str
    place: int
    position: int


@dataclass(frozen=True)
class BarLifted(Event):
    """The barred thing is now the last thing on the table, and may be packed (K5)."""

    bar: Bar


@dataclass(frozen=True)
class Missed(Event):
    """The card at `place` was `thing` and not `named`. It is turned back (K4)."""

    seat: int
    named: str
    thing: str
    place: int


@dataclass(frozen=True)
class NonsenseTurned(Event):
    """`card` stays face up while `to_recite` cards are recited (K8); with 0 it goes back (K7)."""

    seat: int
    named: str
    card: str
    place: int
    to_recite: int


@dataclass(frozen=True)
class Recited(Event):
    """The suitcase's card at `position` was rightly named, and is turned face up."""

    seat: int
    thing: str
    position: int


@dataclass(frozen=True)
class SecondTry(Event):
    """The card at `position` is not `named`. It stays face down, and `seat` names it once more."""

    seat: int
    named: str
    position: int


@dataclass(frozen=True)
class Misrecited(Event):
    """The card at `position` was `thing` and not `named`. It goes to the box; the row closes up."""

    seat: int
    named: str
    thing: str
    position: int


@dataclass(frozen=True)
class RecitalEnded(Event):
    """`nonsense` goes from `place` to the box, and the suitcase is turned face down again."""

    seat: int
    nonsense: str
    place: int
    recited: int
    """How many cards were rightly named."""
    flawless: bool


@dataclass(frozen=True)
class MatchEnded(Event):
    """The last thing has left the table (K10) or, with no `winners`, the train has come first."""

    suitcases: tuple[tuple[str, ...], ...]
    winners: tuple[int, ...]
