"""Everyone gets an award, and it is true of them."""

from dataclasses import replace

import pytest

from game.games.awarding import every_award, honours
from game.games.catalog import GAMES
from game.storage.resources import ART
from rules.catalog import new_match, open_match
from rules.koffer import Packed
from rules.record import Player, SeatChange
from tools.measure_awards.matches import family_match
from tools.measure_awards.truth import false_claims


def claims(match):
    return {seat: (it.award.key, it.total) for seat, it in honours(match).items()}


@pytest.mark.parametrize("game", GAMES)
def test_each_person_has_a_true_award_also_when_the_match_is_finished_early(game):
    for number in range(1, 8, 2):
        match = family_match(game, number)
        assert list(claims(match)) == list(range(len(match.players)))
        assert "good-company" not in dict(claims(match).values())
        assert list(false_claims(match, claims(match))) == []
        for moves in (0, 1, len(match.record.moves) // 3):
            cut = open_match(replace(match.record, moves=match.record.moves[:moves]))
            cut.finish()
            assert len(claims(cut)) == len(match.players)
            assert list(false_claims(cut, claims(cut))) == []


@pytest.mark.parametrize("game", GAMES)
def test_the_check_notices_a_wrong_figure(game):
    match = family_match(game, 1)
    boasts = {seat: (key, figure + 1) for seat, (key, figure) in claims(match).items()}
    assert len(list(false_claims(match, boasts))) == len(boasts)


@pytest.mark.parametrize("game", GAMES)
def test_nobody_is_praised_for_what_a_bot_did_and_bots_get_nothing(game):
    record, bot = family_match(game, 1).record, Player("Owl", "easy", "owl")
    left_at_once = replace(record, seat_changes=(SeatChange(0, 0, bot),))
    assert claims(open_match(left_at_once))[0] == ("good-company", 0)
    assert 0 not in claims(open_match(replace(record, players=(bot, *record.players[1:]))))


def test_whoever_never_had_a_turn_at_a_small_suitcase_has_an_award():
    match = new_match(
        "koffer-packen", [Player(name) for name in "ABC"], things=2, nonsense=0, first=0
    )
    for seat in range(3):
        match.play(f"{seat} ready")
    while not match.state.over:
        legal = match.legal_moves()
        match.play(next((it for it in legal if packs(match, it)), legal[0]))
    assert [key for key, _figure in claims(match).values()][1:] == ["lookout", "lookout"]


def packs(match, text):
    _state, events = match.state.apply(match.game.read_move(text, match.state))
    return any(isinstance(event, Packed) for event in events)


def test_every_award_has_a_picture_of_its_own():
    pictures = {(ART / f"{it.sticker}.svg").read_text() for it in every_award().values()}
    assert len(pictures) == len(every_award())
