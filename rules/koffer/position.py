"""Where every card is, and what the match waits for."""

from dataclasses import dataclass, replace

from rules.errors import Illegal
from rules.koffer.events import TurnBegan
from rules.koffer.options import Options
from rules.koffer.pictures import NONSENSE, require_picture
from rules.koffer.view import Bar, Hint, Phase, Recital, Train
from rules.protocol import Event


@dataclass(frozen=True)
class Position:
    options: Options
    suitcases: tuple[tuple[str, ...], ...]
    """By seat. Together, who packed which of the things in `shared`."""
    first: int
    turn: int
    first_settled: bool
    """Someone has been named to start, or has begun."""
    things: tuple[str, ...] = ()
    table: tuple[str | None, ...] = ()
    box: tuple[str, ...] = ()
    unpacking: bool = False
    drawn: str | None = None
    looking: tuple[int, ...] = ()
    second_look: bool = False
    barred: Bar | None = None
    hint: Hint | None = None
    recital: Recital | None = None
    clued: frozenset[int] = frozenset()
    """The seats that have had their first hint at packing."""
    train: Train | None = None
    shared: tuple[str, ...] = ()
    """The one suitcase of those who pack together."""

    @property
    def seats(self) -> int:
        return len(self.suitcases)

    @property
    def next_seat(self) -> int:
        return (self.turn + 1) % self.seats

    @property
    def things_on_table(self) -> int:
        return sum(card is not None and card not in NONSENSE for card in self.table)

    @property
    def phase(self) -> Phase:
        if not self.table:
            return Phase.LAY
        if self.looking:
            return Phase.LOOK
        if self.unpacking:
            return Phase.PUT_DOWN if self.drawn else Phase.DRAW
        if self.recital:
            return Phase.RECITE
        return Phase.PACK if self.things_on_table and not self.too_late else Phase.OVER

    @property
    def too_late(self) -> bool:
        return self.train is not None and not self.train.away

    @property
    def suitcase(self) -> tuple[str, ...]:
        """The one that the player in turn packs and recites."""
        return self.shared if self.train else self.suitcases[self.turn]

    @property
    def scores(self) -> tuple[int, ...]:
        return (len(self.shared),) * self.seats if self.train else tuple(map(len, self.suitcases))

    @property
    def winners(self) -> tuple[int, ...]:
        if self.phase is not Phase.OVER or self.too_late:
            return ()
        return tuple(seat for seat, score in enumerate(self.scores) if score == max(self.scores))

    def table_with(self, place: int, card: str | None) -> tuple[str | None, ...]:
        return (*self.table[:place], card, *self.table[place + 1 :])

    def with_packed(self, thing: str) -> "Position":
        suitcases = list(self.suitcases)
        suitcases[self.turn] += (thing,)
        shared = (*self.shared, thing) if self.train else ()
        return replace(self, suitcases=tuple(suitcases), shared=shared)

    def without(self, thing: str) -> "Position":
        """`thing` is taken out of its suitcase, and the row closes up."""
        shared, *suitcases = (
            tuple(card for card in cards if card != thing)
            for cards in (self.shared, *self.suitcases)
        )
        return replace(self, suitcases=tuple(suitcases), shared=shared)

    def require_seat(self, seat: int) -> None:
        if type(seat) is not int or not 0 <= seat < self.seats:
            raise Illegal("no-such-seat", number=seat, high=self.seats - 1)

    def require_place(self, place: int) -> None:
        if type(place) is not int or not 0 <= place < len(self.table):
            raise Illegal("koffer-no-such-place", number=place, high=len(self.table) - 1)

    def require_thing(self, thing: str) -> None:
        """Refuses a name that is never open in this match, whether packing or reciting."""
        require_picture(thing, Illegal)
        if thing in NONSENSE:
            raise Illegal("koffer-nonsense-named", rule="K5", thing=thing)
        if thing not in self.things:
            raise Illegal("koffer-not-in-game", rule="K6", thing=thing)


Outcome = tuple[Position, tuple[Event, ...]]


def begin_turn(now: Position, seat: int, *before: Event, barred: Bar | None = None) -> Outcome:
    """Gives `seat` the turn to pack, following the events `before`."""
    return replace(now, turn=seat, barred=barred), (*before, TurnBegan(seat, barred))
