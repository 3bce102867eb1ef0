"""Pip cards, aces and court cards."""

from game.desktop.faces.blank import MIDDLE, Blank
from game.desktop.faces.index import INDEX_SIGN, SIGN_AT, write_rank
from game.desktop.faces.inks import on_paper
from game.desktop.faces.signs import dyed, shared_sign
from game.desktop.graphics.geometry import Point
from game.text.cards import is_standard
from rules.cards import ACE, JACK, RANK_CODES, Card, Kind
from rules.deck import Suit

# The pips have a panel of their own, so that nobody counts the index's sign with them.
_PANEL_MIDDLE = 61.25


def _singles(*heights: float) -> tuple[Point, ...]:
    return tuple((_PANEL_MIDDLE, height) for height in heights)


def _pairs(*heights: float) -> tuple[Point, ...]:
    return tuple((_PANEL_MIDDLE + side, height) for height in heights for side in (-16, 16))


# For each rank, the size of a pip and where the pips lie.
_LAYOUTS: dict[int, tuple[float, tuple[Point, ...]]] = {
    2: (44, _singles(41, 99)),
    3: (36, _singles(30, 70, 110)),
    4: (28, _pairs(42, 98)),
    5: (28, _pairs(32, 108) + _singles(70)),
    6: (28, _pairs(30, 70, 110)),
    7: (25, _pairs(24, 70, 116) + _singles(47)),
    8: (25, _pairs(24, 70, 116) + _singles(47, 93)),
    9: (24, _pairs(22, 50, 90, 118) + _singles(70)),
    10: (22, _pairs(20, 57.5, 82.5, 120) + _singles(38.75, 101.25)),
    ACE: (54, _singles(70)),
}
_LOWER_RANK_AT = (15, 124)
_GILDED = Card(Kind.SUITED, "R", JACK)


def draw_suited(blank: Blank, card: Card, suit: Suit, *, one_eyed: bool) -> None:
    rank, ink = RANK_CODES[card.rank], on_paper(suit.colour)
    if JACK <= card.rank < ACE:
        _court(blank, card, suit, one_eyed)
    else:
        if card.rank == ACE and is_standard(suit):
            blank.picture(f"aces/{suit.code}")
            blank.overlay("frame")
        else:
            _pips(blank, card, suit)
            # Upright like the first, so that no 6 is ever seen as a 9.
            write_rank(blank, rank, ink, _LOWER_RANK_AT)
    write_rank(blank, rank, ink)
    blank.put(shared_sign(suit, blank.pixels(INDEX_SIGN)), SIGN_AT)


def draw_picture(blank: Blank, suit: Suit) -> None:
    """The suit's sign alone, as large as the card allows."""
    blank.overlay("sunburst", dyed(suit))
    blank.put(shared_sign(suit, blank.pixels(80)), MIDDLE)


def _pips(blank: Blank, card: Card, suit: Suit) -> None:
    blank.overlay("panel", dyed(suit))
    size, places = _LAYOUTS[card.rank]
    pip = shared_sign(suit, blank.pixels(size))
    for place in places:
        blank.put(pip, place)


def _court(blank: Blank, card: Card, suit: Suit, one_eyed: bool) -> None:
    if is_standard(suit):
        blank.picture(f"courts/{card.code}")
    else:
        blank.picture(f"courts/{RANK_CODES[card.rank]}", dyed(suit))
        blank.put(shared_sign(suit, blank.pixels(20)), (56, 121))
    if one_eyed:
        blank.overlay("eye-patch")
    blank.overlay("frame-gilded" if card == _GILDED and is_standard(suit) else "frame")
