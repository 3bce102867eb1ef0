"""Learning Super-snap: a short pile for each combination, which waits to be slapped."""

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.input.events import Action, Press
from game.desktop.scenes.lesson.hud import draw_advice
from game.desktop.scenes.lesson.scene import COACH, LEARNER, NEXT, LessonScene
from game.desktop.scenes.scene import Context
from game.desktop.ui.canvas import Canvas
from game.games.snap.desktop import figures
from game.games.snap.desktop.stage import hud
from game.games.snap.desktop.table import Table
from game.games.snap.lesson import PRACTICES, opening
from game.games.snap.pace import Pace, pace_for
from game.games.snap.race import Race
from game.host.session import Session
from game.text import N_, _
from rules.snap import Move, View
from rules.snap.pile import QUICKEST_REACTION

OPPONENT = 1
ADVICE, VERDICT = Box(8, 448, 700, 86), Box(226, 362, 508, 78)
# How long the learner may look for a snap before it is pointed out, and a wrong slap waits.
HELP_MS, BLUNDER_MS = 2500, 1100


class _Practice(Race):
    """The opponent never races, the learner's card never turns itself, and the last one stays."""

    bots_slap = False

    def __init__(self, session: Session[Move, View], cards: int) -> None:
        super().__init__(session)
        self._cards = cards

    @property
    def all_turned(self) -> bool:
        return self.stats.cards_turned >= self._cards

    @property
    def waits_for_learner(self) -> bool:
        return self.view.turn == LEARNER and not (self.turn_asked or self.all_turned)

    @property
    def holds_back_cards(self) -> bool:
        return self.all_turned or self.waits_for_learner

    def work_out_pace(self) -> Pace:
        return pace_for(self.view.options, (), ())


class Lesson(LessonScene[Move, View], Table):
    game = "super-snap"
    steps = tuple(PRACTICES.values())
    parting = N_("Win every card to win the match. Out of cards? You may slap until the next snap.")
    progress_box = Box(716, 448, 236, 36)
    buttons_box = Box(716, 490, 236, 44)
    cramped = (NEXT, f"slap-{LEARNER}")
    focus_follows_pointer = False
    toast_box = VERDICT
    race: _Practice

    def __init__(self, context: Context, number: int = 0) -> None:
        super().__init__(context, number)
        self.combination = list(PRACTICES)[number]
        self.anchors["verdict"] = VERDICT

    def make_race(self) -> Race:
        return _Practice(self.session, len(self.step.moves))

    def opening(self) -> tuple[str, ...]:
        return opening(self.number)

    @property
    def racing(self) -> bool:
        return super().racing and not (self.race.waits_for_learner or self.solved or self._helping)

    def target(self) -> str | None:
        if self.countdown:
            return None
        if self.race.waits_for_learner:
            return f"stack-{LEARNER}"
        return f"slap-{LEARNER}" if self._helping else None

    def on_press(self, press: Press) -> bool:
        """Space and a gamepad's A turn cards, except while the focus is on a button."""
        on_button = press.action is Action.CONFIRM and self.cursor.focus not in (None, COACH)
        return not on_button and super().on_press(press)

    def wave(self) -> None:
        """The pointer's message is also read aloud."""
        super().wave()
        if hint := self.hint():
            self.announce(hint)

    def update(self) -> None:
        super().update()
        if not self.race.all_turned or self.countdown:
            return
        if self.stage.view.pile:
            if self.combination is None and self._shown_for >= BLUNDER_MS:
                self.race.slap(OPPONENT, self.session.clock.now())
        elif self.cues.idle:
            self.solve()
            if not (self.step.outcome or self.motion.busy or self.context.narrator.busy):
                self.go_on()

    def draw_teaching(self, canvas: Canvas) -> None:
        title, spare = _(self.step.title), 130 if self.combination else 68
        picture = draw_advice(canvas, ADVICE, title, self.words, self.solved, spare)
        if self.combination:
            figures.sample(canvas, picture.inset(0, 2), self.combination, self.options.deck)
            names = self.options.combinations
            strip = hud.strip_box(self.anchors["combinations"], self.options)
            cell = hud.strip_cells(strip, self.options)[names.index(self.combination)]
            canvas.panel(cell.inset(-2), None, radius=10, outline=theme.PLUM.base, line=4)

    @property
    def _shown_for(self) -> int:
        return self.session.clock.now() - self.stage.view.now

    @property
    def _helping(self) -> bool:
        return bool(self.stage.view.snappable) and (not self.number or self._shown_for >= HELP_MS)

    def hint(self) -> str:
        if self.countdown or self.covered:
            return super().hint()
        pad, key = self.context.devices.pads.connected, self.keys.of(LEARNER)
        if self.race.waits_for_learner:
            if pad:
                return _("Your turn: press Space or the gamepad’s A, or click your cards.")
            return _("Your turn: press Space, or click your cards.")
        if not (self._helping and key):
            return ""
        sentence = (
            _("Snap! Press {key} or the gamepad’s X, or click the pile.")
            if pad and key.device != "pad"
            else _("Snap! Press {key}, or click the pile.")
        )
        return sentence.format(key=self.keys.label(key))

    def slap(self, seat: int) -> None:
        view = self.stage.view
        reaction = self.session.clock.at(self.pressed_at) - view.now
        if self.countdown or (view.snappable and reaction >= QUICKEST_REACTION):
            super().slap(seat)
        elif view.pile or not self.race.all_turned:
            self.stage.paws.tap(seat)
            self.correct(_("Not yet! Wait until you see the combination. Here it costs nothing."))

    def turn_card(self, seat: int | None) -> None:
        if not self.race.all_turned:
            super().turn_card(seat)
        elif self.stage.view.snappable:
            self.correct(_("Look again: that is a snap! Slap it before the next card covers it."))
        else:
            self.skip()
