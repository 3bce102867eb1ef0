"""The words of the Cabbages coach."""

import pytest

from game.games.cabbages.coach.reasons import contrast_in_words, reason_in_words
from game.host.seats import Seat
from rules.cabbages import Play
from rules.cabbages.bots.coach import Reason, Why
from rules.deck_file import standard_deck

DECK = standard_deck()
SEATS = (Seat("Ann", "fox"), Seat("{Bo}", "owl"))
OTHER = Play(0, DECK.card("QM"))


def said(reason):
    return f"{reason_in_words(reason, DECK, SEATS)} {contrast_in_words(reason, DECK, SEATS)}"


def test_every_reason_has_words():
    for why in Why:
        sentence = said(Reason(why, "M", DECK.card("KC"), 2, 3, 1, 0, OTHER)).strip()
        assert sentence.endswith(".")
        assert "{" not in sentence


@pytest.mark.parametrize(
    ("reason", "ending"),
    [
        (
            Reason(Why.LEADS_LOW, "F", count=2, other=OTHER),
            "Queen of Moons they hold no such card.",
        ),
        (Reason(Why.TAKES_EMPTY_TRICK, than=3, other=OTHER), "Queen of Moons you take 3 points."),
        (Reason(Why.TAKES_EMPTY_TRICK, other=OTHER), "someone else chooses the next lead."),
        (Reason(Why.AVOIDS_VOID, "M", seat=1, other=OTHER), "{Bo} is free to throw in points."),
        (
            Reason(Why.ESCAPES, other=Play(0, DECK.card("RULE"), "B")),
            "With a New Rule for Bells, the trick can end up yours.",
        ),
    ],
)
def test_a_reason_ends_with_how_the_other_card_differs(reason, ending):
    assert said(reason).endswith(ending)
