"""The cards in the middle of the table, and those on their way to or from it."""

from collections.abc import Mapping, Sequence
from math import ceil, cos, pi

from game.desktop.faces.pictures import CardBack, CardFace
from game.desktop.faces.tile import CardTile
from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box, Pose
from game.desktop.graphics.motion import Motion, ease_out
from game.desktop.graphics.pictures import icon
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.sprites import SHADOW, CardLayer, Spot
from game.desktop.ui.still import still
from game.games.snap.desktop.stage import arrange
from game.text import pgettext
from rules.cards import JACK, Card
from rules.snap import Options

BACK = CardBack()
SLIDE, FAN, SWEEP = 110, 200, 300
MOST_FLYING, MOST_TO_ONE_SEAT = 21, 6
EDGE = 4
"""How thick one layer of a heap of cards is drawn."""


class PileCards:
    def __init__(self, motion: Motion, anchors: Mapping[str, Box], options: Options) -> None:
        self._anchors = anchors
        self._place = anchors["pile"]
        self._deck = options.deck
        self._readable = max(2, *options.sizes)
        self._step = arrange.step_of(self._readable, options.deck.pictures)
        self._spread = self._place.w * self._step * (self._readable - 1)
        self._watches_bottom = options.watches_bottom
        self._count = 0
        """Of the cards that lie as a pile."""
        self._faces = CardLayer(motion)
        self._backs = CardLayer(motion)
        self._lying: list[Spot] = []

    @property
    def spots(self) -> list[Spot]:
        return [*self._backs.spots, *self._faces.spots]

    def arranged(self, pile: Sequence[Card], making_room: bool = False) -> list[Spot]:
        poses = self._poses(len(pile) + making_room)
        return [self._spot(pile, at, pose) for at, pose in poses.items() if at < len(pile)]

    def place(self, pile: Sequence[Card]) -> None:
        self._lying, self._count = self.arranged(pile), len(pile)
        self._faces.place(self._lying)
        self._backs.place([])

    def lay(self, pile: Sequence[Card], making_room: bool = False) -> None:
        """A new top card is whole in the very next frame: that frame is its time."""
        self._lying, self._count = self.arranged(pile, making_room), len(pile)
        self._faces.move(self._lying, SLIDE)

    def fan(self, pile: Sequence[Card], deciding: Sequence[int]) -> None:
        """Spreads the deciding cards. The others slip beneath them."""
        poses = arrange.fan_poses(deciding, self._place, self._anchors["fan"])
        x, y = poses[len(poses) // 2][:2]
        beneath = [spot._replace(pose=spot.pose._replace(x=x, y=y)) for spot in self._lying]
        self._lying = [self._spot(pile, *pair) for pair in zip(deciding, poses, strict=True)]
        self._count = 0
        self._faces.move(self._lying, FAN, leave=beneath)

    def give(self, receivers: Sequence[int], duration: float, sharer: int | None) -> None:
        """Sends the nth card face down to the nth of `receivers`, by way of any `sharer`."""
        first = receivers if sharer is None else [sharer]
        leaving = [
            Spot(spot.key, BACK, self._stack(first[index % len(first)]))
            for index, spot in enumerate(self._lying)
        ]
        self._faces.move([], SWEEP, stagger=30 * (sharer is None), leave=leaving)
        others = receivers[len(self._lying) :] if sharer is None else receivers
        most = min(MOST_FLYING, MOST_TO_ONE_SEAT * len(set(receivers)))
        ends = [self._stack(seat) for seat in others[:most]]
        self._lying, self._count = [], 0
        x, y = self._place.centre if sharer is None else self._stack(sharer)[:2]
        self._backs.place(Spot(at, BACK, end._replace(x=x, y=y)) for at, end in enumerate(ends))
        flights = [Spot(at, BACK, end) for at, end in enumerate(ends)]
        wait = 0 if sharer is None else SWEEP * 0.7
        delays = {spot.key: wait + at * duration / len(ends) for at, spot in enumerate(flights)}
        self._backs.move([], SWEEP, leave=flights, delays=delays)

    def draw(self, canvas: Canvas, hidden: bool) -> None:
        # The next card is thrown while slaps count, so its back must never need painting.
        canvas.prepare(BACK, self._place, shadow=SHADOW)
        if (buried := self._count - self._readable) > 0:
            thickness = arrange.pile_thickness(buried) + 5
            base = self._place.inset(-self._spread / 2, 0).moved(0, thickness)
            draw_edges(canvas, base, thickness, self._place.w)
        if hidden:
            for spot in self._lying:
                canvas.image(BACK, spot.pose, shadow=SHADOW)
            return
        # Cards on their way out pass under the new pile, never over it.
        self._backs.draw(canvas)
        self._faces.draw_leaving(canvas)
        for spot in self._lying:
            self._faces.draw_card(canvas, spot.key)

    def draw_facts(self, canvas: Canvas, pile: Sequence[Card]) -> None:
        """Beside the cards: how many there are and, if a combination needs it, the bottom one."""
        if not pile:
            return
        (x, y), half = self._place.centre, (self._place.w + self._spread) / 2
        _draw_count(canvas, Box.around((x + half + 38, y), 48, 58), len(pile))
        if self._watches_bottom:
            _draw_bottom(
                canvas, Box.around((x - half - 38, y), 56, 100), CardTile(pile[0], self._deck)
            )

    def rehearse_deal(self, canvas: Canvas) -> None:
        canvas.image(BACK, self._stack(0), shadow=SHADOW)

    def rehearse(self, canvas: Canvas) -> None:
        """The slow cards: the pictures, and a suit's first, which brings its pips."""
        cards = dict.fromkeys(self._deck.cards)
        firsts = {card.suit: card for card in reversed(cards) if not card.wild}.values()
        pictures = (card for card in cards if card.wild or card.rank >= JACK)
        for card in (*firsts, *pictures):
            canvas.image(CardFace(card, self._deck), self._place, shadow=SHADOW)

    def draw_coming(self, canvas: Canvas, seat: int, count: int, progress: float) -> None:
        """The next card, thrown from a hand and turning over. Only its back ever shows here."""
        end = self._poses(count + 1)[count]
        pose = self._stack(seat).towards(end, ease_out(progress))
        canvas.image(
            BACK,
            Pose(pose.x, pose.y, end.w, end.h),
            shadow=SHADOW,
            zoom=pose.w / end.w,
            squeeze=max(0.1, cos(progress**2 * pi / 2)),
            fleeting=True,
        )

    def _poses(self, count: int) -> dict[int, Pose]:
        return arrange.pile_poses(count, self._readable, self._place, self._step)

    def _spot(self, pile: Sequence[Card], at: int, pose: Pose) -> Spot:
        return Spot(at, CardFace(pile[at], self._deck), pose)

    def _stack(self, seat: int) -> Pose:
        return Pose.of(self._anchors[f"stack-{seat}"])


@still
def draw_edges(canvas: Canvas, base: Box, height: float, card_width: float) -> None:
    """The side of a heap whose lowest card lies at `base`. Each layer is the same small stamp."""
    radius = card_width * 0.09
    edge = base.inset(card_width * 0.012).cut_bottom(2 * radius + EDGE)[0]
    for layer in range(ceil(height / EDGE)):
        where, shadow = edge.moved(0, -EDGE * layer), 0 if layer else SHADOW
        canvas.panel(where, radius=radius, line=1, shadow=shadow)


@still
def _draw_count(canvas: Canvas, box: Box, count: int) -> None:
    canvas.panel(box, radius=14, line=2, shadow=2)
    sign, number = box.inset(4).cut_top(20)
    canvas.image(icon("cards"), sign)
    canvas.text(str(count), number, theme.HEADING)


@still
def _draw_bottom(canvas: Canvas, box: Box, card: CardTile) -> None:
    canvas.panel(box, theme.SUN.tint, radius=10, line=2, shadow=2)
    word, tile = box.inset(3, 4).cut_bottom(18)
    canvas.image(card, tile.inset(3, 0))
    canvas.text(pgettext("card of a pile", "Bottom"), word, theme.CAPTION)
