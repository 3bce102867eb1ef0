from random import Random

import pytest

from rules import koffer
from rules.koffer import NONSENSE, THINGS, Hint
from tests.rules.koffer.playing import LAY, after, check, refusal, step
from tools.measure_koffer_bots import FULL_HELP, child_wins

RECITING = (LAY, "0 pack key 2", "0 pack camera 0", "0 pack ball 4")
NINE = (" ".join(("lay", *THINGS[:9])), "0 ready", "1 ready")


def test_help_is_only_for_the_seats_that_have_it():
    assert refusal(after(*NINE, hints=[1]), "0 hint cap")[0] == "koffer-no-hints"
    assert after(*RECITING, "0 recite ball", second_try=[1]).scores == (1, 0)


def test_a_second_try_keeps_the_card_hidden():
    state, events = step(after(*RECITING, second_try=[0]), "0 recite ball")
    assert events == (koffer.SecondTry(0, "ball", 0),)
    assert state.view(0).recital.turned == ()
    assert state.view(0).nameable == ("camera", "teddy", "key")
    assert refusal(state, "0 recite ball")[0] == "koffer-tried-already"
    assert check(step(state, "0 recite teddy")[0]) == (1, 3, None, (1, 0))


def test_each_card_has_its_own_second_try():
    tries = ("0 recite ball", "0 recite key", "0 recite ball", "0 recite camera")
    assert check(after(*RECITING, *tries, second_try=[0])) == (1, 3, None, (2, 0))


def test_a_hint_fixes_the_name_and_narrows_the_table():
    state, events = step(after(*NINE, hints=[0]), "0 hint socks")
    assert events == (koffer.Hinted(0, "socks", (1, 4, 7)),)
    assert state.view(None).hint == Hint("socks", (1, 4, 7))
    assert state.legal(0) == [koffer.Pack(0, "socks", place) for place in (1, 4, 7)]
    assert refusal(state, "0 pack t-shirt 1")[0] == "koffer-hint-given"
    assert refusal(state, "0 hint socks")[0] == "koffer-hint-given"
    assert refusal(state, "0 pack socks 0")[0] == "koffer-outside-hint"
    assert all(step(state, f"0 pack socks {at}")[0].view(0).hint is None for at in (1, 4))


def test_a_hint_is_the_same_for_each_of_its_places():
    state = after(*NINE, hints=[0])
    assert {step(state, f"0 hint {THINGS[at]}")[1][0].places for at in (2, 5, 8)} == {(2, 5, 8)}


def test_k5_a_hint_keeps_to_the_bar():
    state = after(*NINE, "0 pack cap 0", hints=[1])
    assert refusal(state, "1 hint camera") == ("koffer-barred-thing", "K5")
    assert step(state, "1 hint dress")[1][0].places == (3, 6)


def test_a_hint_for_a_thing_that_has_gone_says_so_and_frees_the_name():
    state = after(*NINE, "0 pack camera 0", hints=[0])
    assert step(state, "0 hint camera") == (state, (koffer.Hinted(0, "camera", ()),))


@pytest.mark.parametrize("things", range(1, 8))
def test_a_clue_offers_three_things_and_never_nonsense(things):
    cards = [*NONSENSE, *THINGS[:things]]
    Random(things).shuffle(cards)
    state = after(" ".join(("lay", *cards)), "0 ready", "1 ready", hints=[0])
    for thing in THINGS[:things]:
        offered = {cards[at] for at in step(state, f"0 clue {thing}")[0].view(0).hint.places}
        assert thing in offered
        assert len(offered - set(NONSENSE)) == len(offered) == min(3, things)


def test_a_stored_hint_may_still_lead_to_nonsense():
    state = after(LAY, "0 pack teddy 1", "0 hint ball", "0 pack ball 5", hints=[0])
    assert state.view(0).recital.nonsense == "sofa"


def test_after_the_first_clue_more_are_for_catching_up():
    begun = (*NINE, "0 clue socks", "0 pack socks 1", "1 pack camera 0", "1 pack dress 3")
    assert refusal(after(*begun, "1 pack cap 4", hints=[0]), "0 clue cap")[0] == "koffer-doing-well"
    assert after(*begun, "1 pack shoe 5", "1 pack cap 4", hints=[0]).view(0).may_ask_clue


def test_together_there_is_always_a_clue():
    moves = (*NINE, "0 clue socks", "0 pack socks 4", "1 pack camera 0")
    assert after(*moves, hints=[0], together=True).view(0).may_ask_clue


def test_reciting_has_a_choice_of_three_for_each_card():
    assert refusal(after(*RECITING), "0 choice")[0] == "koffer-no-hints"
    state = after(*RECITING, "0 choice", hints=[0], second_try=[0])
    assert state.view(0).nameable == ("camera", "teddy", "key")
    assert refusal(state, "0 recite ball")[0] == "koffer-outside-choice"
    assert refusal(state, "0 choice")[0] == "koffer-choice-given"
    assert step(state, "0 recite teddy")[0].view(0).nameable == ("camera", "key")
    state = step(state, "0 recite key")[0]
    assert len(state.view(0).nameable) == 4
    assert step(state, "0 choice")[0].view(0).nameable == ("camera", "teddy", "ball")


def test_what_has_left_fades_only_while_a_helped_seat_packs():
    assert after(*RECITING[:3], second_try=[0]).view(None).faded == ("camera", "key")
    assert after(*RECITING[:3], hints=[1]).view(None).faded == ()
    assert after(*RECITING, hints=[0]).view(None).faded == ()


def test_help_can_be_changed_in_mid_match():
    state, events = step(after(*RECITING, hints=[0, 1]), "help 0 second_try")
    assert events == (koffer.HelpChanged(0, second_try=True, hints=False),)
    assert (state.view(None).second_try, state.view(None).hints) == ((0,), (1,))
    assert step(state, "0 recite ball")[0].scores == (2, 0)
    assert not step(state, "help 0")[0].view(None).helped


def test_help_helps_a_child_and_leaves_the_adult_a_chance():
    alone, helped = (child_wins(options, 0, 100, 0) for options in ({}, FULL_HELP))
    assert alone + 10 <= helped <= 70
