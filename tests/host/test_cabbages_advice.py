"""The Cabbages coach: its words, its hindsight, and practice."""

from dataclasses import replace
from random import Random

import pytest

from game.games.cabbages.coach import hindsight
from game.games.cabbages.coach.practice import PracticeDirector
from game.games.cabbages.coach.reasons import contrast_in_words, reason_in_words
from game.games.cabbages.director import CabbagesDirector
from game.host.seats import Seat
from game.host.session import Session
from rules.cabbages import GAME, Play, decisions
from rules.cabbages.bots.coach import Mistake, Reason, Why
from rules.deck_file import standard_deck
from rules.match import Match
from rules.past import Past
from rules.record import Player, Record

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


PLAYERS = (Player("Ann", profile="ann"), Player("Bo"), Player("Cy", "easy"))
# After the pass Ann holds 2R AR 2F, Bo 5R 3F 4F, and Cy JR 5F 6F.
DEALT = ("deal 5R 3F 4F / JR 5F 6F / 2R AR 2F", "0 pass 5R 3F 4F", "1 pass JR 5F 6F")
BLUNDER = (*DEALT, "2 pass 2R AR 2F", "2 play JR", "0 play AR", "1 play 5R")
REST = ("0 play 2F", "1 play 3F", "2 play 5F", "2 play 6F", "0 play 2R", "1 play 4F")


def reviewed(*moves, save=lambda _record: None, **options):
    record = Record("cabbages", PLAYERS, {"rounds": 2, "first": 2, **options}, moves)
    real = CabbagesDirector(Session(Match(GAME, record, Past()), Random(1), save=save))
    return real, real.reviewer(Random(1))(0)[0]


def test_hindsight_tells_the_trick_and_the_rest_of_the_round():
    _real, mistake = reviewed(*BLUNDER, *REST)
    assert [it.card.code for it in hindsight.trick_of(mistake.decision).plays] == ["JR", "AR", "5R"]
    assert hindsight.what_came_of_it(mistake) == (
        "You took 13 points in this trick, and none after it."
    )
    assert hindsight.round_points(mistake.decision) == (13, 0, 0)


def test_hindsight_names_the_kept_card_that_took_points_later():
    real, _mistake = reviewed(*BLUNDER)
    moves = (*BLUNDER[:4], "2 play 5F", "0 play 2F", "1 play 3F", "2 play JR", "0 play AR")
    match = Match(GAME, replace(real.record, moves=(*moves, "1 play 5R")))
    decision = list(decisions(match, 0, 1))[1]
    kept = Mistake(decision, Play(0, DECK.card("AR")), 1, Reason(Why.SPENDS_CATCHER))
    assert hindsight.what_came_of_it(kept) == (
        "You took no points in this trick, but 13 points after it."
        " You kept the Ace of Rainbows, and it took 13 points in trick 2."
    )


def test_hindsight_claims_nothing_of_a_trick_that_was_never_finished():
    _real, mistake = reviewed(*BLUNDER[:-1])
    assert len(hindsight.trick_of(mistake.decision).plays) == 2
    assert hindsight.what_came_of_it(mistake) == "The match ended before this trick did."
    assert hindsight.round_points(mistake.decision) is None


def test_practice_plays_on_from_the_mistake_and_leaves_the_match_alone():
    saved = []
    real, mistake = reviewed(*BLUNDER, *REST, save=saved.append)
    practice = PracticeDirector(real, mistake, Random(1), lambda: 0)
    port = practice.seating.ports[0]
    assert practice.seating.people == [0]
    assert (port.view, port.prompt.suggested) == (mistake.decision.view, mistake.better)
    while not practice.round_over:
        port.act(port.prompt.suggested or port.prompt.offers[0], port.revision)
        practice.run_until_needed()
    assert (port.view.sheet, port.prompt.offers) == (((0, 0, 13),), ())
    assert (real.record.moves, real.view(None).sheet) == ((*BLUNDER, *REST), ((13, 0, 0),))
    assert saved == []
