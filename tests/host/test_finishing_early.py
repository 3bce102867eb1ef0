"""A match that is finished early has the same winners for everyone who reads its record."""

import json
from copy import copy
from dataclasses import replace

import pytest

from game.commands.check import check
from game.games.catalog import GAMES
from game.games.snap.view import Request
from game.host.director import Audience
from game.host.session import Finished
from game.host.timeline import Timeline
from game.statistics.summarise import summarise_file
from game.storage.disk import Disk
from game.storage.matches import MatchFolder
from rules import open_match, read_record, write_record
from rules.errors import BrokenRecord, Illegal
from tests.host.seated import directed
from tests.rules.samples import EXAMPLE, FIXTURES, example

STORED = (FIXTURES / "finished-early-format-1.json").read_text(encoding="utf-8")
BEST = {"cabbages": min, "super-snap": max, "koffer-packen": max}


def under_way(game):
    record = read_record((FIXTURES / f"{game}-format-1.json").read_bytes())
    return replace(record, moves=record.moves[: len(record.moves) * 2 // 3])


def test_the_stored_record_is_won_by_those_with_the_fewest_points():
    match = open_match(read_record(STORED))
    assert (match.state.over, match.state.scores, match.state.winners) == (True, (4, 0, 0), (1, 2))
    assert copy(match.state) == match.state
    assert write_record(match.record) == STORED


@pytest.mark.parametrize("game", GAMES)
def test_check_the_history_the_replay_and_the_library_agree(game, tmp_path, capsys):
    match = open_match(under_way(game))
    scores = match.state.scores
    ahead = [seat for seat, score in enumerate(scores) if score == BEST[game](scores)]
    assert len(ahead) < len(scores)
    match.finish()
    path = tmp_path / "match.json"
    path.write_text(write_record(match.record), encoding="utf-8")
    assert check([str(path)]) == 0
    checked, summary = json.loads(capsys.readouterr().out), summarise_file(path, 0, 0)
    assert (checked["over"], checked["winners"], checked["turn"]) == (True, ahead, None)
    assert not checked.get("playable")
    assert summary.over
    assert [number for number, seat in enumerate(summary.seats) if seat.won] == ahead
    assert list(Timeline(match.record).winners) == ahead
    assert list(match.state.winners) == list(match.state.view(None).winners) == ahead


@pytest.mark.parametrize("game", GAMES)
def test_no_move_follows_until_the_finish_is_taken_back(game):
    match = open_match(under_way(game))
    before, move = match.state, match.legal_moves()[0]
    match.finish()
    assert (match.legal_moves(), match.advance()) == ([], ())
    for attempt in (match.finish, lambda: match.play(move)):
        with pytest.raises(Illegal, match="match-over"):
            attempt()
    match.take_back(0)
    assert (match.state, match.record.finished_early) == (before, False)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("steps", [0, 1, 30])
def test_a_director_stops_at_once_and_tells_every_port(game, steps):
    director, heard = directed(game, ["easy"] * 3), []
    for _ in range(steps):
        director.clock.skip_to(director.next_wake())
        director.advance(director.clock.now())
    director.seating.ports[1].subscribe(heard.append)
    leaders, moves = director.leaders, director.record.moves
    director.finish()
    director.advance(director.clock.now() + 60_000)
    assert (heard, director.next_wake(), director.record.moves) == ([Finished()], None, moves)
    assert director.seating.onlooker.snapshot().winners == leaders
    assert [seat for seat, place in enumerate(director.places()) if place == 1] == list(leaders)
    assert not any(port.prompt.offers for port in director.seating.ports)


def test_a_race_can_be_finished_while_a_card_waits_for_the_phones():
    race = directed("super-snap", [None, None], "deal 2C 3F / 5M", audience=Audience(lag=200))
    port = race.seating.ports[0]
    port.act(Request.TURN, port.revision)
    while not port.view.pile:
        race.clock.skip_to(race.next_wake())
        race.show_card(race.clock.now())
    race.finish()
    assert port.view.winners == open_match(race.record).state.winners == (0,)


def test_the_field_changes_nothing_in_a_match_that_is_over():
    record = read_record((FIXTURES / "cabbages-format-1.json").read_bytes())
    assert open_match(replace(record, finished_early=True)).record == record


@pytest.mark.parametrize("changes", [{"finished_early": "soon"}, {"finished_erly": True}])
def test_a_doubtful_finish_is_refused(changes):
    with pytest.raises(BrokenRecord):
        read_record(example(**changes))


@pytest.mark.parametrize("step", [1, -1])
@pytest.mark.parametrize(("moves", "kept"), [(5, 1), (6, 1), (7, 2)])
def test_opening_a_record_loses_neither_a_finish_nor_moves_past_it(tmp_path, moves, kept, step):
    whole, folder = replace(read_record(EXAMPLE), id="one"), MatchFolder(Disk(tmp_path))
    finished = replace(whole, moves=whole.moves[:6], finished_early=True)
    for record in [finished, replace(whole, moves=whole.moves[:moves])][::step]:
        folder.adopt(record)
    records = [read_record(path.read_bytes()) for path in folder.path.iterdir()]
    assert (len(records), sum(record.finished_early for record in records)) == (kept, 1)
