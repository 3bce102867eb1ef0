"""A page that shows the archive, and keeps it at work."""

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.scenes.frames import Page
from game.desktop.scenes.scene import Context
from game.desktop.ui import widgets
from game.desktop.ui.canvas import Canvas
from game.statistics.archive import Archive, MatchLists
from game.text import _

PROGRESS = Box(784, 14, 160, 44)
# Fewer files are read before anybody could read the words.
WORTH_SHOWING = 10


class ArchivePage(Page):
    def __init__(self, context: Context, archive: Archive) -> None:
        super().__init__(context)
        self.archive = archive

    @property
    def lists(self) -> MatchLists:
        return self.archive.lists or MatchLists([], [], [], 0)

    @property
    def all_read(self) -> bool:
        return self.archive.lists is not None and not self.lists.unread

    def update(self) -> None:
        self.stale |= self.archive.advance()

    def on_behind(self) -> None:
        self.archive.pause()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        unfinished, finished, _faults, unread = self.lists
        if unread > WORTH_SHOWING:
            share = 1 - unread / (len(unfinished) + len(finished) + unread)
            canvas.panel(PROGRESS, shadow=3)
            track, words = PROGRESS.inset(10, 6).cut_bottom(9, 2)
            text = _("Reading: {percent}%").format(percent=int(100 * share))
            canvas.text(text, words, theme.CAPTION)
            widgets.progress_bar(canvas, track, share)
