"""`simulate --preset` plays the presets that set-up shows."""

import json

import pytest

from game.games.catalog import GAMES
from game.text import _
from rules.catalog import game_named
from rules.snap import PICTURE_SNAP
from tests.window.conftest import driver, start_app

__all__ = ["driver", "start_app"]

PRESETS = [(game, name) for game, entry in GAMES.items() for name in entry.spec.presets]
SPECIAL = [(game, name) for game, name in PRESETS if name != "printed"]


@pytest.fixture
def simulated(command, tmp_path_factory):
    """Plays one match, and gives the result, the record's name and the record."""

    def play(game, *flags):
        bots = ",".join(["easy"] * game_named(game).seats[0])
        out = tmp_path_factory.mktemp("records")
        words = ("simulate", game, "--bots", bots, "--matches", 1, "--out", out, *flags)
        status, [result], err = command(*words)
        assert (status, err) == (0, "")
        [path] = out.iterdir()
        return result, path.name, json.loads(path.read_bytes())

    return play


def offered(driver, title):
    return [name for name, it in driver.controls.items() if it.label.startswith(_(title))]


@pytest.mark.parametrize("game", GAMES)
def test_printed_is_the_default(simulated, game):
    assert simulated(game) == simulated(game, "--preset", "printed")


@pytest.mark.parametrize(
    ("game", "options"),
    [
        (
            "super-snap",
            {**PICTURE_SNAP, "combinations": ["pair"]},
        ),
        ("koffer-packen", {"unpack": True, "things": 10, "nonsense": 2}),
    ],
)
def test_small_children(simulated, game, options):
    _result, name, record = simulated(game, "--preset", "Small-Children")
    assert record["options"] == options
    assert name == f"{game}-small-children-easy-easy-seed0-0001.json"


@pytest.mark.parametrize(
    ("game", "known"),
    [("cabbages", "printed, family"), ("super-snap", "printed, quick, small-children")],
)
def test_an_unknown_preset_is_answered_with_the_known_ones(command, game, known):
    refusal = f"kitchen-table: --preset: {game} has no preset 'tiny': choose from {known}.\n"
    words = ("simulate", game, "--bots", "easy,easy,easy", "--preset", "tiny")
    assert command(*words) == (2, [], refusal)


@pytest.mark.parametrize("game", GAMES)
def test_set_up_begins_with_the_printed_game_and_shows_the_specs_presets(driver, game):
    driver.click(game)
    presets, seats = GAMES[game].spec.presets, len(driver.scene.players)
    start = game_named(game).start
    chosen = {name: it for name, it in driver.scene.options().items() if name != "first"}
    assert start(seats, chosen) == start(seats, presets["printed"].options)
    titles = {GAMES[other].spec.presets[name].title for other, name in SPECIAL}
    shown = {title for title in titles if offered(driver, title)}
    assert shown == {preset.title for name, preset in presets.items() if name != "printed"}


@pytest.mark.parametrize(("game", "name"), SPECIAL)
def test_set_up_gives_the_very_options_of_the_flag(driver, simulated, game, name):
    driver.click(game)
    [switch] = offered(driver, GAMES[game].spec.presets[name].title)
    driver.click(switch)
    options = {name: it for name, it in driver.scene.options().items() if name != "first"}
    chosen = json.loads(json.dumps(options))
    assert chosen == simulated(game, "--preset", name)[2]["options"]
