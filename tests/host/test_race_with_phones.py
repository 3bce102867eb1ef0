"""The race's director, when slaps take time to arrive."""

import json
from random import Random

import pytest

from game.games.snap.late import CardShown, PawDown, SlapLost, Touch
from game.games.snap.stats import RunnerUp
from game.host.clock import MatchClock
from rules.catalog import open_match
from rules.errors import Illegal
from rules.record import Player
from rules.record_file import read_record, write_record
from rules.snap import Snapped, WrongSlap
from tests.host.test_race import PAIR, Seated, since

LAG = 150
NO_SNAP = ("deal 5C 2B 8M / 9F 5R KM / 9C 3B 4R", *PAIR[1:])
"""The third card makes a pair."""


class WithPhones(Seated):
    """Seats 0 and 1 are on phones."""

    def __init__(self, *args, **options):
        super().__init__(*args, **options)
        for seat in (0, 1):
            self.seating.hand_over(seat, self.seating.players[seat], remote=True)
        self.audience.lag = LAG
        self.heard = []
        self.onlooker.subscribe(self.heard.append)

    def run_to(self, time, *, cards=True):
        """As a window does, with a frame each millisecond."""
        while self.wall < time:
            self.wall += 1
            (self.show_card if cards else self.advance)(self.clock.now())

    def touch(self, seat, at, arrives, doubted=0):
        self.run_to(arrives)
        self.ports[seat].act(Touch(doubted), self.ports[seat].revision, at)
        self.advance(self.clock.now())

    def key(self, seat, at):
        self.run_to(at)
        self.slap(seat, at)

    def told(self, *kinds):
        return [event for event in self.heard if isinstance(event, kinds)]


def test_the_earlier_touch_wins_though_it_arrives_last():
    race = WithPhones()
    race.touch(1, 2410, 2415)
    race.key(2, 2420)
    race.touch(0, 2400, 2540)
    assert race.told(PawDown) == [PawDown(seat, reaches=True) for seat in (1, 2, 0)]
    race.run_to(2400 + LAG - 1)
    assert since(race) == []
    race.run_to(2420 + LAG)
    assert since(race) == ["0 slap @2400", "1 slap @2410", "2 slap @2420"]
    assert race.seen.verdict.runners_up == (RunnerUp(1, 10, 410), RunnerUp(2, 20, 420))


def test_a_bot_waits_for_the_phones_too():
    alone = Seated(bots=(None, None, "hard"))
    alone.advance(2990)
    at = alone.seen.verdict.event.at
    race = WithPhones(bots=(None, None, "hard"))
    race.touch(0, at - 1, at + 100)
    assert race.told(PawDown)[0] == PawDown(2, reaches=True)
    race.run_to(at + LAG)
    assert since(race) == [f"0 slap @{at - 1}", f"2 slap @{at}"]


def test_a_card_shows_at_once_and_becomes_a_move_after_the_wait():
    race = WithPhones(turning="automatic")
    race.run_to(3000)
    assert (len(race.seen.pile), race.seen.turn, since(race)) == (3, 0, [])
    race.run_to(3000 + LAG)
    assert since(race) == ["2 turn @3000"]


def test_a_card_that_showed_after_the_touch_goes_back():
    race = WithPhones(turning="automatic")
    race.touch(0, 2990, 3100)
    assert race.told(CardShown)
    race.run_to(3400)
    assert since(race) == ["0 slap @2990"]
    assert (race.seen.held, race.seen.pile) == ((4, 2, 3), ())


def test_a_harmless_slap_from_before_a_card_leaves_it_lying():
    race = WithPhones(PAIR[:2], turning="automatic")
    race.touch(0, 1990, 2100)
    race.run_to(2300)
    assert since(race, PAIR[:2]) == ["0 slap @1990", "1 turn @2000"]


@pytest.mark.parametrize("arrives", range(2900, 6000, 70))
@pytest.mark.parametrize("bounded", [False, True])
def test_a_right_slap_never_turns_wrong_on_its_way(arrives, bounded):
    race = WithPhones(turning="automatic", grace_ms=0)
    believed = max(2900, arrives - LAG) if bounded else 2900
    race.touch(0, believed, arrives, doubted=believed - 2900)
    race.run_to(arrives + LAG)
    (outcome,) = race.told(Snapped, WrongSlap, SlapLost)
    assert not isinstance(outcome, WrongSlap)
    assert isinstance(outcome, Snapped) or arrives > 3000 + LAG


def test_a_late_slap_cannot_win_a_snap_that_showed_after_the_touch():
    race = WithPhones(NO_SNAP, turning="automatic")
    race.touch(0, 3400, 3400 + LAG, doubted=900)
    assert race.seen.options.find(race.seen.pile)
    assert (race.told(SlapLost), since(race)) == ([SlapLost(0)], ["2 turn @3000"])


