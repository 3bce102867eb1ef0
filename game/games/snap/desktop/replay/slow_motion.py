"""One slap, slowed down. A position here is a millisecond since the card showed."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.graphics.tiled import TableMap
from game.desktop.scenes.replay.slider import Mark, Slider
from game.desktop.scenes.replay.transport import SCRUB, Transport, Words
from game.desktop.scenes.scene import Context
from game.desktop.ui.canvas import Canvas
from game.games.snap import replay_words
from game.games.snap.desktop.replay import lanes
from game.games.snap.photo_finish import Slaps
from game.host.seats import Seat
from game.text import N_, _
from rules.deck import Deck

SPEEDS = {N_("Slow"): 1 / 10, N_("Slower"): 1 / 25, N_("Less slow"): 1 / 4}
# Before the first press, no more than this many milliseconds are played slowly.
RUN_UP = 700
HEADLINE = Box(76, 8, 878, 62)


class SlowMotion(Transport):
    def __init__(
        self,
        context: Context,
        table: TableMap,
        seats: Sequence[Seat],
        deck: Deck,
        slaps: Slaps,
        follow: Callable[[int], object] = lambda _position: None,
    ) -> None:
        """`follow` is told the position in the match of each slap that is opened."""
        super().__init__(context)
        self.speeds = {_(name): speed for name, speed in SPEEDS.items()}
        self._table, self._seats, self._deck = table, seats, deck
        self._slaps, self._follow = slaps, follow

    def open(self, slap: int) -> None:
        self.photo = self._slaps.photo(slap)
        self._follow(self.photo.position)
        landings = [attempt.landed for attempt in self.photo.attempts]
        self.end = lanes.span(max(landings))
        self.slider = Slider(self.cursor, SCRUB, self.end, self.seek, {Mark.POST: landings})
        self._stops = sorted({0, self.end, *landings})
        self.seek(self.end if self.motion.reduced() else 0)
        self.playing = self.position < self.end
        self.announce(". ".join(replay_words.outcome(self.photo, self._seats, self._deck)))
        for attempt in self.photo.attempts:
            name = self._seats[attempt.event.seat].name
            facts = replay_words.timing(attempt, self.photo), replay_words.result(attempt)
            self.announce(f"{name}: {'. '.join(filter(None, facts))}")

    def spoken_title(self) -> str:
        return _("Slow motion")

    def seek(self, position: int) -> None:
        self.playing, self.position, self._time = False, position, float(position)
        self.refresh()

    def step(self, by: int) -> None:
        stops, here = self._stops, self.position
        index = bisect_right(stops, here) if by > 0 else bisect_left(stops, here) - 1
        self.seek(stops[max(0, min(len(stops) - 1, index))])

    def jump(self, by: int) -> None:
        positions, here = self._slaps.positions, self.photo.position
        index = bisect_left(positions, here)
        others = positions[index + 1 :] if by > 0 else positions[:index][::-1]
        for other in others:
            if (self._slaps.leader(other) - here) * by > 0:
                self.open(other)
                return
        self.refuse(_("That was the last slap.") if by > 0 else _("This is the first slap."))

    def skip(self) -> None:
        if self.playing:
            self.seek(self.end)

    def advance(self, elapsed: float) -> None:
        super().advance(elapsed)
        if self.playing:
            ahead = next(stop for stop in self._stops if stop > self.position) - self.position
            hurry = max(self.speed, (ahead - RUN_UP) / RUN_UP)
            self._time = min(self.end, self._time + elapsed * hurry)
            self.position, self.playing = int(self._time), self._time < self.end
            self.refresh()

    def update(self) -> None:
        self.slider.update()

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(self._table.ground)
        self._draw_headline(canvas)
        lanes.draw_pile(canvas, self.photo, self._seats, self._deck, self.position)
        lanes.draw_lanes(canvas, self.photo, self._seats, self.position, self.end)
        labels = Words(_("Previous slap"), _("Previous paw"), _("Next paw"), _("Next slap"))
        room = self.draw_bar(canvas, labels, replay_words.stopwatch(self.position))
        canvas.text(replay_words.footnote(self.photo), room.inset(0, -3), align="left", wrap=True)

    def _draw_headline(self, canvas: Canvas) -> None:
        decided = self.position >= self.photo.slap.landed
        canvas.panel(HEADLINE, lanes.hue_of(self.photo.slap) if decided else theme.PAPER, shadow=3)
        if not decided:
            canvas.text(_("Slow motion"), HEADLINE.inset(12, 4), theme.TITLE)
            return
        headline, why = replay_words.outcome(self.photo, self._seats, self._deck)
        above, below = HEADLINE.inset(12, 4).cut_top(31)
        canvas.text(headline, above, theme.HEADING, may_shorten=True)
        canvas.text(why, below, may_shorten=True)
