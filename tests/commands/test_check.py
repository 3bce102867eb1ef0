import json
import os
from pathlib import Path

import pytest

from game.commands import check
from rules.deck_file import deck_to_data, read_deck
from tests.commands.process import finish, posix_only, start
from tests.rules.samples import DECK, EXAMPLE, example, example_ending


def test_the_documented_lines_come_out_to_the_letter(write):
    files = write("a.json", EXAMPLE), write("b.json", example_ending("2 play 4C"))
    status, out, err = finish(start("check", *files, python=["-X", "importtime"]))
    assert out.decode().splitlines() == [
        '{"file": "a.json", "over": false, "winners": [], "scores": [4, 0, 0], "turn": 0, '
        '"playable": ["3F", "RULE"]}',
        '{"file": "b.json", "error": "Owl does not hold the 4 of Cabbages.", "move": 6}',
    ]
    assert status == 1
    assert b"rules.record_file" in err
    assert b"pygame" not in err


def test_every_file_gets_its_line(command, write):
    files = ["none.json", ".", "", write("empty.json", ""), "x" * 300, write("a.json", EXAMPLE)]
    status, lines, err = command("check", *files)
    assert (status, err) == (1, "")
    assert [line["file"] for line in lines] == files
    assert all(line.keys() == {"file", "error", "move"} for line in lines[:-1])
    assert [line["error"] for line in lines[:4]] == [
        "There is no such file.",
        "This is a folder, not a file.",
        "There is no such file.",
        "The file is empty.",
    ]
    assert lines[-1]["scores"] == [4, 0, 0]


def test_a_bug_in_one_file_spares_the_next(command, write, monkeypatch):
    answers = iter([None, {"over": True}])
    monkeypatch.setattr(check, "_standing", lambda _match: dict(next(answers)))
    status, (first, second), _ = command("check", write("a.json", EXAMPLE), "a.json")
    assert (status, second["over"]) == (1, True)
    assert "TypeError" in first["error"]


def test_a_refusal_names_the_suits_of_the_records_deck(command, write):
    text = example(
        options={"deck": deck_to_data(read_deck(DECK))},
        moves=["deal 7T 8T 9T / 7S 8S 9S / 7M 8M 9M", "1 pass 7T 8S 9S"],
    )
    _, [line], _ = command("check", write("a.json", text))
    assert (line["error"], line["move"]) == ("Bo does not hold the 7 of Rüben.", 1)


@pytest.mark.parametrize("encoding", ["ascii", "cp1252", "utf-8"])
def test_the_lines_are_json_on_any_terminal(write, encoding):
    write("a.json", example_ending("2 play 4C").replace("Owl", "猫"))
    _, out, err = finish(start("check", "a.json", env={"PYTHONIOENCODING": encoding}))
    assert (json.loads(out)["error"], err) == ("猫 does not hold the 4 of Cabbages.", b"")


def test_a_file_name_that_is_not_unicode_is_escaped(command):
    assert command("check", "\udcff.json")[1][0]["file"] == "\udcff.json"


@posix_only
def test_endless_and_silent_files_are_refused(command, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    _, lines, _ = command("check", "/dev/zero", tmp_path / "pipe")
    assert [line["error"] for line in lines] == [
        "The file is too large: the limit is 16384 KiB.",
        "The file is empty.",
    ]


@posix_only
def test_a_closed_pipe_ends_it_quietly(write):
    reader, writer = os.pipe()
    os.close(reader)
    process = start("check", write("a.json", EXAMPLE), stdout=writer)
    os.close(writer)
    assert finish(process) == (141, None, b"")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_is_reported_in_one_line(write):
    with Path("/dev/full").open("wb") as full:
        status, _, err = finish(start("check", write("a.json", EXAMPLE), stdout=full))
    assert (status, err.count(b"\n")) == (1, 1)
    assert err.startswith(b"kitchen-table: The result cannot be written: ")


def test_a_misplaced_option_is_refused_unless_the_match_is_stored(command, write, monkeypatch):
    monkeypatch.setenv("KITCHEN_TABLE_HOME", ".")
    Path("matches").mkdir()
    files = [write(name, example(first=1)) for name in ("new.json", "matches/old.json")]
    status, (new, old), err = command("check", *files)
    why = "“first” has no effect here. An option belongs in “options”."
    assert (status, new["error"], old["scores"]) == (1, why, [4, 0, 0])
    assert err == f"kitchen-table: matches/old.json: {why} The game does without it.\n"
