"""A seat that changes hands is recorded with the move at which it did."""

import pytest

from rules.catalog import open_match
from rules.errors import BrokenRecord
from rules.record import Player, SeatChange
from rules.record_file import read_record, write_record
from tests.rules.samples import EXAMPLE, FIXTURES, example

STORED = (FIXTURES / "seat-changes-format-1.json").read_text(encoding="utf-8")
BEAR, CY = Player("Bear", "easy"), Player("Cy")


def names(players):
    return " ".join(player.name for player in players)


def test_a_stored_record_tells_who_made_each_move():
    record = read_record(STORED)
    assert [names(record.players_at(move)) for move in (3, 4, 5, 6, None)] == [
        *("Ann Bo Owl", "Ann Bear Owl", "Ann Bear Owl", "Ann Bear Jürgen", "Ann Bear Jürgen")
    ]
    assert write_record(open_match(record).record) == STORED


def test_changes_at_one_move_collapse_and_one_that_is_undone_vanishes():
    match = open_match(read_record(EXAMPLE))
    began = match.players
    match.seat(1, BEAR)
    match.seat(1, CY)
    assert (match.record.players, names(match.players)) == (began, "Ann Cy Owl")
    assert match.record.seat_changes == (SeatChange(7, 1, CY),)
    match.seat(1, began[1])
    assert "seat_changes" not in write_record(match.record)


def test_taking_back_keeps_the_present_holders():
    match = open_match(read_record(STORED))
    match.seat(1, CY)
    holders = match.players
    match.take_back(2)
    assert match.players == holders
    assert match.record.seat_changes == (
        *(SeatChange(4, 1, BEAR), SeatChange(5, 1, CY), SeatChange(5, 2, holders[2])),
    )


@pytest.mark.parametrize("seat", [-1, 3])
def test_only_a_seat_at_the_table_can_change_hands(seat):
    with pytest.raises(ValueError, match="no seat"):
        open_match(read_record(EXAMPLE)).seat(seat, CY)


def change(**fields):
    return {"move": 1, "seat": 0, "player": {"name": "Cy"}} | fields


def test_changes_may_be_listed_in_any_order():
    record = read_record(example(seat_changes=[change(move=7, player={"name": "Di"}), change()]))
    assert names(record.players_at()) == "Di Bo Owl"


@pytest.mark.parametrize(
    ("key", "changes"),
    [
        ("field-not-list", change()),
        ("seat-change-shape", ["Cy"]),
        ("seat-change-shape", [change(seat=None)]),
        *[("seat-change-move", [change(move=move)]) for move in (-1, 8, "one", True)],
        *[("seat-change-seat", [change(seat=seat)]) for seat in (-1, 3, 0.5)],
        ("player-without-name", [change(player="Cy")]),
        ("unknown-level", [change(player={"name": "Cy", "bot": "expert"})]),
    ],
)
def test_a_faulty_change_is_refused_by_cause(key, changes):
    with pytest.raises(BrokenRecord, match=key):
        read_record(example(seat_changes=changes))
