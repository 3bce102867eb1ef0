"""Measures one Cabbages bot against a table of others, over single rounds.

python -m tools.measure_cabbages_bots hard medium --players 4 --rounds 1000
"""

import argparse
import sys
import time
from math import sqrt
from random import Random
from statistics import fmean, stdev

from rules.cabbages import GAME, Move, View
from rules.cabbages.bots import LEVELS, make_bot
from rules.protocol import Event, TurnBot
from tools.percentile import percentile
from tools.self_play import play_out

PROGRESS_EVERY = 100


class Timed:
    def __init__(self, bot: TurnBot[Move, View], seconds: list[float]) -> None:
        self._bot = bot
        self._seconds = seconds

    def observe(self, event: Event) -> None:
        self._bot.observe(event)

    def choose(self, view: View) -> Move:
        began = time.process_time()
        move = self._bot.choose(view)
        self._seconds.append(time.process_time() - began)
        return move


def play_round(levels: list[str], seat: int, rng: Random, seconds: list[float]) -> tuple[int, ...]:
    """Everyone's points. The processor time of each of `seat`'s moves is added to `seconds`."""
    bots = [make_bot(level, at, Random(rng.getrandbits(64))) for at, level in enumerate(levels)]
    bots[seat] = Timed(bots[seat], seconds)
    scores, _moves = play_out(GAME.start(len(levels), {"rounds": 1}), bots, rng)
    return scores


def describe(points: list[int], share: float, seconds: list[float]) -> str:
    margin = 1.96 * stdev(points) / sqrt(len(points))
    return (
        f"{len(points)} rounds: {fmean(points):.2f} ± {margin:.2f} points (95%), "
        f"even share {share:.2f}; {describe_time(seconds)}"
    )


def describe_time(seconds: list[float]) -> str:
    return (
        f"processor time a move: mean {fmean(seconds) * 1000:.1f} ms, "
        f"p95 {percentile(seconds, 0.95) * 1000:.1f} ms, most {max(seconds) * 1000:.1f} ms"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="Measures one Cabbages bot against others.")
    parser.add_argument("bot", choices=LEVELS)
    parser.add_argument("others", choices=LEVELS)
    parser.add_argument("--players", type=int, choices=GAME.seats, default=4)
    parser.add_argument("--rounds", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if args.rounds < 2:
        parser.error("a confidence interval needs at least 2 rounds")
    points: list[int] = []
    seconds: list[float] = []
    for index in range(args.rounds):
        seat = index % args.players
        levels = [args.bot if at == seat else args.others for at in range(args.players)]
        scores = play_round(levels, seat, Random(f"{args.seed}/{index}"), seconds)
        points.append(scores[seat])
        if len(points) % PROGRESS_EVERY == 0 and len(points) < args.rounds:
            print(describe(points, fmean(scores), seconds), file=sys.stderr, flush=True)
    table = f"{args.bot} against {args.players - 1} {args.others}"
    print(f"{table}, {describe(points, fmean(scores), seconds)}")


if __name__ == "__main__":
    main()
