"""The script of the measurement, which runs between the real app's frames."""

from collections.abc import Callable, Generator, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from game.desktop.phone_switch import PhoneSwitch
from game.games.snap.late import SlapLost
from game.phones.web.clocks import now
from rules.protocol import Event
from rules.snap import SlapIgnored, Snapped, WrongSlap
from tools.measure_phones.links import GOOD, JITTERY, LINKS, STALLING, proxies
from tools.measure_phones.players import Players
from tools.measure_slaps import KEYS, PROBE, RACES_A_MATCH, Bench, Figures, WatchedTable
from tools.race_start import getting_ready
from tools.screens.snap import ANY_TWO_CARDS
from tools.x_keys import Typist

SLOW, QUICK, KEY = 0, 1, 2
"""The seats in a race."""
PAIRINGS = ((SLOW, QUICK), (SLOW, KEY), (QUICK, SLOW), (KEY, SLOW))
APART, KEY_TOLERANCE = 10, 1
NOTICE_MS, GIVE_UP_MS = 20, 3000


class Plan(NamedTuple):
    races: int
    touches: int
    """On each link."""
    seconds: float
    """Of a match with seven phones, and of one without."""


@dataclass
class Results:
    won: list[bool] = field(default_factory=list)
    """For each race, whether the earlier won."""
    rerun: int = 0
    """Races whose key did not go out on time."""
    not_counted: int = 0
    wrong: int = 0
    links: dict[str, Figures] = field(default_factory=dict)
    matches: dict[int, Figures] = field(default_factory=dict)
    """By the number of phones."""


