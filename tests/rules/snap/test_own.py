import json
from dataclasses import replace
from itertools import permutations
from random import Random

import pytest

from rules.deck_file import standard_deck
from rules.errors import Unreadable
from rules.snap import (
    GAME,
    OWN_EXAMPLES,
    Ask,
    Condition,
    Harmless,
    Miss,
    OwnCombination,
    example,
    own_from_data,
    own_to_data,
)
from tests.rules.snap.table import cards, piled

SHIPPED = [own_to_data(own) for own in OWN_EXAMPLES]
ALL_FIVE = (1, 2, 3, 4, 5)


@pytest.mark.parametrize(
    ("pile", "names"),
    [
        ("5C 9R 5F", ["Sandwich"]),
        ("5C JOKER 5F", ["Sandwich"]),
        ("AC 9R", ["Sum of ten"]),
        ("6C NO4", []),
        ("10C JR", []),
        ("KC QR", ["King–Queen"]),
        ("QR KC", ["King–Queen"]),
        ("KC KR", []),
        ("5M 5C 5R", ["Sandwich", "Sum of ten"]),
    ],
)
def test_s4_the_shipped_examples(pile, names):
    table = piled(pile, own_combinations=SHIPPED, combinations=[])
    assert table.check["snappable"] == names
    assert (table.slap(0).state.scores[0] > 1) == bool(names)


@pytest.mark.parametrize(
    ("ask", "value", "yes", "no"),
    [
        (Ask.RANK, "court", "JC KR", "JC AR"),
        (Ask.RANK, "number", "AC 10R", "AC NO2"),
        (Ask.SUIT, "M", "2M KM", "2M KC"),
        (Ask.KIND, "wild", "NO2 JOKER", "NO2 2C"),
        (Ask.SAME_SUIT, None, "2M KM", "RULE JOKER"),
        (Ask.DIFFERENT_SUIT, None, "2M KC", "2M JOKER"),
        (Ask.DIFFERENT_RANK, None, "2M KM", "2M 2C"),
        (Ask.NEIGHBOURS, None, "JM 10C", "JM 9C"),
        (Ask.NEIGHBOURS, None, "AM 2C", "KM 2C"),
        (Ask.NEIGHBOURS, None, "KM AC", "5M 5C"),
        (Ask.NEIGHBOURS, None, "3M 4C", "3M NO4"),
    ],
)
def test_s4_conditions(ask, value, yes, no):
    own = OwnCombination("Ours", 2, (Condition(ask, (1, 2), value),))
    assert (own.tops(cards(yes)), own.tops(cards(no))) == (True, False)
    assert own_from_data(json.loads(json.dumps(own_to_data(own)))) == own


@pytest.mark.parametrize(
    ("change", "key"),
    [
        ({"name": " "}, "snap-own-name"),
        ({"name": "Pair"}, "snap-own-name-taken"),
        ({"name": "sum of TEN"}, "snap-own-name-taken"),
        ({"cards": 6}, "snap-own-size"),
        ({"cards": 0}, "snap-own-size"),
        ({"cards": 1, "bottom": True}, "snap-own-size"),
        ({"cards": 2}, "snap-own-places"),
        ({"conditions": []}, "snap-own-conditions"),
        ({"conditions": [{"ask": "same-rank", "cards": [1, 2]}] * 11}, "snap-own-conditions"),
        ({"conditions": [{"ask": "same-rank", "cards": [[], 1]}]}, "snap-own-places"),
        ({"conditions": [{"ask": "colour", "cards": [1]}]}, "snap-own-ask"),
        ({"conditions": [{"ask": "sum", "cards": [1, 2], "value": "x"}]}, "snap-own-value"),
        ({"conditions": [{"ask": "suit", "cards": [1], "value": "x"}]}, "unknown-suit"),
        ({"conditions": [7]}, "snap-own-shape"),
        ({"unless": 1}, "snap-own-field"),
    ],
)
def test_s4_faulty_data_is_refused(change, key):
    with pytest.raises(Unreadable) as caught:
        GAME.start(2, {"own_combinations": [SHIPPED[1], SHIPPED[0] | change]})
    assert caught.value.key == key


@pytest.mark.parametrize(
    "conditions",
    [
        [(Ask.SUM, ALL_FIVE, 25), (Ask.SUM, ALL_FIVE, 26)],
        [(Ask.KIND, (1, 2, 3, 4), "joker")],
        [
            (Ask.DIFFERENT_RANK, ALL_FIVE),
            (Ask.DIFFERENT_SUIT, (1, 2, 3, 4)),
            (Ask.SAME_RANK, (1, 5)),
        ],
        [(Ask.DIFFERENT_RANK, ALL_FIVE), (Ask.SUM, ALL_FIVE, 14)],
        [
            (Ask.SUIT, (1,), "C"),
            (Ask.SUIT, (5,), "R"),
            (Ask.SAME_SUIT, (1, 3)),
            (Ask.SAME_SUIT, (3, 5)),
        ],
        [(Ask.SAME_RANK, (4, 5)), (Ask.SAME_SUIT, (4, 5)), (Ask.DIFFERENT_RANK, (1, 2, 3))],
    ],
)
def test_an_impossible_combination_has_no_example(conditions):
    own = OwnCombination("Never", 5, tuple(Condition(*each) for each in conditions))
    assert example(own, standard_deck()) is None


