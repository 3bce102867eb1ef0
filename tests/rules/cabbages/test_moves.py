import re
from pathlib import Path

import pytest

import rules.cabbages
from game.games.cabbages.refusals import MESSAGES
from rules.cabbages import GAME, Deal, Pass, Play
from rules.cards import NEW_RULE, Card, Kind
from rules.errors import Illegal, Unreadable
from tests.rules.cabbages.arranged import PRINTINGS, cards, holding, match_of, random_round

START = GAME.start(3, {})


@pytest.mark.parametrize(
    ("text", "clean"),
    [
        ("  2\tPLAY rule  f ", "2 play RULE F"),
        ("0 play on4", "0 play NO4"),
        ("1 Pass 10r 2c joker", "1 pass 10R 2C JOKER"),
        ("DEAL 3c 2c/4c 5c /6c 7c", "deal 3C 2C / 4C 5C / 6C 7C"),
    ],
)
def test_moves_read_in_any_case_and_spacing(text, clean):
    move = GAME.read_move(text, START)
    assert GAME.write_move(move) == clean
    assert GAME.read_move(clean, START) == move


@pytest.mark.parametrize(
    "text",
    ["", "0", "0 play", "3 play 2C", "-1 play 2C", "0 play 1C", "0 play RULE X", "0 play RULE F F"],
)
def test_unreadable_moves(text):
    with pytest.raises(Unreadable):
        GAME.read_move(text, START)


@pytest.mark.parametrize(
    "move",
    [
        None,
        "0 play 2F",
        Deal(None),
        Deal((None, None, None)),
        Deal((([],) * 3,) * 3),
        Pass(-1, cards("8F 9F 10F")),
        Pass(0, None),
        Pass(0, ("2F", [], 3)),
        Play(False, *cards("2F")),
        Play(0.0, *cards("2F")),
        Play(0, (0, "F", 2)),
        Play(0, Card(0, "F", 2)),
        Play(0, Card(Kind.SUITED, "F", 99)),
        Play(0, NEW_RULE, ["F"]),
    ],
    ids=lambda move: type(move).__name__,
)
def test_wild_values_are_illegal_in_every_phase(move):
    hands = "2F 3F RULE / 5F 6F 7F / 8F 9F 10F"
    for match in match_of(3), match_of(3, f"deal {hands}"), holding(hands):
        with pytest.raises(Illegal):
            match.apply(move)


@pytest.mark.parametrize("name", PRINTINGS)
def test_legal_lists_just_the_plays_that_apply_takes(name):
    for state, seat, _seen in list(random_round(4, 1, deck=PRINTINGS[name]))[4:]:
        suits = [None, *(suit.code for suit in state.options.deck.suits)]
        taken = set()
        for move in (Play(seat, card, suit) for card in state.hands[seat] for suit in suits):
            try:
                state.apply(move)
            except Illegal:
                continue
            taken.add(move)
        assert sorted(map(repr, taken)) == sorted(map(repr, state.legal(seat)))


def test_every_refusal_has_a_sentence():
    folder = Path(rules.cabbages.__file__).parent
    source = "".join(path.read_text(encoding="utf-8") for path in folder.glob("*.py"))
    assert set(re.findall(r'"(cabbages-[a-z-]+)"', source)) == set(MESSAGES)
