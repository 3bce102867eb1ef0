"""Plays the Koffer packen bots against each other, and prints a table of who won."""

import argparse
from collections import deque
from collections.abc import Mapping, Sequence
from math import sqrt
from random import Random
from statistics import NormalDist, fmean

from rules.koffer import GAME, Missed, Move, NonsenseTurned, Pack, Packed, Phase, View
from rules.koffer.bots import make_bot
from rules.protocol import Event, TurnBot
from tools.self_play import play_out

LAST_FOUR = "last-four"
PAIRS = (
    ("easy", "random"),
    ("medium", "easy"),
    ("hard", "medium"),
    (LAST_FOUR, "easy"),
    (LAST_FOUR, "medium"),
    ("hard", LAST_FOUR),
)


class LastFour:
    """A yardstick: knows the last four table cards turned, and guesses at all else."""

    def __init__(self, seat: int, rng: Random) -> None:
        self._seat = seat
        self._guesser = make_bot("random", seat, rng)
        self._turned: deque[tuple[str, int]] = deque(maxlen=4)

    def observe(self, event: Event) -> None:
        self._guesser.observe(event)
        if isinstance(event, Packed | Missed):
            self._turned.append((event.thing, event.place))
        elif isinstance(event, NonsenseTurned):
            self._turned.append((event.card, event.place))

    def choose(self, view: View) -> Move:
        if view.phase is Phase.PACK:
            for card, place in self._turned:
                if card in view.nameable and place in view.open_places:
                    return Pack(self._seat, card, place)
        return self._guesser.choose(view)


def play(
    levels: Sequence[str], options: Mapping[str, object], rng: Random
) -> tuple[tuple[int, ...], int]:
    """One match's scores by seat, and its number of moves."""
    players: list[TurnBot[Move, View]] = [
        LastFour(seat, rng) if level == LAST_FOUR else make_bot(level, seat, rng)
        for seat, level in enumerate(levels)
    ]
    return play_out(GAME.start(len(levels), options), players, rng)


def duel(
    pair: tuple[str, str], matches: int, seed: int, options: Mapping[str, object]
) -> list[tuple[int, int, int]]:
    """For each match the two scores, in the order of `pair`, and the moves. Seats alternate."""
    results = []
    for match in range(matches):
        order = -1 if match % 2 else 1
        scores, moves = play(pair[::order], options, Random(f"{seed} {pair} {match}"))
        ours, theirs = scores[::order]
        results.append((ours, theirs, moves))
    return results


def wilson_interval(wins: int, matches: int) -> tuple[float, float]:
    """The 95% interval of a share of wins."""
    z = NormalDist().inv_cdf(0.975)
    centre = wins + z * z / 2
    spread = z * sqrt(wins * (matches - wins) / matches + z * z / 4)
    return (centre - spread) / (matches + z * z), (centre + spread) / (matches + z * z)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=1000, help="for each pair of players")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--small", action="store_true", help="unpack the small set (K11)")
    args = parser.parse_args()
    if args.matches < 1:
        parser.error("--matches must be at least 1")
    print("| Player | Against | Wins | 95% interval | Ties | Mean suitcases | Moves: mean, most |")
    print("|---|---|---|---|---|---|---|")
    for pair in PAIRS:
        results = duel(pair, args.matches, args.seed, {"unpack": args.small})
        wins = sum(ours > theirs for ours, theirs, _ in results)
        ties = sum(ours == theirs for ours, theirs, _ in results)
        low, high = wilson_interval(wins, args.matches)
        ours, theirs, moves = zip(*results, strict=True)
        print(
            f"| {pair[0]} | {pair[1]} | {wins / args.matches:.1%} | {low * 100:.1f}–{high:.1%} "
            f"| {ties / args.matches:.1%} | {fmean(ours):.1f} to {fmean(theirs):.1f} "
            f"| {fmean(moves):.0f}, {max(moves)} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
