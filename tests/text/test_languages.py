import pygame
import pytest

from game.desktop.app import App, system_locales
from game.storage.settings import LANGUAGE
from game.text import _, languages, ngettext, translation
from tools import translations
from tools.driver import Driver

SOURCE = """
_("Settings")
_("Hello, {name}! 100% done")
ngettext("{count} card", "{count} cards", n)
pgettext("the name of this language, in this language", "English")
"""


@pytest.fixture
def polish(tmp_path, monkeypatch):
    """Gives a function that adds Polish with these translations, by files alone."""
    locales, source = tmp_path / "locale", tmp_path / "game"
    source.mkdir()
    (source / "words.py").write_text(SOURCE)
    monkeypatch.setattr(translation, "LOCALES", locales)

    def add(**strings):
        template = translations.extract(source)
        catalogue = translations.update("pl", template, locales)
        for message in catalogue:
            english = message.id[0] if message.pluralizable else message.id
            for word, string in strings.items():
                if word in english:
                    message.string = string
        with translations.po_file("pl", locales).open("wb") as file:
            translations.write_po(file, catalogue)
        return translations.update("pl", template, locales)

    yield add
    translation.use_language("en")


def test_a_new_language_needs_no_code_and_has_its_own_plurals(polish):
    catalogue = polish(card=("jedna karta", "{count} karty", "{count} kart"))
    assert (languages.available(), languages.own_name("pl")) == (["en", "pl"], "Polski")
    assert len(translations.untranslated(catalogue)) == 2
    translation.use_language("pl")
    forms = [ngettext("{count} card", "{count} cards", n).format(count=n) for n in (1, 22, 25)]
    assert forms == ["jedna karta", "22 karty", "25 kart"]
    assert _("Settings") == "Settings"


def test_catalogues_do_not_change_when_code_only_moves(polish, tmp_path):
    polish(Settings="Ustawienia")
    files = sorted((tmp_path / "locale").rglob("messages.*"))
    before = [path.read_bytes() for path in files]
    (tmp_path / "game" / "words.py").write_text("\n\n".join(reversed(SOURCE.splitlines())))
    polish()
    assert len(files) == 2
    assert [path.read_bytes() for path in files] == before


@pytest.mark.parametrize("wrong", ["Cześć, {imię}!", "Cześć!", "Cześć, {name!", "{name.x}"])
def test_a_translation_that_would_fail_is_named_and_not_compiled(polish, wrong):
    (fault,) = translations.faults(polish(Hello=wrong))
    assert wrong in fault
    translation.use_language("pl")
    assert _("Hello, {name}! 100% done").startswith("Hello")


@pytest.mark.parametrize(
    ("environ", "code"),
    [
        ({"LANG": "de_AT.UTF-8"}, "de"),
        ({"LANG": "de_DE@euro", "LC_ALL": "C"}, "en"),
        ({"LANG": "en_GB", "LC_MESSAGES": "de_CH"}, "de"),
        ({"LANG": "en_GB", "LANGUAGE": "tlh:de:en"}, "de"),
        ({"LANG": "de_DE", "LANGUAGE": "en_GB:de"}, "en"),
        ({"LANG": "../de"}, "en"),
    ],
)
def test_the_system_chooses_the_language(environ, code):
    assert languages.best_of(languages.environment_locales(environ)) == code


def test_a_system_that_sets_no_variables_is_asked_for_its_languages(monkeypatch):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    preferred = [{"language": "tlh", "country": None}, {"language": "de", "country": "DE"}]
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: preferred)
    assert system_locales() == ["tlh", "de_DE"]
    assert languages.best_of(system_locales()) == "de"
    monkeypatch.setenv("LC_ALL", "C")
    assert languages.best_of(system_locales()) == "en"


def test_the_language_switches_at_once_is_kept_and_overrides_the_system(polish, tmp_path):
    polish(Settings="Ustawienia")
    home = tmp_path / "home"
    driver = Driver(home)
    driver.click("settings", "language", "language-pl", "done")
    assert "Ustawienia" in driver.texts
    for chosen, system, expected in (("pl", "en", "pl"), ("en", "pl", "en"), ("", "pl_PL", "pl")):
        driver.context.settings[LANGUAGE] = chosen
        driver.context.disk.flush()
        App(driver.window, home, system_languages=[system])
        assert translation.language() == expected
    driver.close()
