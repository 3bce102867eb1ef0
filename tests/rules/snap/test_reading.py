import pytest

from rules.catalog import open_match
from rules.errors import Illegal, Refusal, Unreadable
from rules.record_file import read_record
from rules.snap import GAME, Deal, Handicap, Reshuffle, Slap, Turn
from tests.rules.snap.table import Table, cards
from tests.rules.test_documents import first_block


@pytest.mark.parametrize(
    "text",
    [
        "deal 2C JOKER / / NO4",
        "0 turn @1200",
        "2 slap @0",
        "1 handicap 300 @7",
        "reshuffle 10R RULE @90000",
        "time-up @300000",
    ],
)
def test_moves_round_trip_in_any_case_and_spacing(text):
    untidy = f" {text.swapcase().replace(' ', '  ')}\t"
    assert GAME.write_move(GAME.read_move(untidy, GAME.start(3, {}))) == text


@pytest.mark.parametrize(
    "text",
    ["", "0 turn", "0 turn @", "0 turn @-1", "0 turn @1.5", "3 slap @1", "0 slap @1 @2", "deal 1X"],
)
def test_unreadable_moves(text):
    with pytest.raises(Unreadable):
        GAME.read_move(text, GAME.start(3, {}))


@pytest.mark.parametrize(
    "move",
    [
        Turn(-1, 0),
        Turn(False, 0),
        Slap(2, 0),
        Slap(0, 1.5),
        Slap(0, None),
        Handicap(0, -1, 0),
        Reshuffle(([],), 0),
        Deal((cards("2C"), cards("3C"))),
        "0 turn @0",
    ],
)
def test_moves_with_wild_values_are_illegal(move):
    with pytest.raises(Illegal):
        Table("2C / 3C").state.apply(move)


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("deal 2C / 3C / 4C", "snap-hand-count"),
        ("deal 2C / 2C", "card-too-often"),
        ("deal /", "snap-empty-deal"),
        ("0 slap @0", "snap-deal-first"),
    ],
)
def test_s1_faulty_openings(text, key):
    state = GAME.start(2, {})
    with pytest.raises(Refusal) as caught:
        state.apply(GAME.read_move(text, state))
    assert caught.value.key == key


@pytest.mark.parametrize(
    ("options", "key"),
    [
        ({"rounds": 1}, "unknown-option"),
        ({"first": 2}, "option-not-whole"),
        ({"combinations": []}, "snap-no-combination"),
        ({"combinations": ["sandwich"]}, "snap-unknown-combination"),
        ({"time_limit": 0}, "snap-time-limit"),
        ({"time_limit": float("nan")}, "snap-time-limit"),
        ({"time_limit": True}, "snap-time-limit"),
        ({"turning": ["own"]}, "snap-turning"),
        ({"own_combinations": {}}, "snap-own-list"),
    ],
)
def test_faulty_options(options, key):
    with pytest.raises(Unreadable) as caught:
        GAME.start(2, options)
    assert caught.value.key == key


def test_the_record_in_the_manual():
    state = open_match(read_record(first_block("developers/records/super-snap.md", "json"))).state
    assert (state.scores, state.turn) == ((1, 3), 1)
