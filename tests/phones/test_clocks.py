"""A phone's clock over each kind of link, on a clock of the test's own."""

from random import Random

import pytest

from game.phones.web.clocks import LEAST_PATIENCE, MOST_PATIENCE, PROBE_MS, PhoneClock
from tools.measure_phones.links import GOOD, JITTERY, LINKS, STALLING
from tools.percentile import percentile


class Page:
    """Probes as clock.js does. Its own clock is `behind` the table's."""

    def __init__(self, link, seed=1):
        self.link, self.rng, self.clock = LINKS[link], Random(seed), PhoneClock()
        self.time, self.behind, self.last = 5e6 + 1e5 * seed, 4_321_000.5, None

    def probe(self, milliseconds, report=lambda last: last, rest=PROBE_MS):
        end = self.time + milliseconds
        while self.time < end:
            arrived = self.time + self.link.up(self.time, self.rng)
            answer = self.clock.probe({"last": self.last and report(self.last)}, arrived)
            answered = arrived + self.link.down(arrived, self.rng)
            self.last = [self.time - self.behind, answer["arrived"], answered - self.behind]
            self.time = answered + rest
        return self

    def error(self, lie=0):
        """Of a touch about now, as the table believes it."""
        touch = self.time + self.rng.uniform(-PROBE_MS, 0)
        sent = touch + self.rng.uniform(5, 40)
        arrived = sent + self.link.up(sent, self.rng)
        return self.clock.touched(touch - self.behind - lie, arrived) - touch


@pytest.mark.parametrize(
    ("link", "p95"),
    [(GOOD, 0.2), (JITTERY, 1), (STALLING, 0.2), ("40 up, 5 down", 17.6), ("power saving", 25)],
)
def test_a_touch_is_put_on_the_tables_clock(link, p95):
    page = Page(link).probe(10_000)
    assert percentile([abs(page.probe(300).error()) for _ in range(300)], 0.95) < p95


def test_of_touches_10_ms_apart_the_earlier_is_dated_first():
    slow, quick = Page(JITTERY).probe(2000), Page(GOOD, 2).probe(2000)
    assert max(abs(slow.probe(200).error() - quick.probe(200).error()) for _ in range(500)) < 10


@pytest.mark.parametrize(
    ("link", "least", "most"),
    [(GOOD, 80, 80), (JITTERY, 110, 116), ("power saving", 80, 90), (STALLING, 220, 250)],
)
def test_the_wait_follows_the_link(link, least, most):
    assert least <= Page(link).probe(12_000).clock.patience() <= most


def test_the_wait_shrinks_again_when_the_link_mends():
    page = Page(STALLING).probe(12_000)
    page.link = LINKS[GOOD]
    assert page.probe(10_000).clock.patience() == LEAST_PATIENCE


@pytest.mark.parametrize(("link", "most"), [(GOOD, 72), (JITTERY, 106)])
def test_a_touch_dated_too_early_gains_little(link, most):
    page = Page(link).probe(10_000)
    assert min(page.probe(100).error(lie=5000) for _ in range(200)) > -most


def test_a_touch_from_the_future_counts_on_arrival():
    page = Page(GOOD).probe(1000)
    assert page.clock.touched(page.time - page.behind + 500, page.time) == page.time


def test_reports_of_slow_probes_are_checked_against_the_tables_own_clock():
    page = Page(GOOD)
    page.probe(10_000, lambda last: [last[0] - page.rng.uniform(0, 900), *last[1:]])
    assert page.clock.patience() == LEAST_PATIENCE


def test_a_page_that_also_dawdles_meets_the_limit():
    page = Page(GOOD)
    page.probe(60_000, lambda last: [last[0] - page.rng.uniform(0, 900), *last[1:]], rest=1000)
    assert page.clock.patience() == MOST_PATIENCE


@pytest.mark.parametrize("link", [GOOD, JITTERY])
@pytest.mark.parametrize("jump", [-600_000, -40, 40, 600_000])
def test_a_clock_that_has_jumped_is_synchronised_anew(link, jump):
    page = Page(link).probe(10_000)
    page.behind, page.last = page.behind + jump, None
    assert abs(page.probe(3000).error()) < 5


def test_the_first_probe_after_sleep_is_enough():
    page = Page(GOOD).probe(10_000)
    page.time, page.behind, page.last = page.time + 60_000, page.behind + 60_000, None
    assert abs(page.probe(PROBE_MS + 20).error()) < 2


def test_a_touch_that_an_outage_held_up_keeps_its_claim():
    page = Page(GOOD).probe(10_000)
    at, arrived = page.time - page.behind, page.time + 3000
    assert page.clock.claimed(at, arrived) == pytest.approx(page.time, abs=1)
    assert page.clock.touched(at, arrived) == arrived - page.clock.patience()


@pytest.mark.parametrize("last", [None, 3, "abc", [], [1, 2], [1, "2", 3], {"a": 1}, [[1], 2, 3]])
def test_without_a_usable_probe_a_touch_counts_on_arrival(last):
    clock = PhoneClock()
    assert clock.probe({"last": last}, 100) == {"arrived": 100}
    assert clock.touched(5, 200) == 200
