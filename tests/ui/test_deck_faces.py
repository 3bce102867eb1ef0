from dataclasses import replace
from itertools import combinations
from string import ascii_uppercase
from xml.etree import ElementTree

import pygame
import pytest

from game.desktop.faces.inks import fill_and_letter, on_paper
from game.desktop.faces.pictures import CARD_ASPECT, CardBack, CardFace
from game.desktop.faces.signs import suit_sign
from game.desktop.graphics import theme
from game.desktop.graphics.colours import contrast
from game.games.cabbages.words import CARD_STYLE
from game.storage.resources import ART
from game.text.cards import PLAIN
from game.text.translation import use_language
from rules.cards import ACE, NEW_RULE, Card, Kind
from rules.deck import Suit
from rules.deck_file import standard_deck
from rules.files.deck_data import MAX_SKELETONS

DECK = standard_deck()
CARDS = list(dict.fromkeys(DECK.cards))
PALE = Suit("S", "Suns", "#FFFF99")
OWN_DECK = replace(DECK, suits=(PALE,))


def face(card, width, deck=DECK, **options):
    return CardFace(card, deck, **options).paint((width, round(width * CARD_ASPECT)))


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def where(surface, colour):
    return pygame.mask.from_threshold(surface, colour, (6, 6, 6, 255))


def changes(one, other):
    mask = pygame.mask.from_threshold(one, 0, (1, 1, 1, 255), other)
    mask.invert()
    return mask


def bounds(mask):
    first, *others = mask.get_bounding_rects()
    return first.unionall(others)


