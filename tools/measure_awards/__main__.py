"""Gives out the awards of simulated matches and checks them: python -m tools.measure_awards."""

import argparse
from collections import Counter

from game.games.awarding import honours
from game.games.awards import GOOD_COMPANY
from game.games.catalog import GAMES
from tools.measure_awards.matches import family_match
from tools.measure_awards.truth import false_claims


def measure(game: str, matches: int) -> bool:
    """Says whether all is well. Thanks for one's company do not count as an award."""
    given, people, repeated, false = Counter[str](), 0, 0, 0
    for number in range(matches):
        match = family_match(game, number)
        claims = {seat: (it.award.key, it.total) for seat, it in honours(match).items()}
        keys = [key for key, _figure in claims.values() if key != GOOD_COMPANY.key]
        people += len(match.players)
        repeated += len(set(keys)) < len(keys)
        given.update(keys)
        for claim in false_claims(match, claims):
            false += 1
            print(f"false in match {number}: {claim}")
    without = people - given.total()
    print(f"{game}: {matches} matches, {people} people, {without} without an award, {false} false")
    print(f"  two people share an award in {repeated / matches:.1%} of matches")
    for key, count in given.most_common():
        print(f"  {count / people:6.1%} {key}", flush=True)
    return not without and not false and 3 * max(given.values()) <= people


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=GAMES, action="append", help="default: all")
    parser.add_argument("--matches", type=int, default=1000)
    arguments = parser.parse_args()
    verdicts = [measure(game, arguments.matches) for game in arguments.game or GAMES]
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    raise SystemExit(main())
