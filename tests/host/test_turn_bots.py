"""A session hands a bot nothing that its seat could not see."""

from random import Random

import pytest

from game.host.session import Session
from game.host.turn_bots import TurnBots
from rules.catalog import open_match
from rules.record import Player, Record

PLAYERS = (Player("Ann", "hard"), Player("Bo"), Player("Cy"))


class Spy:
    def __init__(self):
        self.given = []

    def observe(self, event):
        self.given.append(event)

    choose = observe


def given_to_the_bot(deal, passes, made_before):
    """The bot joins after `made_before` passes, so it learns from the past and as things happen."""
    match = open_match(Record("cabbages", PLAYERS, {}, (deal, *passes[:made_before])))
    session, spy = Session(match, Random(1)), Spy()
    bots = TurnBots(session, lambda *_level_seat_and_chance: spy)
    bots.think()
    for text in passes[made_before:]:
        session.submit(match.game.read_move(text, match.state))
        bots.think()
    return spy.given


@pytest.mark.parametrize("made_before", [0, 2])
def test_swapping_unseen_cards_changes_nothing_that_a_bot_is_given(made_before):
    one, other = (
        given_to_the_bot(
            f"deal JR 5C KC 4F / {second} / {third}",
            [f"1 pass {second[:8]}", f"2 pass {third[:8]}"],
            made_before,
        )
        for second, third in [("7C 2R 6M 8B", "3C 9F 4B 5M"), ("3C 9F 4B 5M", "7C 2R 6M 8B")]
    )
    assert len(one) > 3
    assert one == other
