"""Where the cards come from and go to, in the deal and in the pass."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from game.desktop.faces.pictures import CardBack
from game.desktop.graphics.geometry import Pose
from game.desktop.ui.sprites import CardLayer, Spot
from game.games.cabbages.desktop.table.arrange import Layout, gift_spots, hand_spots
from rules.cabbages import Passed, View

DEAL_MS = 650
BACKS_DEALT = 4


class Traffic(NamedTuple):
    """The starts of the cards that arrive, and the ends of those that go."""

    enter: Sequence[Spot] = ()
    leave: Sequence[Spot] = ()


def pile(layout: Layout, spread: float) -> list[Spot]:
    stock = layout.anchors["stock"]
    sides = [1 if index % 2 else -1 for index in range(BACKS_DEALT * layout.seats)]
    return [
        Spot(index, CardBack(), Pose.of(stock.moved(side * spread, -index / 5)))
        for index, side in enumerate(sides)
    ]


def share_out(cards: CardLayer, view: View, layout: Layout, duration: float) -> None:
    hand, backs = hand_spots(view, layout), pile(layout, 0)[::-1]
    gone = [
        spot._replace(pose=layout.with_player((view.dealer + 1 + turn) % view.seats))
        for turn, spot in enumerate(backs)
    ]
    delays: dict[Hashable, float] = {
        spot.key: DEAL_MS * index / len(spots)
        for spots in (hand, backs)
        for index, spot in enumerate(spots)
    }
    enter = [Spot(spot.key, CardBack(), Pose.of(layout.anchors["stock"])) for spot in hand]
    cards.move(hand, duration, enter=enter, leave=gone, delays=delays)


def laying_down(passes: Sequence[Passed], before: View, view: View, layout: Layout) -> Traffic:
    kept = {spot.key for spot in hand_spots(view, layout)}
    given = [spot for spot in hand_spots(before, layout) if spot.key not in kept]
    enter = []
    for passed in passes:
        own = given if view.seat == passed.seat else []
        for index, gift in enumerate(gift_spots(passed.seat, layout)):
            start = gift._replace(pose=layout.with_player(passed.seat))
            enter.append(own[index]._replace(key=gift.key) if index < len(own) else start)
    return Traffic(enter)


def taking_up(before: View, view: View, layout: Layout) -> Traffic:
    enter, leave = [], []
    had = {spot.key for spot in hand_spots(before, layout)}
    new = [spot.key for spot in hand_spots(view, layout) if spot.key not in had]
    for giver in range(view.seats):
        receiver, gifts = view.receiver(giver), gift_spots(giver, layout)
        if receiver == view.seat:
            enter = [gift._replace(key=key) for gift, key in zip(gifts, new, strict=False)]
        else:
            leave += [gift._replace(pose=layout.with_player(receiver)) for gift in gifts]
    return Traffic(enter, leave)
