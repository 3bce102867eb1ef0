import os
import signal
import time

import pytest

from game.commands import simulate
from rules.record_file import read_record
from tests.commands.process import finish, posix_only, start

QUICK = ["simulate", "cabbages", "--bots", "easy,random,random", "--rounds", 1]


@pytest.mark.parametrize(
    ("game", "flags"),
    [
        ("cabbages", ["--bots", "medium,easy,random", "--rounds", 2]),
        ("super-snap", ["--bots", "hard,easy,random"]),
        ("koffer-packen", ["--bots", "hard,easy,random"]),
    ],
)
def test_the_figures_are_those_of_the_records(command, tmp_path, game, flags):
    out = tmp_path / "new" / "folder"
    status, [result], err = command("simulate", game, *flags, "--matches", 3, "--out", out)
    assert (status, err) == (0, "")
    status, checked, _ = command("check", *sorted(out.iterdir()))
    assert (status, [line["over"] for line in checked]) == (0, [True] * 3)
    for seat in range(3):
        assert result["mean_scores"][seat] == sum(line["scores"][seat] for line in checked) / 3
        assert result["wins"][seat] == sum(seat in line["winners"] for line in checked)
    records = [read_record(path.read_bytes()) for path in sorted(out.iterdir())]
    assert [record.options.get("first", 0) for record in records] == [0, 1, 2]


def test_one_seed_gives_one_result_on_any_number_of_cores(command, tmp_path, monkeypatch):
    monkeypatch.setattr(simulate, "usable_cores", lambda: 3)

    def result(seed, jobs):
        out = tmp_path / f"{seed}-{jobs}"
        _, lines, _ = command(*QUICK, "--matches", 6, "--seed", seed, "--jobs", jobs, "--out", out)
        return lines[0]["mean_scores"], [path.read_bytes() for path in sorted(out.iterdir())]

    alone = result(1, jobs=1)
    assert alone == result(1, jobs=3)
    assert len(set(alone[1] + result(-1, jobs=1)[1])) == 12


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("chess --bots easy,easy", "invalid choice: 'chess'"),
        ("cabbages", "--bots"),
        ("cabbages --bots easy,easy", "--bots: This game is for 3 to 7 players, not 2."),
        ("cabbages --bots easy,,easy", "'' is not a level"),
        ("cabbages --bots easy,easy,easy --matches 0", "'0' is not from 1 to"),
        ("cabbages --bots easy,easy,easy --seed x", "'x' is not a whole number"),
        ("cabbages --bots easy,easy,easy --rounds 999999", "--rounds: The option “rounds” must"),
        ("koffer-packen --bots easy,easy --rounds 1", "--rounds is for cabbages only."),
    ],
)
def test_wrong_flags_are_refused_by_name(command, words, cause):
    status, lines, err = command("simulate", *words.split())
    assert (status, lines) == (2, [])
    assert cause in err


def test_more_rounds_than_a_record_holds_are_refused_before_play(command, tmp_path):
    words = ["cabbages", "--bots", "hard,hard,hard,hard", "--rounds", 6494]
    status, lines, err = command("simulate", *words, "--out", tmp_path / "out")
    assert (status, lines, (tmp_path / "out").exists()) == (2, [], False)
    assert "500,000 moves, which is 6493 rounds with 4 players" in err


def test_a_file_in_the_folders_place_is_refused_before_play(command, write):
    status, lines, err = command(*QUICK, "--out", write("taken", "mine"))
    assert (status, lines) == (1, [])
    assert err.startswith("kitchen-table: --out: taken cannot be a folder")


@posix_only
def test_a_terminal_sees_progress():
    screen, terminal = os.openpty()
    status, _, _ = finish(start(*QUICK, "--matches", 2, stderr=terminal))
    shown = os.read(screen, 4096)
    os.close(screen)
    os.close(terminal)
    assert status == 0
    assert b"2/2 matches" in shown


@posix_only
@pytest.mark.parametrize("ctrl_c", [True, False], ids=["ctrl-c", "killed"])
def test_stopping_it_leaves_whole_records_and_no_workers(command, tmp_path, ctrl_c):
    process = start(
        *QUICK,
        *("--matches", 1_000_000, "--out", tmp_path),
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    while process.poll() is None and not list(tmp_path.glob("*.json")):
        time.sleep(0.02)
    if ctrl_c:
        os.killpg(process.pid, signal.SIGINT)
    else:
        process.kill()
    # The workers hold the pipes too, so this returns only once they have gone.
    status, out, err = finish(process)
    if ctrl_c:
        assert (status, out, err, list(tmp_path.glob(".*.tmp"))) == (130, b"", b"", [])
    assert command("check", *tmp_path.glob("*.json"))[0] == 0
