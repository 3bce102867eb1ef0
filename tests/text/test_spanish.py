import re

import pytest

from game.desktop.lettering.characters import PLAIN
from game.games.koffer.things import the_thing, thing_name
from game.text import _, ngettext, translation
from game.text.cards import the_card
from game.text.direction import isolated
from game.text.formats import listed
from rules.deck_file import standard_deck
from tools import translations


@pytest.fixture(autouse=True)
def spanish():
    translation.use_language("es")
    yield
    translation.use_language("en")


@pytest.fixture(scope="module")
def texts():
    messages = [message for message in translations.load("es") if message.id]
    return [text for it in messages for text in (it.string if it.pluralizable else [it.string])]


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("4C", "el 4 de Repollos"),
        ("8C", "el 8 de Repollos"),
        ("JR", "la Jota de Arcoíris"),
        ("QF", "la Reina de Llamas"),
        ("KM", "el Rey de Lunas"),
        ("AB", "el As de Campanas"),
    ],
)
def test_a_card_in_a_sentence(code, words):
    deck = standard_deck()
    said = _("{name} plays {card}.").format(name="Oso", card=the_card(deck.card(code), deck))
    assert said == f"Oso juega {words}."


@pytest.mark.parametrize(
    ("thing", "article", "name"),
    [
        ("map", "el", "mapa"),
        ("key", "la", "llave"),
        ("socks", "los", "calcetines"),
        ("flip-flops", "las", "chanclas"),
    ],
)
def test_a_thing_in_a_sentence(thing, article, name):
    said = _("{name} finds {thing}.").format(name="Rana", thing=the_thing(thing))
    assert (said, thing_name(thing)) == (f"Rana encuentra {article} {name}.", name)


def test_no_article_would_have_to_contract(texts):
    apart = re.compile(r"\b(a|de) \{(card|thing|named|barred)\}", re.IGNORECASE)
    assert list(filter(apart.search, texts)) == []


def test_questions_and_exclamations_are_opened(texts):
    assert [
        it for it in texts if (it.count("¿"), it.count("¡")) != tuple(map(it.count, "?!"))
    ] == []


def test_every_character_is_in_the_typefaces(texts):
    assert set("".join(texts)) - PLAIN <= {"\n", "\N{NO-BREAK SPACE}"}


def test_only_one_is_singular():
    said = [ngettext("{count} card", "{count} cards", n).format(count=n) for n in (0, 1, 2)]
    assert said == ["0 cartas", "1 carta", "2 cartas"]


@pytest.mark.parametrize(
    ("last", "joint"),
    [("Inés", "e"), ("Hilda", "e"), (isolated("Íñigo"), "e"), ("Iago", "y"), ("Oso", "y")],
)
def test_and_changes_before_the_sound_of_i(last, joint):
    assert listed(["Ana", "Bo", last]) == f"Ana, Bo {joint} {last}"
    assert listed([last]) == last
