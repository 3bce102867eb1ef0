"""Super-snap, played live: presses go to the seats' ports, and events to the stage."""

from collections import deque
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from game.desktop.graphics.geometry import Box
from game.desktop.input.events import FINGER, LEFT_CLICK, PadChanged, Press
from game.desktop.scenes.match.play import Extra, PlayScene
from game.desktop.scenes.scene import Context
from game.desktop.ui import widgets
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.controls import Control
from game.desktop.ui.sprites import draw_spots
from game.games.snap import verdicts, words
from game.games.snap.desktop import habits, results
from game.games.snap.desktop.combination_list import CombinationList
from game.games.snap.desktop.keys import Keys
from game.games.snap.desktop.playing import hints
from game.games.snap.desktop.playing.hands import Hands, RaceGuide
from game.games.snap.desktop.playing.intents import intent_of
from game.games.snap.desktop.playing.last_race import LastRace
from game.games.snap.desktop.playing.starter import COUNT_FROM, Starter
from game.games.snap.desktop.playing.targets import Targets
from game.games.snap.desktop.playing.timekeeper import Timekeeper
from game.games.snap.desktop.stage import picture, signs, strip
from game.games.snap.desktop.stage.stage import Stage
from game.games.snap.director import Race
from game.games.snap.pace import FLIGHT
from game.games.snap.view import RaceView
from game.host.seats import Seat
from game.host.session import SeatChanged
from game.text import _
from rules.protocol import Event
from rules.snap import MatchEnded, Snapped
from rules.snap.options import read_options


