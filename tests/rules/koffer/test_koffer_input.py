import re
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from game.games.koffer import director
from game.games.koffer.refusals import MESSAGES
from game.games.koffer.things import the_thing, thing_name
from rules import koffer
from rules.errors import Illegal, Unreadable
from rules.koffer import GAME, NONSENSE, THINGS
from tests.rules.koffer.playing import LAY, after


def test_moves_are_read_in_any_case_and_spacing():
    assert GAME.read_move(" 1\tPACK  T-Shirt 12\r\n", after()) == koffer.Pack(1, "t-shirt", 12)


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("", "unknown-move"),
        ("0 pack key", "unknown-move"),
        ("0 recite key 1", "unknown-move"),
        ("0 pack key -1", "not-a-number"),
        ("2 pack key 1", "no-such-seat"),
        ("lay key piano", "koffer-unknown-picture"),
    ],
)
def test_an_unreadable_move_is_refused_with_its_cause(text, key):
    with pytest.raises(Unreadable, match=key):
        GAME.read_move(text, after())


@pytest.mark.parametrize(
    ("options", "key"),
    [
        ({"rounds": 1}, "unknown-option"),
        ({"first": 2}, "option-not-whole"),
        ({"things": 0}, "option-not-whole"),
        ({"nonsense": 7}, "option-not-whole"),
        ({"unpack": 1}, "option-not-switch"),
        ({"cards": []}, "koffer-no-thing"),
        ({"cards": ["key", "key"]}, "koffer-picture-twice"),
        ({"cards": ["key"], "things": 1}, "koffer-cards-and-counts"),
        ({"hints": [2]}, "koffer-option-not-seats"),
        ({"hints": [[0]]}, "koffer-option-not-seats"),
        ({"second_try": True}, "koffer-option-not-seats"),
    ],
)
def test_a_bad_option_is_refused_with_its_cause(options, key):
    with pytest.raises(Unreadable, match=key):
        GAME.start(2, options)


@pytest.mark.parametrize("wild", [-1, 99, True, 1.0, None, "piano", [[]]])
def test_wild_values_in_a_move_are_illegal(wild):
    moves = [wild, koffer.Lay(wild), koffer.ChooseFirst(wild), koffer.Ready(wild)]
    moves += [koffer.Pack(wild, "key", 2), koffer.Pack(0, wild, 2), koffer.Pack(0, "key", wild)]
    moves += [koffer.PutDown(0, wild), koffer.Recite(0, wild)]
    reciting = after(LAY, "0 pack key 2", "0 pack key 4")
    for state in after(), after(LAY), after(LAY, "0 draw", unpack=True), reciting:
        for move in moves:
            with pytest.raises(Illegal):
                state.apply(move)


def accepted(state, seat):
    view = state.view(seat)
    names, places = (*view.things, "sofa"), range(len(view.places) + 1)
    moves = [koffer.Ready(seat), koffer.Draw(seat), *(koffer.PutDown(seat, at) for at in places)]
    kinds = (koffer.AskHint, koffer.AskClue, koffer.Recite)
    moves += [koffer.AskChoice(seat), *(kind(seat, name) for kind in kinds for name in names)]
    moves += [koffer.Pack(seat, name, at) for name in names for at in places]
    for move in moves:
        with suppress(Illegal):
            state.apply(move)
            yield move


@pytest.mark.parametrize("seed", range(10))
def test_random_play_keeps_every_card_and_legal_agrees_with_apply(seed):
    rng, seats = Random(seed), 2 + seed % 5
    options = {"things": 4, "nonsense": 2, "unpack": seed % 2 == 0}
    state = GAME.start(seats, options | {"hints": [0], "second_try": [0, 1]})
    while not state.over:
        for seat in range(seats):
            assert set(state.legal(seat)) == set(accepted(state, seat))
            assert bool(state.legal(seat)) == (seat in state.actors())
        move = state.table_move(rng, 0) or rng.choice(state.legal(rng.choice(state.actors())))
        if state.view(None).may_look_again and rng.random() < 0.05:
            move = koffer.LookAgain()
        assert GAME.read_move(GAME.write_move(move), state) == move
        state, _ = state.apply(move)
        view = state.view(None)
        assert sum(view.places) + sum(view.suitcase_sizes) + view.box + bool(view.drawn) == 6


def test_every_refusal_has_a_sentence_and_every_sentence_a_refusal():
    paths = [*Path(koffer.__file__).parent.glob("*.py"), Path(director.__file__)]
    source = "".join(path.read_text("utf-8") for path in paths)
    assert set(re.findall(r'"(koffer-[a-z-]+)"', source)) - {GAME.name} == set(MESSAGES)


def test_every_picture_has_its_own_name():
    assert (len(THINGS), len(NONSENSE)) == (30, 6)
    assert len({thing_name(card) for card in THINGS + NONSENSE}) == 36
    assert (thing_name("t-shirt"), the_thing("fish-tank")) == ("T-shirt", "the fish tank")
