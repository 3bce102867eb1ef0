"""What the table shows at one instant. It may lag behind the match while an event is acted out."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from game.desktop.ui.people import Mood
from game.host.seats import Seat
from rules.koffer import Phase, View


class Panel(Enum):
    """What stands beside the table."""

    YOUNGEST = auto()
    LOOK = auto()
    BOX = auto()
    PICKER = auto()
    JOKE = auto()
    AWAY = auto()
    """The box, taking back the cards that a recital has cost."""
    TALLY = auto()


class Turned(NamedTuple):
    """A card lying face up, at a place on the table or a position in a suitcase."""

    at: int
    card: str


@dataclass(frozen=True)
class Moment:
    view: View
    panel: Panel
    seat: int | None
    """Who is in the limelight; with `None`, everybody."""
    mood: Mood = "calm"
    named: str | None = None
    """The picture in the speech bubble."""
    turned: Turned | None = None
    large: str | None = None
    right: bool | None = None
    """A tick or a cross."""
    row: tuple[str | None, ...] | None = None
    """The opened suitcase, with `None` for a card that is face down."""
    nonsense: Turned | None = None
    lost: Turned | None = None
    """The misnamed card, on its way to the box."""
    boxing: bool = False
    count: int | None = None
    """How many cards of `row` have been counted out."""
    counted: tuple[int, ...] = ()
    crowned: tuple[int, ...] = ()
    candidates: tuple[int, ...] = ()
    """The seats among which the youngest is to be pointed out."""
    next_up: int | None = None
    """Whose turn comes once this has been watched."""
    gone: bool = False
    """A hint has told that the named thing is no longer on the table."""
    uncovered: tuple[int, ...] = ()
    """The places whose cards have been turned over, now that the match has ended."""
    train_comes: bool = False

    def face_at(self, place: int) -> str | None:
        if self.turned and self.turned.at == place:
            return self.turned.card
        return self.view.leftovers[place] if place in self.uncovered else self.view.faces[place]

    def owner(self, seats: Sequence[Seat]) -> str | None:
        """The animal whose suitcase is on show, or None for the one that all share."""
        return None if self.view.train or self.seat is None else seats[self.seat].animal

    @property
    def face_up(self) -> tuple[str, ...]:
        """The things to be seen in the opened suitcase."""
        return tuple(filter(None, self.row or ()))

    @property
    def barred_in_sight(self) -> str | None:
        """While a miss is watched, the bar is already that of whoever is next."""
        view = self.view if self.next_up is None else replace(self.view, turn=self.next_up)
        return view.barred_in_sight

    @property
    def counting(self) -> bool:
        """Whether the match is over and the totals are being told."""
        return self.panel is Panel.TALLY or bool(self.uncovered)

    @property
    def all_aboard(self) -> bool:
        """Those who packed together travel, by this train or the next."""
        return self.view.train is not None and bool(self.counted)

    @property
    def watching(self) -> bool:
        """Whether there is nothing to do but watch."""
        counting = self.panel is Panel.TALLY and not (self.crowned or self.all_aboard)
        shown = self.right is True or self.gone or self.panel is Panel.JOKE
        return self.next_up is not None or shown or counting or self.train_comes

    @property
    def box_in_panel(self) -> bool:
        return self.panel in (Panel.BOX, Panel.AWAY)


def at_rest(view: View, candidates: tuple[int, ...] = ()) -> Moment:
    """The moment in which `view` waits for its next move."""
    if candidates:
        return Moment(view, Panel.YOUNGEST, None, candidates=candidates)
    match view.phase:
        case Phase.LAY | Phase.LOOK:
            return Moment(view, Panel.LOOK, None)
        case Phase.DRAW | Phase.PUT_DOWN:
            return Moment(view, Panel.BOX, view.turn, large=view.drawn)
        case Phase.OVER:
            everyone = tuple(range(len(view.suitcase_sizes)))
            left = tuple(place for place, card in enumerate(view.leftovers) if card)
            ended = Moment(view, Panel.TALLY, None, "happy", counted=everyone, uncovered=left)
            return replace(ended, crowned=view.winners)
    if view.recital and view.turn is not None:
        recital = view.recital
        hidden = (None,) * (view.suitcase_sizes[view.turn] - len(recital.turned))
        nonsense = Turned(recital.place, recital.nonsense)
        row = (*recital.turned, *hidden)
        return Moment(view, Panel.PICKER, view.speaker, row=row, nonsense=nonsense)
    return Moment(view, Panel.PICKER, view.turn, named=view.hint.thing if view.hint else None)
