"""Small pictures that the table, the lobby and the set-up share."""

from collections.abc import Sequence

from game.desktop.faces.pictures import CARD_ASPECT, CardBack, CardFace
from game.desktop.faces.tile import CardTile
from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.graphics.pictures import Drawing, icon
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.still import still
from game.games.snap import words
from game.games.snap.words import Combination
from game.text import _
from rules.cards import Card
from rules.deck import Deck
from rules.snap import OwnCombination, example

# The ranks on whole cards any lower than this are too small to read.
LEAST_CARD_HEIGHT = 100
_BETWEEN = Drawing(
    30, 30, "".join(f'<circle cx="{x}" cy="15" r="3" fill="{theme.INK}"/>' for x in (6, 15, 24))
)
Beside = tuple[OwnCombination, ...]


def card_row(
    canvas: Canvas, box: Box, cards: Sequence[Card | None], deck: Deck, spread: float = 1.04
) -> list[Box]:
    """Cards side by side, oldest first, overlapping as far as they must. Gives their places."""
    w = box.h / CARD_ASPECT
    step = min(w * spread, (box.w - w) / max(1, len(cards) - 1))
    left = box.centre[0] - (w + step * (len(cards) - 1)) / 2
    places = [Box(left + step * index, box.y, w, box.h) for index in range(len(cards))]
    for card, place in zip(cards, places, strict=True):
        canvas.image(CardFace(card, deck) if card else CardBack(), place)
    return places


def shown(combination: Combination, deck: Deck, beside: Beside = ()) -> list[Card | None]:
    """An example that fits none of `beside`. None stands for the cards above the bottom one."""
    cards: list[Card | None] = [*(example(combination, deck, beside) or ())]
    if cards and isinstance(combination, OwnCombination) and combination.bottom:
        cards.insert(1, None)
    return cards


def sample(
    canvas: Canvas, box: Box, combination: Combination, deck: Deck, beside: Beside = ()
) -> None:
    if cards := shown(combination, deck, beside):
        draw = card_row if box.h >= LEAST_CARD_HEIGHT else tile_row
        draw(canvas, box, cards, deck)
    else:
        canvas.image(icon("no-entry", theme.SOFT_INK), box.inset(0, box.h * 0.2))


def tile_row(canvas: Canvas, box: Box, cards: Sequence[Card | None], deck: Deck) -> None:
    """For a small box: only each card's rank and sign, as large as they go."""
    for card, place in zip(cards, box.columns(len(cards), 1, most=box.h * 0.62), strict=True):
        tile = Box.around(place.centre, place.w, min(place.h, place.w * 2.2))
        canvas.image(CardTile(card, deck) if card else _BETWEEN, tile)


def explained(
    canvas: Canvas, box: Box, combination: Combination, deck: Deck, beside: Beside = ()
) -> None:
    """A combination by picture, name and meaning."""
    own = not isinstance(combination, str)
    picture, text = box.cut_left(min(box.w * (0.26 if own else 0.42), box.h * 2), 8)
    sample(canvas, picture.inset(0, max(0, (picture.h - 76) / 2)), combination, deck, beside)
    name, meaning = text.cut_top(max(22, text.h * 0.36))
    canvas.text(words.name_of(combination), name, theme.LABEL, align="left", may_shorten=own)
    possible = example(combination, deck, beside) is not None
    said = words.meaning_of(combination, deck) if possible else _("Not with this deck")
    canvas.text(
        said,
        meaning,
        theme.CAPTION,
        align="left",
        valign="top",
        wrap=True,
        may_shorten=own,
    )


def featured(canvas: Canvas, box: Box, combination: Combination, deck: Deck) -> None:
    """The only combination in force, as large as fits, with its name beside it."""
    name, picture = box.cut_right(box.w * 0.4, 8)
    sample(canvas, picture, combination, deck)
    style = theme.TITLE if box.h > 100 else theme.HEADING
    canvas.text(words.name_of(combination), name, style, wrap=True, may_shorten=True)


def key_cells(row: Box, labels: Sequence[str]) -> list[Box]:
    """A seat's keys side by side. One with a word on it is wider."""
    wanted = [row.h * 1.85 if len(label) <= 2 else 104 for label in labels]
    gaps = 3 * (len(labels) - 1)
    scale = min(1, (row.w - gaps) / max(1, sum(wanted)))
    rest, cells = Box.around(row.centre, sum(wanted) * scale + gaps, row.h), []
    for width in wanted:
        cell, rest = rest.cut_left(width * scale, 3)
        cells.append(cell)
    return cells


@still
def key_cap(canvas: Canvas, box: Box, label: str, down: bool = False, turns: bool = False) -> None:
    """A slap key shows a paw, and a key that `turns` shows cards, if its name leaves room."""
    face, short = box.moved(0, 2 * down), len(label) <= 2
    fill = theme.SUN.tint if down else theme.SKY.tint if turns else theme.WHITE
    lip = None if down else theme.SKY.base if turns else theme.STONE.base
    canvas.panel(face, fill, radius=8, lip=lip, shadow=0 if down else 2)
    side = min(24, face.h * 0.52, face.w * 0.3)
    face = face.moved(0, -1.5).inset(max(6, face.w * 0.12 * short), 0)
    longest = max(label.split() or [label], key=len)
    needed = canvas.text_width(longest, theme.SMALL_LABEL) / canvas.look.text_scale
    if short or needed * 0.85 <= face.w - side - 2:
        sign, face = face.cut_left(side, 2)
        canvas.image(icon("cards" if turns else "paw"), Box.around(sign.centre, side, side))
    style = theme.Style(theme.Face.DISPLAY, min(27, box.h * 0.6)) if short else theme.SMALL_LABEL
    canvas.text(label, face.inset(0, 4 if short else 1), style, wrap=True, may_shorten=True)


@still
def phone_cap(canvas: Canvas, box: Box) -> None:
    """In place of the keys of a player on a phone."""
    canvas.panel(box, theme.LEAF.tint, radius=box.h / 2, line=2)
    canvas.image(icon("phone"), Box.around(box.centre, box.h * 0.68, box.h * 0.68))


def chip(canvas: Canvas, box: Box, sign: str, text: str, fill: str = theme.PAPER) -> None:
    """An icon and a figure on a pill."""
    canvas.panel(box, fill, radius=box.h / 2, line=2)
    picture, rest = box.inset(box.h * 0.2).cut_left(box.h * 0.6, 2)
    canvas.image(icon(sign), picture)
    style = theme.HEADING if box.h >= 36 else theme.FIGURE
    canvas.text(text, Box(rest.x, box.y + 2, rest.w, box.h - 4), style)
