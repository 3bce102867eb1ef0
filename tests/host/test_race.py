from random import Random

import pytest

from game.games.snap.even_us_out import even_handicaps
from game.games.snap.race import Coming, Race
from game.games.snap.stats import RaceStats, RunnerUp
from game.games.snap.unwatched import play_out
from game.host.session import Session
from rules.errors import Illegal
from rules.match import Match
from rules.record import Player, Record
from rules.snap import GAME, CardTurned, WrongSlap
from tools.measure_snap import FAMILY, family_shares, new_session, play_people

PAIR = ("deal 5C 2B 8M / 5R 9F KM / 7C 3B 4R", "0 turn @1000", "1 turn @2000")


def seated(moves, bots=(None, None, None), seed=0, **options):
    players = tuple(Player("Someone", level) for level in bots)
    return Session(Match(GAME, Record(GAME.name, players, options, tuple(moves))), Random(seed))


def since(session, moves=PAIR):
    return list(session.match.record.moves[len(moves) :])


def turn_times(session):
    return [event.at for event in session.past_events(None) if isinstance(event, CardTurned)]


def test_seven_slaps_in_one_millisecond_go_to_the_first():
    session = seated(["deal 5C / 5R / 2B / 3B / 4B / 6B / 7B", *PAIR[1:]], [None] * 7)
    race = Race(session)
    for seat in (4, 0, 6, 2, 1, 5, 3):
        race.slap(seat, 2300)
    assert race.verdict.event.seat == 4
    assert race.verdict.runners_up == tuple(RunnerUp(s, 0, 300) for s in (0, 6, 2, 1, 5, 3))


def test_a_handicap_delays_the_slap_and_loses_the_race():
    session = seated(PAIR)
    race = Race(session)
    race.set_handicap(0, 300)
    assert (race.slap(0, 2250), race.slap(1, 2500)) == (2550, 2500)
    race.advance(2600)
    assert since(session) == ["0 handicap 300 @2000", "1 slap @2500", "0 slap @2550"]
    assert race.verdict.runners_up == (RunnerUp(0, 50, 250),)


def test_a_new_handicap_waits_for_the_slap_on_its_way():
    session = seated([*PAIR, "0 handicap 300 @2000"])
    race = Race(session)
    race.slap(0, 2250)
    race.set_handicap(0, 900)
    race.advance(2600)
    assert since(session)[1:] == ["0 slap @2550", "0 handicap 900 @2550"]
    with pytest.raises(Illegal):
        race.set_handicap(0, -1)


def test_no_card_is_turned_while_a_delayed_slap_is_on_its_way():
    session = seated([*PAIR, "0 handicap 900 @2000"])
    race = Race(session)
    race.request_turn(2600)
    race.slap(0, 2650)
    assert (race.coming, race.show_card(2800), race.next_wake()) == (None, False, 3550)
    race.advance(3550)
    assert session.state.scores == (4, 2, 3)


def test_a_card_counts_from_the_frame_that_shows_it():
    session = seated(PAIR)
    race = Race(session)
    assert not race.request_turn(2100, seat=0)
    assert race.request_turn(2100, seat=2)
    assert (race.coming, race.next_wake()) == (None, 2580)
    race.advance(2580)
    assert (race.coming, race.next_wake()) == (Coming(2, 2580, 2700), 2700)
    assert not race.show_card(2699)
    assert race.show_card(2716)
    assert since(session) == ["2 turn @2716"]


def test_a_slap_under_a_flying_card_meets_the_old_pile():
    session = seated(PAIR)
    race = Race(session)
    race.request_turn(2700)
    race.slap(1, 2810)
    assert (race.show_card(2820), session.state.scores) == (False, (2, 4, 3))


def test_a_press_handed_over_late_keeps_the_record_in_order():
    session = seated(PAIR)
    race = Race(session)
    race.request_turn(2700)
    race.show_card(2820)
    race.slap(1, 2818)
    assert (since(session)[-1], session.state.scores) == ("1 slap @2820", (2, 5, 2))


