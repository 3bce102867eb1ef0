"""Turns views and events into pictures, motion and sound. It takes no input and makes no move."""

from collections import deque
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any

from game.desktop.graphics.geometry import STAGE, Point
from game.desktop.scenes.match.play import PlayScene
from game.desktop.scenes.replay.viewer import ReplayScene
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.confetti import Confetti
from game.desktop.ui.controls import Control
from game.desktop.ui.sprites import CardLayer
from game.games.koffer.announcements import announcements
from game.games.koffer.desktop.stage import board, panels, players
from game.games.koffer.desktop.stage.arrange import arrange, entrances, exits
from game.games.koffer.desktop.stage.captions import TURN_ENDINGS
from game.games.koffer.desktop.stage.frame import Frame
from game.games.koffer.desktop.stage.layout import Layout
from game.games.koffer.desktop.stage.moment import Moment, Panel, Turned
from game.games.koffer.desktop.stage.script.beat import Beat
from game.games.koffer.desktop.stage.script.beats import beats
from game.games.koffer.desktop.stage.script.finale import finale
from game.games.koffer.desktop.stage.script.instructions import instructions, naming_line
from game.games.koffer.desktop.stage.upcoming import likely_after
from game.games.koffer.desktop.stage.voice import Voice
from game.host.seats import Seat
from game.storage.settings import Setting
from rules.koffer import Phase, View
from rules.protocol import Event

MISSED_SECONDS = Setting("koffer-packen.missed_seconds", 3, (2, 3, 4, 6, 8))
FLOURISH_MS = 1300
BEATS_AHEAD = 2


