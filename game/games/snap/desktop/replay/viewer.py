"""A match of Super-snap, watched again at the pace at which it was played."""

from collections.abc import Callable, Mapping
from functools import partial

from game.desktop.scenes.match.play import Extra
from game.desktop.scenes.replay.slider import Mark
from game.desktop.scenes.replay.viewer import ReplayScene
from game.desktop.ui.canvas import Canvas
from game.games.snap import replay_words
from game.games.snap.desktop.replay.slow_motion import SlowMotion
from game.games.snap.desktop.stage import picture, signs, strip
from game.games.snap.desktop.stage.stage import Position, Stage
from game.games.snap.pace import FLIGHT
from game.games.snap.photo_finish import REACH, Slaps
from game.text import _
from rules.protocol import Event, State
from rules.snap import (
    CardTurned,
    Dealt,
    MatchEnded,
    Move,
    Reshuffled,
    Snapped,
    View,
    WrongSlap,
)

LONGEST_WAIT, LEAST_LOOK = 2500, 1300


class _HeldStage(Stage):
    """A slapped pile stays spread out under its verdict until `sweep`."""

    _handing_out: Callable[[], None] | None = None

    def show(self, view: Position) -> None:
        self._handing_out = None
        super().show(view)

    def sweep(self) -> None:
        self.cues.finish()
        if self._handing_out:
            self._handing_out()
        self._handing_out = self.verdict = None

    def give(self, receivers: list[int], sound: str, duration: float = 240) -> None:
        give = partial(super().give, receivers, sound, duration)
        slapped = self.verdict and not isinstance(self.verdict.event, Reshuffled)
        if slapped and not self.view.winners:
            self._handing_out = give
        else:
            give()

    def end(self, event: MatchEnded) -> None:
        self.sweep()
        super().end(event)


class Replay(ReplayScene[State[Move, View]]):
    def marks(self) -> Mapping[Mark, list[int]]:
        positions = self.timeline.positions
        return {Mark.RIGHT: positions(Snapped), Mark.WRONG: positions(WrongSlap)}

    def jump_labels(self) -> tuple[str, str]:
        return _("Previous slap"), _("Next slap")

    def set_table(self) -> None:
        self.slaps = Slaps(self.timeline)
        self.stage = _HeldStage(self, self.state.view(None))
        self._flight = self.motion.start(0)

    @property
    def acting(self) -> bool:
        return not self.cues.idle or bool(self.stage.paws.seats)

    @property
    def may_go_on(self) -> bool:
        return True

    def show(self) -> None:
        """The moves since the pile last changed are run through, for the verdict's sake."""
        stage, here = self.stage, self.position
        first = self.slaps.last_change(here) or here
        if not here or (first < here and isinstance(self._event(first), CardTurned)):
            first = here
        stage.remarks.silent = True
        stage.show(self.timeline.state(max(0, first - 1)).view(None))
        for position in sorted({*range(first, min(here, first + REACH)), here}):
            self._stage(position)
        stage.freeze()
        stage.remarks.silent = False

    def act(self) -> None:
        event = self._event(self.position)
        if isinstance(event, CardTurned):
            self.stage.sweep()
            self.stage.throw(event.seat)
            self._flight = self.motion.start(FLIGHT)
            self.cues.add(hold=FLIGHT)
            self.cues.add(partial(self._stage, self.position))
            self.cues.update()
        else:
            if self.stage.thrower is not None:
                self.cues.finish()
            self._stage(self.position)

    def dwell(self) -> float:
        """As in the match, but long waits are cut, and there is always time to read a verdict."""
        here = self.position
        if here == self.end:
            return 0
        view = self.state.view(None)
        wait = min(LONGEST_WAIT, self.timeline.state(here + 1).view(None).now - view.now)
        flying = FLIGHT * isinstance(self._event(here), CardTurned)
        if not isinstance(self._event(here + 1), CardTurned):
            return wait + flying
        to_read = not view.pile or isinstance(self._event(here), Dealt)
        return max(wait - FLIGHT, LEAST_LOOK * to_read, FLIGHT) + flying

    def update(self) -> None:
        self.stage.update()
        super().update()

    def describe_move(self) -> str:
        event, options = self.timeline.events(self.position)[0], self.state.view(None).options
        return replay_words.move(event, self.seats, options.deck, options.even_us_out)

    def extra(self) -> Extra:
        return Extra("slow-motion", _("Slow motion"), "turtle-slow", self._slow_motion)

    def draw_table(self, canvas: Canvas) -> None:
        view = self.stage.view
        picture.draw_stage(canvas, self.stage, picture.Moment(flight=self._flight.progress))
        box = strip.strip_box(self.anchors["combinations"], view.options)
        canvas.panel(box, shadow=3)
        strip.draw_strip(canvas, box, view.options)
        if left := signs.time_left(view.options, view.now, bool(view.winners)):
            signs.draw_clock(canvas, self.anchors["clock"], left)

    def _event(self, position: int) -> Event | None:
        return next(iter(self.timeline.events(position)), None)

    def _stage(self, position: int) -> None:
        view = self.timeline.state(position).view(None)
        for event in self.timeline.events(position):
            self.stage.play(event, view)

    def _slow_motion(self) -> None:
        if not self.slaps.positions:
            self.refuse(_("Nobody slapped in this match."))
            return
        deck, slap = self.stage.view.options.deck, self.slaps.near(self.position)
        scene = SlowMotion(self.context, self.map, self.seats, deck, self.slaps, self.seek)
        self.context.scenes.push(scene)
        scene.open(slap)
