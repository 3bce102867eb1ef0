"""A bot has only its port, and may think on a thread while the match moves on."""

from dataclasses import replace
from threading import Event, current_thread, main_thread

import pytest

from game.games.cabbages.director import CabbagesDirector, TakeBack
from game.host.background import in_background
from game.host.director import Audience
from rules.cabbages import Play
from rules.cabbages.bots import make_bot
from tests.host.seated import DEAL, PASSES, answer, directed

PATIENCE = 30


class Slow:
    """Real bots, which are held up in the middle of their first thought."""

    def __init__(self):
        self.thinking, self.released, self.jobs, self.given = Event(), Event(), [], []

    def make(self, level, seat, rng):
        bot = make_bot(level, seat, rng)
        choose, observe = bot.choose, bot.observe

        def held_up(view):
            assert current_thread() is not main_thread()
            self.given.append(view)
            self.thinking.set()
            assert self.released.wait(PATIENCE)
            return choose(view)

        bot.choose, bot.observe = held_up, lambda it: (self.given.append(it), observe(it))
        return bot

    def run(self, work):
        self.jobs.append(in_background(work))
        return self.jobs[-1]

    def direct(self, levels, *moves):
        return directed("cabbages", levels, *moves, audience=Audience(self.run, pace=0))

    def begin(self, director):
        director.advance(0)
        assert self.thinking.wait(PATIENCE)

    def finish(self, director):
        """Advances until a move is made."""
        before = director.record.moves
        self.released.set()
        for _try in range(3):
            director.advance(0)
            if director.record.moves != before:
                return
            self.jobs[-1].result(PATIENCE)
        raise AssertionError("no bot moves")


@pytest.fixture
def slow(monkeypatch):
    bots = Slow()
    monkeypatch.setattr(CabbagesDirector, "make_bot", bots.make)
    yield bots
    bots.released.set()


def test_an_answer_to_a_position_that_was_taken_back_is_dropped(slow):
    director = slow.direct((None, "medium", "medium"), DEAL, *PASSES)
    port = director.seating.ports[0]
    cabbage, _jack, flame = port.prompt.offers
    port.act(cabbage, port.revision)
    slow.begin(director)
    port.act(TakeBack(), port.revision)
    port.act(flame, port.revision)
    director.advance(0)
    assert (len(slow.jobs), director.record.moves[4:]) == (1, ("0 play 9F",))
    slow.finish(director)
    stale, fresh = (job.result() for job in slow.jobs)
    assert isinstance(stale, Play)
    assert stale != fresh
    assert director.record.moves[4:] == ("0 play 9F", "1 play 4F")


def test_another_seats_pass_does_not_waste_a_bots_thought(slow):
    director = slow.direct((None, "medium", None), DEAL)
    slow.begin(director)
    answer(director.seating.ports[0])
    slow.finish(director)
    assert (len(slow.jobs), director.record.moves[-1][:6]) == (1, "1 pass")


def test_a_bot_that_loses_its_seat_while_it_thinks_makes_no_move(slow):
    director = slow.direct((None, "medium", None), DEAL)
    slow.begin(director)
    director.seating.hand_over(1, replace(director.seating.players[1], bot=None))
    slow.released.set()
    slow.jobs[0].result(PATIENCE)
    director.advance(0)
    assert director.record.moves == (DEAL,)


@pytest.mark.parametrize("made_before", [0, 2])
def test_swapping_unseen_cards_changes_nothing_that_a_bot_is_given(slow, made_before):
    def given(second, third):
        """The bot joins after `made_before` passes: it learns from the past and as they come."""
        slow.given, passes = [], [f"1 pass {second[:8]}", f"2 pass {third[:8]}"]
        deal = f"deal JR 5C KC 4F / {second} / {third}"
        director = slow.direct(("easy", None, None), deal, *passes[:made_before])
        slow.finish(director)
        for port, hand in list(zip(director.seating.ports[1:], (second, third), strict=True))[
            made_before:
        ]:
            port.act(tuple(map(port.view.deck.card, hand.split()[:3])), port.revision)
        slow.finish(director)
        return slow.given

    one, other = given("7C 2R 6M 8B", "3C 9F 4B 5M"), given("5M 8B 6M 2R", "3C 9F 4B 7C")
    assert len(one) > 3
    assert one == other
