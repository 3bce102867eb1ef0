import pytest

from game.desktop.scenes.match.results import runners_up


@pytest.mark.parametrize(
    ("scores", "winners", "ranked"),
    [
        ((10, 40, 24), (1,), [(2, 2), (3, 0)]),
        ((18, 17, 6), (2,), [(2, 1), (3, 0)]),
        ((9, 3, 9, 5, 5), (0, 2), [(3, 3), (3, 4), (5, 1)]),
        ((4, 4), (0, 1), []),
    ],
)
def test_players_are_ranked_whether_high_or_low_wins(scores, winners, ranked):
    assert runners_up(scores, winners) == ranked
