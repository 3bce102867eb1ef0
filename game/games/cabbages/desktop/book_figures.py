"""Cabbages' worked examples. `RULE:C` is a New Rule that names Cabbages."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from game.desktop.faces.pictures import SuitSign
from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.scenes.book import pieces
from game.desktop.scenes.book.spread import Figure, Piece
from game.desktop.ui import people
from game.desktop.ui.canvas import Canvas
from game.games.cabbages.desktop.table.hud import BASKET
from game.games.cabbages.words import CARD_STYLE
from rules.deck_file import standard_deck

PLAYED_HEIGHT = 1.42


def _played(written: str, seat: int, wins: bool, canvas: Canvas, box: Box) -> None:
    code, _colon, suit = written.partition(":")
    face, above = box.cut_bottom(box.h / PLAYED_HEIGHT)
    if wins:
        canvas.panel(face.inset(-5).moved(0, 1), theme.WOOD.tint, radius=face.w * 0.09 + 5, line=2)
    pieces.card(code, CARD_STYLE).draw(canvas, face)
    side = face.h * 0.38
    head = Box.around((box.centre[0], above.bottom - side * 0.4), side, side)
    people.avatar(canvas, head, pieces.CAST[seat])
    if wins:
        canvas.image(BASKET, head.moved(side * 0.8, 0).inset(side * 0.08))
    if suit:
        disc = Box(face.right - side * 0.8, face.bottom - side * 0.9, side, side)
        canvas.panel(disc, theme.WHITE, radius=side / 2, line=2)
        canvas.image(SuitSign(standard_deck().suit(suit)), disc.inset(side * 0.16))


@dataclass(frozen=True)
class Taken(Figure):
    """A whole trick, led by seat 0. The caption names the winner and any points."""

    plays: str
    winner: int
    points: int

    def pieces(self) -> Sequence[Piece]:
        return [
            Piece(
                partial(_played, written, seat, seat == self.winner),
                pieces.CARD_WIDTH,
                PLAYED_HEIGHT,
                gap=0.17,
            )
            for seat, written in enumerate(self.plays.split())
        ]


@dataclass(frozen=True)
class Choice(Figure):
    """Which cards of a hand may follow `led`; with nothing led, may open the round."""

    led: str
    hand: str
    playable: str

    def pieces(self) -> Sequence[Piece]:
        hand = [
            pieces.marked(card, code in self.playable.split())
            for code, card in zip(
                self.hand.split(), pieces.cards(self.hand, CARD_STYLE, gap=0.03), strict=True
            )
        ]
        if not self.led:
            return hand
        return [pieces.card(self.led, CARD_STYLE, angle=-5), pieces.arrow(), *hand]


@dataclass(frozen=True)
class Costs(Figure):
    codes: str
    points: tuple[int, ...]

    def pieces(self) -> Sequence[Piece]:
        return [
            pieces.card(code, CARD_STYLE, label=str(points))
            for code, points in zip(self.codes.split(), self.points, strict=True)
        ]


@dataclass(frozen=True)
class SetAside(Figure):
    players: int
    codes: str
    hand: int

    def pieces(self) -> Sequence[Piece]:
        return [
            *pieces.cards(self.codes, CARD_STYLE),
            pieces.stack(5, f"{self.players} × {self.hand}")._replace(gap=0.4),
        ]