@pytest.mark.parametrize(
    ("options", "times"),
    [
        ({}, [5000, 8000]),
        ({"pace": 200}, [8000]),
        ({"turning": "automatic"}, [3000, 4000, 5000, 6000, 7000, 8000]),
    ],
)
def test_s13_cards_turn_themselves(options, times):
    session = seated(PAIR, **options)
    Race(session, watched=False).advance(8000)
    assert turn_times(session)[2:] == times


def test_s13_a_verdict_shows_for_a_second():
    session = seated(PAIR)
    race = Race(session, watched=False)
    race.slap(1, 2400)
    race.request_turn(2401)
    race.advance(3519)
    assert race.verdict is not None
    race.advance(3520)
    assert (race.verdict, since(session)[-1]) == (None, "1 turn @3520")


def test_s13_nobody_can_bury_a_snap_before_the_slowest_bot_has_had_time():
    for seed in range(30):
        session = seated(PAIR, (None, "easy", None), seed)
        race = Race(session, watched=False)
        race.request_turn(2001)
        press = race.bots.next_press()
        race.advance(5200)
        assert since(session)[0] == (f"1 slap @{press[1]}" if press else "2 turn @5145")


def test_bots_and_people_are_merged_by_time():
    for early, winner in ((1, 0), (-1, 1)):
        race = Race(seated(PAIR, (None, "hard", None)))
        _, press = race.bots.next_press()
        race.slap(0, press - early)
        race.advance(press + 1)
        assert race.verdict.event.seat == winner
        assert [(up.seat, up.behind) for up in race.verdict.runners_up] == [(1 - winner, 1)]


def test_hammering_never_moves_a_bots_deadline():
    moves = [
        "deal 2C / 2R 5C 3B / 5F 9B",
        *PAIR[1:],
        "1 slap @2300",
        "1 turn @4000",
        "2 turn @5000",
    ]
    session = seated(moves, (None, None, "hard"))
    race = Race(session)
    _, press = race.bots.next_press()
    for at in range(5001, press + 1):
        race.request_turn(at)
        race.slap(0, at)
    assert since(session, moves)[:2] == ["0 slap @5001", f"2 slap @{press}"]


def test_hammering_with_a_handicap_cannot_hold_up_the_cards():
    session = seated([PAIR[0], "0 handicap 500 @0"], turning="automatic")
    race = Race(session, watched=False)
    for at in range(0, 3500, 50):
        race.slap(0, at)
    assert len(turn_times(session)) >= 2


def test_after_fifty_rematches_a_bot_is_as_slow_as_ever():
    for seed in range(50):
        session = new_session(("medium", "medium"), {"time_limit": 40}, seed)
        play_out(session)
        for player in RaceStats(2, session.past_events(None)).players:
            assert all(510 <= time < 1445 for time in player.reactions)


def test_a_slap_on_its_way_is_lost_at_the_time_limit():
    session = seated([*PAIR, "0 handicap 900 @2000"], time_limit=3)
    race = Race(session)
    race.slap(0, 2400)
    race.advance(9000)
    assert (since(session)[1:], session.state.winners) == (["time-up @3000"], (2,))
    assert (race.next_wake(), race.slap(1, 9001), race.delayed) == (None, None, [])


def test_s11_the_reshuffle_comes_at_its_deadline():
    session = seated(["deal 5C / 9R", *PAIR[1:]], (None, None))
    race = Race(session)
    assert race.next_wake() == 5000
    race.advance(5000)
    assert (session.state.scores, session.state.view(None).now) == ((1, 1), 5000)


def test_a_resumed_match_keeps_its_clock_verdict_and_figures():
    moves = [*PAIR, "1 slap @2400", "0 slap @2470", "1 turn @4000", "2 turn @5000", "0 slap @5600"]
    session = seated(moves)
    race = Race(session)
    assert (session.clock.now(), race.frozen_until) == (5600, 6600)
    assert isinstance(race.verdict.event, WrongSlap)
    figures = [(p.snaps, p.wrong_slaps, p.best_reaction) for p in race.stats.players]
    assert figures == [(0, 1, 470), (1, 0, 400), (0, 0, None)]
    assert [player.beaten for player in race.stats.players] == [1, 0, 0]
    assert (race.stats.held[0], race.stats.held[-1]) == ((0, (3, 3, 3)), (5600, (2, 4, 3)))


