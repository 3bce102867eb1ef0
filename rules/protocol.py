"""What every game offers, so that records, sessions and screens need to know none of them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, Protocol, Self, TypeVar


class Event:
    """Something that a move made happen. Events that hold secrets override `seen_by`."""

    def seen_by(self, seat: int | None) -> Self:
        """This event as `seat` saw it; `None` is an onlooker."""
        return self


MoveT = TypeVar("MoveT")
ViewT_co = TypeVar("ViewT_co", covariant=True)
ViewT = TypeVar("ViewT")
MoveT_co = TypeVar("MoveT_co", covariant=True)
ViewT_contra = TypeVar("ViewT_contra", contravariant=True)


class State(Protocol[MoveT, ViewT_co]):
    """One moment of a match. Immutable, and no larger for having a long past."""

    @property
    def over(self) -> bool: ...

    @property
    def scores(self) -> tuple[int, ...]: ...

    @property
    def winners(self) -> tuple[int, ...]:
        """The winning seats, ascending; empty until the match is over."""

    def actors(self) -> tuple[int, ...]:
        """The seats that may move now."""

    def legal(self, seat: int) -> Sequence[MoveT]:
        """The moves open to `seat`; timed moves carry the earliest time that they may have."""

    def apply(self, move: MoveT) -> tuple[Self, tuple[Event, ...]]:
        """The next state and what happened on the way. Raises `Illegal`."""

    def view(self, seat: int | None) -> ViewT_co:
        """All that `seat` can see now; `None` gives the public table."""

    def deadline(self) -> int | None:
        """The match time in milliseconds at which the table moves unless a player does."""

    def table_move(self, rng: Random, now: int) -> MoveT | None:
        """The move that the table owes at match time `now` (a deal, say), shuffled with `rng`."""


class TurnBot(Protocol[MoveT_co, ViewT_contra]):
    def observe(self, event: Event) -> None:
        """Takes in an event as this bot's seat saw it."""

    def choose(self, view: ViewT_contra) -> MoveT_co:
        """The move to make when this bot's seat is due."""


def most_points(state: State[Any, Any], _events: Iterable[Event]) -> Sequence[int]:
    return state.scores


def fewest_points(state: State[Any, Any], _events: Iterable[Event]) -> Sequence[int]:
    return [-score for score in state.scores]


@dataclass(frozen=True)
class Game(Generic[MoveT, ViewT]):
    """A game's entry in the catalogue."""

    name: str
    seats: range
    start: Callable[[int, Mapping[str, object]], State[MoveT, ViewT]]
    """Seats and a record's options give the state before the deal. Raises `Unreadable`."""
    read_move: Callable[[str, Any], MoveT]
    """A move's text and the state that it meets give the move. Raises `Unreadable`."""
    write_move: Callable[[MoveT], str]
    summary: Callable[[Any], dict[str, object]]
    """A state gives `turn` and this game's own fields of the `check` command."""
    options: tuple[str, ...] = ()
    """The names of the options that `start` takes."""
    merits: Callable[[Any, Iterable[Event]], Sequence[Any]] = most_points
    """A state and the events so far give a value for each seat; the greater is ahead."""
    last_view: Callable[[Any, Any], ViewT] = lambda _state, view: view
    """For a match that is finished early: a state and a view give what the end lets be seen."""

    def leaders(self, state: State[MoveT, ViewT]) -> tuple[int, ...]:
        """The seats that are ahead now. The past only orders those who are behind."""
        merits = self.merits(state, ())
        return tuple(seat for seat, merit in enumerate(merits) if merit == max(merits))
