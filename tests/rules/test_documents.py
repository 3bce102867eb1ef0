"""The manual's examples, and the files that earlier versions wrote, keep working."""

import doctest
import re
import subprocess
import sys
from importlib import import_module
from operator import attrgetter

import pytest

from rules import snap
from rules.catalog import GAME_NAMES, open_match
from rules.deck_file import read_deck
from rules.record_file import read_record
from tests.rules.samples import FIXTURES

ROOT = FIXTURES.parent.parent
PROMISED = (FIXTURES / "promised-names.txt").read_text(encoding="utf-8").splitlines()[1:]


def first_block(page, language):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return re.search(f"```{language}\n(.*?)```", text, re.DOTALL)[1]


@pytest.mark.parametrize(
    "page", [ROOT / "docs/developers/library.md", FIXTURES / "library-first-release.txt"]
)
def test_the_library_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    failed, tried = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert failed == 0 < tried


def is_offered(promise):
    module_name, name = promise.split(":")
    module = import_module(module_name)
    try:
        attrgetter(name)(module)
    except AttributeError:
        return False
    return name.partition(".")[0] in getattr(module, "__all__", vars(module))


def test_every_promised_name_exists():
    assert [promise for promise in PROMISED if not is_offered(promise)] == []


def test_a_name_that_is_taken_away_is_missed(monkeypatch):
    monkeypatch.delattr(snap, "Slap")
    monkeypatch.setattr(snap, "__all__", [name for name in snap.__all__ if name != "Turn"])
    missed = [promise for promise in PROMISED if not is_offered(promise)]
    assert missed == ["rules.snap:Slap", "rules.snap:Turn"]


def test_every_name_that_the_manual_promises_is_on_the_list():
    promises = (
        (ROOT / "docs/developers/library.md")
        .read_text(encoding="utf-8")
        .partition("releases keep")[2]
    )
    rows = re.findall(r"^\| (`.*) \| (.*) \|$", promises, re.MULTILINE)
    assert rows
    for modules, names in rows:
        for module in map(import_module, re.findall("`(.*?)`", modules)):
            promised = module.__all__ if "__all__" in names else re.findall("`(.*?)`", names)
            assert {f"{module.__name__}:{name}" for name in promised} - set(PROMISED) == set()


def test_the_example_record():
    assert open_match(read_record(first_block("developers/records.md", "json"))).state.scores == (
        4,
        0,
        0,
    )


def test_the_example_deck():
    deck = read_deck(first_block("players/decks.md", "toml"))
    assert (len(deck.cards), sum(deck.points.values())) == (21, 30)


@pytest.mark.parametrize(
    ("game", "scores"),
    [("cabbages", (47, 1, 10)), ("super-snap", (45, 6, 0)), ("koffer-packen", (2, 3, 4))],
)
def test_a_stored_record_gives_the_result_that_it_always_gave(game, scores):
    record = read_record((FIXTURES / f"{game}-format-1.json").read_bytes())
    state = open_match(record).state
    assert (state.over, state.scores) == (True, scores)
    assert (record.players[1].name, record.players[1].profile) == ("Jürgen", "81d0be")
    assert record.date == "2026-03-01T15:30:00+01:00"


def test_the_rules_need_only_the_standard_library_and_load_a_game_when_asked():
    script = f"""
import pkgutil, sys, importlib, rules.record_file
assert not {{"rules.cabbages", "rules.snap", "rules.koffer"}} & set(sys.modules)
assert [rules.catalog.game_named(name).name for name in {GAME_NAMES}] == list({GAME_NAMES})
for module in pkgutil.walk_packages(rules.__path__, "rules."):
    importlib.import_module(module.name)
"""
    # -S leaves the installed packages out of reach.
    done = subprocess.run([sys.executable, "-S", "-c", script], cwd=ROOT, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
