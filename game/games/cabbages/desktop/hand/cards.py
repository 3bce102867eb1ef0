"""The hand on show: its cards as controls, and the marks on them."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import partial
from math import dist

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box, Point, Pose
from game.desktop.graphics.pictures import icon
from game.desktop.ui import widgets
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.controls import Control, Cursor, Feel
from game.desktop.ui.still import still
from game.games.cabbages import words
from game.games.cabbages.desktop.table import hud
from game.games.cabbages.desktop.table.arrange import LONGEST_FAN, hand_boxes, strips
from game.games.cabbages.desktop.table.stage import Stage
from game.games.cabbages.hands import Held, received
from game.text import _
from rules.cabbages import View
from rules.cards import NEW_RULE

NUMBER_KEYS = "1234567890"
PLAYABLE_RISE, POINTED_RISE, CHOSEN_RISE = 8, 8, 16
NAME_BAND = 0.22
"""The share of a New Rule's height that carries its name, which no mark may cover."""
TILE_LIFT = 0.2
"""The share of those that a tile rises, so that it never covers the row above."""


@dataclass(frozen=True)
class Hand:
    """`pick` is told the card, and where it was let go if it was dragged out of the hand."""

    stage: Stage
    cursor: Cursor
    pick: Callable[[Held, Pose | None], object]
    chosen: Collection[Held] = ()
    hinted: Collection[Held] = ()
    spoken: bool = True
    """Whether labels may name the cards."""
    numbered: bool = False
    """Whether the number keys pick cards now."""

    def draw(self, canvas: Canvas) -> None:
        view = self.stage.visible
        keys, boxes = self.stage.hand, self._boxes
        # Any nearer to the bar, and Left and Right would stray between it and the hand.
        headroom = PLAYABLE_RISE * self._lift
        last: list[Callable[[], None]] = []
        for key, box, strip in zip(keys, boxes, strips(boxes), strict=True):
            control = Control(
                key.id,
                Box(strip.x, strip.y - headroom, strip.w, strip.h + headroom),
                self._label(view, key),
                partial(self.pick, key, None),
                drop=partial(self._drop, key, box),
                sound=None,
            )
            feel = canvas.control(control)
            rise = canvas.motion.follow(key, self._rise(view, key, feel) * self._lift, 110)
            dx, dy = feel.dragged_by or (0, 0)
            if feel.dragged_by:
                last.append(partial(self._draw_gap, canvas, key, (dx, dy)))
                last.append(partial(self._draw_card, canvas, key, box, (dx, dy - rise)))
                continue
            # A ring lies in its card's own layer, so the next card overlaps both alike.
            edge, radius = box.moved(0, -rise), box.w * (0.2 if self._tiled else 0.09)
            if feel.focused:
                widgets.focus_ring(canvas, edge.inset(-2 * (key in self.hinted)), radius)
            if key in self.hinted:
                canvas.panel(edge.inset(-4.5), theme.SUN.base, radius=radius + 4.5, line=1.5)
            self._draw_card(canvas, key, box, (0, -rise))
        if self.numbered and canvas.look.show_focus and len(keys) <= len(NUMBER_KEYS):
            for number, strip in zip(NUMBER_KEYS, strips(boxes), strict=False):
                _draw_key(canvas, Box.around((strip.centre[0], strip.bottom), 24, 21), number)
        for draw in last:
            draw()

    @property
    def _boxes(self) -> list[Box]:
        return hand_boxes(self.stage.layout.anchors["hand"], len(self.stage.visible.hand))

    @property
    def _tiled(self) -> bool:
        return len(self.stage.visible.hand) > LONGEST_FAN

    @property
    def _lift(self) -> float:
        return TILE_LIFT if self._tiled else 1

    def _place_at(self, point: Point) -> int | None:
        """Where in the hand a card dragged to `point` would go; None out on the table."""
        if point[1] < self.stage.layout.anchors["hand"].y - CHOSEN_RISE - POINTED_RISE:
            return None
        distances = [dist(strip.centre, point) for strip in strips(self._boxes)]
        return distances.index(min(distances))

    def _drop(self, key: Held, box: Box, point: Point) -> None:
        origin = Pose(*point, box.w, box.h)
        if (place := self._place_at(point)) is None:
            self.pick(key, origin)
        else:
            self.stage.put(key, place, origin)

    def _draw_gap(self, canvas: Canvas, key: Held, dragged_by: Point) -> None:
        x, y = self.cursor.held_at
        place = self._place_at((x + dragged_by[0], y + dragged_by[1]))
        own = self.stage.hand.index(key)
        if place is not None and place != own:
            strip = strips(self._boxes)[place]
            edge = strip.right if place > own else strip.x
            marker = Box.around((edge, strip.centre[1] - 10), 9, strip.h + 32)
            canvas.panel(marker, theme.SUN.base, radius=4.5, line=2)

    def _rise(self, view: View, key: Held, feel: Feel) -> float:
        offered = (key.card in view.playable) + (key in self.hinted)
        rest = CHOSEN_RISE if key in self.chosen else PLAYABLE_RISE * offered
        return rest + POINTED_RISE * (feel.hovered or feel.focused)

    def _draw_card(self, canvas: Canvas, key: Held, box: Box, shift: Point) -> None:
        view = self.stage.view
        with canvas.shifted(*shift):
            pose = self.stage.cards.draw_card(canvas, key)
            if abs(pose.y - box.centre[1]) > 1:
                return
            box = pose.box._replace(w=box.w, h=box.h)
            if view.playable and key.card not in view.playable:
                hud.dim(canvas, box)
            marks = [
                (key in self.chosen, "check", theme.LEAF.tint),
                (key in self.hinted, "hint", theme.SUN.base),
                (key in received(view), "star", theme.SKY.tint),
            ]
            for sign, fill in [mark[1:] for mark in marks if mark[0]][:1]:
                badge = Box(box.x + 1.5, box.bottom - 29, 26, 26)
                if self._tiled:
                    badge = Box(box.x - 7, box.centre[1] - 8, 17, 17)
                elif key.card == NEW_RULE:
                    badge = badge.moved(0, -box.h * NAME_BAND)
                canvas.panel(badge, fill, radius=badge.w / 2, line=2)
                canvas.image(icon(sign), badge.inset(badge.w * 5 / 26))

    def _label(self, view: View, key: Held) -> str:
        if self.spoken:
            parts = [words.card_and_points(key.card, view.deck)]
            if view.playable:
                parts.append(_("playable") if key.card in view.playable else _("not playable"))
            if key in received(view):
                parts.append(_("received"))
            if key in self.hinted:
                parts.append(_("the hint"))
        else:
            parts = [_("Hidden card")]
        if key in self.chosen:
            parts.append(_("chosen"))
        return ", ".join(parts)


@still
def _draw_key(canvas: Canvas, box: Box, number: str) -> None:
    canvas.panel(box, theme.INK, radius=5, outline=theme.WHITE, line=1.5)
    canvas.text(number, box.inset(2), theme.FIGURE, theme.WHITE)
