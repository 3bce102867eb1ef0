"""The cards in the middle of the table, and those on their way to or from it."""

from collections.abc import Mapping, Sequence
from math import cos, pi

from game.desktop.faces.pictures import CardBack, CardFace
from game.desktop.graphics.geometry import Box, Pose
from game.desktop.graphics.motion import Motion, ease_out
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.sprites import SHADOW, CardLayer, Spot
from game.games.snap.desktop.stage import arrange
from rules.cards import JACK, Card
from rules.snap import Options

BACK = CardBack()
SLIDE, FAN, SWEEP = 110, 200, 300
MOST_FLYING = 21


class PileCards:
    def __init__(self, motion: Motion, anchors: Mapping[str, Box], options: Options) -> None:
        self._anchors = anchors
        self._place = anchors["pile"]
        self._deck = options.deck
        self._readable = max(options.sizes)
        self._faces = CardLayer(motion)
        self._backs = CardLayer(motion)
        self._lying: list[Spot] = []

    @property
    def spots(self) -> list[Spot]:
        return [*self._backs.spots, *self._faces.spots]

    def arranged(self, pile: Sequence[Card], making_room: bool = False) -> list[Spot]:
        poses = arrange.pile_poses(len(pile) + making_room, self._readable, self._place)
        return [self._spot(pile, at, pose) for at, pose in poses.items() if at < len(pile)]

    def place(self, pile: Sequence[Card]) -> None:
        self._lying = self.arranged(pile)
        self._faces.place(self._lying)
        self._backs.place([])

    def lay(self, pile: Sequence[Card], making_room: bool = False) -> None:
        """A new top card is whole in the very next frame: that frame is its time."""
        self._lying = self.arranged(pile, making_room)
        self._faces.move(self._lying, SLIDE)

    def fan(self, pile: Sequence[Card], deciding: range) -> None:
        """Spreads the deciding cards. The others slip beneath them."""
        poses = arrange.fan_poses(len(deciding), self._place, self._anchors["fan"])
        beneath = [spot._replace(pose=poses[len(poses) // 2]) for spot in self._lying]
        self._lying = [self._spot(pile, *pair) for pair in zip(deciding, poses, strict=True)]
        self._faces.move(self._lying, FAN, leave=beneath)

    def give(self, receivers: Sequence[int], duration: float = 240) -> None:
        """Sends the cards off face down, the nth to the nth of `receivers`."""
        leaving = [
            Spot(spot.key, BACK, self._stack(receivers[index % len(receivers)]))
            for index, spot in enumerate(self._lying)
        ]
        self._faces.move([], SWEEP, stagger=duration / 8, leave=leaving)
        ends = [self._stack(seat) for seat in receivers[len(self._lying) :][:MOST_FLYING]]
        self._lying = []
        x, y = self._place.centre
        starts = [Spot(at, BACK, end._replace(x=x, y=y)) for at, end in enumerate(ends)]
        self._backs.place(starts)
        flights = [Spot(at, BACK, end) for at, end in enumerate(ends)]
        self._backs.move([], SWEEP, stagger=duration / max(1, len(ends)), leave=flights)

    def draw(self, canvas: Canvas, hidden: bool) -> None:
        if hidden:
            for spot in self._lying:
                canvas.image(BACK, spot.pose, shadow=SHADOW)
            return
        # Cards on their way out pass under the new pile, never over it.
        self._backs.draw(canvas)
        self._faces.draw_leaving(canvas)
        for spot in self._lying:
            self._faces.draw_card(canvas, spot.key)

    def rehearse(self, canvas: Canvas) -> None:
        """The slow cards: the back, the pictures, and a suit's first, which brings its pips."""
        cards = dict.fromkeys(self._deck.cards)
        firsts = {card.suit: card for card in reversed(cards) if not card.wild}.values()
        pictures = (card for card in cards if card.wild or card.rank >= JACK)
        canvas.image(BACK, self._place, shadow=SHADOW)
        for card in (*firsts, *pictures):
            canvas.image(CardFace(card, self._deck), self._place, shadow=SHADOW)

    def draw_coming(self, canvas: Canvas, seat: int, count: int, progress: float) -> None:
        """The next card, thrown from a hand and turning over. Only its back ever shows here."""
        end = arrange.pile_poses(count + 1, self._readable, self._place)[count]
        pose = self._stack(seat).towards(end, ease_out(progress))
        canvas.image(
            BACK,
            Pose(pose.x, pose.y, end.w, end.h),
            shadow=SHADOW,
            zoom=pose.w / end.w,
            squeeze=max(0.1, cos(progress**2 * pi / 2)),
            fleeting=True,
        )

    def _spot(self, pile: Sequence[Card], at: int, pose: Pose) -> Spot:
        return Spot(at, CardFace(pile[at], self._deck), pose)

    def _stack(self, seat: int) -> Pose:
        return Pose.of(self._anchors[f"stack-{seat}"])
