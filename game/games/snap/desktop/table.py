"""Super-snap, played live: presses go to the seats' ports, and events to the stage."""

from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Protocol

from game.desktop.graphics.geometry import Box
from game.desktop.input.events import LEFT_CLICK, PadChanged, Press
from game.desktop.scenes.match.play import Extra, Guide, PlayScene
from game.desktop.scenes.scene import Context
from game.desktop.ui import widgets
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.controls import Control
from game.games.snap import words
from game.games.snap.desktop import figures, habits, hints
from game.games.snap.desktop.combination_list import CombinationList
from game.games.snap.desktop.intents import intent_of
from game.games.snap.desktop.keys import SLAP, TURN, Keys, is_modifier
from game.games.snap.desktop.results import draw_results
from game.games.snap.desktop.stage import hud
from game.games.snap.desktop.stage.stage import Stage
from game.games.snap.director import Race
from game.games.snap.pace import FLIGHT
from game.games.snap.view import RaceView, Request
from game.host.session import SeatChanged
from game.text import _
from rules.protocol import Event
from rules.snap import MatchEnded, Turning

COUNT_FROM, COUNT_MS = 3, 500


class RaceGuide(Guide, Protocol):
    @property
    def waiting(self) -> bool: ...
    def hint(self) -> str: ...
    def keeps(self, press: Press) -> bool: ...
    def stops_turn(self) -> bool: ...


