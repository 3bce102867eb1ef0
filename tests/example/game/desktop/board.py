"""The picture and the words that the table and the replay share."""

from collections.abc import Mapping, Sequence

from game.desktop.faces.pictures import CARD_ASPECT, CardBack, CardFace
from game.desktop.graphics.geometry import Box
from game.desktop.ui import people
from game.desktop.ui.canvas import Canvas
from game.host.seats import Seat
from game.text import _, ngettext
from game.text.cards import PLAIN, the_card
from rules.deck_file import standard_deck
from tests.example.rules import Taken, View


def points(count: int) -> str:
    return ngettext("{count} point", "{count} points", count).format(count=count)


def taking(event: Taken, seats: Sequence[Seat]) -> str:
    card = the_card(event.card, standard_deck(), PLAIN)
    return _("{name} takes {card}.").format(name=seats[event.seat].name, card=card)


def places(anchors: Mapping[str, Box], view: View) -> list[Box]:
    cells = anchors["row"].columns(len(view.row), 8, most=100)
    return [Box.around(cell.centre, cell.w, cell.w * CARD_ASPECT) for cell in cells]


def draw(canvas: Canvas, anchors: Mapping[str, Box], view: View, seats: Sequence[Seat]) -> None:
    for number, seat in enumerate(seats):
        box, score = anchors[f"plate-{number}"], points(view.scores[number])
        people.plate(canvas, box, seat, score, due=number == view.turn)
    for card, box in zip(view.row, places(anchors, view), strict=True):
        canvas.image(CardFace(card, standard_deck(), PLAIN) if card else CardBack(), box, shadow=3)
