"""The shared screen at a match of Koffer packen: presses go to ports, and events to the stage."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, cast

from game.desktop.audio import caption
from game.desktop.graphics.geometry import STAGE, Box
from game.desktop.input.events import Press
from game.desktop.scenes.match.play import PlayScene, Rematch
from game.desktop.scenes.scene import Context
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.controls import Control
from game.games.koffer.desktop.controls import Controls
from game.games.koffer.desktop.habits import keep_step
from game.games.koffer.desktop.holiday.party import shared_out
from game.games.koffer.desktop.holiday.scene import Holiday
from game.games.koffer.desktop.holiday.scenery import Seaside
from game.games.koffer.desktop.results import draw_shared_suitcase, draw_suitcases, same_or_next
from game.games.koffer.desktop.stage.arrange import arrange
from game.games.koffer.desktop.stage.layout import Layout
from game.games.koffer.desktop.stage.moment import Moment, at_rest
from game.games.koffer.desktop.stage.stage import Stage
from game.games.koffer.desktop.steps import things_label
from game.games.koffer.desktop.toys import Toys
from game.games.koffer.director import KofferDirector, Name
from game.games.koffer.ladder import LADDER
from game.games.koffer.things import thing_name
from game.host.gathering import Gathering
from game.host.ports import Port
from game.host.session import SeatChanged
from game.storage.family.profiles import Profile
from game.text import _
from rules.koffer import Drawn, LookAgain, Phase
from rules.protocol import Event


class Table(PlayScene[KofferDirector]):
    def __init__(self, context: Context, director: KofferDirector, resumed: bool) -> None:
        super().__init__(context, director, resumed)
        profiles = map(self.profile_at, range(len(self.seats)))
        director.ages = {seat: it.age for seat, it in enumerate(profiles) if it and it.age}
        self.layout = Layout(self.anchors, len(self.seats))
        self.toast_box = self.anchors["toast"]
        self.stage = Stage(self, self.cards, self.layout, self._rest)
        self.controls = Controls(self, self.stage, self.layout)
        self.toys = Toys(self, self.stage, self.layout)
        director.audience.explain = self.controls.explain
        self._unstaged: list[Event] = []
        self._begun = False
        self.onlooker.subscribe(self._unstaged.append)

    @property
    def speaking(self) -> bool:
        return self.stage.voice.busy

    def in_step(self) -> bool:
        return self.cards.spots == arrange(self._rest, self.layout)

    def describe_score(self, score: int) -> str:
        return things_label(score)

    def profile_at(self, seat: int) -> Profile | None:
        return self.context.profiles.with_id(self.seating.players[seat].profile)

    def rematch_options(self) -> Mapping[str, object]:
        """The same youngest starts, and everyone keeps the help that they ended with."""
        view, options = self.onlooker.view, dict(self.director.record.options)
        now = {"first": view.first, "second_try": list(view.second_try), "hints": list(view.hints)}
        return {name: it for name, it in (options | now).items() if it not in (None, [])}

    def rematch_choices(self) -> list[Rematch]:
        return same_or_next(len(self.onlooker.view.things), self.rematch_options())

    def results_headline(self) -> str | None:
        view = self.onlooker.view
        if view.train is None or self.director.finished_early:
            return None
        return _("We caught the train!") if view.winners else _("We took the next train!")

    def results_details(self) -> Callable[[Canvas, Box], None]:
        view = self.onlooker.view
        if view.train:
            return partial(draw_shared_suitcase, view.shared)
        return partial(draw_suitcases, self.seats, view.suitcases or ())

    def show_results(self) -> None:
        if not self.guide:
            self._go_on_holiday(self._come_home)

    def _come_home(self) -> None:
        super().show_results()
        results = self.context.scenes.top

        def ask() -> None:
            if results.cursor.named("bigger"):
                self.context.audio.say("next-step")

        results.cues.add(ask)

    def _go_on_holiday(self, come_home: Callable[[], object]) -> None:
        self.context.scenes.push(self._holiday(come_home))

    def _holiday(self, come_home: Callable[[], object]) -> Holiday:
        gathering = Gathering(self.seating.players, news=caption("holiday"))
        view = self.onlooker.view
        own = view.suitcases or ()
        packed = shared_out(own) if view.train else own
        return Holiday(
            self.context, self.seats, packed, gathering, come_home, self.rehearse_results
        )

    def rehearse_opening(self, canvas: Canvas) -> None:
        self.stage.rehearse(canvas, self._rest)

    def _rehearse_holiday(self, canvas: Canvas) -> None:
        self._holiday(self._come_home).draw(canvas)

    def draw_table(self, canvas: Canvas) -> None:
        controls = {control.id: control for control in self.controls}
        if self.stage.moment.counting:
            controls["skip"] = Control("skip", STAGE, _("To the seaside"), self.show_results)
            canvas.expect(Canvas.backdrop, Seaside())
        self.stage.remote = set(self.seating.people).difference(self.seating.at_screen)
        self.stage.draw(canvas, controls)
        if self.stage.moment.counting:
            canvas.expect(self._rehearse_holiday)
        self.toys.draw(canvas)

    def attempt(self, port: Port[Any], offer: Any, stamp: float | None = None) -> bool:
        accepted = super().attempt(port, offer, stamp)
        self._stage_events()
        return accepted

    def on_press(self, press: Press) -> bool:
        return self.controls.on_press(press)

    def skip(self) -> None:
        super().skip()
        self.director.hurry()
        step_is_done = self.guide and not self.director.due
        if (self.director.bot_due is not None or step_is_done) and not self.stage.acting:
            self.stage.voice.hush()

    def on_front(self) -> None:
        if not self._begun:
            self._begun = True
            self._begin()
        super().on_front()

    def on_behind(self) -> None:
        super().on_behind()
        if self.guide:
            self.stage.voice.hush()

    def update(self) -> None:
        self._stage_events()
        self.stage.update()
        self.toys.update()
        if self.cues.idle and self.director.over:
            self.show_results()
        self.direct()
        if self.stage.view != self.onlooker.view and self.stage.view.phase is not Phase.LOOK:
            self.cursor.focus = None
        self._stage_events()

    @property
    def _rest(self) -> Moment:
        candidates = self.onlooker.prompt.arguments.get("candidates", ())
        return at_rest(self.onlooker.view, cast(tuple[int, ...], candidates))

    def _begin(self) -> None:
        self.director.lay_out()
        offered = any(LookAgain() in port.prompt.extras for port in self.seating.ports)
        self.stage.play(tuple(self._unstaged), self._rest, ["look-offer"] if offered else [])
        self._note_step(self._unstaged)
        self._unstaged.clear()
        if offered:
            self.announce(caption("look-offer"))

    def _stage_events(self) -> None:
        heard = [event for event in self._unstaged if not isinstance(event, SeatChanged)]
        # Who may be the youngest depends on who is a person.
        reseated = len(heard) < len(self._unstaged) and self._rest != self.stage.rest
        self._unstaged.clear()
        self._note_step(heard)
        if (events := [event for event in heard if not isinstance(event, Name)]) or reseated:
            self.stage.play(events, self._rest)
        if heard and isinstance(name := heard[-1], Name):
            self._show_name(name)

    def _note_step(self, events: Sequence[Event]) -> None:
        """The youngest, who draws the first card, is now on this step of the ladder."""
        if self.guide or not any(isinstance(event, Drawn) for event in events):
            return
        view = self.onlooker.view
        things, child = len(view.things), self.profile_at(view.first or 0)
        if child and things in LADDER and not any(view.places):
            keep_step(self.context, child, things)

    def _show_name(self, name: Name) -> None:
        by_bot = bool(self.seats[name.seat].bot)
        speech = self.stage.name(name.thing, by_bot)
        if by_bot:
            self.cues.add(hold=speech)
        elif name.thing:
            self.announce(thing_name(name.thing))
            self.stage.voice.instruct([] if self.stage.view.recital else ["find"])
