"""The players' hands, face up, for the replay of a finished match."""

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
from game.games.cabbages.hands import Held, held, received
from game.games.cabbages.words import CARD_STYLE
from game.host.seats import Seat
from rules.cabbages import Play, View

# The replay's table is drawn smaller, which leaves room beyond both its sides.
AREA = Box(-86, 351, 1132, 185)
WIDEST_TILE, TALLEST_TILE, SLIDE_MS = 38, 60, 260
COLUMNS = {3: 1, 4: 2, 5: 2, 6: 2, 7: 3}
NARROWEST_TILE, LONGEST_ROW = 25, 34


def trays(seats: int, dealt: int) -> list[Box]:
    """Equal trays, in the order of play. Long hands get wide ones, and so must take turns."""
    one_each = AREA.grid(COLUMNS[seats], ceil(seats / COLUMNS[seats]), 4)[:seats]
    if _parts(one_each[0], seats)[1].w >= dealt * NARROWEST_TILE:
        return one_each
    return AREA.rows(3 if dealt <= LONGEST_ROW else 2, 4)


def _parts(tray: Box, seats: int) -> tuple[Box, Box]:
    """A tray's cell for its owner, and its room for the cards."""
    tray = tray.inset(5, 4)
    return tray.cut_left(tray.w * (0.2 if seats != 4 else 0.15), 3)


class OpenHands:
    def __init__(self, motion: Motion, seats: int, dealt: int) -> None:
        self._seats, self._dealt, self._trays = seats, dealt, trays(seats, dealt)
        self._views: Sequence[View] = ()
        self.cards = CardLayer(motion)
        self.pages = ceil(seats / len(self._trays))
        self._page = 0

    @property
    def on_show(self) -> range:
        each = len(self._trays)
        return range(len(self._views))[self._page * each :][:each]

    def turn_page(self) -> None:
        self._page = (self._page + 1) % self.pages

    def turn_to(self, seat: int) -> None:
        self._page = seat // len(self._trays)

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

    def draw(self, canvas: Canvas, players: Sequence[Seat], due: int | None) -> None:
        for seat in self.on_show:
            view, tray, player = self._views[seat], self._tray(seat), players[seat]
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
            owner = _parts(tray, self._seats)[0]
            if owner.w > 2 * owner.h:
                portrait, name = owner.cut_left(owner.h, 6)
            else:
                name, portrait = owner.cut_bottom(20)
            people.avatar(
                canvas, Box.around(portrait.centre, portrait.h, portrait.h), player.animal
            )
            canvas.text(player.name, name, theme.LABEL, wrap=True, may_shorten=True)

    def _tray(self, seat: int) -> Box:
        return self._trays[seat % len(self._trays)]

    def _places(self, seat: int) -> list[Box]:
        room, count = _parts(self._tray(seat), self._seats)[1], len(self._views[seat].hand)
        most = max(self._dealt, count)
        rows = room.rows(ceil(most / LONGEST_ROW), 2, most=TALLEST_TILE)
        each = ceil(most / len(rows))
        step = min(WIDEST_TILE, room.w / each)
        places = [
            row._replace(w=step - 1).moved(at * step, 0) for row in rows for at in range(each)
        ]
        return places[:count]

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