def test_examples_agree_with_trying_every_three_cards():
    rng = Random(4)
    deck = replace(standard_deck(), cards=cards("2C 3C KC 2R 3R KR 2F 3F KF JOKER JOKER NO2"))
    values = {
        Ask.RANK: ("2", "K", "court"),
        Ask.SUIT: "CRF",
        Ask.KIND: ("joker", "wild", "suited"),
        Ask.SUM: range(4, 9),
    }

    def condition():
        ask = rng.choice(list(Ask))
        places = tuple(rng.sample((1, 2, 3), rng.randint(ask.fewest_cards, 3)))
        return Condition(ask, places, rng.choice(values.get(ask, [None])))

    outcomes = set()
    for _ in range(120):
        own = OwnCombination("Ours", 3, tuple(condition() for _ in range(rng.randint(1, 3))))
        found = example(own, deck)
        outcomes.add(found is None)
        if found is None:
            assert not any(map(own.tops, permutations(deck.cards, 3))), own
        else:
            deck.require(found)
            assert own.tops(found), own
    assert outcomes == {True, False}


JACK = OwnCombination("Any Jack", 1, (Condition(Ask.RANK, (1,), "J"),))
ENDS = OwnCombination("Top and bottom", 2, (Condition(Ask.SAME_RANK, (1, 2)),), bottom=True)
NEXT_DOOR = OwnCombination("Next door", 2, (Condition(Ask.NEIGHBOURS, (1, 2)),))


def only(own):
    return {"own_combinations": [own_to_data(own)], "combinations": []}


def test_s9_gives_way_to_a_combination_of_one_card():
    assert piled("JC", **only(JACK)).slap(1).hands == "9B / 10B JC"
    assert piled("5C", **only(JACK)).slap(1).event.why is Harmless.TOO_FEW
    assert piled("JC", **only(JACK)).slap(1, after=99).event.why is Harmless.TOO_FEW
    assert piled("JC 5R", **only(JACK)).slap(1, after=200).event.why is Harmless.JUST_SPOILED
    assert piled("JC 5R", **only(JACK)).slap(1).event.miss.reason is Miss.TOO_LATE


def test_s4_the_top_card_may_match_the_bottom_one():
    [found] = piled("5C 9R KM 5F", **only(ENDS)).slap(1).event.found
    assert (found.cards, found.places(4)) == (cards("5C 5F"), (0, 3))
    for pile in ("5C", "9R 5C 5F", "JOKER 5C 5F"):
        assert piled(pile, **only(ENDS)).check["snappable"] == []
    assert piled("JOKER 5C 5F", **only(ENDS)).slap(1).event.miss.reason is Miss.SWITCHED_OFF
    assert own_from_data(own_to_data(ENDS)) == ENDS


@pytest.mark.parametrize(
    "own",
    [
        OwnCombination("Ours", 5, (Condition(Ask.RANK, (5,), "7"),)),
        OwnCombination("Ours", 3, (Condition(Ask.SUM, (1, 2, 3), 9),)),
        OwnCombination("Ours", 4, (Condition(Ask.SUIT, (1, 3), "B"),)),
        OwnCombination("Ours", 2, (Condition(Ask.RANK, (1,), "court"),)),
    ],
)
def test_an_example_holds_no_other_combination_in_force(own):
    family = (own, JACK, NEXT_DOOR, *OWN_EXAMPLES[:2])
    options = GAME.start(2, {"own_combinations": list(map(own_to_data, family))}).options
    for it in (own, NEXT_DOOR, "pair", "suit", "five-suits"):
        found = example(it, options.deck, family)
        anywhere = {
            each.name for top in range(len(found)) for each in options.find(found[: top + 1])
        }
        assert anywhere == {getattr(it, "name", it)}, found


def test_fields_are_read_in_any_letter_case_but_only_once():
    data = {"NAME": "Sandwich", " Cards": 3, "Conditions": [{"Ask": "Same-Rank", "CARDS": [1, 3]}]}
    assert own_from_data(data) == OWN_EXAMPLES[0]
    with pytest.raises(Unreadable) as refused:
        own_from_data({**data, "name": "Other"})
    assert refused.value.key == "field-twice"
