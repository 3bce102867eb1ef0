"""What holds for every game, under seeded random play."""

from collections import Counter
from itertools import count
from random import Random

import pytest

from game.text.refusals import explain
from rules.catalog import GAME_NAMES, open_match
from rules.errors import Illegal
from rules.record import Player, Record
from rules.record_file import read_record, write_record
from tests.rules.referees import REFEREES, cards_in

MOST_MOVES = 5000
TABLES = [(kind, *table) for kind in REFEREES for table in kind.tables]


def label(value):
    if isinstance(value, dict):
        return "+".join(value) or "printed"
    return getattr(value, "__name__", None)


def next_move(referee, state, rng, now):
    return state.table_move(rng, now) or referee.choose(state, rng, now)


def check_legal_agrees_with_apply(referee, state, rng):
    seats = range(len(state.scores))
    for seat in {rng.choice(seats), *state.actors()[:1]}:
        legal = state.legal(seat)
        assert bool(legal) == (seat in state.actors())
        for move in rng.sample(legal, min(2, len(legal))):
            state.apply(move)
        for move in referee.attempts(state, seat, rng):
            try:
                state.apply(move)
            except Illegal as refusal:
                assert move not in legal
                assert explain(refusal).endswith(".")
            else:
                assert move in legal


def check_secrets(referee, before, move, after, events, seat):
    on_show, shown = referee.may_see(before, move, after, seat)
    assert cards_in(after.view(seat)) <= on_show
    assert cards_in([event.seen_by(seat) for event in events]) <= shown


@pytest.mark.parametrize(("kind", "seats", "options"), TABLES, ids=label)
def test_random_play_keeps_the_contract(kind, seats, options):
    referee, game, rng = kind(), kind.game, Random(f"{seats} {list(options)}")
    players = tuple(Player(f"P{seat}") for seat in range(seats))
    match = open_match(Record(game.name, players, options))
    states, now = [], 0
    for number in count():
        before = match.state
        if before.over:
            break
        assert number < MOST_MOVES
        assert before.winners == ()
        move = next_move(referee, before, rng, now)
        now += rng.choice([0, 60, 250, 700, 700, 1500])
        assert game.read_move(game.write_move(move), before) == move
        events = match.apply(move)
        after = match.state
        states.append(after)
        referee.note(move)
        assert Counter(referee.cards(after)) == Counter(referee.whole_set(after))
        # The opening moves hold the most secrets, so there every seat is checked.
        watchers = [None, *range(seats)]
        for seat in watchers if number <= seats else [rng.choice(watchers)]:
            check_secrets(referee, before, move, after, events, seat)
        if number <= seats or after.over or rng.random() < 0.3:
            check_legal_agrees_with_apply(referee, after, rng)

    end = match.state
    best = kind.best(end.scores)
    assert end.winners == tuple(seat for seat in range(seats) if end.scores[seat] == best)
    assert (end.actors(), end.deadline(), end.table_move(rng, now)) == ((), None, None)
    replayed = open_match(read_record(write_record(match.record)))
    assert [state for state, _events in replayed.history()] == states


def test_every_game_is_under_contract():
    assert {kind.game.name for kind, _seats, _options in TABLES} == set(GAME_NAMES)


@pytest.mark.parametrize("kind", REFEREES)
def test_the_search_for_cards_finds_those_in_a_state(kind):
    state = kind.game.start(3, {})
    dealt, _events = state.apply(state.table_move(Random(0), 0))
    assert len(cards_in(dealt)) == kind.different_cards
