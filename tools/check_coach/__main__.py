"""python -m tools.check_coach --mistakes 1000

Weak bots play single rounds at many tables, and the coach reviews one seat of each.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice
from random import Random

from rules.bots.cabbages import make_bot
from rules.bots.cabbages.coach import Mistake, review
from rules.cabbages import FAMILY, decisions
from rules.catalog import new_match
from tools.check_coach.claims import tells_apart

LEVELS = ("easy", "random", "medium")
TABLES = (*((seats, FAMILY) for seats in (4, 3, 5, 4, 6, 7)), (4, {}))


def mistakes(seed: int) -> Iterator[Mistake]:
    for index in count():
        rng = Random(f"{seed}/{index}")
        (seats, options), level = TABLES[index % len(TABLES)], LEVELS[index % len(LEVELS)]
        match = new_match("cabbages", ["Bot"] * seats, seed=rng.getrandbits(64), **options)
        seat = rng.randrange(seats)
        bots = [make_bot(level if at == seat else "medium", at, rng) for at in range(seats)]
        while due := match.state.actors():
            for event in match.apply(bots[due[0]].choose(match.state.view(due[0]))):
                for at, bot in enumerate(bots):
                    bot.observe(event.seen_by(at))
        yield from review(decisions(match, seat, 1), rng)


def main() -> int:
    parser = argparse.ArgumentParser(description="Checks the reasons in the coach's reviews.")
    parser.add_argument("--mistakes", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    verdicts: Counter[bool | None] = Counter()
    kinds: Counter[str] = Counter()
    for mistake in islice(mistakes(args.seed), args.mistakes):
        verdict = tells_apart(mistake)
        verdicts[verdict] += 1
        kinds[mistake.reason.why.value] += 1
        if verdict is False:
            view = mistake.decision.view
            print("False:", view.hand, view.trick.plays, mistake.better, mistake.reason)
    print(", ".join(f"{kind} {number}" for kind, number in kinds.most_common()))
    print(
        f"Of {verdicts.total()} reasons, {verdicts[True]} hold for the better card only, "
        f"{verdicts[False]} fail the check, and {verdicts[None]} say what is at stake."
    )
    return int(verdicts[False] > 0)


if __name__ == "__main__":
    sys.exit(main())
