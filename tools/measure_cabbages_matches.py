"""Measures the hard Cabbages bot's share of `family` matches against an earlier hard bot.

python -m tools.measure_cabbages_matches --deals 150

Each pair of deals is played four times, with today's bot in each seat in turn. Four earlier bots
would win exactly a quarter of those matches each. A shared win is split.
"""

import argparse
import subprocess
import sys
from collections.abc import Callable
from importlib import import_module
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean, stdev
from tempfile import TemporaryDirectory

from rules.cabbages import FAMILY, GAME, Move, View
from rules.cabbages.bots import make_bot
from rules.protocol import Event, TurnBot
from tools.measure_cabbages_bots import Timed, describe_time
from tools.self_play import play_out

COMMIT, FOLDER, PACKAGE = "3745aaf", "rules/bots/cabbages", "earlier_bots"
SEATS = 4
PROGRESS_EVERY = 10

Maker = Callable[[str, int, Random], TurnBot[Move, View]]


def earlier_bots() -> Maker:
    """The `make_bot` of `COMMIT`, from git. Only its imports are changed."""

    def git(*words: str) -> str:
        return subprocess.check_output(["git", *words], cwd=Path(__file__).parents[1], text=True)

    with TemporaryDirectory() as folder:
        (package := Path(folder, PACKAGE)).mkdir()
        for name in git("ls-tree", "--name-only", f"{COMMIT}:{FOLDER}").split():
            source = git("show", f"{COMMIT}:{FOLDER}/{name}")
            source = source.replace("rules.bots.cabbages", PACKAGE)
            (package / name).write_text(source.replace("rules.bots.protocol", "rules.protocol"))
        sys.path.insert(0, folder)
        maker: Maker = import_module(PACKAGE).make_bot
        sys.path.remove(folder)
    return maker


class Earlier:
    """Thinks once about each position of a pair of deals, so that the four matches stay alike."""

    def __init__(self, maker: Maker, seat: int, seed: str, known: dict[object, Move]) -> None:
        self._rng, self._seed, self._known = Random(), f"{seed}/{seat}", known
        self._bot = maker("hard", seat, self._rng)

    def observe(self, event: Event) -> None:
        self._bot.observe(event)

    def choose(self, view: View) -> Move:
        # It pays no heed to the scores.
        position = view.seat, view.round, view.hand, view.passed, view.gone, view.trick
        if position not in self._known:
            self._rng.seed(f"{self._seed}/{view.round}/{len(view.hand)}/{len(view.passed)}")
            self._known[position] = self._bot.choose(view)
        return self._known[position]


def play_deals(maker: Maker, seed: str, seconds: list[float]) -> tuple[float, float]:
    """Today's bot's share of the wins, and its points a match."""
    known: dict[object, Move] = {}
    wins, points = [], []
    for seat in range(SEATS):
        bots: list[TurnBot[Move, View]] = [Earlier(maker, at, seed, known) for at in range(SEATS)]
        bots[seat] = Timed(make_bot("hard", seat, Random(f"{seed}/new/{seat}")), seconds)
        totals, _moves = play_out(GAME.start(SEATS, FAMILY), bots, Random(seed))
        wins.append((totals[seat] == min(totals)) / totals.count(min(totals)))
        points.append(totals[seat])
    return fmean(wins), fmean(points)


def describe(results: list[tuple[float, float]], seconds: list[float]) -> str:
    wins, points = (
        (fmean(column), 1.96 * stdev(column) / sqrt(len(column)))
        for column in zip(*results, strict=True)
    )
    return (
        f"{SEATS * len(results)} matches: wins {wins[0]:.1%} ± {wins[1]:.1%} (95%), "
        f"{points[0]:.2f} ± {points[1]:.2f} points a match; {describe_time(seconds)}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=f"Measures the hard bot against that of {COMMIT}.")
    parser.add_argument("--deals", type=int, default=150, help="pairs of deals, at least 2")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if args.deals < 2:
        parser.error("a confidence interval needs at least 2 pairs of deals")
    maker = earlier_bots()
    results: list[tuple[float, float]] = []
    seconds: list[float] = []
    for index in range(args.deals):
        results.append(play_deals(maker, f"{args.seed}/{index}", seconds))
        if len(results) % PROGRESS_EVERY == 0 and len(results) < args.deals:
            print(describe(results, seconds), file=sys.stderr, flush=True)
    print(describe(results, seconds))


if __name__ == "__main__":
    main()
