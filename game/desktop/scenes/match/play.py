"""What the three tables share: a session, pausing, refusals, and the way to the results."""

from abc import abstractmethod
from collections.abc import Callable, Mapping
from typing import Generic, NamedTuple

from game.desktop.context import Context
from game.desktop.graphics.geometry import Box
from game.desktop.graphics.tiled import TableMap
from game.desktop.input.events import PadChanged
from game.desktop.scenes.scene import Scene
from game.desktop.ui import widgets
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.sprites import CardLayer
from game.games.catalog import TABLES
from game.host.seats import Seat, seats_of
from game.host.session import Session
from game.text import _
from game.text.refusals import explain
from rules.deck import Deck
from rules.errors import Illegal
from rules.protocol import MoveT, ViewT


class Extra(NamedTuple):
    """A button that a game adds to the pause or the results screen."""

    id: str
    label: str
    icon: str
    press: Callable[[], object]


class PlayScene(Scene, Generic[MoveT, ViewT]):
    """A match at its table. While `covered` it is still drawn, and must then show no secrets.

    The map's object layers `anchors` and `seats-<number of players>` say where things go.
    """

    deck: Deck | None = None
    """The deck in use, so that refusals can name its suits."""

    def __init__(self, context: Context, session: Session[MoveT, ViewT], resumed: bool) -> None:
        super().__init__(context)
        self.session = session
        self.resumed = resumed
        self.kind = TABLES[session.record.game]
        self.map = TableMap(self.kind.game)
        self.anchors = self.map.anchors("anchors", f"seats-{len(session.players)}")
        self.cards = CardLayer(self.motion)

    @property
    def seats(self) -> tuple[Seat, ...]:
        return seats_of(self.session.players)

    @abstractmethod
    def draw_table(self, canvas: Canvas) -> None: ...

    @abstractmethod
    def in_step(self) -> bool:
        """Whether the cards at rest lie as the rules' present view has them."""

    @abstractmethod
    def describe_score(self, score: int) -> str:
        """A final score in words, such as "12 points"."""

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(self.map)
        self.draw_table(canvas)
        # Escape pauses; were this button a stop for the focus, Enter could not hurry a cue.
        where = self.anchors["pause"]
        widgets.icon_button(canvas, "pause", where, "pause", _("Pause"), self.back, focusable=False)

    def spoken_title(self) -> str:
        return _(self.kind.title)

    def attempt(self, move: MoveT) -> bool:
        """Makes a player's move, or says why not."""
        try:
            self.session.submit(move)
        except Illegal as refusal:
            self.refuse(explain(refusal, [seat.name for seat in self.seats], self.deck))
            return False
        self.refresh()
        return True

    def back(self) -> None:
        from game.desktop.scenes.match.pause import PauseScene

        if not self.covered:
            self.context.scenes.push(PauseScene(self))

    def on_front(self) -> None:
        self.session.clock.resume()

    def on_behind(self) -> None:
        self.session.clock.pause()
        self.context.audio.hush()

    def on_pad(self, change: PadChanged) -> None:
        if not change.connected:
            self.back()
        super().on_pad(change)

    def show_results(self) -> None:
        from game.desktop.scenes.match.results import ResultsScene

        self.context.scenes.home(ResultsScene(self))

    def pause_extras(self) -> list[Extra]:
        return []

    def results_extras(self) -> list[Extra]:
        return []

    def results_details(self) -> Callable[[Canvas, Box], None] | None:
        """What fills the panel under the players on the results screen, 896 by 208."""
        return None

    def rematch_options(self) -> Mapping[str, object]:
        return self.session.record.options
