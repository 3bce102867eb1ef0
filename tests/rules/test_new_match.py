"""The short way into the library."""

from random import Random

import pytest

import rules
from rules.catalog import GAME_NAMES
from rules.errors import Illegal, Refusal
from rules.record import Player
from tests.rules.samples import FIXTURES

NAMES = ["Mia", "Opa", "Fox"]
DEAL = "deal 2C 9R JOKER / 5C JR NO4 / KC 3F RULE"


@pytest.mark.parametrize("game", GAME_NAMES)
def test_the_seed_decides_the_deal(game):
    one, same, other = (rules.new_match(game, NAMES, seed=seed).record for seed in (1, 1, 2))
    assert one == same != other
    assert len(one.moves) == 1


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("cabbages", {"rounds": 2}),
        ("super-snap", {"time_limit": 10}),
        ("koffer-packen", {"things": 3, "nonsense": 1}),
    ],
)
def test_legal_moves_lead_to_the_end_and_the_record_replays(game, options):
    match, rng = rules.new_match(game, NAMES, seed=1, **options), Random(1)
    for _ in range(5000):
        if moves := match.legal_moves():
            match.play(rng.choice(moves))
        if match.game.summary(match.state)["turn"] is None:
            match.advance()
    assert match.state.over
    assert match.advance() == ()
    saved = rules.write_record(match.record)
    assert rules.open_match(rules.read_record(saved)).state == match.state


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_stored_record_can_be_typed_in_move_by_move(game):
    record = rules.read_record((FIXTURES / f"{game}-format-1.json").read_bytes())
    match = rules.new_match(game, record.players, **record.options)
    for move in record.moves:
        match.play(move)
    assert (match.record.moves, match.state) == (record.moves, rules.open_match(record).state)


def test_a_refused_move_or_deal_changes_nothing():
    match = rules.new_match("cabbages", NAMES)
    before = match.record, match.state
    for text in ("", "0 play KC", "deal 2C / 3C / 4C", "deal 2X"):
        with pytest.raises(Refusal):
            match.play(text)
    assert (match.record, match.state) == before
    match.play(DEAL.upper())
    assert match.record.moves == (DEAL,)


def test_a_deal_stands_once_a_move_has_followed_it():
    match = rules.new_match("cabbages", NAMES)
    match.play(match.legal_moves(1)[0])
    with pytest.raises(Illegal):
        match.play(DEAL)
    assert {move[0] for move in match.legal_moves()} == {"0", "2"}


def test_a_deal_that_is_taken_back_can_be_made_again():
    match = rules.new_match("Cabbages", ["Mia", "Opa", Player("Fox", "easy")])
    match.take_back(1)
    assert match.legal_moves() == []
    match.play(DEAL)
    assert (match.record.game, match.record.moves) == ("cabbages", (DEAL,))


@pytest.mark.parametrize(
    ("key", "game", "players", "options"),
    [
        ("unknown-game", "chess", NAMES, {}),
        ("player-count", "cabbages", NAMES[:1], {}),
        ("unknown-option", "cabbages", NAMES, {"round": 1}),
    ],
)
def test_a_match_that_cannot_begin_is_refused_by_cause(key, game, players, options):
    with pytest.raises(Refusal, match=key):
        rules.new_match(game, players, **options)
