import shutil
from dataclasses import replace
from datetime import date
from statistics import median

import pytest

from game.host.background import at_once
from game.statistics import archive as archive_module
from game.statistics import summarise
from game.statistics.archive import Archive
from game.statistics.figures import tallies
from rules.record import Player, Record, SeatChange
from tests.storage.samples import ANN, BO, CABBAGES, FIXTURES, read_all, spoiled, store, until


def snap(match_id, day, *reactions):
    """Ann turns a 5, Bo turns another, and Ann slaps the pair; Bo has more cards left."""
    moves = ["deal 5C 5F 9B / 5R 5M KB QB 2B"]
    for number, reaction in enumerate(reactions):
        at = 10_000 * (number + 1)
        moves += [f"0 turn @{at - 1000}", f"1 turn @{at}", f"0 slap @{at + reaction}"]
    return Record("super-snap", (ANN, BO), {}, tuple(moves), match_id, f"{day}T12:00:00")


def figures(disk):
    lists = read_all(disk)
    assert not lists.faults
    return tallies([*lists.unfinished, *lists.finished])


@pytest.fixture
def files_read(monkeypatch):
    names, real = [], summarise.load_match
    monkeypatch.setattr(
        summarise, "load_match", lambda path, **how: names.append(path.name) or real(path, **how)
    )
    return names


def test_wins_and_points_leave_out_bots_and_strangers(disk):
    store(disk.home, CABBAGES)
    stranger, bot = Player("Ann", animal="fox"), replace(BO, bot="easy")
    store(disk.home, replace(CABBAGES, id="two", players=(stranger, bot, ANN)))
    store(disk.home, until(CABBAGES, 8, id="three"))
    found = figures(disk)
    assert set(found) == {("ann", "cabbages"), ("bo", "cabbages")}
    ann, bo = found["ann", "cabbages"], found["bo", "cabbages"]
    assert (ann.finished, ann.wins, sorted(ann.weeks[date(2026, 3, 2)])) == (2, 1, [0, 4])
    assert (bo.finished, bo.wins, bo.overall(max)) == (1, 0, 13)


@pytest.mark.parametrize(
    ("move", "shares"),
    [
        (0, {"cy": (1, [4])}),
        (2, {"cy": (1, [])}),
        (len(CABBAGES.moves) - 3, {"ann": (1, [])}),
        (len(CABBAGES.moves), {"ann": (1, [4])}),
    ],
)
def test_a_seat_that_changed_hands_counts_for_whoever_played_it(disk, move, shares):
    change = SeatChange(move, 0, Player("Cy", profile="cy"))
    store(disk.home, replace(CABBAGES, seat_changes=(change,)))
    found = {
        profile: (tally.finished, tally.weeks[date(2026, 3, 2)])
        for (profile, _game), tally in figures(disk).items()
    }
    assert found == {"bo": (1, [13]), **shares}


def test_each_holder_of_a_seat_keeps_their_own_reactions(disk):
    record = snap("a", "2026-03-02", 900, 500)
    change = SeatChange(4, 0, Player("Cy", profile="cy"))
    store(disk.home, replace(record, seat_changes=(change,)))
    found = figures(disk)
    assert [found[name, "super-snap"].overall(max) for name in ("ann", "cy")] == [900, 500]


def test_reactions_go_by_weeks_that_begin_on_monday(disk):
    store(disk.home, snap("a", "2026-03-02", 900, 500))
    store(disk.home, snap("b", "2026-03-08", 600))
    store(disk.home, snap("c", "2026-03-09", 400))
    weeks = figures(disk)["ann", "super-snap"].by_week(median)
    assert weeks == [(date(2026, 3, 2), 600), (date(2026, 3, 9), 400)]


@pytest.mark.parametrize(("second", "longest"), [("key", 2), ("cap", None)])
def test_only_a_suitcase_recited_without_a_slip_counts(disk, second, longest):
    moves = ("lay ball key cap sofa", "0 pack ball 0", "0 pack key 1", "0 pack cap 3")
    recital = ("0 recite ball", f"0 recite {second}")
    store(disk.home, Record("koffer-packen", (ANN, BO), {}, moves + recital, "k"))
    assert figures(disk)["ann", "koffer-packen"].overall(max) == longest


def test_a_file_copied_by_hand_counts_once(disk):
    store(disk.home, CABBAGES)
    store(disk.home, CABBAGES, "one (copy).json")
    assert figures(disk)["ann", "cabbages"].finished == 1


def test_only_new_and_changed_files_are_read(disk, files_read):
    paths = [store(disk.home, until(CABBAGES, 8, id=name)) for name in "abc"]
    first = read_all(disk)
    files_read.clear()
    assert read_all(disk) == first
    assert files_read == []
    store(disk.home, replace(CABBAGES, id="a"))
    paths[1].unlink()
    lists = read_all(disk)
    assert files_read == ["a.json"]
    assert [[it.file for it in each] for each in lists[:2]] == [["c.json"], ["a.json"]]


def test_a_spoiled_index_is_made_again(disk):
    store(disk.home, CABBAGES)
    expected = read_all(disk)
    [index] = (disk.home / "cache").iterdir()
    whole = index.read_bytes()
    for data in [*spoiled(whole), whole.replace(b"[13]", b"[12]")]:
        index.write_bytes(data)
        assert read_all(disk) == expected
        assert index.read_bytes() == whole


def test_spoiled_and_newer_matches_are_kept_and_named_once(disk):
    whole = store(disk.home, CABBAGES).read_bytes()
    odd = [whole.replace(b'"format": 1', b'"format": 2'), whole.replace(b"play KC", b"play KX")]
    files = {f"bad-{number:02}.json": data for number, data in enumerate([*odd, *spoiled(whole)])}
    for name, data in files.items():
        (disk.home / "matches" / name).write_bytes(data)
    archive = Archive(disk, at_once)
    read_all(disk, archive)
    lists = read_all(disk, archive)
    assert [it.file for it in lists.finished] == ["one.json"]
    assert [it.file for it in lists.faults] == list(files)
    assert "newer" in lists.faults[0].cause
    [notice] = disk.notices
    assert notice.startswith(f"{len(files)} saved games could not be opened, such as bad-00.json")
    assert all((disk.home / "matches" / name).read_bytes() == data for name, data in files.items())


def test_the_newest_are_known_first(disk, monkeypatch):
    monkeypatch.setattr(archive_module, "BATCH_BYTES", 1)
    for name in "abc":
        store(disk.home, replace(CABBAGES, id=name))
    archive = Archive(disk, at_once)
    archive.advance()
    archive.advance()
    assert ([it.id for it in archive.lists.finished], archive.lists.unread) == (["c"], 2)


@pytest.mark.parametrize("game", ["cabbages", "super-snap", "koffer-packen"])
def test_matches_of_format_1_are_listed(disk, game):
    (disk.home / "matches").mkdir()
    shutil.copy(FIXTURES / f"{game}-format-1.json", disk.home / "matches")
    lists = read_all(disk)
    assert [it.game for it in lists.unfinished + lists.finished] == [game]