class Table(PlayScene[Race]):
    toast_box = Box(120, 6, 780, 70)
    guide: RaceGuide | None = None

    def __init__(self, context: Context, director: Race, resumed: bool) -> None:
        super().__init__(context, director, resumed)
        self.options = self.view.options
        self.deck = self.options.deck
        self.stage = stage = Stage(self, self.view)
        self.starter = Starter(self, stage.remarks)
        self._hands = Hands(self, self.starter, stage.paws, self._catch_up, self._stops_turn)
        self._targets = Targets(self, self._hands)
        self._time = Timekeeper(self, stage.remarks)
        self._holders = list(self.seating.players)
        self._news: deque[tuple[Event, RaceView]] = deque()
        self._strip_box = strip.strip_box(self.anchors["combinations"], self.options)
        self.toast_box = self.toast_box._replace(h=self._strip_box.h)
        self._must_count = resumed
        context.audio.prepare("slap")
        self.onlooker.subscribe(lambda event: self._news.append((event, self.view)))
        director.handicapper.known = habits.known_reactions(context, self.seating.players)
        if not resumed:
            for seat, player in enumerate(self.seating.players):
                director.set_handicap(seat, habits.handicap(context, player))
            self._play_news()

    @property
    def view(self) -> RaceView:
        view: RaceView = self.onlooker.view
        return view

    @property
    def keys(self) -> Keys:
        return self._hands.keys

    @property
    def countdown(self) -> bool:
        """Whether play has yet to start, or to start again after a pause."""
        return self.starter.holds

    @property
    def racing(self) -> bool:
        if self.countdown or (self.guide and self.guide.waiting):
            return False
        return not (self.director.over and self.cues.idle)

    def in_step(self) -> bool:
        return self.stage.in_step(self.view)

    def describe_score(self, score: int) -> str:
        return words.cards(score)

    def results_details(self) -> Callable[[Canvas, Box], None]:
        return partial(results.draw_results, self.director.stats(), self.seats, self.view.now)

    def results_highlight(self) -> Extra | None:
        return results.highlight(self)

    def rematch_options(self) -> Mapping[str, object]:
        """With what has been agreed in pause."""
        options = dict(super().rematch_options())
        now, at_first = self.view.options, read_options(len(self.seats), options)
        if now.pace != at_first.pace:
            options["pace"] = now.pace
        if now.even_us_out != at_first.even_us_out:
            options["even_us_out"] = now.even_us_out
        return options

    def pause_extras(self) -> list[Extra]:
        return [Extra("combinations", _("Combinations"), "book", self._list_combinations)]

    def on_front(self) -> None:
        """The match clock stays stopped until `shown` has seen the table uncovered."""
        if self._must_count and not self.director.over:
            self.starter.count_down()
        self._must_count, self.starter.under_way = True, False
        self._hands.read_keys()
        if self.guide:
            self.guide.repeat()

    def on_behind(self) -> None:
        self.cues.finish()
        super().on_behind()

    def on_pad(self, change: PadChanged) -> None:
        self._hands.read_keys()
        super().on_pad(change)

    def on_focus_lost(self) -> None:
        self.back()

    def counts_at_once(self, press: Press) -> bool:
        plays = press.button in (LEFT_CLICK, FINGER) or intent_of(press, self.keys) is not None
        return plays and self.starter.under_way

    def on_press(self, press: Press) -> bool:
        return not (self.guide and self.guide.keeps(press)) and self._hands.on_press(press)

    def update(self) -> None:
        if not self.stage.view.dealt and not self.director.over:
            self.starter.call_roll()
        if self.countdown:
            self._play_news()
            self.starter.update(partial(hints.roll_call, self.keys, self.seats))
        else:
            self._race(self.director.clock.now())
        view = self.view
        self.stage.update(view.delayed)
        self._time.update(view)
        if self.director.over and self.cues.idle:
            self.show_results()

    def shown(self) -> None:
        if not self.countdown:
            self.director.clock.resume()

    def draw_table(self, canvas: Canvas) -> None:
        view, stage, starter = self.view, self.stage, self.starter
        coming, now = view.coming, self.director.clock.now()
        flight = min(1, max(0, (now - coming.since) / FLIGHT)) if coming else 0
        hidden = self.covered or starter.number > 0
        hint = "" if view.winners or starter.impatient else self.hint()
        self._time.draw_beneath(canvas)
        self._targets.draw_pads(canvas, stage.paws.seats)
        called = self.guide.called() if self.guide else ()
        moment = picture.Moment(hidden, flight, hint, self._time.overtime, called)
        picture.draw_stage(canvas, stage, moment)
        if not (hidden or starter.calling):
            self._prepare_slaps(canvas, self.seats)
        if not self.guide:
            self._draw_strip(canvas)
        self._targets.draw(canvas, starter.asking)
        self._time.draw(canvas, view, hidden)
        # Painting delays the stamp of a press, so it waits until no slap can count.
        if hidden or (len(view.pile) < view.options.fewest and not coming and not stage.verdict):
            if starter.holds:
                canvas.expect(self._prepare_slaps, self.seats)
                canvas.expect(self._rehearse_countdown)
            canvas.expect(draw_spots, tuple(stage.pile.arranged(view.pile)))
            canvas.expect(picture.rehearse_verdicts, stage)
            canvas.expect(self._time.rehearse)
            canvas.expect(stage.pile.rehearse)
        if starter.number and not self.covered:
            signs.draw_countdown(canvas, self.anchors["pile"], min(COUNT_FROM, starter.number))
        if starter.impatient:
            box = Box.around(self.anchors["verdict"].centre, 250, 48)
            widgets.button(
                canvas, "start-now", box, _("Start anyway"), starter.start_now, icon="play"
            )

    def rehearse_opening(self, canvas: Canvas) -> None:
        self.stage.pile.rehearse_deal(canvas)
        self._prepare_slaps(canvas, self.seats)

    def _prepare_slaps(self, canvas: Canvas, seats: Sequence[Seat]) -> None:
        self.stage.paws.prepare(canvas, seats)
        self.stage.celebration.prepare(canvas)

    def _rehearse_countdown(self, canvas: Canvas) -> None:
        for number in range(COUNT_FROM, 0, -1):
            signs.draw_countdown(canvas, self.anchors["pile"], number)

    def hint(self) -> str:
        """What stands in the verdict's place while there is none."""
        view = self.stage.view
        if self._time.overtime:
            return verdicts.overtime()
        if self.starter.number or self.covered:
            return _("Hands ready!")
        if self.guide:
            return self.guide.hint()
        if view.dealt and view.turn is None:
            return _("No cards left to turn. Slap a snap, or the pile is shuffled.")
        return hints.how_to_play(self.keys, self.options.turning, self.context.devices.touch_screen)

    def _draw_strip(self, canvas: Canvas) -> None:
        box, label = self._strip_box, _("The combinations in force")
        control = Control("combinations", box, label, self._list_combinations, focusable=False)
        strip.draw_strip(canvas, widgets.tile(canvas, control), self.options)

    def _race(self, now: int) -> None:
        self._catch_up(now)
        if (last_race := self._hands.last_race) and not self.stage.ending:
            for beaten in last_race.landed(now):
                self.stage.play(beaten, self.view)
        coming = self.view.coming
        thrower = coming.seat if coming else None
        if thrower != self.stage.thrower:
            self.stage.throw(thrower)
        if coming:
            self.starter.under_way = True
            self.refresh()
            if self.director.show_card(now):
                self._play_news()
                # However long the face takes to paint, its time is that of the frame with it.
                self.director.clock.pause(brief=True)

    def _stops_turn(self) -> bool:
        return self.guide is not None and self.guide.stops_turn()

    def _list_combinations(self) -> None:
        self.context.scenes.push(CombinationList(self.context, self.options))

    def _catch_up(self, now: int) -> None:
        self.director.advance(now)
        self._play_news()

    def _follow_seat(self, seat: int) -> None:
        self._hands.read_keys()
        if (player := self.seating.players[seat]) != self._holders[seat]:
            self._holders[seat] = player
            self.director.start_afresh(seat, habits.handicap(self.context, player))

    def _play_news(self) -> None:
        self.stage.waits = self.director.audience.lag > 0
        while self._news:
            event, view = self._news.popleft()
            self.stage.play(event, view)
            if isinstance(event, SeatChanged):
                self._follow_seat(event.seat)
            if isinstance(event, Snapped) and view.winners:
                self._hands.last_race = race = LastRace(event, view)
                for seat, pressed in self.director.cut_off:
                    race.add(seat, pressed)
            if isinstance(event, MatchEnded):
                habits.keep_reactions(self.context, self.seating.players, self.director.handicapper)
