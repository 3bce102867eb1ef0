"""Plays the Koffer packen bots against each other, and prints a table of who won."""

import argparse
from collections import deque
from collections.abc import Mapping, Sequence
from math import sqrt
from random import Random
from statistics import NormalDist, fmean

from game.games.koffer.ladder import LADDER, step_options
from rules.koffer import GAME, Missed, Move, NonsenseTurned, Pack, Packed, Phase, View
from rules.koffer.bots import make_bot
from rules.koffer.train import train_for
from rules.protocol import Event, TurnBot
from tools.self_play import play_out, play_to_end

LAST_FOUR = "last-four"
CHILD_AND_ADULT = ("easy", "medium")
FULL_HELP = {"second_try": [0], "hints": [0]}
HELPS = {"none": {}, "fading, second try": {"second_try": [0]}, "and hints": FULL_HELP}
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


def child_wins(options: Mapping[str, object], first: int, matches: int, seed: int) -> int:
    """In how many matches the child, in seat 0, is among the winners."""
    wins = 0
    for match in range(matches):
        rng = Random(f"{seed} {first} {match}")
        bots = [make_bot(level, seat, rng) for seat, level in enumerate(CHILD_AND_ADULT)]
        start = GAME.start(2, {"unpack": True, "first": first, **options})
        wins += 0 in play_to_end(start, bots, rng)[0].winners
    return wins


def _shares(options: Mapping[str, object], matches: int, seed: int) -> str:
    """Table cells: in all, its interval, and by who starts."""
    half = (matches + 1) // 2
    first, second = (child_wins(options, seat, half, seed) for seat in (0, 1))
    low, high = wilson_interval(first + second, 2 * half)
    overall = f"{(first + second) / (2 * half):.1%} | {low * 100:.1f}–{high:.1%}"
    return f"{overall} | {first / half:.1%} | {second / half:.1%}"


def print_together(matches: int, seed: int) -> None:
    print("| Things | Train | Made it | 95% interval | Child starts | Adult starts |")
    print("|---|---|---|---|---|---|")
    for things in LADDER:
        shares = _shares({"together": True, **step_options(things)}, matches, seed)
        print(f"| {things} | {train_for(things).limit} | {shares} |", flush=True)


def print_help(matches: int, seed: int) -> None:
    """The child starts, as the youngest does at a real table (K2)."""
    print("| Help | Wins or shares | 95% interval | If the adult started |")
    print("|---|---|---|---|")
    for name, options in HELPS.items():
        first, second = (child_wins(options, seat, matches, seed) for seat in (0, 1))
        low, high = wilson_interval(first, matches)
        shares = f"{first / matches:.1%} | {low * 100:.1f}–{high:.1%} | {second / matches:.1%}"
        print(f"| {name} | {shares} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=1000, help="for each pair of players")
    parser.add_argument("--seed", type=int, default=1)
    table = parser.add_mutually_exclusive_group()
    table.add_argument("--together", action="store_true", help="child and adult, at each size")
    table.add_argument("--helped", action="store_true", help="a child with help against an adult")
    table.add_argument("--small", action="store_true", help="unpack the small set (K11)")
    args = parser.parse_args()
    if args.matches < 1:
        parser.error("--matches must be at least 1")
    if args.together or args.helped:
        (print_together if args.together else print_help)(args.matches, args.seed)
        return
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
