"""Learning Cabbages: the table, with the lesson's move always marked as the hint."""

from functools import partial
from math import ceil

from game.desktop.context import Context
from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.lettering.fitting import LEADING
from game.desktop.scenes.lesson.hud import draw_advice
from game.desktop.scenes.lesson.scene import LEARNER, LessonScene, Scripted
from game.desktop.ui.canvas import Canvas
from game.games.cabbages.desktop.table.coaching import Hints, move_in_words
from game.games.cabbages.desktop.table.scene import Table
from game.games.cabbages.lesson import OPENING, STEPS
from game.host.turn_bots import TurnBots
from game.text import N_, _
from rules.cabbages import Move, Pass, Play, TrickTaken, View
from rules.cabbages.bots.coach import Hint, Reason, Why
from rules.protocol import Event

ADVICE = Box(8, 132, 292, 210)
# Narrower than the table's own mat, to leave room for the teacher.
MAT, MAT_COLOUR = Box(310, 28, 340, 300), "#1C4F30"


class _Marked(Hints):
    """Says what to play, and leaves the reason to the teacher."""

    @property
    def text(self) -> str:
        assert self.given is not None
        return move_in_words(self.given.move, self.deck)

    @property
    def caption(self) -> str:
        passing = self.given is not None and isinstance(self.given.move, Pass)
        return _("Pass the three marked cards.") if passing else self.text


class Lesson(LessonScene[Move, View], Table):
    game = "cabbages"
    steps = STEPS
    parting = N_("Follow suit, stay low, and ask for a hint whenever you like.")
    progress_box = Box(716, 246, 236, 38)
    buttons_box = Box(716, 294, 236, 46)
    cramped = ("sheet",)

    def __init__(self, context: Context, number: int = 0) -> None:
        super().__init__(context, number)
        self.map = self.map.ground
        self.opponents.bots = TurnBots(self.session, partial(Scripted, self))
        self._taken: TrickTaken | None = None
        """The trick that lies on the table while the teacher explains it."""
        self._scores_seen = False
        self.session.watch(None, self._notice)

    def agreed(self) -> dict[str, object]:
        return {"rounds": 1, "first": 1}

    def opening(self) -> tuple[str, ...]:
        return *OPENING, *self.earlier_moves

    @property
    def moves_to_take_back(self) -> int:
        return 0

    def in_step(self) -> bool:
        return self._taken is not None or super().in_step()

    def target(self) -> str | None:
        turn, move = self.turn, self.scripted
        if not self.step.moves:
            return "sheet"
        if turn is None:
            return None
        marked = turn.hints.cards
        if turn.naming:
            right = isinstance(move, Play) and move.suit
            return f"suit-{right}" if right else "cancel"
        strays = [key for key in turn.chosen if key not in marked]
        missing = [key for key in marked if key not in turn.chosen]
        return next((key.id for key in (*strays, *missing)), "pass")

    def attempt(self, move: Move) -> bool:
        wanted = self.scripted
        if wanted is None or self.turn is None:
            return False
        if isinstance(move, Pass) and isinstance(wanted, Pass):
            if set(move.cards) == set(wanted.cards):
                return super().attempt(move)
            self.turn.chosen = [key for key in self.turn.chosen if key.card in wanted.cards]
            self.correct(_("You could pass those. This time, try the three marked cards."))
            return False
        if move == wanted or move not in self.session.legal(LEARNER):
            return super().attempt(move)
        if self.turn.naming and self.turn.chosen != self.turn.hints.cards:
            self.turn.cancel()
        self.correct(_("That is allowed too. This time, follow the pointing hand."))
        return False

    def update(self) -> None:
        if self.scripted is not None:
            super().update()
            self._mark_the_move()
        elif self._taken:
            self.cues.clear()
            self.solve()
        elif self.cues.idle and (self.step.moves or self._scores_seen):
            self.solve()
            if self.confirmed or not self.step.outcome:
                self.go_on()

    def confirm(self) -> None:
        if self._taken:
            taken, self._taken = self._taken, None
            self.cues.add(partial(self.stage.sweep, taken, self.view), self.paced(700))

    def show_sheet(self) -> None:
        self._scores_seen = True
        super().show_sheet()

    def draw_table(self, canvas: Canvas) -> None:
        canvas.panel(MAT, MAT_COLOUR, radius=44, outline=None)
        super().draw_table(canvas)

    def draw_teaching(self, canvas: Canvas) -> None:
        # Wrapping leaves about a sixth of each line empty.
        lines = ceil(1.2 * canvas.text_width(self.words, theme.LEAD) / (ADVICE.w - 24))
        wanted = 76 + lines * theme.LEAD.size * canvas.look.text_scale * LEADING
        box = ADVICE._replace(h=min(ADVICE.h, max(150, wanted)))
        draw_advice(canvas, box, _(self.step.title), self.words, self.solved)

    def _notice(self, event: Event) -> None:
        if isinstance(event, TrickTaken) and self.step.outcome:
            self._taken = event

    def _mark_the_move(self) -> None:
        move = self.scripted
        if self.turn and isinstance(move, Pass | Play) and not self.turn.hints.given:
            self.turn.hints = _Marked(self.context, self.session, self.view.deck)
            self.turn.hints.given = Hint(move, Reason(Why.FEWEST_POINTS))
            self.announce(self.turn.hints.text)
