"""The moves of Koffer packen. Those without a `seat` are the table's."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Lay:
    """The table, place 0 first; under the option `unpack`, the box, top card first."""

    cards: tuple[str, ...]


@dataclass(frozen=True)
class ChooseFirst:
    """The players point at the youngest (K2). Open while the view says `may_choose_first`."""

    first: int


@dataclass(frozen=True)
class LookAgain:
    """A second look at the table, after a break. Open while the view says `may_look_again`."""


@dataclass(frozen=True)
class SetHelp:
    """From now on, the seat `to` has just this help. Open until the match is over."""

    to: int
    second_try: bool
    hints: bool


@dataclass(frozen=True)
class Ready:
    """`seat` has looked for long enough (K1)."""

    seat: int


@dataclass(frozen=True)
class Draw:
    """Takes the top card from the box and shows it (K11)."""

    seat: int


@dataclass(frozen=True)
class PutDown:
    """Lays the drawn card face down on a free place (K11)."""

    seat: int
    place: int


@dataclass(frozen=True)
class AskHint:
    """The hint of older records. It is like `AskClue`, but may offer a nonsense card."""

    seat: int
    thing: str


@dataclass(frozen=True)
class AskClue:
    """Names `thing` and asks where it might be. The `Pack` that follows names it again."""

    seat: int
    thing: str


@dataclass(frozen=True)
class AskChoice:
    """Asks for a hint while reciting: three things, of which the next card is one."""

    seat: int


@dataclass(frozen=True)
class AskFriend:
    """Asks `friend` to name the next card of the suitcase that all share."""

    seat: int
    friend: int


@dataclass(frozen=True)
class Pack:
    """Names `thing`, then turns the card at `place` (K3)."""

    seat: int
    thing: str
    place: int


@dataclass(frozen=True)
class Recite:
    """Names the next card of the suitcase (K8)."""

    seat: int
    thing: str


SeatMove = Ready | Draw | PutDown | AskHint | AskClue | AskChoice | AskFriend | Pack | Recite
Move = Lay | ChooseFirst | LookAgain | SetHelp | SeatMove
