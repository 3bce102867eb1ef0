from itertools import permutations
from random import Random

import pytest

from game.games.snap.director import Race
from game.games.snap.handicaps import even_handicaps
from game.games.snap.stats import RaceStats, RunnerUp
from game.games.snap.view import Coming, Request
from game.host.director import Audience
from game.host.session import Session
from rules.errors import Illegal
from rules.match import Match
from rules.record import Player, Record
from rules.snap import GAME, CardTurned, Handicap, Slap, Turn, WrongSlap
from rules.snap.bots import LEVELS
from tools.measure_snap import FAMILY, family_shares, new_race, play_people

PAIR = ("deal 5C 2B 8M / 5R 9F KM / 7C 3B 4R", "0 turn @1000", "1 turn @2000")


class Seated(Race):
    """A race on a clock that the test winds, whose source reads the match time."""

    def __init__(self, moves=PAIR, bots=(None, None, None), seed=0, watched=True, **options):
        players = tuple(Player("Someone", level) for level in bots)
        match = Match(GAME, Record(GAME.name, players, options, tuple(moves)))
        self.wall = match.state.now
        super().__init__(
            Session(match, Random(seed), lambda: self.wall), Audience() if watched else None
        )
        self.clock.resume()
        self.ports, self.onlooker = self.seating.ports, self.seating.onlooker

    def press(self, seat, request, at):
        self.wall = max(self.wall, at)
        self.ports[seat].act(request, self.ports[seat].revision, at)
        self.advance(at)

    def slap(self, seat, at):
        self.press(seat, Request.SLAP, at)

    def turn(self, at):
        self.press(self.seen.turn, Request.TURN, at)

    @property
    def seen(self):
        return self.onlooker.view


def since(race, moves=PAIR):
    return list(race.record.moves[len(moves) :])


def turn_times(race):
    return [event.at for event in race.onlooker.past_events() if isinstance(event, CardTurned)]


def stats_of(race):
    return RaceStats(len(race.seating.players), race.seating.onlooker.past_events())


def test_seven_slaps_in_one_millisecond_go_to_the_first():
    race = Seated(["deal 5C / 5R / 2B / 3B / 4B / 6B / 7B", *PAIR[1:]], [None] * 7)
    for seat in (4, 0, 6, 2, 1, 5, 3):
        race.slap(seat, 2300)
    assert race.seen.verdict.event.seat == 4
    assert race.seen.verdict.runners_up == tuple(RunnerUp(s, 0, 300) for s in (0, 6, 2, 1, 5, 3))


@pytest.mark.parametrize("arrivals", list(permutations(range(3))))
def test_slaps_that_answer_one_prompt_are_all_judged_by_their_stamps(arrivals):
    race, stamps = Seated(), (2340, 2310, 2325)
    prompts = [port.prompt for port in race.ports]
    race.wall = 2400
    for seat in arrivals:
        race.ports[seat].act(Request.SLAP, prompts[seat].revision, stamps[seat])
    race.advance(2400)
    verdict = race.seen.verdict
    assert (verdict.event.seat, verdict.event.reaction) == (1, 310)
    assert verdict.runners_up == (RunnerUp(2, 15, 325), RunnerUp(0, 30, 340))


def test_a_prompt_outlasts_slaps_and_cards_but_not_its_holder_or_the_match():
    race = Seated(watched=False, time_limit=9)
    before = [port.revision for port in race.ports]
    race.slap(1, 2300)
    race.turn(2400)
    race.advance(4000)
    assert since(race) == ["1 slap @2300", "1 turn @3420"]
    assert [port.revision for port in race.ports] == before
    newcomer = race.seating.hand_over(0, Player("Newcomer"), remote=True)
    with pytest.raises(Illegal, match="prompt-gone"):
        newcomer.act(Request.SLAP, before[0])
    assert race.ports[2].revision == before[2]
    race.advance(9000)
    with pytest.raises(Illegal, match="prompt-gone"):
        race.ports[2].act(Request.SLAP, before[2])


@pytest.mark.parametrize("move", [Slap(2, 2101), Turn(2, 2001), Handicap(2, 0, 2000), "slap"])
def test_a_port_takes_no_move_with_a_time_of_its_own(move):
    race = Seated()
    with pytest.raises(Illegal, match="snap-not-a-press"):
        race.ports[2].act(move, race.ports[2].revision)
    race.advance(2500)
    assert since(race) == []


