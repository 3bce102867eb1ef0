"""Races phones over slow links: `python -m tools.measure_phones`. Needs Xvfb and Chromium."""

import argparse
import os
import shutil
import sys
from collections.abc import Mapping
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import pygame

from game.desktop.app import SWITCH_INTERVAL
from tools import xvfb
from tools.measure_phones.bench import PhoneBench, Plan, Results
from tools.measure_phones.links import GOOD, JITTERY
from tools.measure_phones.players import Players
from tools.measure_slaps import KEYS, SIZE, Figures
from tools.percentile import percentile
from tools.x_keys import Typist


def measure(plan: Plan) -> Results:
    with ExitStack() as stack:
        players = stack.enter_context(closing(Players()))
        display = stack.enter_context(xvfb.display(SIZE))
        home = stack.enter_context(TemporaryDirectory())
        os.environ.update(DISPLAY=display, SDL_VIDEODRIVER="x11", SDL_AUDIODRIVER="dummy")
        sys.setswitchinterval(SWITCH_INTERVAL)
        typist = stack.enter_context(closing(Typist(display)))
        stack.callback(pygame.quit)
        bench = PhoneBench(Path(home), typist, players, plan)
        stack.callback(bench.context.phones.turn_off)
        bench.loop()
        bench.context.disk.flush()
    return bench.results


def report(results: Results, plan: Plan) -> bool:
    """Prints the figures, and says whether every target was reached."""
    matches = {f"{phones} phones": figures for phones, figures in results.matches.items()}
    _print_times(results.links | matches)
    won, races = sum(results.won), len(results.won)
    targets = {
        f"the earlier won {won} of {races} races ({results.rerun} more had a key off time)": (
            races == plan.races and won >= 0.99 * races
        ),
        f"{results.wrong} right slaps called wrong; {results.not_counted} not counted": (
            not results.wrong
        ),
    }
    for link, figures in results.links.items():
        most = 200 if link in (GOOD, JITTERY) else 350
        for place in ("table", "phone"):
            waits = figures.times[f"verdict on the {place}"] or [float("inf")]
            target = f"{link}: verdict on the {place} within {most} ms at p95"
            targets[target] = percentile(waits, 0.95) <= most
    times = results.matches[len(KEYS)].times
    stamps = times["press to stamp, any moment"]
    frames = times.get("frame, pile slappable", [float("inf")])
    targets |= {
        "7 phones: press to stamp within 1 ms at the median": median(stamps) <= 1,
        "7 phones: press to stamp within 4 ms at p95": percentile(stamps, 0.95) <= 4,
        "7 phones: frame within 5 ms at the median": median(frames) < 5,
    }
    for target, reached in targets.items():
        print(f"{'reached' if reached else 'MISSED ':8}{target}")
    print(f"load average {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
    return all(targets.values())


def _print_times(parts: Mapping[str, Figures]) -> None:
    print(f"{'milliseconds':44}{'count':>7}{'median':>8}{'p95':>8}{'most':>8}")
    for part, figures in parts.items():
        for name, values in sorted(figures.times.items()):
            shares = (0.5, 0.95, 1) if values else ()
            columns = "".join(f"{percentile(values, share):8.2f}" for share in shares)
            print(f"{part:16}{name:28}{len(values):7}{columns}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--races", type=int, default=500)
    parser.add_argument("--touches", type=int, default=20, help="on each link")
    parser.add_argument("--seconds", type=float, default=12, help="of each match at its own pace")
    plan = Plan(**vars(parser.parse_args()))
    if min(plan) <= 0:
        parser.error("each number must be above 0")
    if not shutil.which("chromium"):
        parser.error("chromium is not on the PATH")
    return 0 if report(measure(plan), plan) else 1


if __name__ == "__main__":
    raise SystemExit(main())
