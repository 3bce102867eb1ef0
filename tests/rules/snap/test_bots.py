from random import Random
from statistics import median

import pytest

from rules.snap.bots import make_bot
from tests.rules.snap.table import piled


def reactions(level, pile, tries=2000):
    bot, view = make_bot(level, Random(1)), piled(pile).state.view(0)
    times = [
        time for _ in range(tries) if (time := bot.react(view.pile, view.snappable)) is not None
    ]
    assert max(times) < bot.slap_time(view.options)
    return times


@pytest.mark.parametrize(("level", "usual"), [("easy", 1850), ("medium", 850), ("hard", 420)])
def test_bots_are_slower_and_less_sure_on_harder_combinations(level, usual):
    pair, odd_even = reactions(level, "5C 5R"), reactions(level, "3C 5R 7F")
    assert median(pair) == pytest.approx(usual, rel=0.03)
    assert median(odd_even) == pytest.approx(usual * 1.3, rel=0.04)
    assert len(odd_even) < len(pair) < 2000


def test_a_near_miss_draws_more_false_slaps():
    assert len(reactions("easy", "5C 9C")) > len(reactions("easy", "5C 9R")) > 0


def test_the_random_bot_does_not_look():
    assert reactions("random", "5C 5R") == reactions("random", "5C 9R")