def test_a_stamp_from_the_future_counts_as_now():
    race = Seated()
    race.wall = 2300
    race.ports[0].act(Request.SLAP, race.ports[0].revision, 99_000)
    race.advance(2300)
    assert since(race) == ["0 slap @2300"]


def test_a_port_shows_the_same_of_a_snap_as_of_any_other_pile():
    def shown(deal):
        race = Seated([deal, *PAIR[1:], "1 handicap 900 @2000"], (None, "hard", None))
        race.advance(2800)
        snapshot = race.ports[0].snapshot()
        return repr(snapshot._replace(view=snapshot.view._replace(pile=()))), race.next_wake()

    (snap, landing), (other, wake) = shown(PAIR[0]), shown(PAIR[0].replace("5R", "QR"))
    assert landing < wake
    assert snap == other


def test_a_handicap_delays_the_slap_and_loses_the_race():
    race = Seated()
    race.set_handicap(0, 300)
    race.slap(0, 2250)
    assert (race.seen.delayed, race.next_wake()) == ((0,), 2550)
    race.slap(1, 2500)
    race.advance(2600)
    assert since(race) == ["0 handicap 300 @2000", "1 slap @2500", "0 slap @2550"]
    assert race.seen.verdict.runners_up == (RunnerUp(0, 50, 250),)


def test_a_new_handicap_waits_for_the_slap_on_its_way():
    race = Seated([*PAIR, "0 handicap 300 @2000"])
    race.slap(0, 2250)
    race.set_handicap(0, 900)
    race.advance(2600)
    assert since(race)[1:] == ["0 slap @2550", "0 handicap 900 @2550"]
    with pytest.raises(Illegal):
        race.set_handicap(0, -1)


def test_no_card_is_turned_while_a_delayed_slap_is_on_its_way():
    race = Seated([*PAIR, "0 handicap 900 @2000"])
    race.turn(2600)
    race.slap(0, 2650)
    assert (race.seen.coming, race.show_card(2800), race.next_wake()) == (None, False, 3550)
    race.advance(3550)
    assert race.seen.held == (4, 2, 3)


def test_a_card_counts_from_the_frame_that_shows_it():
    race = Seated()
    assert [Request.TURN in port.prompt.offers for port in race.ports] == [False, False, True]
    with pytest.raises(Illegal, match="not-your-turn"):
        race.press(0, Request.TURN, 2100)
    race.press(2, Request.TURN, 2100)
    assert (race.seen.coming, race.next_wake()) == (None, 2580)
    race.advance(2580)
    assert (race.seen.coming, race.next_wake()) == (Coming(2, 2580, 2700), 2700)
    assert not race.show_card(2699)
    assert race.show_card(2716)
    assert since(race) == ["2 turn @2716"]


@pytest.mark.parametrize(("level", "turned"), [("hard", [2700]), (None, [])])
def test_only_a_bots_card_can_be_hurried(level, turned):
    race = Seated([PAIR[0].replace("5R", "QR"), *PAIR[1:]], (None, None, level), watched=False)
    race.hurry()
    race.advance(2900)
    assert turn_times(race)[2:] == turned


def test_a_slap_under_a_flying_card_meets_the_old_pile():
    race = Seated()
    race.turn(2700)
    race.slap(1, 2810)
    assert (race.show_card(2820), race.seen.held) == (False, (2, 4, 3))


def test_a_press_handed_over_late_keeps_the_record_in_order():
    race = Seated()
    race.turn(2700)
    race.show_card(2820)
    race.slap(1, 2818)
    assert (since(race)[-1], race.seen.held) == ("1 slap @2820", (2, 5, 2))


@pytest.mark.parametrize(
    ("options", "times"),
    [
        ({}, [5000, 8000]),
        ({"pace": 200}, [8000]),
        ({"turning": "automatic"}, [3000, 4000, 5000, 6000, 7000, 8000]),
    ],
)
def test_s13_cards_turn_themselves(options, times):
    race = Seated(watched=False, **options)
    race.advance(8000)
    assert turn_times(race)[2:] == times


