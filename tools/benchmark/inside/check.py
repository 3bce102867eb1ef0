"""Times `check` without Python's start, which would flatter the ratio."""

from contextlib import redirect_stdout
from io import StringIO
from statistics import mean
from time import process_time

from game.commands.check import check

ROUNDS = 11


def measure(short: str, long: str, times: int) -> tuple[float, float]:
    """Each record's milliseconds of processor time, in the round whose ratio is the median.

    The short one is checked `times` over, so that both meet as much of the machine's noise.
    """
    rounds = [(mean(_timed(short) for _ in range(times)), _timed(long)) for _ in range(ROUNDS)]
    return sorted(rounds, key=lambda pair: pair[1] / pair[0])[ROUNDS // 2]


def _timed(path: str) -> float:
    began = process_time()
    with redirect_stdout(StringIO()) as output:
        if check([path]):
            raise RuntimeError(output.getvalue())
    return 1000 * (process_time() - began)
