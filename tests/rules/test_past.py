from dataclasses import replace
from random import Random

import pytest

from rules import event_log
from rules.catalog import GAME_NAMES, new_match, open_match
from rules.errors import BrokenRecord
from rules.past import Past
from tools.measure_replay import long_match


@pytest.fixture(autouse=True)
def small_bundles(monkeypatch):
    monkeypatch.setattr(event_log, "MOST_LOOSE", 20)
    monkeypatch.setattr(event_log, "BUNDLE", 7)


def assert_as_replayed(match):
    plain = open_match(match.record)
    history = list(plain.history())
    assert match.state == plain.state
    assert list(match.events()) == [events for _state, events in history]
    assert list(match.events(last=9)) == list(plain.events(last=9))
    assert list(match.history(len(history) // 2)) == history[len(history) // 2 :]


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_kept_past_gives_what_a_replay_gives_whatever_is_taken_back(game):
    record, rng = long_match(game, 150), Random(1)
    match = open_match(record, Past())
    for _ in range(12):
        length = len(match.record.moves)
        match.take_back(count := rng.randint(0, length))
        assert_as_replayed(match)
        for text in record.moves[length - count : rng.randint(length - count, len(record.moves))]:
            match.apply(match.game.read_move(text, match.state))
        assert_as_replayed(match)


def test_one_past_serves_records_that_part_ways_or_have_other_rules():
    record, past = long_match("cabbages", 150), Past()
    other = new_match("cabbages", "ABCD", seed=5, **record.options).record
    shorter = replace(record, moves=tuple(map(str.lower, record.moves[:70])))
    for each in (record, shorter, record, other, long_match("super-snap", 90), record):
        assert_as_replayed(open_match(each, past))


def test_a_written_deal_replaces_the_shuffled_one_in_the_past_too():
    record = long_match("cabbages", 10)
    match = open_match(replace(record, moves=()), Past())
    match.advance()
    match.play(record.moves[0])
    assert_as_replayed(match)


def test_a_fault_after_the_known_moves_is_named_by_its_index():
    record, past = long_match("cabbages", 150), Past()
    open_match(record, past)
    with pytest.raises(BrokenRecord) as broken:
        open_match(replace(record, moves=(*record.moves[:100], "0 dance")), past)
    assert broken.value.move == 100
