from dataclasses import replace

import pytest

from rules.deck_file import standard_deck
from rules.snap import COMBINATIONS, GAME, PRESETS, SMALL_CHILDREN, Miss, example
from tests.rules.snap.table import cards, piled


@pytest.mark.parametrize(
    ("pile", "names"),
    [
        ("5C 5R", "pair"),
        ("JOKER JOKER", "pair"),
        ("JOKER JOKER JOKER", "pair"),
        ("RULE RULE", "pair"),
        ("NO2 NO6", "pair"),
        ("JOKER RULE", ""),
        ("5C 5R 7F", ""),
        ("3C 4R 5F", "run"),
        ("QC JR 10F", "run"),
        ("AC 2R 3F", "run"),
        ("3C 2R AF", "run"),
        ("QC KC AF", "run"),
        ("KC AR 2F", ""),
        ("3C 5R 4F", ""),
        ("3C 4R 6F", ""),
        ("3C NO4 5F", ""),
        ("2C 9C KC", "suit"),
        ("RULE JOKER NO2", ""),
        ("3C 4C 5C", "run suit"),
        ("3C 5R 7F", "odd-even"),
        ("10C 8R 6F", "odd-even"),
        ("AC 3R 5F", "odd-even"),
        ("7C 9R JF", ""),
        ("10C QR AF", ""),
        ("NO2 4C 6R", ""),
        ("4C NO4", "skeletons"),
        ("NO6 6R", "skeletons"),
        ("2C NO4", ""),
        ("NO4 RULE", "no-rule"),
        ("RULE NO4", ""),
        ("2M 9C 4B KF 7R", "five-suits"),
        ("2M 9C RULE KF 7R", ""),
        ("2M 9C 4M KF 7R", ""),
        ("JC QF", "one-eyed"),
        ("KR KB", "pair one-eyed"),
        ("JC 2R QF", ""),
        ("5C JOKER 5R", "joker-pair"),
        ("5C JOKER JOKER JOKER 5R", "joker-pair"),
        ("RULE JOKER RULE", "joker-pair"),
        ("NO2 JOKER NO4", "joker-pair"),
        ("5C JOKER JOKER", "pair"),
        ("JOKER JOKER 5C", ""),
        ("JOKER 5C JOKER", ""),
        ("4C JOKER NO4", ""),
        ("JC JOKER QF", ""),
        ("3C 4R JOKER 5F", ""),
    ],
)
def test_s3_combinations(pile, names):
    assert piled(pile).check["snappable"] == names.split()


def test_s3_each_is_switched_by_itself():
    assert piled("5C JOKER 5R", combinations=["Joker-Pair"]).check["snappable"] == ["joker-pair"]
    assert piled("3C 4C 5C", combinations=["suit"]).check["snappable"] == ["suit"]


def test_s3_the_deciding_cards_span_every_joker():
    (found,) = piled("2R 5C JOKER JOKER 5R").slap(0).event.found
    assert found.cards == cards("5C JOKER JOKER 5R")


@pytest.mark.parametrize(
    ("pile", "reason", "combination", "pointed"),
    [
        ("5C 5R 9F", Miss.TOO_LATE, "pair", "5C 5R"),
        ("2R JC QF", Miss.SWITCHED_OFF, "one-eyed", "JC QF"),
        ("3C 5R 4F", Miss.JUMBLED, "run", "3C 5R 4F"),
        ("5C 3R 7F", Miss.JUMBLED, "odd-even", "5C 3R 7F"),
        ("KC AR 2F", Miss.ROUND_THE_CORNER, "run", "KC AR 2F"),
        ("9M 3C JOKER 4R 5F", Miss.JOKER_INTERRUPTS, "run", "3C JOKER 4R 5F"),
        ("RULE NO2", Miss.WRONG_ORDER, "no-rule", "RULE NO2"),
        ("4C NO2", Miss.SKELETON_COUNT, "skeletons", "4C NO2"),
        ("4C 9C", Miss.ONE_SHORT, "suit", "4C 9C"),
        ("4C 9R 2M KF", Miss.ONE_SHORT, "five-suits", "4C 9R 2M KF"),
        ("4C 9R", Miss.NOTHING, None, "4C 9R"),
    ],
)
def test_s6_a_wrong_slap_says_why(pile, reason, combination, pointed):
    in_force = [name for name in COMBINATIONS if name != "one-eyed"]
    miss = piled(pile, combinations=in_force).slap(0).event.miss
    assert (miss.reason, miss.combination, miss.cards) == (reason, combination, cards(pointed))


@pytest.mark.parametrize("name", COMBINATIONS)
def test_an_example_forms_its_combination_and_no_other(name):
    options = GAME.start(2, {}).options
    found = example(name, options.deck)
    options.deck.require(found)
    anywhere = [it.name for top in range(len(found)) for it in options.find(found[: top + 1])]
    assert anywhere == [name]


def test_a_smaller_printing_has_no_example_of_what_it_cannot_form():
    deck = standard_deck()
    plain = tuple(card for card in deck.cards if card.suit in ("C", "R", "F", "M"))
    deck = replace(deck, cards=plain, one_eyed=frozenset())
    possible = [name for name in COMBINATIONS if example(name, deck)]
    assert possible == ["pair", "run", "suit", "odd-even"]


def test_the_presets_are_options():
    for names in PRESETS.values():
        assert set(GAME.start(2, {"combinations": names}).options.combinations) == set(names)
    options = GAME.start(2, SMALL_CHILDREN).options
    assert (options.combinations, options.nobody_out) == (("pair",), True)
    assert (options.limit_ms, options.grace_ms, options.reshuffle_ms) == (180_000, 1000, 7500)
