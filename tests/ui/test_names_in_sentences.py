"""A name that runs right to left looks the same in any sentence, and moves nothing around it."""

from random import Random

import pytest

from game.desktop.lettering.scripts import words
from game.host.seats import seats_of
from game.storage.family.profiles import Profile
from game.text.direction import isolated
from rules.record import Player

MIRRORED = str.maketrans("()[]", ")(][")
SENTENCES = ("{} wins!", "Go, {}!", "{} 12", "{}: 12", "12 {}", "{} (3)", "({}) 1–2", "{}’s 9")


def seen(line):
    """From left to right."""
    return "".join(
        "".join(word.characters[::-1]).translate(MIRRORED)
        if word.right_to_left
        else "".join(word.characters)
        for word in words(line)
    )


@pytest.mark.parametrize("sentence", SENTENCES)
@pytest.mark.parametrize(
    ("name", "looks"),
    [
        ("שרה (סבתא) 2", "2 (אתבס) הרש"),
        ("ليلى [أ (ب)] ٣", "٣ [(ب) أ] ىليل"),
        ("דוד (", ") דוד"),
        ("דוד!", "!דוד"),
        ("2 שרה", "הרש 2"),
        ("Mia (שרה)", "Mia (הרש)"),
        ("Mia שרה", "Mia הרש"),
    ],
)
def test_a_seats_name_stays_in_its_place(sentence, name, looks):
    [seat] = seats_of([Player(name)])
    assert seen(sentence.format(seat.name)) == sentence.format(looks)


def test_any_two_names_keep_their_order_and_their_scores():
    rng = Random(1)
    for _ in range(300):
        names = ["ש" + "".join(rng.choices("aשم٣2 .:-()[]", k=rng.randrange(8))) for _ in "12"]
        marked = [*map(isolated, names)]
        assert seen("{} 12, {} 7".format(*marked)) == "{} 12, {} 7".format(*map(seen, marked))


def test_a_name_that_is_broken_over_two_lines_leaves_the_score_after_it():
    first, second = f"Go, {isolated('שרה כהן')} 12 points".split(" כ")
    assert (seen(first), seen("כ" + second)) == ("Go, הרש", "ןהכ 12 points")


def test_the_marks_reach_no_record():
    profile = Profile("id", "fox", "שרה")
    assert profile.player.name == "שרה"
    assert seen(f"{profile.shown_name} 12") == "הרש 12"
