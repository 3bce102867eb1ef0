"""A match of Koffer packen: people's presses and bots' turns go in, and the stage acts them out."""

from collections.abc import Callable, Iterator
from functools import partial

from game.desktop.audio import caption
from game.desktop.graphics.geometry import STAGE, Box
from game.desktop.input.events import Press
from game.desktop.scenes.match.play import PlayScene
from game.desktop.scenes.scene import Context
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.controls import Control
from game.games.koffer.desktop.controls import STEERING, Controls
from game.games.koffer.desktop.stage.arrange import arrange
from game.games.koffer.desktop.stage.layout import Layout
from game.games.koffer.desktop.stage.moment import Panel, at_rest
from game.games.koffer.desktop.stage.stage import Stage
from game.games.koffer.desktop.summary import draw_suitcases
from game.games.koffer.desktop.youngest import maybe_youngest
from game.games.koffer.director import KofferDirector
from game.host.turn_bots import TurnBots
from game.text import _, ngettext
from game.text.refusals import explain
from rules.errors import Illegal
from rules.koffer import ChooseFirst, LookAgain, Move, Pack, Phase, Recite
from rules.koffer.bots import make_bot
from rules.protocol import Event

BOT_PAUSE_MS = 450
# After a break, a bot whose turn it is leaves the people time to ask for a second look.
OFFER_MS = 4000


class Table(PlayScene[KofferDirector]):
    def __init__(self, context: Context, director: KofferDirector, resumed: bool) -> None:
        super().__init__(context, director, resumed)
        self.session = session = director._session
        self.layout = Layout(self.anchors, len(session.match.players))
        self.toast_box = self.anchors["toast"]
        self.stage = Stage(self, self.cards, self.layout, self.seats, session.state.view(None))
        self.controls = Controls(self, self.stage)
        self.bots = TurnBots(session, make_bot)
        self._bot_move: tuple[int, Move] | None = None
        self._events: list[Event] = []
        self._begun = self._steered = False
        self._people = any(not player.bot for player in session.match.players)
        self._look_offered = resumed and self._people and self.stage.view.may_look_again
        session.watch(None, self._events.append)

    def in_step(self) -> bool:
        """Whether the cards at rest lie as the rules' present view has them."""
        return self.cards.spots == arrange(at_rest(self.session.state.view(None)), self.layout)

    def describe_score(self, score: int) -> str:
        return ngettext("{count} thing", "{count} things", score).format(count=score)

    def results_details(self) -> Callable[[Canvas, Box], None]:
        return partial(draw_suitcases, self.seats, self.session.state.view(None).suitcases or ())

    def draw_table(self, canvas: Canvas) -> None:
        self.stage.seats = self.seats
        self.stage.draw(canvas, {control.id: control for control in self.offers()})

    def offers(self) -> Iterator[Control]:
        yield from self.controls.offers()
        if self._look_offered and self.stage.view.may_look_again:
            # Alone on a bot's turn it would take the focus, and an Enter meant to hurry the bot.
            alone = self.bots.due() is not None and not self._steered
            look = self.controls.offer("look-again", _("Look again"), self._look_again)
            yield look._replace(focusable=look.focusable and not alone, sound="click")
        if self.stage.moment.panel is Panel.TALLY:
            yield Control("skip", STAGE, _("To the results"), self.show_results)

    def make(self, move: Move) -> bool:
        try:
            self.session.submit(move)
        except Illegal as refusal:
            self.refuse(explain(refusal, [seat.name for seat in self.seats]))
            return False
        self._look_offered = False
        self._act_out()
        self.refresh()
        return True

    def on_press(self, press: Press) -> bool:
        self._steered |= press.action in STEERING
        return self.controls.on_press(press)

    def skip(self) -> None:
        super().skip()
        if self.bots.due() is not None and not self.stage.acting:
            self.stage.voice.hush()

    def on_front(self) -> None:
        super().on_front()
        if not self._begun:
            self._begun = True
            self._begin()

    def update(self) -> None:
        if self._events:
            self._act_out()
        self.stage.update()
        if not self.cues.idle:
            return
        if self.session.state.over:
            self.show_results()
        elif not self.stage.rest.candidates:
            self._run_bots()

    def _begin(self) -> None:
        session = self.session
        session.play_table_move()
        if session.state.view(None).may_choose_first:
            youngest = maybe_youngest(session.match.players, self.context.profiles)
            if len(youngest) == 1:
                session.submit(ChooseFirst(youngest[0]))
            else:
                self.stage.candidates = youngest
        if self._look_offered:
            self.stage.preface = ("look-offer",)
        self._act_out()
        if self._look_offered:
            self.announce(caption("look-offer"))
            if self.bots.due() is not None:
                self.cues.add(hold=OFFER_MS)

    def _look_again(self) -> None:
        self.make(LookAgain())

    def _act_out(self) -> None:
        events = tuple(self._events)
        self._events.clear()
        self.stage.play(events, self.session.state.view(None))

    def _run_bots(self) -> None:
        """A bot lets the voice finish, names its thing, and only then turns a card."""
        stage = self.stage
        if self._bot_move and self._bot_move[0] == self.session.revision:
            self.session.submit(self._bot_move[1])
            if stage.view.phase is not Phase.LOOK:
                self.cursor.focus = None
            self._act_out()
            return
        people_looking = stage.view.phase is Phase.LOOK and self._people
        if (stage.voice.busy and not people_looking) or (move := self.bots.think()) is None:
            return
        self._bot_move = self.session.revision, move
        if isinstance(move, Pack | Recite):
            self.cues.add(hold=max(stage.name(move.thing), self.paced(BOT_PAUSE_MS)))
        elif not people_looking:
            self.cues.add(hold=self.paced(BOT_PAUSE_MS))
