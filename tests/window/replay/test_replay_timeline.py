from random import Random

import pytest

from game.games.snap.photo_finish import Slaps
from game.host.timeline import Timeline
from rules.catalog import GAME_NAMES, open_match
from rules.past import STRIDE
from rules.snap import Harmless, Snapped, WrongSlap
from rules.snap.state import State
from tools.sample_history import played
from tools.screens.replay import close_race
from tools.screens.snap import RUN, arranged


def times(photo):
    return [(it.event.seat, it.pressed, it.landed) for it in photo.attempts]


@pytest.mark.parametrize("game", GAME_NAMES)
def test_every_position_in_any_order_is_that_of_the_rules(game):
    record = played(game, 3)
    timeline, history = Timeline(record), list(enumerate(open_match(record).history(), 1))
    Random(1).shuffle(history)
    for position, (state, events) in history:
        assert (timeline.state(position), timeline.events(position)) == (state, events)
    with pytest.raises(IndexError):
        timeline.state(timeline.end + 1)


def test_a_jump_plays_only_a_few_moves_again(monkeypatch):
    timeline, applied, apply = Timeline(played("super-snap", 7)), [], State.apply
    monkeypatch.setattr(State, "apply", lambda *both: applied.append(both) or apply(*both))
    timeline.state(timeline.end)
    assert 0 < len(applied) <= STRIDE < timeline.end / 4


def test_each_slap_of_a_race_gives_the_same_times_with_the_handicap_apart():
    slaps = Slaps(Timeline(close_race(3)))
    for position in slaps.positions[:3]:
        photo = slaps.photo(position)
        assert times(photo) == [(1, 412, 412), (0, 287, 437), (2, 474, 474)]
        assert [(it.seat, it.behind) for it in photo.verdict.runners_up] == [(0, 25), (2, 62)]


def test_a_wrong_slap_counts_from_the_top_card():
    slaps = Slaps(Timeline(close_race(3)))
    photo = slaps.photo(slaps.deciding[1])
    assert isinstance(photo.slap.event, WrongSlap)
    assert times(photo) == [(1, 350, 350), (0, 450, 600)]


def test_a_slap_under_a_new_card_counts_from_the_card_that_made_the_snap():
    slaps = Slaps(Timeline(arranged(2, RUN, then=["0 turn @4400", "1 slap @4450"])))
    photo = slaps.photo(slaps.positions[0])
    assert isinstance(photo.slap.event, Snapped)
    assert times(photo) == [(1, 450, 450)]
    assert [shown for _card, shown in photo.cards[-2:]] == [0, 400]


def test_harmless_slaps_have_their_own_picture():
    moves = ["0 slap @500", "0 turn @1000", "1 slap @1300"]
    slaps = Slaps(Timeline(arranged(2, then=moves)))
    photos = [slaps.photo(position) for position in slaps.positions]
    assert [times(photo) for photo in photos] == [[(0, 0, 0)], [(1, 300, 300)]]
    assert {photo.slap.event.why for photo in photos} == {Harmless.TOO_FEW}


def test_a_delayed_slap_pressed_before_the_winning_card_showed_is_not_lost():
    slaps = Slaps(
        Timeline(arranged(2, RUN, then=["0 handicap 900 @4000", "1 slap @4300", "0 slap @4700"]))
    )
    assert [times(slaps.photo(at)) for at in slaps.positions] == [[(1, 300, 300)], [(0, 0, 900)]]


def test_every_slap_of_a_whole_match_has_the_rules_own_reaction_times():
    timeline = Timeline(played("super-snap", 7))
    slaps, seen = Slaps(timeline), 0
    for position in slaps.positions:
        event = timeline.events(position)[0]
        lanes = {it.event.seat: it for it in slaps.photo(position).attempts}
        assert event.seat in lanes
        if event.reaction is not None:
            assert lanes[event.seat].pressed == event.reaction
            seen += 1
    assert seen > 20
