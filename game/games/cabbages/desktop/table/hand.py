"""The hand on show: its cards as controls, and the marks on them."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import partial

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box, Point, Pose
from game.desktop.graphics.pictures import icon
from game.desktop.ui import widgets
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.controls import Control, Feel
from game.games.cabbages import words
from game.games.cabbages.desktop.table import hud
from game.games.cabbages.desktop.table.arrange import LONGEST_FAN, hand_boxes, strips
from game.games.cabbages.desktop.table.stage import Stage
from game.games.cabbages.hands import Held, held, received
from game.text import _
from rules.cabbages import View

PLAYABLE_RISE, POINTED_RISE, CHOSEN_RISE = 8, 8, 16
TILE_LIFT = 0.2
"""The share of those that a tile rises, so that it never covers the row above."""


@dataclass(frozen=True)
class Hand:
    """`pick` is told the card, and where it was let go if it was dragged out of the hand."""

    stage: Stage
    pick: Callable[[Held, Pose | None], object]
    chosen: Collection[Held] = ()
    hinted: Collection[Held] = ()
    spoken: bool = True
    """Whether labels may name the cards."""

    def draw(self, canvas: Canvas) -> None:
        view = self.stage.visible
        keys, boxes = held(view.hand), hand_boxes(self.stage.layout.anchors["hand"], len(view.hand))
        headroom = (CHOSEN_RISE + POINTED_RISE) * self._lift
        last = []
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
                last.append(partial(self._draw_card, canvas, key, box, (dx, dy - rise)))
                continue
            # A ring lies in its card's own layer, so the next card overlaps both alike.
            edge, radius = box.moved(0, -rise), box.w * (0.2 if self._tiled else 0.09)
            if feel.focused:
                widgets.focus_ring(canvas, edge.inset(-2 * (key in self.hinted)), radius)
            if key in self.hinted:
                canvas.panel(edge.inset(-4.5), theme.SUN.base, radius=radius + 4.5, line=1.5)
            self._draw_card(canvas, key, box, (0, -rise))
        for draw in last:
            draw()

    @property
    def _tiled(self) -> bool:
        return len(self.stage.visible.hand) > LONGEST_FAN

    @property
    def _lift(self) -> float:
        return TILE_LIFT if self._tiled else 1

    def _drop(self, key: Held, box: Box, point: Point) -> None:
        if point[1] < self.stage.layout.anchors["hand"].y - CHOSEN_RISE - POINTED_RISE:
            self.pick(key, Pose(*point, box.w, box.h))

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