class Table(PlayScene[Race]):
    toast_box = Box(120, 6, 780, 70)
    guide: RaceGuide | None = None

    def __init__(self, context: Context, director: Race, resumed: bool) -> None:
        super().__init__(context, director, resumed)
        self.options = self.view.options
        self.deck = self.options.deck
        self._own_keys_turn = self.options.turning is Turning.OWN
        self.stage = Stage(self, self.view)
        self._stats = director.stats()
        self._holders = list(self.seating.players)
        self._news: deque[tuple[Event, RaceView]] = deque()
        self._read_keys()
        self._strip_box = hud.strip_box(self.anchors["combinations"], self.options)
        self.countdown = 0
        self._count_until = 0.0
        self._must_count = resumed
        self._under_way = False
        """Whether a countdown has ended or a card has been turned since the table came up."""
        self._stamp = 0.0
        """Of the press that is being handled."""
        self._seconds_left = self._seconds()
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
    def racing(self) -> bool:
        if self.countdown or (self.guide and self.guide.waiting):
            return False
        return not (self.director.over and self.cues.idle)

    def in_step(self) -> bool:
        return self.stage.in_step(self.view)

    def describe_score(self, score: int) -> str:
        return words.cards(score)

    def results_details(self) -> Callable[[Canvas, Box], None]:
        return partial(draw_results, self._stats, self.seats, self.stage.view.now)

    def pause_extras(self) -> list[Extra]:
        return [Extra("combinations", _("Combinations"), "book", self._list_combinations)]

    def on_front(self) -> None:
        """The match clock stays stopped until `shown` has seen the table uncovered."""
        if self._must_count and not self.director.over:
            self.countdown, self._count_until = COUNT_FROM + 1, self.motion.now
        self._must_count = True
        self._under_way = False
        self._read_keys()
        if self.guide:
            self.guide.repeat()

    def on_behind(self) -> None:
        self.cues.finish()
        super().on_behind()

    def on_pad(self, change: PadChanged) -> None:
        self._read_keys()
        super().on_pad(change)

    def on_focus_lost(self) -> None:
        self.back()

    def counts_at_once(self, press: Press) -> bool:
        plays = press.button == LEFT_CLICK or intent_of(press, self.keys) is not None
        return plays and self._under_way

    def on_press(self, press: Press) -> bool:
        if self.guide and self.guide.keeps(press):
            return False
        self._stamp = press.stamp
        self.keys.learn(press)
        intent = intent_of(press, self.keys)
        if intent is None:
            if press.action or press.button == LEFT_CLICK or is_modifier(press.meaning):
                return False
            self.tell(hints.stray_key(self.keys))
        elif press.repeated:
            pass
        elif intent.role == SLAP and intent.seat is not None:
            self.slap(intent.seat)
        elif intent.seat is None and press.button.device == "key" and self._has_turn_keys:
            self.refuse(_("Each player turns with their own second key."))
        else:
            self.turn_card(intent.seat)
        return True

    def update(self) -> None:
        if self.countdown:
            self._play_news()
            self._count_down()
            return
        now = self.director.clock.now()
        self._catch_up(now)
        coming = self.view.coming
        thrower = coming.seat if coming else None
        if thrower != self.stage.thrower:
            self.stage.throw(thrower)
        if coming:
            self._under_way = True
            self.refresh()
            if self.director.show_card(now):
                self._play_news()
                # However long the face takes to paint, its time is that of the frame with it.
                self.director.clock.pause(brief=True)
        self.stage.update(self.view.delayed)
        self._tick()
        if self.director.over and self.cues.idle:
            self.show_results()

    def shown(self) -> None:
        if not self.countdown:
            self.director.clock.resume()

    def draw_table(self, canvas: Canvas) -> None:
        coming, now = self.view.coming, self.director.clock.now()
        flight = min(1, max(0, (now - coming.since) / FLIGHT)) if coming else 0
        hidden = self.covered or self.countdown > 0
        strip = self._strip_box
        label = _("The combinations in force")
        control = Control("combinations", strip, label, self._list_combinations, focusable=False)
        hud.draw_strip(canvas, widgets.tile(canvas, control), self.options)
        if self._seconds_left is not None:
            hud.draw_clock(canvas, self.anchors["clock"], self._seconds_left)
        self.stage.draw(canvas, hidden, flight, "" if self.director.over else self.hint())
        self._draw_targets(canvas)
        # Painting delays the stamp of a press, so it waits until no slap can count.
        if hidden or (len(self.stage.view.pile) < 2 and not coming and not self.stage.verdict):
            self.stage.expect(canvas)
        if self.countdown and not self.covered:
            hud.draw_countdown(canvas, self.anchors["pile"], min(COUNT_FROM, self.countdown))

    def hint(self) -> str:
        """What stands in the verdict's place while there is none."""
        view = self.stage.view
        if self.countdown or self.covered:
            return _("Hands ready!")
        if self.guide:
            return self.guide.hint()
        if view.dealt and view.turn is None:
            return _("No cards left to turn. Slap a snap, or the pile is shuffled.")
        return hints.how_to_play(self.keys, self.options.turning)

    def slap(self, seat: int) -> None:
        if self.director.over and not self.cues.idle:
            self.stage.paws.tap(seat)
        elif self._may_play() and self.attempt(self.seating.ports[seat], Request.SLAP, self._stamp):
            self.stage.paws.tap(seat)
            self._catch_up_with_press()

    def turn_card(self, seat: int | None) -> None:
        """`seat` is None for the key that everyone shares."""
        if (self.guide and self.guide.stops_turn()) or not self._may_play():
            return
        self._catch_up_with_press()
        due = self.view.turn
        if self.options.turning is Turning.AUTOMATIC:
            self.tell(_("The cards turn by themselves."))
        elif due is None:
            if not self.director.over:
                self.refuse(_("Every card is on the pile, so there is none to turn."))
        elif seat not in (None, due):
            self.refuse(_("It is {name}’s turn.").format(name=self.seats[due].name))
        elif due in self.keys.on_phones:
            self.tell(_("{name} turns their card on the phone.").format(name=self.seats[due].name))
        elif self.seats[due].bot:
            self.director.hurry(self._stamp)
        else:
            self.attempt(self.seating.ports[due], Request.TURN, self._stamp)

    def _draw_targets(self, canvas: Canvas) -> None:
        def target(name: str, box: Box, label: str, press: Callable[[], object]) -> None:
            canvas.control(Control(name, box, label, press, sound=None, focusable=False))

        target("pile", self.anchors["fan"], _("Slap the pile"), self._click_pile)
        for seat, player in enumerate(self.seats):
            label = _("Turn {name}’s card").format(name=player.name)
            target(
                f"stack-{seat}", self.anchors[f"stack-{seat}"], label, partial(self.turn_card, seat)
            )
            row = self.anchors[f"keys-{seat}"]
            if player.on_phone:
                figures.phone_cap(canvas, Box.around(row.centre, row.h * 1.5, row.h))
            held = self.keys.held_by(seat)
            names = [self.keys.cap_label(key) for _role, key in held]
            cells = figures.key_cells(row, names)
            for (role, key), name, cell in zip(held, names, cells, strict=True):
                down = key in self.context.devices.held
                if role == SLAP:
                    label = _("Slap for {name}").format(name=player.name)
                    target(f"slap-{seat}", cell, label, partial(self.slap, seat))
                figures.key_cap(canvas, cell, name, down, role == TURN)

    def _read_keys(self) -> None:
        seating = self.seating
        self.keys = Keys(self.context, seating.players, self._own_keys_turn, seating.remote)

    @property
    def _has_turn_keys(self) -> bool:
        return self._own_keys_turn and bool(self.keys.people or not self.keys.on_phones)

    def _may_play(self) -> bool:
        if self.countdown:
            self.tell(_("Wait for the countdown."))
        return not self.countdown and not self.director.over

    def _click_pile(self) -> None:
        if len(self.keys.people) == 1:
            self.slap(self.keys.people[0])
        elif self.keys.people:
            self.refuse(_("To slap, press your own key, or click it at your seat."))

    def _list_combinations(self) -> None:
        self.context.scenes.push(CombinationList(self.context, self.options))

    def _count_down(self) -> None:
        if self.motion.now >= self._count_until:
            self.countdown -= 1
            self._under_way = not self.countdown
            self._count_until += COUNT_MS
            self.context.audio.play("tick" if self.countdown else "go")
            self.announce(str(self.countdown) if self.countdown else _("Go!"))
            self.context.toast.clear()
            self.refresh()

    def _seconds(self) -> int | None:
        now = self.stage.view.now if self.director.over else self.director.clock.now()
        return hud.seconds_left(self.options, now)

    def _tick(self) -> None:
        left = self._seconds()
        if left != self._seconds_left:
            self._seconds_left = left
            self.refresh()
            if left and left <= hud.LAST_SECONDS:
                self.context.audio.play("tick")
            if left == hud.LAST_SECONDS:
                self.announce(_("Ten seconds left."))

    def _catch_up_with_press(self) -> None:
        """With phones it waits for `update`, by when their slaps too have been handed in."""
        if not self.keys.on_phones:
            self._catch_up(self.director.clock.at(self._stamp))

    def _catch_up(self, now: int) -> None:
        self.director.advance(now)
        self._play_news()

    def _follow_seat(self, seat: int) -> None:
        self._read_keys()
        if (player := self.seating.players[seat]) != self._holders[seat]:
            self._holders[seat] = player
            self.director.start_afresh(seat, habits.handicap(self.context, player))

    def _play_news(self) -> None:
        self.stage.waits = self.director.audience.lag > 0
        while self._news:
            event, view = self._news.popleft()
            self._stats.note(event)
            self.stage.play(event, view)
            if isinstance(event, SeatChanged):
                self._follow_seat(event.seat)
            if isinstance(event, MatchEnded):
                habits.keep_reactions(self.context, self.seating.players, self.director.handicapper)
