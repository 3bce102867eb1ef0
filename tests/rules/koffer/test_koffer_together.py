import pytest

from game.games.koffer.ladder import LADDER, step_options
from rules import koffer
from rules.errors import Unreadable
from rules.koffer import GAME, Train
from rules.koffer.state import last_view
from rules.koffer.train import train_for
from tests.rules.koffer.playing import LAY, after, refusal, step
from tools.measure_koffer_bots import child_wins

RECITING = (LAY, "0 pack key 2", "1 pack camera 0", "2 pack ball 4")


def together(*moves, train=3, **options):
    return after(*moves, seats=3, together=True, train=train, **options)


def test_each_card_passes_the_turn_and_fills_the_one_suitcase():
    state = together(*RECITING[:3])
    assert (state.scores, state.view(None).turn, state.view(None).packed) == ((2, 2, 2), 2, 2)
    assert state.view(None).train == Train(3, 0)


def test_the_one_suitcase_stays_shut_until_the_end():
    state = together(*RECITING[:3])
    assert state.view(None).shared == ()
    assert last_view(state, state.view(None)).shared == ("key", "camera")


def test_a_miss_brings_the_train_nearer_and_bars_the_card():
    state, events = step(together(LAY, "0 pack key 2"), "1 pack ball 0")
    assert events[1:] == (
        koffer.TrainCame(Train(3, 1)),
        koffer.TurnBegan(2, koffer.Bar("camera", 0)),
    )
    assert GAME.summary(state)["train"] == 2


def test_nonsense_alone_leaves_the_train_where_it_is():
    assert together(LAY, "0 pack key 4").view(None).train.misses == 0
    assert together(*RECITING, "2 recite key", "2 recite camera").view(None).train.misses == 0


def test_everybody_wins_and_it_is_told_who_packed_what():
    state = together(*RECITING[:3], "2 pack teddy 1", "0 pack ball 3")
    assert state.winners == (0, 1, 2)
    assert state.view(None).suitcases == (("key", "ball"), ("camera",), ("teddy",))
    assert state.view(None).shared == ("key", "camera", "teddy", "ball")
    assert state.view(None).leftovers == (None, None, None, None, "fish-tank", "sofa")


@pytest.mark.parametrize("moves", [(LAY, "0 pack key 0"), (*RECITING, "1 recite ball")])
def test_nobody_wins_once_the_train_is_in(moves):
    state, events = step(together(*moves[:-1], train=1), moves[-1])
    assert (state.over, state.winners, state.actors(), events[-1].winners) == (True, (), (), ())
    assert state.view(None).barred is None


def test_anyone_may_recite_and_the_turn_goes_on_from_who_turned_the_card():
    assert together(*RECITING).actors() == (2, 0, 1)
    state = together(*RECITING, "1 recite key", "0 recite camera")
    assert (state.scores, state.actors()) == ((2, 2, 2), (0,))


def test_a_slip_takes_the_card_from_whoever_packed_it():
    state = together(*RECITING, "2 recite key", "2 recite key", train=1)
    assert state.view(None).suitcases == (("key",), (), ())


def test_each_friend_may_be_asked_once_a_card():
    state = together(*RECITING, "2 ask 1")
    assert (state.view(None).speaker, state.view(None).friends) == (1, (0,))
    assert refusal(state, "1 ask 2")[0] == refusal(state, "0 ask 1")[0] == "koffer-asked-already"
    assert step(state, "1 recite key")[0].view(None).speaker == 2
    assert (
        refusal(after(LAY, "0 pack key 2", "0 pack key 4"), "0 ask 1")[0] == "koffer-not-together"
    )


def test_the_timetable_that_records_rest_on():
    limits = {things: train_for(things).limit for things in (1, 4, 5, 6, 8, 10, 16, 23, 30)}
    assert limits == {1: 2, 4: 2, 5: 3, 6: 4, 8: 6, 10: 8, 16: 16, 23: 26, 30: 36}


@pytest.mark.parametrize("options", [{"train": 3}, {"together": True, "train": 0}, {"together": 7}])
def test_a_train_that_makes_no_sense_is_refused(options):
    with pytest.raises(Unreadable):
        GAME.start(2, options)


@pytest.mark.parametrize("things", list(LADDER)[:3])
def test_a_child_and_an_adult_mostly_make_it(things):
    assert 33 <= child_wins({"together": True, **step_options(things)}, 0, 60, 0) <= 56
