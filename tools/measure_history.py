"""Times the menu, the history and the statistics: `python -m tools.measure_history`."""

import argparse
import json
import os
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, process_time, sleep

FAMILY = ("fox", "frog", "owl", "pig")
FRAME_SECONDS = 1 / 60


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=5000)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--keep", type=Path, help="keep the matches here, and use them next time")
    parser.add_argument("--visit", type=Path, help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.visit:
        print(json.dumps(_visit(args.visit)))
        return 0
    with TemporaryDirectory() as folder:
        empty, full = Path(folder, "empty"), args.keep or Path(folder, "full")
        _fill(empty, 0)
        if not full.exists():
            _fill(full, args.matches)
            _print(f"{args.matches} matches, no index", [_in_new_process(full)])
        # In turns, so that whatever else the machine does falls on both alike.
        pairs = [(_in_new_process(empty), _in_new_process(full)) for _run in range(args.runs)]
        _print("no matches", [pair[0] for pair in pairs])
        _print(f"{args.matches} matches", [pair[1] for pair in pairs])
    return 0


def _fill(home: Path, count: int) -> None:
    from game.storage.disk import Disk
    from game.storage.family.profiles import Profiles
    from tools.sample_history import fill

    disk = Disk(home)
    profiles = Profiles(disk)
    fill(home, [profiles.of(animal).player for animal in FAMILY], count, variety=10, rounds=None)
    disk.close()


def _in_new_process(home: Path) -> dict[str, float]:
    command = [sys.executable, "-m", "tools.measure_history", "--visit", str(home)]
    drivers = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    output = subprocess.check_output(command, env=os.environ | drivers, text=True)
    times: dict[str, float] = json.loads(output.splitlines()[-1])
    return times


def _print(title: str, runs: list[dict[str, float]]) -> None:
    figures = (f"{name} {1000 * median(run[name] for run in runs):.0f} ms" for name in runs[0])
    print(f"{title}: {', '.join(figures)}", flush=True)


def _visit(home: Path) -> dict[str, float]:
    """Opens History in the menu's first frame, then Statistics, and waits until all is read."""
    began = perf_counter()
    from game.desktop.app import SWITCH_INTERVAL, App
    from game.desktop.scenes.menu import MenuScene
    from game.desktop.window import Window

    sys.setswitchinterval(SWITCH_INTERVAL)
    app = App(Window((1920, 1080)), home)
    app.step()
    times = {"menu": perf_counter() - began}
    menu = app.context.scenes.top
    assert isinstance(menu, MenuScene)
    archive = menu.archive

    def has_rows() -> bool:
        lists = archive.lists
        return bool(lists and (lists.finished or lists.unfinished or not lists.unread))

    def run_until(done: Callable[[], bool]) -> None:
        while not done():
            app.step()
            sleep(FRAME_SECONDS)
        app.step()

    for name in ("history", "statistics"):
        pressed, control = perf_counter(), app.context.scenes.top.cursor.named(name)
        assert control is not None
        control.press()
        run_until(has_rows)
        times[name] = perf_counter() - pressed
    run_until(lambda: archive.settled)
    return times | {"all read": perf_counter() - began, "processor time": process_time()}


if __name__ == "__main__":
    raise SystemExit(main())
