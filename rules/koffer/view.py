"""What can be seen at the table. Every seat sees the same."""

from dataclasses import dataclass
from enum import Enum
from itertools import compress


class Phase(Enum):
    """What the match waits for."""

    LAY = "lay"
    """The table's `Lay`."""
    LOOK = "look"
    """`Ready` from every seat in `looking`, in any order. The table's cards lie face up."""
    DRAW = "draw"
    PUT_DOWN = "put-down"
    PACK = "pack"
    """`Pack`, which a seat that has hints may open with `AskClue`."""
    RECITE = "recite"
    OVER = "over"


@dataclass(frozen=True)
class Bar:
    """The thing that may not be named, and its place, which may not be turned (K5)."""

    thing: str
    place: int


@dataclass(frozen=True)
class Hint:
    """The player has named `thing` for good, and turns one of `places`. It lies on one of them."""

    thing: str
    places: tuple[int, ...]


@dataclass(frozen=True)
class Recital:
    """A suitcase being recited (K8), while the card `nonsense` lies face up at `place`."""

    nonsense: str
    place: int
    turned: tuple[str, ...] = ()
    """The suitcase's first cards, rightly named and lying face up."""
    missed: str | None = None
    """On a second try, the wrong name of the first, which may not be given again."""
    choice: tuple[str, ...] = ()
    """After a hint, the things of which the next card is one."""
    asked: tuple[int, ...] = ()
    """Together, the friends who have been asked for the next card, in that order."""


@dataclass(frozen=True)
class Train:
    """Those who pack together have missed it once they have made `limit` misses."""

    limit: int
    misses: int = 0

    @property
    def away(self) -> int:
        return self.limit - self.misses


@dataclass(frozen=True)
class View:
    phase: Phase
    turn: int | None
    """Who draws, packs or recites; during a look, who will. `None` before the lay and when over."""
    things: tuple[str, ...]
    """All of this game's things, packed and boxed ones too, in the order of `THINGS` (K6)."""
    places: tuple[bool, ...]
    """By place, whether a card lies there. Its length is fixed by the lay."""
    faces: tuple[str | None, ...]
    """By place, the card if it lies face up: all in a look, the nonsense card in a recital."""
    barred: Bar | None
    hint: Hint | None
    recital: Recital | None
    drawn: str | None
    """The card that the player in turn holds up while unpacking."""
    looking: tuple[int, ...]
    """The seats that have yet to say `Ready`."""
    second_look: bool
    """Whether the look under way came from `LookAgain`."""
    suitcase_sizes: tuple[int, ...]
    """By seat. Together, each has the size of the one suitcase."""
    suitcases: tuple[tuple[str, ...], ...] | None
    """By seat, first card first, once the match is over. Together, who packed what."""
    box: int
    """How many of this game's cards are in the box: not yet unpacked, or sent back by K8."""
    winners: tuple[int, ...]
    second_try: tuple[int, ...]
    """The seats that get a second try at each card that they recite."""
    hints: tuple[int, ...]
    """The seats that may ask for hints."""
    may_choose_first: bool
    """Nobody has been named to start, and nobody has begun. Unless one is named, seat 0 starts."""
    may_look_again: bool
    may_ask_clue: bool = False
    """Whether the player in turn is to pack, and would be given a hint."""
    train: Train | None = None
    """Set once the cards are laid, if all pack together."""
    gone: tuple[bool, ...] = ()
    """By `things`, whether it has left the table. Told only while a seat with help is to pack."""
    leftovers: tuple[str | None, ...] = ()
    """By place, the cards that still lie on the table once the match is over."""
    first: int | None = None
    """Who starts or has started, once that is settled."""
    shared: tuple[str, ...] = ()
    """Together, the one suitcase, first card first, once the match is over."""

    @property
    def helped(self) -> bool:
        """Whether the player in turn has help of either kind."""
        return self.turn in (*self.second_try, *self.hints)

    @property
    def barred_in_sight(self) -> str | None:
        """The barred thing, if the player in turn is shown it. Without help, they must remember."""
        return self.barred.thing if self.barred and self.helped else None

    @property
    def faded(self) -> tuple[str, ...]:
        """The things that the player in turn is told have left the table."""
        return tuple(compress(self.things, self.gone))

    @property
    def packed(self) -> int:
        """How many things are in suitcases."""
        return self.suitcase_sizes[0] if self.train else sum(self.suitcase_sizes)

    @property
    def speaker(self) -> int | None:
        """Who is to name a thing: the player in turn, or the friend who was asked last."""
        return self.recital.asked[-1] if self.recital and self.recital.asked else self.turn

    @property
    def friends(self) -> tuple[int, ...]:
        """Who may yet be asked for the shared suitcase's next card, clockwise."""
        if self.train is None or self.recital is None or self.turn is None:
            return ()
        seats = len(self.suitcase_sizes)
        others = ((self.turn + step) % seats for step in range(1, seats))
        return tuple(seat for seat in others if seat not in self.recital.asked)

    @property
    def nameable(self) -> tuple[str, ...]:
        """The things that the player in turn may name now."""
        if self.phase is Phase.RECITE and self.recital:
            things = self.recital.choice or self.things
            return tuple(thing for thing in things if thing != self.recital.missed)
        if self.phase is not Phase.PACK:
            return ()
        if self.hint:
            return (self.hint.thing,)
        barred = self.barred and self.barred.thing
        return tuple(thing for thing in self.things if thing != barred)

    @property
    def open_places(self) -> tuple[int, ...]:
        """The places that the player in turn may pick now: to turn a card, or to put one down."""
        if self.phase is Phase.PUT_DOWN:
            return tuple(place for place, taken in enumerate(self.places) if not taken)
        if self.phase is not Phase.PACK:
            return ()
        if self.hint:
            return self.hint.places
        barred = self.barred and self.barred.place
        return tuple(place for place, taken in enumerate(self.places) if taken and place != barred)
