"""What all tables share. A table is a client of its director, through the seats' ports."""

from abc import abstractmethod
from collections.abc import Callable, Mapping
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from game.desktop.graphics.geometry import Box
from game.desktop.graphics.theme import LABEL, Style
from game.desktop.graphics.tiled import TableMap
from game.desktop.input.events import PadChanged
from game.desktop.scenes.results.winners import ABOVE_BUTTONS, WinnersMoment
from game.desktop.scenes.scene import Context, Scene
from game.desktop.ui import widgets
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.sprites import CardLayer
from game.games.catalog import GAMES
from game.host.director import Director
from game.host.gathering import Gathering
from game.host.ports import Port
from game.host.seats import Seat, seats_of
from game.text import _
from game.text.refusals import explain
from rules.deck import Deck
from rules.errors import Illegal
from rules.record import Player

DirectorT = TypeVar("DirectorT", bound=Director[Any, Any])


class Extra(NamedTuple):
    """A button that a game adds to the pause or the results screen."""

    id: str
    label: str
    icon: str
    press: Callable[[], object]

    def draw(self, canvas: Canvas, box: Box, style: Style = LABEL, *, main: bool = False) -> None:
        name, text, sign, press = self
        hue = widgets.MAIN if main else widgets.PLAIN
        widgets.button(
            canvas, name, box, text, press, icon=sign, hue=hue, style=style, default=main
        )


class Rematch(NamedTuple):
    """One of several ways to play again, told apart by its picture."""

    id: str
    label: str
    options: Mapping[str, object]
    draw: Callable[[Canvas, Box], object]


class Guide(Protocol):
    """A lesson's teacher, as the table at which it teaches knows it."""

    people: list[Player]

    def title(self) -> str: ...
    def pause(self) -> None: ...
    def repeat(self) -> None: ...
    def tick(self) -> None: ...
    def redirect(self, offer: Any) -> None: ...
    def draw_beneath(self, canvas: Canvas) -> None: ...
    def draw(self, canvas: Canvas) -> None: ...


class PlayScene(Scene, Generic[DirectorT]):
    """A match at its table. While `covered` it is still drawn, and must then show no secrets.

    The map's object layers `anchors` and `seats-<number of players>` say where things go.
    """

    is_table = True
    deck: Deck | None = None
    """The deck in use, so that refusals can name its suits."""
    guide: Guide | None = None

    def __init__(self, context: Context, director: DirectorT, resumed: bool) -> None:
        super().__init__(context)
        self.director, self.seating = director, director.seating
        self.onlooker = director.seating.onlooker
        self.resumed = resumed
        self.entry = GAMES[director.record.game]
        self.map = TableMap(self.entry.map)
        self.anchors = self.map.anchors("anchors", f"seats-{len(self.seats)}")
        self.cards = CardLayer(self.motion)

    @property
    def seats(self) -> tuple[Seat, ...]:
        seats, hub = seats_of(self.seating.players, self.seating.remote), self.context.phones.hub
        away = [person.number for person in hub.away] if hub else []
        return tuple(it._replace(away=True) if at in away else it for at, it in enumerate(seats))

    @property
    def speaking(self) -> bool:
        """Whether a voice is saying something that the bots should wait for."""
        return self.context.narrator.busy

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
        if self.guide:
            self.guide.draw_beneath(canvas)
        self.draw_table(canvas)
        # Escape pauses; were this button a stop for the focus, Enter could not hurry a cue.
        where = self.anchors["pause"]
        widgets.icon_button(canvas, "pause", where, "pause", _("Pause"), self.back, focusable=False)
        if self.guide:
            self.guide.draw(canvas)
        elif self.director.over:
            canvas.expect(self.rehearse_results)

    def rehearse_opening(self, canvas: Canvas) -> None:
        """The pictures that a new match needs first, beside those of the covered table."""

    def rehearse_results(self, canvas: Canvas) -> None:
        """The large pictures of their first frame."""
        canvas.backdrop(self.map.ground)
        winners = [self.seats[seat] for seat in self.onlooker.snapshot().winners]
        moment = WinnersMoment(canvas.motion, winners or self.seats, bool(winners))
        moment.draw(canvas, ABOVE_BUTTONS, "", "")

    def spoken_title(self) -> str:
        return self.guide.title() if self.guide else _(self.entry.title)

    def gathering(self) -> Gathering | None:
        paused = (self.context.scenes.top.spoken_title() or _("Pause")) if self.covered else ""
        players, learning = self.seating.players, self.guide is not None
        if self.guide:
            players += tuple(person for person in self.guide.people if person not in players)
        game = self.entry.name
        return Gathering(players, game, self.director, paused, self.resumed, lesson=learning)

    def tick(self) -> None:
        if self.director.finished_early and not self.covered:
            self.show_results()
        super().tick()
        # A bot may have moved since `direct`, and phones are told at the end of this frame.
        self.director.audience.showing = not self.cues.idle
        if self.guide and not self.covered:
            self.guide.tick()

    def direct(self) -> None:
        """Tells the director how far the picture has come, and lets it do what is due."""
        audience = self.director.audience
        audience.pace, audience.listening = self.paced(1), self.speaking
        audience.showing, audience.moving = not self.cues.idle, self.motion.busy
        self.director.advance(self.director.clock.now())

    def attempt(self, port: Port[Any], offer: Any, stamp: float | None = None) -> bool:
        """Answers the seat's present prompt, or says why not."""
        try:
            port.act(offer, port.revision, stamp)
        except Illegal as refusal:
            if self.guide and refusal.key == "not-in-lesson":
                self.guide.redirect(offer)
            else:
                self.refuse(explain(refusal, [seat.name for seat in self.seats], self.deck))
            return False
        self.refresh()
        return True

    def back(self) -> None:
        if not self.covered:
            self.context.go.pause(self)

    def on_woken(self) -> None:
        self.back()

    def on_front(self) -> None:
        self.director.clock.resume()
        if self.guide:
            self.guide.repeat()

    def on_behind(self) -> None:
        self.director.clock.pause()
        self.context.audio.hush()

    def on_pad(self, change: PadChanged) -> None:
        if not change.connected:
            self.back()
        super().on_pad(change)

    def show_results(self) -> None:
        if not self.guide:
            self.context.go.results(self)

    def pause_extras(self) -> list[Extra]:
        return []

    def results_headline(self) -> str | None:
        """In place of who has won."""
        return None

    def results_highlight(self) -> Extra | None:
        """A button on the results themselves."""
        return None

    def results_extras(self) -> list[Extra]:
        """Buttons on the page of scores."""
        return []

    def results_details(self) -> Callable[[Canvas, Box], None] | None:
        """What fills the panel under the players on the page of scores, 896 by 208."""
        return None

    def rematch_options(self) -> Mapping[str, object]:
        return self.director.record.options

    def rematch_choices(self) -> list[Rematch]:
        """In place of Play again. The first has the focus."""
        return []


AnyTable = PlayScene[Any]