def test_s13_a_verdict_shows_for_a_second():
    race = Seated(watched=False)
    race.slap(1, 2400)
    race.turn(2401)
    race.advance(3519)
    assert race.seen.verdict is not None
    race.advance(3520)
    assert (race.seen.verdict, since(race)[-1]) == (None, "1 turn @3520")


def test_bots_and_people_are_merged_by_time():
    for early, winner in ((1, 0), (-1, 1)):
        race = Seated(PAIR, (None, "hard", None))
        press = race.next_wake()
        race.slap(0, press - early)
        race.advance(press + 1)
        verdict = race.seen.verdict
        assert verdict.event.seat == winner
        assert [(up.seat, up.behind) for up in verdict.runners_up] == [(1 - winner, 1)]


def test_a_person_who_takes_a_bots_seat_does_not_inherit_its_slap():
    race = Seated(PAIR, (None, "hard", None))
    assert race.next_wake() < 3000
    race.seating.hand_over(1, Player("Newcomer"))
    race.advance(3000)
    assert since(race) == []


def test_hammering_never_moves_a_bots_deadline():
    moves = ["deal 2C / 2R 5C 3B / 5F 9B", *PAIR[1:], "1 slap @2300"]
    moves += ["1 turn @4000", "2 turn @5000"]
    race = Seated(moves, (None, None, "hard"))
    press = race.next_wake()
    for at in range(5001, press + 1):
        race.turn(at)
        race.slap(0, at)
    assert since(race, moves)[:2] == ["0 slap @5001", f"2 slap @{press}"]


def test_hammering_with_a_handicap_cannot_hold_up_the_cards():
    race = Seated([PAIR[0], "0 handicap 500 @0"], watched=False, turning="automatic")
    for at in range(0, 3500, 50):
        race.slap(0, at)
    assert len(turn_times(race)) >= 2


def test_after_fifty_rematches_a_bot_is_as_slow_as_ever():
    for seed in range(50):
        race = new_race(("medium", "medium"), {"time_limit": 40}, Random(seed), seed)
        race.run_until_needed()
        for player in stats_of(race).players:
            assert all(510 <= time < 1445 for time in player.reactions)


def test_a_slap_on_its_way_is_lost_at_the_time_limit():
    race = Seated([*PAIR, "0 handicap 900 @2000"], time_limit=3)
    race.slap(0, 2400)
    race.advance(9000)
    assert (since(race)[1:], race.seen.winners) == (["time-up @3000"], (2,))
    assert (race.next_wake(), race.seen.delayed) == (None, ())
    with pytest.raises(Illegal, match="match-over"):
        race.slap(1, 9001)


def test_s11_the_reshuffle_comes_at_its_deadline():
    race = Seated(["deal 5C / 9R", *PAIR[1:]], (None, None))
    assert race.next_wake() == 5000
    race.advance(5000)
    assert (race.seen.held, race.seen.now) == ((1, 1), 5000)


def test_a_resumed_match_keeps_its_clock_verdict_and_figures():
    moves = [*PAIR, "1 slap @2400", "0 slap @2470", "1 turn @4000", "2 turn @5000", "0 slap @5600"]
    race = Seated(moves, turning="automatic")
    assert (race.clock.now(), race.next_wake()) == (5600, 6600)
    assert isinstance(race.seen.verdict.event, WrongSlap)
    stats = stats_of(race)
    figures = [(p.snaps, p.wrong_slaps, p.best_reaction) for p in stats.players]
    assert figures == [(0, 1, 470), (1, 0, 400), (0, 0, None)]
    assert [player.beaten for player in stats.players] == [1, 0, 0]
    assert (stats.held[0], stats.held[-1]) == ((0, (3, 3, 3)), (5600, (2, 4, 3)))


def test_evening_out_starts_from_known_reactions():
    race = Seated([], (None, None), watched=False, even_us_out=True)
    race.handicapper.known = {0: 500, 1: 1200}
    race.advance(0)
    assert race.seen.handicaps == (700, 0)
    for at in range(0, 4000, 100):
        race.turn(at)
    *_, second, third = turn_times(race)
    assert third - second == 1920


