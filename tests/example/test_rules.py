"""The example's own rules, and the contract that all games keep."""

import pytest

import rules
from game.text.refusals import explain
from rules.errors import Refusal
from tests.example.rules import GAME, Deal, Take
from tests.rules import test_contract as contract

DEAL = "deal 6F 5F 2F 7F 3F 4F"


class EitherEnd:
    """A real game's referee joins those in `tests/rules/referees.py`."""

    game, best, different_cards = GAME, max, 12
    tables = ((2, {}), (3, {}), (3, {"short": True, "first": 2}))

    def __init__(self):
        self.dealt, self.row, self.taken = (), [], []

    def choose(self, state, rng, now):
        return rng.choice(state.legal(state.turn))

    def attempts(self, state, seat, rng):
        return [Take(seat, place) for place in range(-1, len(state.row) + 1)]

    def note(self, move):
        if isinstance(move, Deal):
            self.dealt, self.row = move.cards, list(move.cards)
        else:
            self.taken.append(self.row.pop(move.place))

    def whole_set(self, state):
        return self.dealt

    def cards(self, state):
        return [*state.row, *self.taken]

    def may_see(self, before, move, after, seat):
        return {*self.row[:1], *self.row[-1:]}, set(self.taken)


@pytest.mark.parametrize(("seats", "options"), EitherEnd.tables)
def test_it_keeps_the_contract(seats, options):
    contract.test_random_play_keeps_the_contract(EitherEnd, seats, options)
    contract.test_the_search_for_cards_finds_those_in_a_state(EitherEnd)


def test_the_highest_score_wins():
    match = rules.new_match("Either End", ["Mia", "Opa"], short=True)
    for move in (DEAL, "0 take 0", "1 take 0", "0 take 3", "1 take 2", "0 take 1", "1 take 0"):
        match.play(move)
    assert (match.state.scores, match.state.winners) == ((17, 10), (0,))


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("0 take 2", "Mia must take a card from one end of the row."),
        ("1 take 0", "Opa must wait: it is Mia's turn."),
        ("deal 2F 2F", "The cards are dealt once, and all of them."),
        ("0 eat 0", "“0 eat 0” is not a move in this game."),
    ],
)
def test_a_refusal_is_explained(move, why):
    with pytest.raises(Refusal) as refused:
        rules.new_match("either-end", ["Mia", "Opa"]).play(move)
    assert explain(refused.value, ["Mia", "Opa"]) == why


def test_an_unknown_game_is_answered_with_all_four():
    with pytest.raises(Refusal) as refused:
        rules.new_match("chess", ["Mia", "Opa"])
    assert "either-end" in explain(refused.value)
