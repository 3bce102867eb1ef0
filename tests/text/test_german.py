import pytest

from game.games.catalog import GAMES
from game.host.seats import seats_of
from game.text import translation
from game.text.cards import card_name, the_card
from rules.deck_file import standard_deck
from rules.record import Player
from tests.text.wording import on_screen, strays
from tools import translations
from tools.driver import Driver

CODES = sorted(path.name for path in translation.LOCALES.iterdir() if path.is_dir())


@pytest.fixture
def german():
    translation.use_language("de")
    yield
    translation.use_language("en")


@pytest.fixture(scope="module")
def template():
    return translations.extract()


@pytest.mark.parametrize("code", CODES)
def test_every_message_is_translated_with_its_placeholders(code):
    catalogue = translations.load(code)
    assert [message.id for message in translations.untranslated(catalogue)] == []
    assert list(translations.faults(catalogue)) == []


@pytest.mark.parametrize("code", CODES)
def test_the_catalogue_is_up_to_date_and_compiled(code, template, tmp_path):
    kept, fresh = translations.po_file(code), translations.po_file(code, tmp_path)
    fresh.parent.mkdir(parents=True)
    # Git may have given a clone on Windows other line ends.
    text = kept.read_bytes().replace(b"\r\n", b"\n")
    fresh.write_bytes(text)
    translations.update(code, template, tmp_path)
    files = {".po": text, ".mo": kept.with_suffix(".mo").read_bytes()}
    stale = [end for end, data in files.items() if data != fresh.with_suffix(end).read_bytes()]
    assert not stale, "run python -m tools.translations"


def test_there_are_twelve_short_months(german):
    assert len(translation._("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec").split()) == 12


def test_cards_in_sentences_are_in_the_accusative(german):
    deck = standard_deck()
    forms = {card_name(card, deck): the_card(card, deck) for card in deck.cards}
    assert forms.items() >= {
        ("Kohl-4", "die Kohl-4"),
        ("Regenbogen-Bube", "den Regenbogen-Buben"),
        ("Flammen-Dame", "die Flammen-Dame"),
        ("Mond-König", "den Mond-König"),
        ("Glocken-Ass", "das Glocken-Ass"),
        ("Joker", "einen Joker"),
        ("NO mit 2 Skeletten", "das NO mit 2 Skeletten"),
    }


def test_players_named_after_their_animal_follow_the_language(german):
    players = [Player("Fox", animal="fox"), Player("Fox", animal="owl"), Player("Frog")]
    assert [seat.name for seat in seats_of(players)] == ["Fuchs", "Fox", "Frog"]
    translation.use_language("en")
    assert seats_of([Player("Fuchs", animal="fox")])[0].name == "Fox"


def test_words_that_went_round_the_catalogue_are_found():
    assert strays("Zoë gewinnt! 3 Punkte", own=["Zoë"]) == []
    assert strays("Zoë wins! 3 Punkte", own=["Zoë"]) == ["wins"]


@pytest.mark.parametrize("game", GAMES)
def test_switching_in_mid_match_changes_every_word_at_once(game, tmp_path, german):
    driver = Driver(tmp_path)
    driver.click(game)
    driver.settle()
    driver.click("start")
    driver.wait(9000)
    table = driver.scene
    assert any(map(strays, on_screen(driver)))
    driver.click("pause")
    driver.settle()
    driver.choose("settings", "language", "language-de")
    while True:
        assert [text for text in on_screen(driver) if strays(text)] == []
        if driver.scene is table:
            break
        driver.key("escape")
    driver.close()