def test_evening_out_measures_the_losers_too():
    race = Seated([*PAIR, "0 slap @2500", "1 slap @3000"], watched=False, even_us_out=True)
    race.advance(9000)
    assert race.seen.handicaps == (470, 0, 0)


def test_only_a_timed_match_holds_back_the_leader():
    deal = ["deal 2C 3C 4C / 5C"]
    for options, delays in (({}, {0: 0, 1: 0}), ({"time_limit": 60}, {0: 300, 1: 0})):
        assert even_handicaps([1000, 1000], Seated(deal, (None, None), **options).seen) == delays


def test_a_windfall_is_paid_back_only_while_it_is_a_lead():
    view = Seated(["deal 2C 3C 4C / 5C"], (None, None), time_limit=60).seen
    assert even_handicaps([1000, 1000], view, {0: 1}) == {0: 1300, 1: 0}
    assert even_handicaps([1000, 1000], view, {1: 9}) == {0: 300, 1: 0}


def test_a_wrong_slap_at_a_covered_snap_is_measured_but_is_no_best_reaction():
    late = stats_of(Seated([*PAIR, "2 turn @3000", "0 slap @3900"])).players[0]
    assert (late.wrong_slaps, late.reactions) == (1, [1900])
    assert late.best_reaction is None


def test_evening_out_lets_the_slowest_win():
    assert family_shares({"time_limit": 180}, 8)[0] == 1
    assert min(family_shares({"time_limit": 180, "even_us_out": True}, 30)) > 0.15


def test_the_record_of_a_race_replays():
    rng = Random(5)
    race = new_race([None] * 3, {"even_us_out": True, "time_limit": 400}, rng, 5)
    play_people(race, FAMILY, rng)
    replayed, seen = vars(Match(GAME, race.record).state.view(None)), race.seating.onlooker.view
    assert replayed.keys() - seen._fields == {"snappable"}
    assert all(getattr(seen, name, value) == value for name, value in replayed.items())


@pytest.mark.parametrize("levels", [("hard", "easy"), ("random",) * 7])
def test_bots_finish_without_a_time_limit(levels):
    race = new_race(levels, {}, Random(1), 1)
    race.run_until_needed()
    assert max(race.seating.onlooker.view.held) == 74


def test_a_match_that_nobody_can_win_is_given_up(monkeypatch):
    monkeypatch.setattr("game.games.snap.director.PATIENCE", 20)
    deal = ["deal 2C 9C / 4R KR / 7F QF"]
    with pytest.raises(Illegal, match="snap-unwinnable"):
        Seated(deal, ("hard",) * 3, watched=False, combinations=["pair"]).run_until_needed()


def test_a_pause_gives_no_bot_a_slap_and_costs_no_time():
    race = Seated(PAIR, (None, "hard", None))
    race.wall += 150
    race.clock.pause()
    race.wall += 5000
    race.clock.resume()
    race.advance(race.clock.now())
    race.wall += 50
    race.ports[0].act(Request.SLAP, race.ports[0].revision, race.wall)
    race.advance(race.clock.now())
    assert since(race) == ["0 slap @2200"]


def test_a_rematch_inherits_no_slap():
    first = Seated([*PAIR, "0 handicap 900 @2000"], (None, "hard", None))
    first.slap(0, 2200)
    assert first.seen.delayed and first.next_wake() < 3100
    race = Seated(PAIR[:1], (None, "hard", None))
    race.advance(3500)
    assert since(race, PAIR[:1]) == []


def test_a_bot_that_stands_in_and_the_person_are_measured_apart():
    race = Seated(["deal 5C 2B 2M / 5R 2F 2C / 2R 5F 5B", *PAIR[1:], "0 slap @2100"])
    person = race.seating.players[0]
    race.seating.hand_over(0, Player("Someone", "hard"))
    assert race.handicapper.usual_reaction(0) == LEVELS["hard"].typical
    for race.wall in range(2100, 40_000, 50):
        race.show_card(race.clock.now())
    assert len(race.stats().players[0].reactions) > 1
    race.seating.hand_over(0, person)
    resumed = Race(Session(Match(GAME, race.record), Random(0)))
    for each in (race, resumed):
        assert (each.handicapper.own_reactions(0), each.handicapper.usual_reaction(0)) == (
            [100],
            100,
        )
