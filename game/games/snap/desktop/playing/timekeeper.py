"""What passes with the match clock: the time left, overtime, and a card that will turn itself."""

from math import ceil

from game.desktop.scenes.match.play import PlayScene
from game.desktop.ui.canvas import Canvas
from game.games.snap import verdicts
from game.games.snap.desktop.stage import seats, signs
from game.games.snap.desktop.stage.remarks import Remarks
from game.games.snap.director import Race
from game.games.snap.view import RaceView
from game.text import _

BEAT_MS = 160
UNLIT = 1 / 3
"""For this share of the wait no dial shows, so that brisk play never sees one."""


class Timekeeper:
    def __init__(self, table: PlayScene[Race], remarks: Remarks) -> None:
        self._table, self._remarks = table, remarks
        self.left = self._time_left(table.onlooker.view)
        self._fuse: tuple[int, int] | None = None
        """The seat whose card will turn itself, and how far its dial has come."""
        self._beat = table.motion.start(0)
        self._told_slowed = False

    @property
    def overtime(self) -> bool:
        return self.left is not None and self.left.overtime

    def update(self, view: RaceView) -> None:
        left, fuse = self._time_left(view), self._fuse_of(view)
        if (left, fuse) != (self.left, self._fuse):
            self._table.refresh()
        if left and left != self.left and left.urgent:
            self._strike(left)
        self.left, self._fuse = left, fuse
        if view.slowed and not self._told_slowed:
            self._told_slowed = True
            self._table.announce(_("The cards come at a gentle pace, so that everyone can slap."))

    def draw_beneath(self, canvas: Canvas) -> None:
        if self.left:
            signs.draw_rim(canvas, self.left)

    def draw(self, canvas: Canvas, view: RaceView, hidden: bool) -> None:
        anchors = self._table.anchors
        if self.left:
            signs.draw_clock(canvas, anchors["clock"], self.left, not self._beat.done)
        if view.slowed:
            signs.draw_slowed(canvas, anchors["pace"])
        if self._fuse and not hidden:
            seats.draw_fuse(canvas, anchors[f"stack-{self._fuse[0]}"], self._fuse[1])

    def rehearse(self, canvas: Canvas) -> None:
        for seconds in range(1, signs.LAST_SECONDS + 1) if self.left else ():
            left = signs.TimeLeft(seconds, overtime=False)
            signs.draw_clock(canvas, self._table.anchors["clock"], left, bool(seconds % 2))
        for step in range(seats.FUSE_STEPS):
            seats.draw_fuse(canvas, self._table.anchors["stack-0"], step + 1)

    def _strike(self, left: signs.TimeLeft) -> None:
        self._beat = self._table.motion.start(BEAT_MS)
        self._remarks.sound("heartbeat")
        if left.overtime and not self.overtime:
            self._remarks.call("snap-overtime", verdicts.overtime())
        elif left == (signs.LAST_SECONDS, False):
            self._table.announce(_("Ten seconds left."))

    def _time_left(self, view: RaceView) -> signs.TimeLeft | None:
        director = self._table.director
        now = view.now if director.over else director.clock.now()
        return signs.time_left(view.options, now, director.over)

    def _fuse_of(self, view: RaceView) -> tuple[int, int] | None:
        if view.self_turn is None or view.turn_asked or view.winners:
            return None
        seat, since, due = view.self_turn
        waited = (self._table.director.clock.now() - since) / max(1, due - since)
        step = min(seats.FUSE_STEPS, ceil((waited - UNLIT) / (1 - UNLIT) * seats.FUSE_STEPS))
        return (seat, step) if step > 0 else None
