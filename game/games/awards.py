"""How a game says what a player can be praised for. `awarding` hands the awards out."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import IntEnum
from typing import Any, NamedTuple, TypeVar

from game.text import N_, _
from rules.protocol import Event

EventT = TypeVar("EventT", bound=Event)
Pick = Callable[[Iterable[int]], int]


class Story(NamedTuple):
    """A match that is over. If it was finished early, it may have no event at all."""

    seats: int
    events: Sequence[tuple[int, Event]]
    """Each after the index of its move."""
    view: Any
    """An onlooker's, at the end."""
    moves: int

    def of(self, kind: type[EventT]) -> Iterator[tuple[int, EventT]]:
        return ((move, event) for move, event in self.events if isinstance(event, kind))


class Deed(NamedTuple):
    """It is somebody's only if they held the seat for every move from `since` to `move`."""

    move: int
    seat: int
    value: int = 1
    since: int | None = None


class Worth(IntEnum):
    """Of the awards that are true of a player, one of the highest worth is given."""

    PLAIN = 0
    LUCK = 1
    FEAT = 2
    RARE = 3


class Award(NamedTuple):
    key: str
    """Its sticker is `art/stickers/<key>.svg`. It is stored, so it never changes."""
    title: str
    """Untranslated."""
    says: Callable[[int], str]
    """What was done, given the deeds' total."""
    deeds: Callable[[Story], Iterable[Deed]]
    total: Pick = sum
    least: int = 1
    unbeaten: Pick | None = None
    """`max` or `min`, if the title claims that nobody at the table did better."""
    worth: Worth = Worth.FEAT

    @property
    def sticker(self) -> str:
        return f"stickers/{self.key}"


GOOD_COMPANY = Award(
    "good-company",
    N_("Good company"),
    lambda _total: _("Had a seat at the table"),
    lambda _story: (),
)
"""For whoever left, or saw the match finished, before they could do anything."""

CUP_WINNER = Award("cup", N_("Cup winner"), lambda _total: _("Won a Cup"), lambda _story: ())


def comeback(
    standings: Callable[[Story], Iterable[tuple[int, Sequence[int]]]],
    says: Callable[[int], str],
    least: int,
) -> Award:
    """The widest gap to the leader that was closed. In `standings`, after a move, more is ahead."""

    def gaps_closed(story: Story) -> Iterator[Deed]:
        widest: dict[int, tuple[int, int]] = {}
        for move, scores in standings(story):
            lead = max(scores)
            for seat, score in enumerate(scores):
                if score < lead:
                    widest[seat] = max(widest.get(seat, (0, 0)), (lead - score, move))
                elif seat in widest:
                    gap, since = widest.pop(seat)
                    yield Deed(move, seat, gap, since)

    return Award("comeback", N_("Best comeback"), says, gaps_closed, max, least, unbeaten=max)


def runs(turns: Iterable[tuple[int, int, bool]]) -> Iterator[Deed]:
    """How long each seat's run is so far. A turn is a move, a seat and whether its run goes on."""
    begun: dict[int, tuple[int, int]] = {}
    for move, seat, goes_on in turns:
        length, since = begun.pop(seat, (0, move))
        if goes_on:
            begun[seat] = length + 1, since
            yield Deed(move, seat, length + 1, since)
