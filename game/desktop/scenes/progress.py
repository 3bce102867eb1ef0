"""Waits for long work, shows how far it is, and lets the players leave."""

from collections.abc import Callable
from concurrent.futures import Future, wait
from functools import partial
from typing import Generic, TypeVar

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.scenes.frames import Dialog
from game.desktop.scenes.scene import Context
from game.desktop.ui import widgets
from game.desktop.ui.canvas import Canvas
from game.host.progress import Progress
from game.text import _

T = TypeVar("T")
PATIENCE_SECONDS = 0.01
# So that it never flashes, it stays unseen for a while and, once seen, long enough to be read.
UNSEEN_MS, SEEN_MS = 500, 500


def work_then(
    context: Context,
    work: Callable[[Progress], T],
    done: Callable[[Future[T]], object],
    patience: float = PATIENCE_SECONDS,
) -> None:
    """Does `work` away from the frame loop, which stands still for `patience` seconds at most."""
    progress = Progress()
    job = context.background(partial(work, progress))
    if wait([job], patience).done:
        done(job)
    else:
        context.scenes.push(ProgressDialog(context, progress, job, done))


class ProgressDialog(Dialog, Generic[T]):
    size = (520, 230)
    reads_whole = False

    def __init__(
        self,
        context: Context,
        progress: Progress,
        job: Future[T],
        done: Callable[[Future[T]], object],
    ) -> None:
        super().__init__(context)
        self.dims = False
        self._progress, self._job, self._done = progress, job, done
        self._drawn = "", 0
        self._seen_at: float | None = None

    def title(self) -> str:
        return _("Opening a long match")

    def spoken_title(self) -> str:
        return "" if self._seen_at is None else self.title()

    def update(self) -> None:
        now, seen_at = self.motion.now, self._seen_at
        if self._job.done() and (seen_at is None or now >= seen_at + SEEN_MS):
            self.context.scenes.pop()
            self._done(self._job)
        elif now >= UNSEEN_MS:
            if seen_at is None:
                self._seen_at, self.dims, self.stale = now, True, True
                self.announce(self.title())
            reached = self._progress.doing, int(100 * self._progress.share)
            self.stale |= reached != self._drawn
            self._drawn = reached

    def back(self) -> None:
        self._progress.called_off = True
        super().back()

    def on_file(self, path: str) -> None:
        self.back()
        self.context.scenes.top.on_file(path)

    def draw(self, canvas: Canvas) -> None:
        if self._seen_at is not None:
            super().draw(canvas)

    def draw_dialog(self, canvas: Canvas, area: Box) -> None:
        doing, percent = self._drawn
        below, area = area.cut_bottom(48, 18)
        track, words = area.cut_bottom(22, 6)
        canvas.text(_(doing) if doing else "", words, theme.LEAD, wrap=True)
        widgets.progress_bar(canvas, track, percent / 100)
        where = Box.around(below.centre, 180, below.h)
        widgets.button(canvas, "cancel", where, _("Cancel"), self.back, icon="cross")