class Stage:
    """It runs on the clock and the cues of `scene`, which calls `update` once a frame."""

    def __init__(
        self,
        scene: PlayScene[Any] | ReplayScene[Any],
        cards: CardLayer,
        layout: Layout,
        rest: Moment,
    ) -> None:
        self.voice = Voice(scene.context.audio, scene.motion)
        self.pointing = True
        """Whether a hand shows the way. A lesson brings its own."""
        self.remote: Collection[int] = ()
        """The seats that are played on phones."""
        self.acting = False
        """Whether the picture still lags behind the view."""
        self.let_go: Point | None = None
        """Where the card from the box has just been dropped."""
        self._scene, self._cards, self._layout = scene, cards, layout
        self._beats: deque[Beat] = deque()
        self._instructions: tuple[str, ...] = ()
        self._lingering: tuple[Turned, float] | None = None
        self._flourish = scene.motion.start(0)
        self._showers: deque[Confetti] = deque(maxlen=3)
        self.show(rest)

    @property
    def seats(self) -> Sequence[Seat]:
        return self._scene.seats

    @property
    def view(self) -> View:
        return self.rest.view

    @property
    def named(self) -> str | None:
        """The thing in the speech bubble, unless that belongs to a move which is over."""
        return None if self.acting else self.moment.named

    def show(self, rest: Moment) -> None:
        """Draws any position at once, and in silence."""
        self._head_for(rest)
        self.moment, self.acting = rest, False
        self.voice.line = next(reversed(instructions(self.moment, (), self.seats)), None)
        self._cards.place(arrange(self.moment, self._layout))

    def play(self, events: Sequence[Event], rest: Moment, preface: Sequence[str] = ()) -> None:
        """Acts out the events that led to `rest`. With none, it just says what is to be done."""
        before, view = self.view, rest.view
        self._head_for(rest)
        self._beats.extend(beats(events, before, rest, self.seats))
        if view.suitcases is not None and not events:
            self._beats.extend(finale(view, self.seats))
        self._instructions = (*preface, *instructions(rest, events, self.seats))
        if self._instructions:
            self.voice.drop_waiting()
        for sentence in announcements(events, view, self.seats):
            self._scene.announce(sentence)
        self.acting = True
        self.update()

    def name(self, thing: str | None, by_bot: bool) -> float:
        """Puts a thing in the speech bubble, and gives the milliseconds that saying so takes."""
        self.catch_up()
        self._enter(replace(self.moment, named=thing))
        return self.voice.say(naming_line(self.view, thing, by_bot)) if thing else 0

    def catch_up(self) -> None:
        """Cuts to the present. A missed card still gets the rest of its time."""
        if not self.acting:
            return
        for beat in self._beats:
            self._begin_lingering(beat)
        self._drop_beats()
        if self._lingering and (left := self._lingering[1] - self._scene.motion.now) > 0:
            self._come_to_rest(self._lingering[0])
            self._scene.cues.add(hold=left)
            self._scene.cues.add(lambda: self._enter(replace(self.moment, turned=None)))
        else:
            self._come_to_rest()

    def nudge(self) -> None:
        """Waves the pointing hand again."""
        self._flourish = self._scene.motion.start(FLOURISH_MS)

    def update(self) -> None:
        while self.acting and self._scene.cues.idle:
            self._lingering = None
            if self._beats:
                self._perform(self._beats.popleft())
            else:
                self._come_to_rest()
        if self.voice.update():
            self._scene.refresh()

    def draw(self, canvas: Canvas, controls: Mapping[str, Control]) -> None:
        asking = self.moment.candidates or self.view.phase not in (Phase.DRAW, Phase.OVER)
        waiting = bool(controls and asking) and not self.acting
        seat = self.moment.seat
        if seat is not None and (self.seats[seat].bot or seat in self.remote):
            waiting = False
        # A toast takes the caption's place.
        line = None if self._scene.context.toast.text else self.voice.line
        progress = self._flourish.progress
        frame = Frame(
            self.moment, self._layout, self.seats, controls, waiting, progress, line, self.pointing
        )
        cursor = self._scene.cursor
        if cursor.held == "held" and cursor.dragged_by:
            (x, y), (dx, dy) = cursor.held_at, cursor.dragged_by
            frame = replace(frame, dragging=(x + dx, y + dy))
        _draw_frame(canvas, frame, self._cards)
        due = (self.moment.candidates or self.view.looking) if seat is None else (seat,)
        if not (waiting or self.acting) and set(self.remote).intersection(due):
            players.draw_phone(canvas, frame)
        for shower in self._showers:
            shower.draw(canvas)
        for beat in islice(self._beats, BEATS_AHEAD):
            canvas.expect(self.rehearse, beat.moment)
        for moment in self._foreseen:
            canvas.expect(self.rehearse, moment)

    def rehearse(self, canvas: Canvas, moment: Moment) -> None:
        people = [seat for seat, player in enumerate(self.seats) if not player.bot]
        ids = [f"{button}-{seat}" for button in ("first", "ready") for seat in people]
        controls = {name: Control(name, STAGE, "", str) for name in ids}
        cards = CardLayer(canvas.motion)
        cards.place(arrange(moment, self._layout))
        waiting = moment.seat in (None, *people) and not moment.watching
        frame = Frame(moment, self._layout, self.seats, controls, waiting, 1, None, self.pointing)
        _draw_frame(canvas, frame, cards)

    def _head_for(self, rest: Moment) -> None:
        self._drop_beats()
        self.rest, self._lingering = rest, None
        self._foreseen = (rest, *likely_after(rest))

    def _drop_beats(self) -> None:
        self._beats.clear()
        self._scene.cues.clear()

    def _come_to_rest(self, turned: Turned | None = None) -> None:
        self.acting = False
        self._enter(replace(self.rest, turned=turned))
        if self.voice.line in TURN_ENDINGS:
            self.voice.hush()
            self.voice.line = None
        if self._instructions:
            self.voice.instruct(self._instructions)

    def _perform(self, beat: Beat) -> None:
        scene = self._scene
        self._enter(beat.moment)
        if beat.effect:
            scene.context.audio.play(beat.effect)
        if beat.moment.panel is Panel.TALLY and beat.effect == "cheer":
            self._showers.append(Confetti(scene.motion, scene.context.rng, 32))
        spoken = self.voice.say(*beat.lines) if beat.lines else 0
        hold = max(scene.paced(beat.hold), spoken * beat.hear_out, self._begin_lingering(beat))
        if hold:
            scene.cues.add(hold=hold, least=beat.least)

    def _begin_lingering(self, beat: Beat) -> float:
        """Starts the time of a card that stays up to be learnt, if any, and gives it."""
        if not beat.lingers or beat.moment.turned is None:
            return 0
        time = 1000 * self._scene.context.settings[MISSED_SECONDS]
        self._lingering = beat.moment.turned, self._scene.motion.now + time
        return time

    def _enter(self, moment: Moment) -> None:
        old, self.moment, layout = self.moment, moment, self._layout
        whole_table = old.panel in (Panel.LOOK, Panel.YOUNGEST) or moment.panel is Panel.LOOK
        self._cards.move(
            arrange(moment, layout),
            520 if moment.boxing or old.boxing or old.right else 360,
            stagger=18 if whole_table or (moment.row and not old.row) else 0,
            enter=entrances(old, moment, layout, self.let_go),
            leave=exits(old, moment, layout),
        )
        self.let_go = None
        if moment != old:
            self.nudge()
        self._scene.refresh()


def _draw_frame(canvas: Canvas, frame: Frame, cards: CardLayer) -> None:
    panels.draw_panel(canvas, frame)
    players.draw_players(canvas, frame)
    board.draw_cards(canvas, frame, cards)
    players.draw_caption(canvas, frame)
