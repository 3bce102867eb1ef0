import pytest

from rules.catalog import new_match, open_match
from rules.places import places, ranked
from rules.record import Player, Record


def played(game, seats, *moves, **options):
    return open_match(Record(game, tuple(Player(f"P{n}") for n in range(seats)), options, moves))


@pytest.mark.parametrize(
    ("merits", "expected"),
    [((10, 40, 24), (3, 1, 2)), ((9, 3, 9, 5, 5), (1, 5, 1, 3, 3)), ((4, 4), (1, 1))],
)
def test_equals_share_a_place(merits, expected):
    assert ranked(merits) == expected


def test_before_a_move_all_are_level():
    match = new_match("koffer-packen", ["Ann", "Bo", "Cy"], seed=1)
    assert places(match) == (1, 1, 1)
    assert match.game.leaders(match.state) == (0, 1, 2)


def test_in_cabbages_the_fewest_points_lead():
    match = played(
        "cabbages", 3, "deal 2C 9R JOKER / 5C JR NO4 / KC 3F RULE",
        "0 pass 2C 9R JOKER", "1 pass 5C JR NO4", "2 pass KC 3F RULE",
        "0 play KC", "1 play 2C", "2 play 5C",
    )  # fmt: skip
    assert match.state.scores == (4, 0, 0)
    assert places(match) == (3, 1, 1)
    assert match.game.leaders(match.state) == (1, 2)


KNOCKED_OUT = (
    "deal 2C 9F 9M 4B 4C / 7R / 5F KB / 5M QC",
    "0 turn @1000", "1 turn @2000", "2 turn @3000", "3 turn @4000", "0 slap @4300",
    "0 turn @6000", "2 turn @7000", "3 turn @8000", "0 turn @9000", "0 turn @10000",
    "0 turn @11000", "0 slap @11300",
)  # fmt: skip


def test_those_knocked_out_are_ranked_by_when_they_went():
    match = played("super-snap", 4, *KNOCKED_OUT)
    assert match.state.scores == (10, 0, 0, 0)
    assert places(match) == (1, 4, 3, 2)


def test_in_mid_match_equal_hands_are_level():
    assert places(played("super-snap", 4, *KNOCKED_OUT[:6])) == (1, 4, 2, 2)
