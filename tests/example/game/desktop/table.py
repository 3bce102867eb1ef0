"""The table. It draws the onlooker's view, and answers through the port of whoever is due."""

from functools import partial

from game.desktop.scenes.match.play import PlayScene
from game.desktop.scenes.scene import Context
from game.desktop.ui import widgets
from game.desktop.ui.canvas import Canvas
from game.text import _
from game.text.cards import PLAIN, card_name
from rules.deck_file import standard_deck
from rules.protocol import Event
from tests.example.game.desktop import board
from tests.example.game.spec import EitherEndDirector
from tests.example.rules import Take, Taken, View


class Table(PlayScene[EitherEndDirector]):
    def __init__(self, context: Context, director: EitherEndDirector, resumed: bool) -> None:
        super().__init__(context, director, resumed)
        self.view: View = self.onlooker.view
        self.onlooker.subscribe(self._hear)

    def update(self) -> None:
        self.direct()
        if self.director.over:
            self.show_results()

    def draw_table(self, canvas: Canvas) -> None:
        board.draw(canvas, self.anchors, self.view, self.seats)
        if (seat := self.view.turn) is None or seat not in self.seating.at_screen:
            return
        # A face-down card can be pressed too, so that the rules can say why it stays.
        for place, box in enumerate(board.places(self.anchors, self.view)):
            card = self.view.row[place]
            label = card_name(card, standard_deck(), PLAIN) if card else _("Face down")
            take = partial(self.attempt, self.seating.ports[seat], Take(seat, place))
            widgets.readable(canvas, f"card-{place}", box, label, press=take)

    def in_step(self) -> bool:
        present: View = self.onlooker.view
        return self.view == present

    def describe_score(self, score: int) -> str:
        return board.points(score)

    def _hear(self, event: Event) -> None:
        self.view = self.onlooker.view
        self.refresh()
        if isinstance(event, Taken):
            self.context.audio.play("flip")
            self.announce(board.taking(event, self.seats))
