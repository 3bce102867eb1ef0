"""From starting a process to its drawn picture."""

from collections.abc import Iterator
from pathlib import Path
from statistics import median
from time import perf_counter

from tools.benchmark.bench import AISLERIOT, BARE, GAME, KPATIENCE, Bench
from tools.benchmark.rows import Row

ROUNDS = 15
LIMITS = {KPATIENCE: 0.6, BARE: 1.5, AISLERIOT: 1.15}


def rows(bench: Bench) -> Iterator[Row]:
    homes = {program: bench.new_home() for program in (GAME, *LIMITS)}
    times: dict[str, list[float]] = {program: [] for program in homes}
    for _ in range(1 + ROUNDS):
        for program, home in homes.items():
            times[program].append(_launch(bench, program, home))
    usual = {program: median(each[1:]) for program, each in times.items()}
    for program, (first, *later) in times.items():
        note = f"{min(later):.0f} to {max(later):.0f}; first ever launch {first:.0f}"
        yield Row(program, usual[program], "ms", note=note)
    for program, limit in LIMITS.items():
        yield Row(f"{GAME} / {program}", usual[GAME] / usual[program], "×", limit)


def _launch(bench: Bench, program: str, home: Path) -> float:
    bench.observer.wait_until_empty()
    began = perf_counter()
    with bench.running(bench.command(program), home):
        return 1000 * (bench.observer.settle() - began)
