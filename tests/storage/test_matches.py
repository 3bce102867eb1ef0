from dataclasses import replace
from hashlib import sha256

import pytest

from game.storage.loading import load_match
from game.storage.matches import MatchFolder, export
from rules.record import Player, SeatChange
from rules.record_file import write_record
from tests.storage.samples import CABBAGES, store, until


def kept(disk):
    disk.flush()
    return [load_match(path).record for path in (disk.home / "matches").iterdir()]


@pytest.mark.parametrize("match_id", ["one", None, "../../elsewhere"])
def test_opening_a_record_twice_keeps_one_match(disk, match_id):
    folder, record = MatchFolder(disk), until(CABBAGES, 5, id=match_id)
    first = folder.adopt(record)
    before = folder.path_for(first).stat()
    assert folder.adopt(record) == first
    assert kept(disk) == [first]
    assert folder.path_for(first).stat().st_ino == before.st_ino


@pytest.mark.parametrize("order", [(5, 9), (9, 5)])
def test_the_match_that_went_further_stands(disk, order):
    opened = [MatchFolder(disk).adopt(until(CABBAGES, moves)) for moves in order]
    assert kept(disk) == [opened[-1]] == [until(CABBAGES, 9)]


@pytest.mark.parametrize("step", [1, -1])
def test_a_seat_that_changed_hands_since_the_last_move_stands(disk, step):
    before = until(CABBAGES, 5)
    after = replace(before, seat_changes=(SeatChange(5, 1, Player("Cy")),))
    opened = [MatchFolder(disk).adopt(record) for record in [before, after][::step]]
    assert kept(disk) == [opened[-1]] == [after]


def test_the_same_id_with_other_moves_is_another_match(disk):
    folder, ours = MatchFolder(disk), until(CABBAGES, 5)
    theirs = replace(ours, moves=(*ours.moves[:4], "0 play 9F"))
    for record in (ours, theirs, theirs, ours):
        assert folder.adopt(record).moves == record.moves
    assert len(kept(disk)) == 2


def test_a_damaged_match_of_the_same_id_is_left_alone(disk):
    folder, record = MatchFolder(disk), until(CABBAGES, 5)
    damaged = replace(record, moves=(*record.moves, "1 play AB"))
    path = store(disk.home, damaged, folder.path_for(record).name)
    before = path.read_bytes()
    assert folder.adopt(record) == folder.adopt(record)
    assert len(list(folder.path.iterdir())) == 2
    assert path.read_bytes() == before


def test_two_copies_playing_one_match_each_keep_their_moves(disk):
    folder = MatchFolder(disk)
    start = folder.adopt(until(CABBAGES, 4))
    files = {"0 play KC": folder.file(start), "0 play 9F": folder.file(start)}
    for move, file in files.items():
        file.save(replace(start, moves=(*start.moves, move)))
    assert {record.moves[-1] for record in kept(disk)} == set(files)
    assert len({record.id for record in kept(disk)}) == 2


def test_an_export_is_named_after_the_game_and_the_day(tmp_path):
    record = replace(CABBAGES, players=(Player("../{x}"), *CABBAGES.players[1:]), id="a/b")
    path = export(record, tmp_path)
    assert path == tmp_path / "cabbages-2026-03-04.json"
    assert load_match(path).record == record


def retyped(record):
    moves = (move.swapcase().replace(" / ", "/").replace(" ", "\n ") for move in record.moves)
    return replace(record, moves=tuple(moves))


@pytest.mark.parametrize("match_id", ["one", None])
@pytest.mark.parametrize("step", [1, -1])
def test_a_mailed_or_retyped_copy_is_the_same_match(disk, match_id, step):
    clean = until(CABBAGES, 5, id=match_id)
    first, second = map(MatchFolder(disk).adopt, [clean, retyped(clean)][::step])
    assert kept(disk) == [first] == [second]
    assert first.moves == clean.moves


def test_a_default_may_be_spelt_out(disk):
    for record in (CABBAGES, replace(CABBAGES, options={"rounds": 1, "first": 0})):
        MatchFolder(disk).adopt(record)
    assert len(kept(disk)) == 1


def test_the_same_id_with_other_rules_is_another_match(disk):
    for record in (CABBAGES, replace(CABBAGES, options={"rounds": 2})):
        MatchFolder(disk).adopt(record)
    assert len(kept(disk)) == 2


def test_a_copy_that_was_kept_as_it_was_spelt_is_found_again(disk):
    folder, record = MatchFolder(disk), retyped(until(CABBAGES, 5, id=None))
    earlier = replace(record, id=sha256(write_record(record).encode()).hexdigest()[:24])
    store(disk.home, earlier, folder.path_for(earlier).name)
    assert [folder.adopt(record)] == kept(disk) == [earlier]
