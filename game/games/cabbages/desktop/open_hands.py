"""Every player's hand at once, face up, for the replay of a finished match."""

from collections.abc import Sequence
from math import ceil

from game.desktop.faces.pictures import CARD_ASPECT
from game.desktop.faces.tile import CardTile
from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box, Pose
from game.desktop.graphics.motion import Motion
from game.desktop.graphics.pictures import icon
from game.desktop.ui import people
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.sprites import CardLayer, Spot
from game.games.cabbages.desktop.table.arrange import Held, held
from game.games.cabbages.desktop.table.hand import received
from game.games.cabbages.words import CARD_STYLE
from game.host.seats import Seat
from rules.cabbages import Play, View

# The replay's table is drawn smaller, which leaves room beyond both its sides.
AREA = Box(-86, 351, 1132, 185)
WIDEST_TILE, TALLEST_TILE, SLIDE_MS = 38, 60, 260
COLUMNS = {3: 1, 4: 2, 5: 2, 6: 2, 7: 3}


def trays(seats: int) -> list[Box]:
    """Equal trays, in the order of play."""
    return AREA.grid(COLUMNS[seats], ceil(seats / COLUMNS[seats]), 4)[:seats]


class OpenHands:
    def __init__(self, motion: Motion, seats: Sequence[Seat]) -> None:
        self._seats, self._trays = seats, trays(len(seats))
        self._views: Sequence[View] = ()
        self.cards = CardLayer(motion)

    def show(self, views: Sequence[View]) -> None:
        """`views` go by seat."""
        self._views = views
        self.cards.place(self._spots())

    def slide(self, views: Sequence[View]) -> None:
        """New cards fan out from the left of their tray."""
        self._views = views
        self.cards.move(self._spots(), SLIDE_MS, enter=self._spots(stacked=True))

    def pose_of(self, play: Play) -> Pose | None:
        key = play.seat, Held(play.card, 0)
        poses = (spot.pose for spot in self.cards.staying if spot.key == key)
        return next((pose._replace(h=pose.w * CARD_ASPECT) for pose in poses), None)

    def draw(self, canvas: Canvas, due: int | None) -> None:
        for seat, view in enumerate(self._views):
            tray, player = self._trays[seat], self._seats[seat]
            hue = people.hue_of(player.animal)
            if seat == due:
                canvas.panel(tray.inset(-2), theme.SUN.base, radius=12, line=4)
            else:
                canvas.panel(tray, hue.tint, radius=10, line=2)
            gifts = received(view)
            for key in held(view.hand):
                card = self.cards.draw_card(canvas, (seat, key)).box
                if key in gifts:
                    badge = Box.around((card.centre[0], card.y - 3), 15, 15)
                    canvas.panel(badge, theme.SKY.tint, radius=9, line=1.5)
                    canvas.image(icon("star"), badge.inset(2.5))
            owner = self._parts(seat)[0]
            if owner.w > 2 * owner.h:
                portrait, name = owner.cut_left(owner.h, 6)
            else:
                name, portrait = owner.cut_bottom(20)
            people.avatar(
                canvas, Box.around(portrait.centre, portrait.h, portrait.h), player.animal
            )
            canvas.text(player.name, name, theme.LABEL, wrap=True, may_shorten=True)

    def _parts(self, seat: int) -> tuple[Box, Box]:
        """A tray's cell for its owner, and its row for the cards."""
        tray = self._trays[seat].inset(5, 4)
        return tray.cut_left(tray.w * (0.2 if len(self._seats) != 4 else 0.15), 3)

    def _places(self, seat: int) -> list[Box]:
        row, view = self._parts(seat)[1], self._views[seat]
        dealt = (len(view.deck.cards) - len(view.set_aside)) // view.seats
        step = min(WIDEST_TILE, row.w / max(dealt, len(view.hand)))
        first = row.rows(1, most=TALLEST_TILE)[0]._replace(w=step - 1)
        return [first.moved(index * step, 0) for index in range(len(view.hand))]

    def _spots(self, stacked: bool = False) -> list[Spot]:
        spots = []
        for seat, view in enumerate(self._views):
            places = self._places(seat)
            spots += [
                Spot(
                    (seat, key),
                    CardTile(key.card, view.deck, CARD_STYLE),
                    Pose.of(places[0] if stacked else box),
                )
                for key, box in zip(held(view.hand), places, strict=True)
            ]
        return spots
