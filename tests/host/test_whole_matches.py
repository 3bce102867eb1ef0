"""Whole matches with no window, in which everyone has only a port."""

import subprocess
import sys
from dataclasses import fields, is_dataclass
from random import Random

import pytest

from game.games.catalog import GAMES
from rules.cards import Card
from rules.catalog import open_match
from rules.deck import Deck
from rules.record import Record
from tests.host.seated import directed, play_to_the_end

MATCHES = {
    "cabbages": ((None, None, "easy", None), {"rounds": 2}),
    "koffer-packen": ((None, "hard", None), {}),
    "koffer-packen small": (
        (None, "easy", None),
        {"unpack": True, "hints": [0], "second_try": [2]},
    ),
    "super-snap": ((None, None, "hard"), {"time_limit": 300}),
}


def play(game, look=lambda port: None):
    levels, options = MATCHES[game]
    director = directed(game.split()[0], levels, **options)
    play_to_the_end(director, Random(1), look)
    return director


@pytest.mark.parametrize("game", MATCHES)
def test_a_match_is_played_to_its_end_without_pygame(game):
    script = f"""
import sys
from tests.host.test_whole_matches import open_match, play
director = play({game!r})
ending, replayed = director.seating.onlooker.snapshot(), open_match(director.record).state
assert (ending.scores, ending.winners) == (replayed.scores, replayed.winners)
assert ending.winners and ending.prompt.key == "over"
movers = {{move[0] for move in director.record.moves if move[0].isdigit()}}
assert len(movers) == len(ending.players)
assert not [name for name in sys.modules if "pygame" in name or "desktop" in name]
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def contents(value):
    """Everything within some data. The deck lists every card, and is no secret."""
    yield value
    if is_dataclass(value) and not isinstance(value, Deck):
        parts = [getattr(value, field.name) for field in fields(value)]
    elif isinstance(value, dict):
        parts = value.items()
    elif isinstance(value, Exception):
        parts = vars(value).values()
    else:
        parts = value if isinstance(value, tuple | list | set | frozenset) else ()
    for part in parts:
        yield from contents(part)


def within_reach(port):
    public = {name for name in dir(port) if not name.startswith("_")}
    data = {"seat", "view", "revision", "prompt", "snapshot", "past_events"}
    assert public - data == {"act", "subscribe", "close"}
    return list(contents([port.snapshot(), *port.past_events()]))


@pytest.mark.parametrize("game", MATCHES)
def test_no_port_reaches_the_record_the_state_or_the_answer(game):
    looks = []

    def look(port):
        looks.append(port)
        for value in within_reach(port) if len(looks) % 20 == 1 else ():
            assert not isinstance(value, Record)
            assert not hasattr(value, "table_move")
            assert not hasattr(value, "snappable")

    play(game, look)
    assert len(looks) > 20


def test_no_port_reaches_a_card_in_another_hand():
    director = directed("cabbages", (None,) * 4, rounds=1)

    def look(port):
        view, others = port.view, [it for it in director.seating.ports if it is not port]
        hidden = {card for other in others for card in other.view.hand if not card.wild}
        seen = {value for value in within_reach(port) if isinstance(value, Card)}
        assert set(view.hand) <= seen
        assert seen & hidden <= set(view.passed)

    play_to_the_end(director, Random(1), look)


@pytest.mark.parametrize("game", GAMES)
def test_bots_alone_finish_every_preset(game):
    for preset in GAMES[game].spec.presets.values():
        director = directed(game, ("easy",) * 3, **preset.options)
        director.run_until_needed()
        assert open_match(director.record).state.over


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("levels", [(None, "easy", None), ("random", None, "easy", "random")])
def test_people_and_bots_finish_every_preset_together(game, levels):
    for seed, preset in enumerate(GAMES[game].spec.presets.values()):
        director = directed(game, levels, seed=seed, **{**MATCHES[game][1], **preset.options})
        play_to_the_end(director, Random(seed))
        assert open_match(director.record).state.over
