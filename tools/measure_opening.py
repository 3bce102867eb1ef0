"""The longest frame while a long record opens: `python -m tools.measure_opening`."""

import argparse
import json
import os
import sys
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, process_time, sleep

from game.desktop.app import SWITCH_INTERVAL, App
from game.desktop.scenes.frames import Notice
from game.desktop.scenes.history.matches import HistoryScene
from game.desktop.scenes.match.pause import PauseScene
from game.desktop.scenes.match.results import ResultsScene
from game.desktop.scenes.replay.viewer import ReplayScene
from game.desktop.window import SMALLEST, Window
from game.statistics.archive import Archive
from rules.record import Player, Record, SeatChange
from rules.record_file import MAX_MOVES, write_record
from rules.snap.own import MAX_OWN
from tools.benchmark.checking import long_cabbages, long_koffer, long_snap

FRAMES_AFTER, FRAME_SECONDS = 20, 1 / 60
SEAT_CHANGES = 200_000
IMPOSSIBLE = json.loads("""[
    {"ask": "different-rank", "cards": [1, 2, 3, 4, 5]},
    {"ask": "different-suit", "cards": [1, 2, 3, 4]},
    {"ask": "same-rank", "cards": [1, 5]}, {"ask": "different-rank", "cards": [1, 2, 3]}]""")
CLASHING_SUMS = json.loads("""[
    {"ask": "sum", "cards": [1, 2, 3, 4, 5], "value": 27},
    {"ask": "sum", "cards": [1, 2, 3, 4, 5], "value": 28}]""")


def _with_own(count: int, conditions: object) -> Record:
    own = [{"name": f"X{it}", "cards": 5, "conditions": conditions} for it in range(count)]
    options = {"combinations": [], "own_combinations": own}
    return Record("super-snap", (Player("A"), Player("B")), options)


def _with_seat_changes() -> Record:
    record = long_snap(SEAT_CHANGES // 2)
    players = islice(cycle(record.players), SEAT_CHANGES)
    changes = (SeatChange(at // 2, at % 2, Player(it.name)) for at, it in enumerate(players))
    return replace(record, seat_changes=tuple(changes))


RECORDS: dict[str, Callable[[], Record]] = {
    "8-impossible": lambda: _with_own(8, IMPOSSIBLE),
    "30-impossible": lambda: _with_own(MAX_OWN, CLASHING_SUMS),
    "cabbages-76000": lambda: long_cabbages(76_000),
    "cabbages-most": lambda: long_cabbages(MAX_MOVES),
    "snap-most": lambda: long_snap(MAX_MOVES),
    "koffer-most": lambda: long_koffer(MAX_MOVES - 10),
    "seat-changes": _with_seat_changes,
}


def _frames(app: App, ask: Callable[[], object]) -> Iterator[float]:
    """The time from each frame to the next, until the match has been on show for a while.

    It is the processor time of all threads, which take turns, so that other programs add nothing.
    """
    began, left = process_time(), FRAMES_AFTER
    ask()
    while left:
        due = perf_counter() + FRAME_SECONDS
        app.step()
        yield process_time() - began
        began = process_time()
        if isinstance(top := app.context.scenes.top, Notice):
            raise SystemExit(top.text)
        left -= isinstance(top, PauseScene | ResultsScene | ReplayScene)
        sleep(max(0, due - perf_counter()))


def measure(path: Path, home: Path) -> Iterator[str]:
    app = App(Window(SMALLEST), home)
    context = app.context
    history = HistoryScene(context, Archive(context.disk, context.background))
    app.step()

    def kept() -> Path:
        return next((home / "matches").glob("*.json"))

    ways = {
        "drop": lambda: context.go.open_file(path),
        "carry on": lambda: context.go.resume(kept()),
        "watch": lambda: history.watch(kept()),
    }
    for way, ask in ways.items():
        context.scenes.home()
        began = process_time()
        longest = max(_frames(app, ask))
        yield f"{way} {1000 * longest:.0f} ms ({process_time() - began:.1f} s of processor)"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("records", nargs="*", metavar="RECORD", help=", ".join(RECORDS))
    parser.add_argument("--keep", type=Path, help="a folder in which the records are made once")
    args = parser.parse_args()
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"
    sys.setswitchinterval(SWITCH_INTERVAL)
    for name in args.records or RECORDS:
        with TemporaryDirectory() as home:
            path = (args.keep or Path(home)) / f"{name}.record"
            if not path.exists():
                path.write_text(write_record(RECORDS[name]()), "utf-8")
            for line in measure(path, Path(home)):
                print(f"{name}: {line}", flush=True)


if __name__ == "__main__":
    main()
