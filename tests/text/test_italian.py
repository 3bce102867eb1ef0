import re

import pytest

from game.games.cabbages.words import CARD_STYLE
from game.games.koffer.things import the_thing, thing_name
from game.text import translation
from game.text.cards import card_name, the_card
from rules.deck_file import standard_deck
from tools import translations


@pytest.fixture(autouse=True)
def italian():
    translation.use_language("it")
    yield
    translation.use_language("en")


def test_cards_in_sentences_have_their_articles():
    deck = standard_deck()
    forms = {card_name(card, deck): the_card(card, deck) for card in deck.cards}
    assert forms.items() >= {
        ("4 di Cavoli", "il 4 di Cavoli"),
        ("8 di Lune", "l’8 di Lune"),
        ("Fante di Arcobaleni", "il Fante di Arcobaleni"),
        ("Regina di Fiamme", "la Regina di Fiamme"),
        ("Asso di Campane", "l’Asso di Campane"),
        ("Nuova Regola", "una Nuova Regola"),
        ("NO con 2 scheletri", "la carta NO con 2 scheletri"),
    }
    in_cabbages = {the_card(card, deck, CARD_STYLE) for card in deck.cards}
    assert "la carta ON con 6 scheletri" in in_cabbages


@pytest.mark.parametrize(
    ("thing", "article"),
    [
        ("book", "il "),
        ("toothbrush", "lo "),
        ("key", "la "),
        ("teddy", "l’"),
        ("socks", "i "),
        ("sunglasses", "gli "),
        ("flip-flops", "le "),
    ],
)
def test_things_in_sentences_have_their_articles(thing, article):
    assert the_thing(thing) == article + thing_name(thing)


def test_no_preposition_has_to_merge_with_the_article_of_a_card_or_thing():
    merging = re.compile(r"\b(a|da|di|in|su) \{(card|thing|named|barred)\}", re.IGNORECASE)
    texts = [str(message.string) for message in translations.load("it")]
    assert list(filter(merging.search, texts)) == []