def test_evening_out_starts_from_known_reactions():
    session = seated([], (None, None), even_us_out=True)
    race = Race(session, {0: 500, 1: 1200})
    race.advance(0)
    assert (session.state.view(None).handicaps, race.pace.showing) == ((700, 0), 1920)


def test_evening_out_measures_the_losers_too():
    session = seated([*PAIR, "0 slap @2500", "1 slap @3000"], even_us_out=True)
    Race(session, watched=False).advance(9000)
    assert session.state.view(None).handicaps == (470, 0, 0)


def test_only_a_timed_match_holds_back_the_leader():
    deal = ["deal 2C 3C 4C / 5C"]
    for options, delays in (({}, {0: 0, 1: 0}), ({"time_limit": 60}, {0: 300, 1: 0})):
        view = seated(deal, (None, None), **options).state.view(None)
        assert even_handicaps([1000, 1000], view) == delays


def test_a_windfall_is_paid_back_only_while_it_is_a_lead():
    view = seated(["deal 2C 3C 4C / 5C"], (None, None), time_limit=60).state.view(None)
    assert even_handicaps([1000, 1000], view, {0: 1}) == {0: 1300, 1: 0}
    assert even_handicaps([1000, 1000], view, {1: 9}) == {0: 300, 1: 0}


def test_a_wrong_slap_at_a_covered_snap_is_measured_but_is_no_best_reaction():
    race = Race(seated([*PAIR, "2 turn @3000", "0 slap @3900"]))
    late = race.stats.players[0]
    assert (late.wrong_slaps, late.reactions) == (1, [1900])
    assert (late.best_reaction, late.median_reaction) == (None, None)


def test_evening_out_lets_the_slowest_win():
    assert family_shares({"time_limit": 180}, 8)[0] == 1
    assert min(family_shares({"time_limit": 180, "even_us_out": True}, 30)) > 0.15


def test_the_record_of_a_race_replays():
    session = new_session([None] * 3, {"even_us_out": True, "time_limit": 400}, 5)
    play_people(session, FAMILY)
    assert Match(GAME, session.match.record).state.view(None) == session.state.view(None)


@pytest.mark.parametrize("levels", [("hard", "easy"), ("random",) * 7])
def test_bots_finish_without_a_time_limit(levels):
    session = new_session(levels, {}, 1)
    play_out(session)
    assert max(session.state.scores) == 74


def test_a_match_that_nobody_can_win_is_given_up(monkeypatch):
    monkeypatch.setattr("game.games.snap.unwatched.PATIENCE", 20)
    with pytest.raises(Illegal, match="snap-unwinnable"):
        play_out(seated(["deal 2C 9C / 4R KR / 7F QF"], ("hard",) * 3, combinations=["pair"]))


def test_a_pause_gives_no_bot_a_slap_and_costs_no_time():
    wall = [0.0]
    record = seated(PAIR, (None, "hard", None)).match.record
    session = Session(Match(GAME, record), Random(0), lambda: wall[0])
    race = Race(session)
    session.clock.resume()
    wall[0] += 150
    session.clock.pause()
    wall[0] += 5000
    session.clock.resume()
    race.advance(session.clock.now())
    race.slap(0, session.clock.at(wall[0] + 50))
    assert since(session) == ["0 slap @2200"]


def test_a_rematch_inherits_no_slap():
    first = Race(seated([*PAIR, "0 handicap 900 @2000"], (None, "hard", None)))
    first.slap(0, 2200)
    assert first.delayed and first.bots.next_press()
    session = seated(PAIR[:1], (None, "hard", None))
    Race(session).advance(3500)
    assert since(session, PAIR[:1]) == []
