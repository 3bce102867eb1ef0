"""Where each card of a view belongs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from math import ceil

from game.desktop.faces.pictures import CARD_ASPECT, CardBack, CardFace
from game.desktop.faces.tile import CardTile
from game.desktop.graphics.geometry import Box, Pose
from game.desktop.ui.sprites import Spot
from game.games.cabbages.order import HandOrder
from game.games.cabbages.words import CARD_STYLE
from rules.cabbages import PASS_SIZE, Phase, View
from rules.cards import Card
from rules.deck import Deck

# How much of a fanned card's width shows: at least its index. With room, it lies clear.
INDEX_SHARE, LOOSE_SHARE = 0.34, 1.08
LONGEST_FAN = 32
"""A longer hand would have to shrink, so it lies in two rows of tiles."""
TILE_GAP = 3
TILTS = (-4, 3, -2, 5, -5, 2, 4)


def face(card: Card, deck: Deck) -> CardFace:
    return CardFace(card, deck, CARD_STYLE)


def tile(card: Card, deck: Deck) -> CardTile:
    return CardTile(card, deck, CARD_STYLE)


@dataclass(frozen=True)
class Layout:
    """The map's anchors, turned so that the seat `nearest` sits at the bottom."""

    anchors: Mapping[str, Box]
    seats: int
    nearest: int = 0
    order: HandOrder = field(default_factory=HandOrder)

    def plate(self, seat: int) -> Box:
        return self.anchors[f"plate-{(seat - self.nearest) % self.seats}"]

    def slot(self, seat: int) -> Box:
        return self.anchors[f"card-{(seat - self.nearest) % self.seats}"]

    def held(self, seat: int) -> Box:
        return self.anchors[f"held-{(seat - self.nearest) % self.seats}"]

    def with_player(self, seat: int) -> Pose:
        """Where a card comes from, or goes to, in a hand that is not on show."""
        plate = self.plate(seat)
        return Pose(plate.x + plate.h / 2, plate.centre[1], 20, 20 * CARD_ASPECT)


def fan(area: Box, count: int, loosest: float = LOOSE_SHARE) -> list[Box]:
    """A centred row of cards that overlap only if they must, and shrink to show their indices."""
    gaps = max(1, count - 1)
    w = min(area.h / CARD_ASPECT, area.w / (1 + INDEX_SHARE * gaps))
    step = min(w * loosest, (area.w - w) / gaps)
    left = area.centre[0] - (w + step * (count - 1)) / 2
    top = area.centre[1] - w * CARD_ASPECT / 2
    return [Box(left + index * step, top, w, w * CARD_ASPECT) for index in range(count)]


def wrapped(area: Box, count: int, most_in_a_row: int, gap: float = TILE_GAP) -> list[Box]:
    """Centred rows of tiles, as few as may be and equally long, in the order of reading."""
    rows = max(1, ceil(count / most_in_a_row))
    each = max(1, ceil(count / rows))
    lines = area.rows(rows, gap, most=60)
    return [box for line in lines for box in line.columns(each, gap, most=line.h * 0.8)][:count]


def hand_boxes(area: Box, count: int) -> list[Box]:
    return fan(area, count) if count <= LONGEST_FAN else wrapped(area, count, ceil(count / 2), 5)


def strips(boxes: Sequence[Box]) -> list[Box]:
    """The part of each fanned card that the next one leaves uncovered."""
    ends = [box.x for box in boxes[1:]] + [box.right for box in boxes[-1:]]
    return [
        box._replace(w=end - box.x) if box.x < end < box.right else box
        for box, end in zip(boxes, ends, strict=True)
    ]


def arrange(view: View, layout: Layout) -> list[Spot]:
    return [*table_spots(view, layout), *hand_spots(view, layout)]


def table_spots(view: View, layout: Layout) -> list[Spot]:
    if view.phase is Phase.PASS:
        givers = [seat for seat, passed in enumerate(view.has_passed) if passed]
        return [spot for seat in givers for spot in gift_spots(seat, layout)]
    return [
        Spot(
            ("trick", play.seat),
            face(play.card, view.deck),
            Pose.of(layout.slot(play.seat), TILTS[(play.card.rank + play.seat) % len(TILTS)]),
        )
        for play in view.trick.plays
    ]


def gift_spots(seat: int, layout: Layout) -> list[Spot]:
    slot = layout.slot(seat)
    return [
        Spot(("gift", seat, index), CardBack(), Pose.of(slot.moved(11 * side, 0), 5 * side))
        for index, side in enumerate(range(-(PASS_SIZE // 2), PASS_SIZE // 2 + 1))
    ]


def hand_spots(view: View, layout: Layout) -> list[Spot]:
    boxes = hand_boxes(layout.anchors["hand"], len(view.hand))
    picture = face if len(boxes) <= LONGEST_FAN else tile
    return [
        Spot(key, picture(key.card, view.deck), Pose.of(box))
        for key, box in zip(layout.order.of(view), boxes, strict=True)
    ]
