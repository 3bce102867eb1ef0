import re
from dataclasses import replace

import pygame
import pytest

from game.desktop.lettering.characters import PLAIN
from game.desktop.lettering.fonts import Face, render_line
from game.games.koffer.things import the_thing, thing_name
from game.text import _, ngettext, translation
from game.text.cards import card_name, the_card
from rules import koffer
from rules.deck_file import standard_deck
from tools import translations


@pytest.fixture(autouse=True)
def french():
    translation.use_language("fr")
    yield
    translation.use_language("en")


def sentences():
    for message in translations.load("fr"):
        if message.id:
            yield from message.string if message.pluralizable else [message.string]


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("4C", "le 4 de Chou"),
        ("JR", "le Valet d’Arc-en-ciel"),
        ("QF", "la Dame de Flamme"),
        ("KM", "le Roi de Lune"),
        ("AB", "l’As de Cloche"),
    ],
)
def test_a_card_in_a_sentence(code, words):
    deck = standard_deck()
    said = _("{name} plays {card}.").format(name="Ours", card=the_card(deck.card(code), deck))
    assert said == f"Ours joue {words}."


@pytest.mark.parametrize(("suit", "words"), [("Étoile", "Roi d’Étoile"), ("Cœur", "Roi de Cœur")])
def test_a_suit_of_ones_own_is_elided_too(suit, words):
    deck = standard_deck()
    own = replace(deck, suits=(replace(deck.suits[0], name=suit), *deck.suits[1:]))
    assert card_name(own.card("KC"), own) == words


def test_every_thing_has_its_article():
    for thing in (*koffer.THINGS, *koffer.NONSENSE):
        name = thing_name(thing)
        articles = ["l’"] if name[0] in "aeéiou" else ["le ", "la ", "les "]
        assert the_thing(thing) in [article + name for article in articles]
    assert list(map(the_thing, ["key", "socks", "map"])) == ["la clé", "les chaussettes", "le plan"]


def test_nothing_is_put_where_it_would_contract_or_elide():
    wrong = r"\b(de|à) \{(card|thing|named|barred)\}|\b(de|que) \{(name|other|seat|left|right)\}"
    assert [text for text in sentences() if re.search(wrong, text)] == []


def test_no_line_can_break_before_a_mark_or_inside_guillemets():
    assert [text for text in sentences() if re.search(r" [!?:;»%]|« |\w[!?;»]", text)] == []


def test_nought_is_singular():
    forms = [ngettext("{count} point", "{count} points", n).format(count=n) for n in (0, 1, 2)]
    assert forms == ["0 point", "1 point", "2 points"]


def test_french_needs_only_the_two_typefaces():
    assert set("".join(sentences())) - PLAIN == {"\n", "\xa0"}


@pytest.mark.parametrize("face", Face)
def test_a_no_break_space_is_drawn_as_a_space(face):
    lines = (render_line(f"100{space}%", face, 30, "black") for space in " \xa0")
    assert len({pygame.image.tobytes(line, "RGBA") for line in lines}) == 1
