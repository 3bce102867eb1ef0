"""The things that figures are made of: cards, animals, paws, arrows, keys and marks."""

from collections.abc import Sequence

from game.desktop.faces.pictures import CARD_ASPECT, CardBack, CardFace
from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box, Pose
from game.desktop.graphics.pictures import Art, Picture, icon
from game.desktop.scenes.book.spread import KeyRow, Piece
from game.desktop.ui import badges, people
from game.desktop.ui.canvas import Canvas
from game.games.catalog import GAMES
from game.text import _
from game.text.cards import PLAIN, CardStyle
from rules.deck_file import standard_deck

CAST = ("fox", "frog", "owl", "pig", "penguin")
"""Who sits at the book's table, from seat 0."""
CARD_WIDTH = 1 / CARD_ASPECT
RIGHT_GROUND, WRONG_GROUND = "#E2F1CB", "#FFE2D6"


def verdict(right: bool) -> Piece:
    return Piece(lambda canvas, box: badges.verdict(canvas, box, right), 0.45, 0.45, gap=0.2)


def marked(piece: Piece, right: bool) -> Piece:
    """With a tick or a cross at its foot."""

    def draw(canvas: Canvas, box: Box) -> None:
        piece.draw(canvas, box)
        side = max(26, box.h * 0.28)
        badges.verdict(
            canvas, Box.around((box.centre[0], box.bottom - side * 0.3), side, side), right
        )

    return piece._replace(draw=draw)


def picture(art: Picture, w: float, h: float = 1, label: str = "", angle: float = 0) -> Piece:
    return Piece(lambda canvas, box: canvas.image(art, Pose.of(box, angle), shadow=3), w, h, label)


def sign(name: str, size: float = 0.5) -> Piece:
    return Piece(lambda canvas, box: canvas.image(icon(name), box), size, size)


def arrow() -> Piece:
    return Piece(lambda canvas, box: canvas.image(icon("next", theme.SOFT_INK), box), 0.26, 0.26)


def cover(game: str) -> Piece:
    def draw(canvas: Canvas, box: Box) -> None:
        canvas.image(Art(GAMES[game].cover), box)
        canvas.panel(box, None, radius=box.w / 24, line=3)

    return Piece(draw, 1.2)


def card(code: str, style: CardStyle = PLAIN, *, label: str = "", angle: float = 0) -> Piece:
    deck = standard_deck()
    return picture(CardFace(deck.card(code), deck, style), CARD_WIDTH, 1, label, angle)


def cards(codes: str, style: CardStyle = PLAIN, *, gap: float = 0.07) -> list[Piece]:
    return [card(code, style)._replace(gap=gap) for code in codes.split()]


def stack(count: int, label: str = "") -> Piece:
    """Cards face down; with none, the place where they lay."""

    def draw(canvas: Canvas, box: Box) -> None:
        if not count:
            canvas.panel(box, None, radius=box.w * 0.09, outline=theme.STONE.shade, line=2)
        for layer in range(count):
            shift = (layer - (count - 1) / 2) * box.h * 0.022
            canvas.image(CardBack(), box.moved(shift, -shift))

    return Piece(draw, CARD_WIDTH * 0.85, 0.85, label)


def animal(
    seat: int, mood: people.Mood = "calm", label: str = "", *, crowned: bool = False
) -> Piece:
    def draw(canvas: Canvas, box: Box) -> None:
        people.avatar(canvas, box, CAST[seat], mood)
        if crowned:
            badges.crown(canvas, box)

    return Piece(draw, 0.7, 0.7, label)


def standings(scores: Sequence[int], winner: int) -> list[Piece]:
    return [
        animal(seat, "happy" if seat == winner else "calm", str(score), crowned=seat == winner)
        for seat, score in enumerate(scores)
    ]


def paw(seat: int, label: str = "") -> Piece:
    return picture(people.paw(CAST[seat]), 0.55, 0.88, label, angle=-14)._replace(gap=0.16)


def key(name: str) -> Piece:
    def draw(canvas: Canvas, box: Box) -> None:
        canvas.panel(box, theme.WHITE, radius=9, lip=theme.STONE.tint, shadow=3)
        canvas.text(name, box.inset(5, 2).moved(0, -2), theme.LABEL)

    return Piece(draw, max(0.8, 0.45 + 0.2 * len(name)), 0.8)


def control(caption: str, mouse: str, keyboard: str, gamepad: str) -> KeyRow:
    """One thing to do at the table, on each device that can do it."""
    ways = (("mouse", mouse), ("keyboard", keyboard), ("gamepad", gamepad))
    return KeyRow(
        caption,
        [
            piece
            for device, name in ways
            if name
            for piece in (sign(device, 0.6)._replace(gap=0.35), key(name))
        ],
    )


def pausing() -> KeyRow:
    return control(_("Pause. This book opens from there."), "", _("Esc"), "Start")