class PhoneBench(Bench):
    def __init__(self, home: Path, typist: Typist, players: Players, plan: Plan) -> None:
        super().__init__(home, typist, plan.races, plan.seconds, PhoneSwitch(["127.0.0.1"], 0))
        self.results = Results()
        self._players, self._touches = players, plan.touches
        self._hub = self.context.phones.turn_on()
        self._outcomes: list[Event] = []

    def step(self, paint: bool = True) -> bool:
        if self._hub.missed:
            raise TimeoutError("a phone has gone quiet, and the table would wait for ever")
        return super().step(paint)

    def _run(self, races: int, seconds: float) -> Iterator[None]:
        link = self._hub.link
        with proxies(int(link.address.partition(":")[2])) as ports:
            self._urls = {
                name: link.url.replace(link.address, f"127.0.0.1:{port}")
                for name, port in ports.items()
            }
            yield from self._race(races)
            for name in LINKS:
                yield from self._time_verdicts(name)
        for phones in (0, len(KEYS)):
            yield from self._play(phones, seconds)

    def _race(self, races: int) -> Iterator[None]:
        results, table = self.results, self._new_match()
        yield from self._open(SLOW, JITTERY)
        yield from self._open(QUICK, GOOD)
        yield from _wait(2000)
        for attempt in range(1, 2 * races + 20):
            if len(results.won) == races:
                break
            if attempt % RACES_A_MATCH == 0:
                table = self._new_match()
            yield from self._hurry_to_a_snap(table)
            first, second = PAIRINGS[len(results.won) % len(PAIRINGS)]
            start = now() + NOTICE_MS + self._rng.uniform(0, 1000 / 60)
            times = yield from self._slap({first: start, second: start + APART})
            if abs(times[second] - times[first] - APART) > KEY_TOLERANCE:
                results.rerun += 1
            else:
                winners = [it.seat for it in self._outcomes if isinstance(it, Snapped)]
                results.won.append(winners == [first])
        yield from self._close(SLOW)
        yield from self._close(QUICK)

    def _time_verdicts(self, link: str) -> Iterator[None]:
        figures = self.results.links[link] = Figures()
        table = self._new_match()
        yield from self._open(SLOW, link)
        yield from _wait(5000 if link == STALLING else 1500)
        for _touch in range(self._touches):
            yield from self._hurry_to_a_snap(table)
            # The phone hears of those cards first, as it would in a match.
            yield from _wait(self._rng.uniform(150, 250))
            at = now() + NOTICE_MS
            touched = table.director.clock.at(self.context.now() + NOTICE_MS)
            self._outcomes.clear()
            self._players.tell("touch", {SLOW: at})
            table.stage.paws.clear()
            yield from _until(lambda: table.stage.paws.seats)
            figures.add("paw on the table", now() - at)
            yield from _until(lambda: table.stage.verdict)
            figures.add("verdict on the table", now() - at)
            figures.add("wait", table.director.audience.lag)
            snaps = (it for it in self._outcomes if isinstance(it, Snapped))
            figures.add("error", *(abs(snap.at - touched) for snap in snaps))
            yield from self._players.answer()
        yield from _wait(400)
        figures.add("verdict on the phone", *(yield from self._close(SLOW)))

    def _play(self, phones: int, seconds: float) -> Iterator[None]:
        """A match at its own pace, in which every seat slaps each snap after 400 ms."""
        table = self._seat_seven({"turning": "automatic"})
        for seat in range(phones):
            yield from self._seat(seat, "script", self._hub.link.url)
        yield from getting_ready(table)
        self.figures = self.results.matches[phones] = Figures()
        self._live, end = True, now() + 1000 * seconds
        while now() < end:
            view = table.view
            snap = view.options.find(view.pile) and table.director.clock.now() > view.now + 400
            if snap and phones:
                yield from self._players.do("all_slap")
                yield from _until(lambda: table.view.verdict)
            keys = list(KEYS) if snap and not phones else [PROBE]
            yield from self._press(table, keys, "any moment")
            yield from _wait(self._rng.uniform(20, 120))
        self._live = False

    def _new_match(self) -> WatchedTable:
        table = self._seat_seven({"own_combinations": ANY_TWO_CARDS})
        table.onlooker.subscribe(self._note)
        return table

    def _note(self, event: Event) -> None:
        if isinstance(event, Snapped | WrongSlap | SlapIgnored | SlapLost):
            self._outcomes.append(event)
            self.results.not_counted += isinstance(event, SlapLost)
            self.results.wrong += isinstance(event, WrongSlap)

    def _slap(self, times: Mapping[int, float]) -> Generator[None, None, dict[int, float]]:
        """Waits for each slap's outcome, and gives the times at which they really happened."""
        really = {seat: at for seat, at in times.items() if seat != KEY}
        self._outcomes.clear()
        self._players.tell("touch", really)
        if KEY in times:
            self._typist.press([KEYS[KEY]], max(0, times[KEY] - now()), 0)
            while (sent := self._typist.sent()) is None:
                yield
            really[KEY] = sent[0]
        yield from self._players.answer()
        yield from _until(lambda: len(self._outcomes) == len(times))
        return really

    def _open(self, seat: int, link: str) -> Iterator[None]:
        yield from self._seat(seat, "open", seat, self._urls[link])
        yield from self._players.do("see_paw", seat)

    def _seat(self, seat: int, action: str, *arguments: object) -> Iterator[None]:
        known = set(self._hub.phones)
        yield from self._players.do(action, *arguments)
        yield from _until(lambda: self._hub.phones.keys() - known)
        (new,) = self._hub.phones.keys() - known
        self._hub.grant(self._hub.phones[new], list(self._hub.people)[seat])

    def _close(self, seat: int) -> Generator[None, None, list[float]]:
        self._hub.release(list(self._hub.people)[seat])
        waits: list[float] = yield from self._players.do("close", seat)
        return waits


def _wait(milliseconds: float) -> Iterator[None]:
    end = now() + milliseconds
    while now() < end:
        yield


def _until(done: Callable[[], object]) -> Iterator[None]:
    """What never comes shows in the figures as a very long wait."""
    end = now() + GIVE_UP_MS
    while not done() and now() < end:
        yield
