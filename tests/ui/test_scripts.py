import subprocess
import sys
from random import Random

import pygame
import pytest
from bidi import get_display

from game.desktop.graphics.theme import Face
from game.desktop.lettering import fallback_fonts, mixed_type
from game.desktop.lettering.characters import PLAIN
from game.desktop.lettering.fonts import font, line_width, render_line
from game.desktop.lettering.scripts import words
from game.storage.resources import font_file


@pytest.fixture(autouse=True)
def forgetful(new_canvas):
    pygame.font.init()
    fallback_fonts._best.clear()
    mixed_type.runs.cache_clear()
    yield
    fallback_fonts._best.clear()
    mixed_type.runs.cache_clear()


@pytest.fixture
def bare_system(monkeypatch):
    monkeypatch.setattr(fallback_fonts, "system_fonts", lambda: ())


def ink(surface):
    return pygame.image.tobytes(surface.subsurface(surface.get_bounding_rect()), "RGBA")


def drawn(text):
    return ink(render_line(text, Face.DISPLAY, 30, "black"))


@pytest.mark.parametrize("face", Face)
def test_both_typefaces_have_every_plain_letter(face):
    assert fallback_fonts.covers(font_file(*face.value), PLAIN - {" "})
    assert not fallback_fonts.covers(font_file(*face.value), "Ж")


@pytest.mark.parametrize("name", ["řőğ", "ễơ", "Σοφία", "Юля", "محد", "שרה", "कमल", "กมล", "ნია"])
def test_these_scripts_need_no_system_font(bare_system, name):
    assert all(run.source for run in mixed_type.runs(name, Face.DISPLAY))
    assert len({drawn(letter) for letter in name}) == len(name)


@pytest.mark.parametrize("name", ["小明", "さん", "민준", "🦄🐢"])
def test_the_system_lends_its_fonts(name):
    if not any("CJK" in path.name for path in fallback_fonts.system_fonts()):
        pytest.skip("needs Noto's CJK and emoji fonts")
    assert drawn(name[0]) != drawn(name[1])
    assert 25 <= line_width(name[0], Face.DISPLAY, 30) <= 40


def test_a_letter_that_no_font_has_is_marked_and_not_boxed(bare_system):
    assert [run.source is None for run in mixed_type.runs("A小明", Face.DISPLAY)] == [0, 1, 1]
    assert drawn("小") == drawn("🦄") != ink(font(Face.DISPLAY, 30).render("小", True, "black"))


def test_a_damaged_system_font_is_passed_over(monkeypatch, tmp_path):
    (broken := tmp_path / "NotoSans-Bold.ttf").write_bytes(b"not a font")
    monkeypatch.setattr(fallback_fonts, "system_fonts", lambda: (broken,))
    assert mixed_type.runs("Юля", Face.DISPLAY)[0].source == fallback_fonts.SPARE


def test_a_word_keeps_to_one_font(bare_system):
    assert [run.text for run in mixed_type.runs("Dvořák wins", Face.DISPLAY)][0:1] == ["Dvořák"]


@pytest.mark.parametrize("joined", ["سلام", "क्ष"])
def test_letters_are_shaped(bare_system, joined):
    apart = sum(line_width(letter, Face.BODY, 40) for letter in joined)
    assert line_width(joined, Face.BODY, 40) < apart * 0.9


def test_hebrew_begins_at_the_right(bare_system):
    # The lamed rises above every other letter.
    line = render_line("לחחחח", Face.BODY, 40, "black")
    top = line.subsurface(0, line.get_bounding_rect().top, line.width, 2)
    assert top.get_bounding_rect().left > line.width * 0.7


@pytest.mark.parametrize(
    ("line", "seen"),
    [
        ("אב גד", ["גד", " ", "אב"]),
        ("אב 12", ["12", " ", "אב"]),
        ("אב גד wins!", ["גד", " ", "אב", " ", "wins", "!"]),
        ("אב: 12 points", ["אב", ": 12 ", "points"]),
        ("", []),
        ("働くユーザー", ["働くユーザー"]),
        ("Mia 🦄", ["Mia", " ", "🦄"]),
    ],
)
def test_words_stand_in_the_order_in_which_they_are_seen(line, seen):
    assert ["".join(word.characters) for word in words(line)] == seen


@pytest.mark.parametrize(
    ("line", "seen"),
    [
        ("שרה (סבתא) 2 wins!", "2 (אתבס) הרש wins!"),
        ("Go, שרה (סבתא) 2!", "Go, 2 (אתבס) הרש!"),
        ("שרה (סבתא) wins!", "(אתבס) הרש wins!"),
        ("Mia (שרה) wins!", "Mia (הרש) wins!"),
        ("שרה [12]", "[12] הרש"),
    ],
)
def test_brackets_stay_in_pairs(bare_system, line, seen):
    mirrored = str.maketrans("()[]", ")(][")
    runs = mixed_type.runs(line, Face.BODY)
    shown = (run.text[::-1].translate(mirrored) if run.right_to_left else run.text for run in runs)
    assert "".join(shown) == seen


def test_any_sentence_is_ordered_as_python_bidi_would_show_it():
    rng = Random(1)
    for _ in range(300):
        line = "".join(rng.choices('aЖשרم١12 ,.-%()[]"\\🦄', k=rng.randrange(14))) + "z"
        seen = (word.characters[:: -1 if word.right_to_left else 1] for word in words(line))
        assert "".join(map("".join, seen)) == get_display(line, base_dir="L")


def test_a_bracket_that_runs_right_to_left_is_mirrored(bare_system):
    line = render_line("ש (ס)", Face.BODY, 40, "black")
    opening = render_line("(", Face.BODY, 40, "black")
    assert ink(line.subsurface(0, 0, opening.width, line.height)) == ink(opening)


@pytest.mark.parametrize(
    ("letter", "code"), [("ř", "Latn"), ("ܐ", "Syrc"), ("ሀ", "Ethi"), ("Ա", "Armn"), ("7", "Zyyy")]
)
def test_a_word_is_shaped_by_the_rules_of_its_script(letter, code):
    assert [word.script for word in words(letter)] == [code]


def test_a_name_cannot_turn_a_sentence_round():
    assert drawn("\u202eMia") == drawn("\u200bMia")


def test_plain_text_loads_nothing_for_other_scripts(tmp_path):
    script = (
        "import sys, pathlib; from tools.driver import Driver;"
        "Driver(pathlib.Path(sys.argv[1])).click('settings');"
        "print({'regex', 'pymupdf_fonts', 'game.desktop.lettering.mixed_type'} & set(sys.modules))"
    )
    result = subprocess.run(
        [sys.executable, "-c", script, tmp_path], capture_output=True, text=True
    )
    assert result.stdout.splitlines()[-1:] == ["set()"], result.stderr
