"""What a caption adds to the spoken words."""

from dataclasses import replace

import pytest

from game.desktop.audio import caption
from game.games.koffer.desktop.stage.captions import captioned
from game.games.koffer.desktop.stage.moment import at_rest
from game.host.seats import Seat
from rules.koffer import THINGS
from tests.window.koffer.playing import sit_down

SEATS = (Seat("Fox", "fox"), Seat("Bo {0}", "frog"))


@pytest.mark.parametrize(
    ("line", "changes", "expected"),
    [
        ("wins-frog", {}, "Hooray! Bo {0} is the winner!"),
        ("wins-fox", {}, "{words}"),
        ("card-key", {"right": True}, "Yes! {words}"),
        ("card-key", {"right": False, "next_up": 1}, "Oh! {words} Bo {0} is next."),
        ("miss", {"next_up": 1}, "{words} Bo {0} is next."),
        ("name-key", {}, "In my suitcase I will pack the key."),
        ("name-key", {"row": (None,), "named": "key"}, "In my suitcase I have the key."),
        (
            "name-map",
            {"row": ("key", "cap", None), "named": "map"},
            "In my suitcase I have the key, the cap and the map.",
        ),
        (
            "recall-camera",
            {"row": THINGS[:7]},
            "In my suitcase I have the camera, …, the trousers, the dress, the socks, the shoe "
            "and the cap.",
        ),
    ],
)
def test_a_caption_keeps_the_spoken_words(driver, line, changes, expected):
    table = sit_down(driver, "0 pack key 0", cards=["key", "cap"])
    moment = replace(at_rest(table.onlooker.view), **changes)
    assert captioned(line, moment, SEATS) == expected.replace("{words}", caption(line))
