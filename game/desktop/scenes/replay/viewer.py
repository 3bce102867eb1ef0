"""Plays a record on its game's table. It has no session, so it can neither move nor save."""

from abc import abstractmethod
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Mapping
from itertools import chain
from typing import Generic

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.graphics.tiled import TableMap
from game.desktop.scenes.match.play import Extra
from game.desktop.scenes.replay.slider import Mark, Slider
from game.desktop.scenes.replay.transport import SCRUB, SHARE, Transport, Words
from game.desktop.scenes.scene import Context
from game.desktop.ui import widgets
from game.desktop.ui.canvas import Canvas
from game.games.catalog import GAMES
from game.host.seats import Seat, seats_of
from game.host.timeline import StateT, Timeline
from game.text import _
from game.text.winners import winners_line
from rules.catalog import game_name

LEAD_IN_MS = 350
SPEEDS = {"1×": 1, "2×": 2, "4×": 4, "8×": 8, "½×": 0.5}


class ReplayScene(Transport, Generic[StateT]):
    """A move that has been acted out ends in `show`, so a position has only one look."""

    speeds = SPEEDS

    def __init__(self, context: Context, timeline: Timeline[StateT]) -> None:
        super().__init__(context)
        self.timeline = timeline
        self.end = self.timeline.end
        self.entry = GAMES[game_name(timeline.record.game)]
        self.map = TableMap(self.entry.map, SHARE)
        self.anchors = self.map.anchors("anchors", f"seats-{len(self.seats)}")
        self.results: Callable[[], object] | None = None
        self.at_rest = True
        marks = self.marks()
        self.slider = Slider(self.cursor, SCRUB, self.end, self._scrub, marks)
        self._stops = sorted(chain((0, self.end), *marks.values()))
        self._next_at: float = LEAD_IN_MS
        self.set_table()
        self._rest()

    @abstractmethod
    def marks(self) -> Mapping[Mark, list[int]]:
        """The positions that the bar marks, and to which the outer buttons jump."""

    @abstractmethod
    def jump_labels(self) -> tuple[str, str]: ...

    def set_table(self) -> None:
        """Makes the game's stage. A table that is drawn straight from `state` needs none."""

    def show(self) -> None:
        """Draws the position at once and in silence, whatever went before."""

    def act(self) -> None:
        """Starts to act out the move that leads to the position."""

    def dwell(self) -> float:
        """The least time from the start of this position's move to the start of the next."""
        return self.paced(1000)

    @abstractmethod
    def describe_move(self) -> str: ...

    @abstractmethod
    def draw_table(self, canvas: Canvas) -> None: ...

    def extra(self) -> Extra | None:
        """The game's own button in the bar."""
        return None

    @property
    def seats(self) -> tuple[Seat, ...]:
        """Those who made the move on show."""
        record = self.timeline.record
        return seats_of(record.players_at(max(0, self.position - 1)), record.phones)

    @property
    def state(self) -> StateT:
        return self.timeline.state(self.position)

    @property
    def acting(self) -> bool:
        return not self.cues.idle

    @property
    def may_go_on(self) -> bool:
        return not self.acting

    @property
    def caption(self) -> str:
        if not self.position:
            return _("The match is about to begin.") if self.end else _("Nobody has moved yet.")
        if self.position < self.end:
            return self.describe_move()
        winners = [self.seats[seat].name for seat in self.timeline.winners]
        unfinished = _("The match has come this far.")
        ending = winners_line(winners) if self.timeline.finished else unfinished
        if self.timeline.record.finished_early:
            ending = _("The players finished here.") + " " + ending
        return f"{self.describe_move()} {ending}"

    def spoken_title(self) -> str:
        return _("Replay of {game}").format(game=_(self.entry.title))

    def announce(self, text: str) -> None:
        """The captions are read aloud in place of what the stage has to say."""

    def tell(self, text: str) -> None:
        super().tell(text)
        self.context.narrator.say(text)

    def seek(self, position: int) -> None:
        self.playing = False
        self.context.audio.hush()
        if position != self.position:
            self.position = position
            self.context.narrator.interrupt()
            self.context.narrator.say(self.caption)
        self._next_at = self.motion.now + LEAD_IN_MS
        self._rest()

    def step(self, by: int) -> None:
        if self._can_go(by):
            self.seek(self.position + min(0, by))
            if by > 0:
                self.context.narrator.interrupt()
                self._act_next()

    def jump(self, by: int) -> None:
        if self._can_go(by):
            stops, here = self._stops, self.position
            self.seek(stops[bisect_right(stops, here) if by > 0 else bisect_left(stops, here) - 1])

    def advance(self, elapsed: float) -> None:
        super().advance(elapsed * self.speed)

    def skip(self) -> None:
        super().skip()
        self._next_at = self.motion.now

    def update(self) -> None:
        self.slider.update()
        if not (self.at_rest or self.acting or self.motion.busy):
            self._rest()
        due = self.motion.now >= self._next_at and not self.context.narrator.busy
        if self.playing and due and self.may_go_on:
            self._act_next()

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(self.map)
        with canvas.shrunk(SHARE):
            self.draw_table(canvas)
        earlier, later = self.jump_labels()
        words = Words(earlier, _("Previous move"), _("Next move"), later)
        room = self.draw_bar(canvas, words, f"{self.position} / {self.end}")
        if extra := self.extra():
            cell, room = room.cut_right(164, 8)
            extra.draw(canvas, cell, theme.SMALL_LABEL)
        canvas.text(self.caption, room.inset(0, -3), align="left", wrap=True, may_shorten=True)
        if self.results:
            corner = Box(896, 10, 52, 48)
            widgets.icon_button(canvas, "results", corner, "trophy", _("Results"), self.results)

    def _can_go(self, by: int) -> bool:
        if 0 <= self.position + by <= self.end:
            return True
        self.refuse(_("That was the last move.") if by > 0 else _("This is the start."))
        return False

    def _scrub(self, position: int) -> None:
        if position != self.position or self.playing:
            self.seek(position)

    def _act_next(self) -> None:
        self.position += 1
        self.playing &= self.position < self.end
        self.at_rest = False
        self.act()
        self._next_at = self.motion.now + self.dwell()
        self.context.narrator.say(self.caption)
        self.refresh()

    def _rest(self) -> None:
        self.show()
        self.motion.cut()
        self.at_rest = True
        self.refresh()
