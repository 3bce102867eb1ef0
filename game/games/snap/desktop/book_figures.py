"""Super-snap's worked examples. Piles are written from the oldest card to the top one."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.desktop.faces.pictures import CardFace
from game.desktop.scenes.book import pieces
from game.desktop.scenes.book.spread import Figure, Piece
from game.desktop.ui.people import Mood
from rules.snap import picture_deck


def heap(codes: str) -> list[Piece]:
    return [
        pieces.card(code, angle=3 if place % 2 else -3)._replace(gap=-0.03 if place else 0.16)
        for place, code in enumerate(codes.split())
    ]


def pictures(codes: str) -> list[Piece]:
    deck = picture_deck()
    faces = (CardFace(deck.card(code), deck) for code in codes.split())
    return [pieces.picture(face, pieces.CARD_WIDTH)._replace(gap=0.07) for face in faces]


@dataclass(frozen=True)
class Pile(Figure):
    codes: str
    makes: str | None = None
    """The one combination on top, if there is any."""
    slapper: int = 0

    @property
    def ground(self) -> str:
        return pieces.RIGHT_GROUND if self.makes else pieces.WRONG_GROUND

    def pieces(self) -> Sequence[Piece]:
        end = pieces.marked(pieces.paw(self.slapper), True) if self.makes else pieces.verdict(False)
        return [*heap(self.codes), end]


@dataclass(frozen=True)
class Gains(Figure):
    """How many cards each seat gets when `pile` is slapped."""

    pile: Pile
    gains: tuple[int, ...]

    def pieces(self) -> Sequence[Piece]:
        row = []
        for seat, gain in enumerate(self.gains):
            mood: Mood = "happy" if gain else "sorry" if seat == self.pile.slapper else "calm"
            row.append(pieces.animal(seat, mood)._replace(gap=0.22))
            if gain:
                row.append(pieces.stack(gain, f"+{gain}"))
        return row