@pytest.mark.parametrize("size", [(44, 62), (79, 110), (100, 150), (600, 840)])
def test_cards_have_the_size_asked_for_clear_corners_and_an_ink_edge(size):
    faces = [
        CardFace(DECK.card(code), DECK).paint(size) for code in ("7C", "JR", "AM", "JOKER", "NO4")
    ]
    for card in [*faces, CardBack().paint(size)]:
        right, bottom = size[0] - 1, size[1] - 1
        assert card.size == size
        assert [card.get_at((x, y)).a for x in (0, right) for y in (0, bottom)] == [0] * 4
        for edge in ((right // 2, 0), (right // 2, bottom), (0, bottom // 2), (right, bottom // 2)):
            assert contrast(card.get_at(edge).hex[:7], theme.INK) < 1.5


def test_every_index_differs_in_the_corner_that_a_fan_shows():
    corners = {pixels(face(card, 78).subsurface(3, 3, 18, 33)) for card in CARDS}
    assert len(corners) == len(CARDS) == 70


def test_suits_differ_in_outline_at_eleven_pixels():
    outlines = [pygame.mask.from_surface(suit_sign(suit, 11)) for suit in DECK.suits]
    for one, other in combinations(outlines, 2):
        both = one.overlap_area(other, (0, 0))
        assert both / (one.count() + other.count() - both) < 0.8


@pytest.mark.parametrize("suit", [*DECK.suits, PALE], ids=lambda suit: suit.name)
def test_a_pip_card_shows_as_many_separate_pips_as_its_rank(suit):
    deck = replace(DECK, suits=(suit,))
    for rank in range(2, 11):
        panel = face(Card(Kind.SUITED, suit.code, rank), 300, deck).subsurface(92, 23, 184, 374)
        pips = where(panel, panel.get_at((92, 0)))
        pips.invert()
        areas = [part.count() for part in pips.connected_components()]
        # The star beside a moon is no pip.
        assert sum(area > max(areas) / 2 for area in areas) == rank


@pytest.mark.parametrize("count", range(1, MAX_SKELETONS + 1))
def test_a_no_shows_as_many_separate_skeletons_as_it_says(count):
    floor = face(Card(Kind.NO, rank=count), 300).subsurface(24, 190, 256, 208)
    skeletons = pygame.mask.from_threshold(floor, "#63398F", (12, 12, 14, 255))
    skeletons.invert()
    assert len(skeletons.connected_components(200)) == count


def test_no_is_turned_over_to_read_on_in_cabbages():
    words = []
    for style in (PLAIN, CARD_STYLE):
        card = face(DECK.card("NO4"), 200, style=style)
        words.append(card.subsurface(bounds(where(card, theme.SUN.base))))
    no, on = (where(word, theme.SUN.base).to_surface() for word in words)
    assert pixels(no) != pixels(on)
    assert pixels(pygame.transform.rotate(no, 180)) == pixels(on)


def test_a_six_turned_over_is_no_nine():
    for code in ("6M", "9M"):
        index = where(face(DECK.card(code), 200).subsurface(6, 6, 46, 48), DECK.suit("M").colour)
        digit, bar = sorted(index.get_bounding_rects(), key=lambda rect: rect.top)
        assert bar.top > digit.bottom
        assert bar.width > 3 * bar.height


def test_only_the_one_eyed_courts_have_a_patch_over_an_eye():
    def patched(card):
        return where(face(card, 100).subsurface(60, 64, 14, 10), theme.INK).count() == 140

    courts = [card for card in CARDS if not card.wild and 10 < card.rank < ACE]
    assert {card.code for card in courts if patched(card)} == {"JC", "KR", "QF", "JM", "KB"}


@pytest.mark.parametrize("code", ["QC", "7B", "AM"])
def test_a_deck_may_name_other_one_eyed_cards(code):
    card = DECK.card(code)
    marked = face(card, 100, replace(DECK, one_eyed=frozenset({card})))
    assert changes(marked, face(card, 100)).count() > 250


def test_a_one_eyed_card_says_so_on_the_edge_that_a_pile_leaves_showing():
    two_eyed = replace(DECK, one_eyed=frozenset())
    for card in DECK.one_eyed:
        edges = [face(card, 100, deck).subsurface(0, 0, 30, 140) for deck in (DECK, two_eyed)]
        assert changes(*edges).count() > 250


def test_points_show_in_the_fanned_strip_of_scoring_cards_only():
    pointless = replace(DECK, points={})
    for card in CARDS:
        badge = changes(
            face(card, 78, pointless, style=CARD_STYLE), face(card, 78, style=CARD_STYLE)
        )
        assert bool(badge.count()) == (card in DECK.points)
        assert not badge.count() or bounds(badge).right <= 30


def test_the_badge_shows_the_points_of_the_deck_in_use():
    card = DECK.card("5C")
    decks = [replace(DECK, points={card: points}) for points in (1, 2, 99)]
    assert len({pixels(face(card, 78, deck, style=CARD_STYLE)) for deck in decks}) == 3


def test_a_players_own_suit_has_a_face_for_every_rank():
    cards = [Card(Kind.SUITED, "S", rank) for rank in range(2, ACE + 1)]
    assert len({pixels(face(card, 60, OWN_DECK)) for card in cards}) == 13
    assert pixels(face(NEW_RULE, 60, OWN_DECK)) != pixels(face(NEW_RULE, 60))


def test_own_suits_of_one_colour_differ_and_borrow_no_standard_sign():
    own = [Suit(letter, "Cats", DECK.suit("C").colour) for letter in ascii_uppercase]
    assert len({pixels(suit_sign(suit, 16)) for suit in [*own, *DECK.suits]}) == 31


def test_any_colour_gives_readable_lettering():
    assert contrast("#000000", "#FFFFFF") == pytest.approx(21)
    steps = ("00", "55", "88", "BB", "FF")
    for colour in (f"#{r}{g}{b}" for r in steps for g in steps for b in steps):
        assert contrast(on_paper(colour), theme.PAPER) >= 4.5
        assert contrast(*fill_and_letter(colour)) >= 4.5
    index = face(Card(Kind.SUITED, "S", 8), 200, OWN_DECK).subsurface(6, 6, 46, 48)
    assert where(index, on_paper(PALE.colour)).count() > 300


def test_drawing_on_a_result_spoils_no_later_card():
    card = DECK.card("2C")
    before = pixels(face(card, 100))
    face(card, 100).fill("red")
    suit_sign(DECK.suit("C"), 44).fill("red")
    assert pixels(face(card, 100)) == before


def test_the_art_uses_only_what_the_renderer_knows():
    tags = {
        element.tag.rpartition("}")[2]
        for path in (ART / "deck").rglob("*.svg")
        for element in ElementTree.parse(path).iter()
    }
    assert tags == {"svg", "title", "g", "path", "circle", "ellipse", "rect"}


def test_the_new_rule_carries_its_name_in_the_language_of_the_table():
    english = CardFace(NEW_RULE, DECK)
    use_language("de")
    try:
        german = CardFace(NEW_RULE, DECK)
    finally:
        use_language("en")
    assert (english.name, german.name, english == german) == ("New Rule", "Neue Regel", False)
    words = changes(english.paint((100, 140)), german.paint((100, 140))).get_bounding_rects()
    assert words
    assert all(rect.top > 110 for rect in words)