def test_claiming_too_early_a_time_does_not_excuse_a_wrong_slap():
    race = WithPhones(NO_SNAP)
    race.touch(0, 2500, 2500 + LAG, doubted=200)
    assert [event.at for event in race.told(WrongSlap)] == [2500]


def test_a_slap_that_arrives_after_the_verdict_changes_nothing():
    race = WithPhones()
    race.key(2, 2420)
    race.touch(0, 2400, 2800)
    assert (since(race), race.told(SlapLost)) == (["2 slap @2420"], [SlapLost(0)])


def test_a_handicap_counts_from_the_touch():
    race = WithPhones((*PAIR, "0 handicap 200 @2000"))
    race.touch(0, 2300, 2440)
    race.key(2, 2501)
    race.run_to(2700)
    assert since(race)[1:] == ["0 slap @2500", "2 slap @2501"]


@pytest.mark.parametrize(("at", "moves"), [(2989, ["0 slap @2989"]), (2990, [])])
def test_the_time_limit_goes_by_the_touch_and_no_card_shows_after_it(at, moves):
    race = WithPhones(time_limit=2.99, turning="automatic")
    race.touch(0, at, 3100)
    race.run_to(3200)
    assert (since(race), race.told(CardShown)) == ([*moves, "time-up @2990"], [])


def test_a_reshuffle_waits_for_a_slap_from_before_it():
    last_cards = ("deal 5C / 5R / 5F", *PAIR[1:], "2 turn @3000")
    race = WithPhones(last_cards)
    race.touch(0, 5990, 6100)
    race.run_to(6200)
    assert since(race, last_cards) == ["0 slap @5990"]


def test_a_touch_before_a_pause_counts_and_one_in_it_does_not():
    race = WithPhones()
    race.key(2, 2410)
    race.clock.pause()
    race.touch(0, 2400, 2450)
    race.wall = 9000
    race.clock.resume()
    with pytest.raises(Illegal, match="snap-resting"):
        race.touch(1, 8990, 9020)
    race.run_to(9000 + LAG)
    assert since(race) == ["0 slap @2400", "2 slap @2410"]


def test_the_match_clock_looks_back_past_its_stops():
    wall = [100]
    clock = MatchClock(lambda: wall[0])
    clock.resume()
    for began, ended, brief in (200, 230, True), (300, 500, False):
        wall[0] = began
        clock.pause(brief=brief)
        assert clock.resting is not brief
        wall[0] = ended
        clock.resume()
    times = {90: None, 190: 90, 215: 100, 240: 110, 299: 169, 400: None, 510: 180}
    assert {stamp: clock.looking_back(stamp) for stamp in times} == times


def test_what_waits_is_settled_when_the_last_phone_leaves():
    race = WithPhones(turning="automatic")
    race.run_to(3005)
    race.touch(0, 2999, 3010)
    race.seating.hand_over(0, Player("Bear", "easy"))
    race.audience.lag = 0
    race.run_to(3011)
    assert since(race) == ["0 slap @2999"]


@pytest.mark.parametrize(
    ("listed", "seats"), [([2, 0, 0, 9, "x"], (0, 2)), ("all", ()), (None, ())]
)
def test_a_record_keeps_only_real_seats_as_phones(listed, seats):
    record = WithPhones().record
    assert read_record(write_record(record)).phones == (0, 1)
    edited = json.loads(write_record(record)) | {"phones": listed}
    assert read_record(json.dumps(edited)).phones == seats
    assert "phones" not in write_record(Seated().record)


def played(seed, delay):
    """The same touches whatever the `delay`, at times that do not depend on the match."""
    race = WithPhones((), (None, None, None, "medium"), seed, time_limit=25, turning="automatic")
    rng, presses = Random(seed), []
    for moment in sorted(rng.sample(range(1000, 25_000, 100), 25)):
        for seat, after in zip(range(3), rng.sample(range(90), 3), strict=True):
            at = moment + after
            presses.append((at + (delay() if seat < 2 else 0), seat, at))
    for arrives, seat, at in sorted(presses):
        race.run_to(arrives)
        if not race.over:
            race.touch(seat, at, arrives) if seat < 2 else race.key(seat, at)
    race.run_to(25_000 + LAG)
    assert open_match(read_record(write_record(race.record))).state.over
    return race, {f"{seat} slap @{at}" for _arrives, seat, at in presses}


@pytest.mark.parametrize("seed", range(4))
def test_within_the_wait_each_slap_is_recorded_at_its_touch(seed):
    rng = Random(seed)
    race, touches = played(seed, lambda: rng.randrange(LAG))
    slaps = {move for move in race.record.moves if move[:6] in ("0 slap", "1 slap", "2 slap")}
    assert len(slaps) > 40
    assert slaps <= touches
    assert not race.told(SlapLost)


@pytest.mark.parametrize("seed", range(4))
def test_however_late_slaps_come_the_record_is_valid(seed):
    rng = Random(seed)
    race, _touches = played(seed, lambda: rng.randrange(1500))
    assert race.told(SlapLost)
