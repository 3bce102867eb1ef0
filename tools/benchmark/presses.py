"""How soon a press is seen and heard."""

from collections.abc import Iterator

from tools.benchmark.bench import Bench
from tools.benchmark.rows import Row
from tools.percentile import percentile

SLAPS, LINES = 20, 10
# What is timed, and the targets for the median and for p95.
TARGETS = {
    "paw": ("to the paw on the screen", 8, 14),
    "slap": ("to a slap's sound", 15, 15),
    "line": ("to a spoken line", 50, 50),
}


def rows(bench: Bench) -> Iterator[Row]:
    times = bench.inside("answers", SLAPS, LINES)
    for what, (name, median, p95) in TARGETS.items():
        note = f"{len(times[what])} presses, longest {max(times[what]):.1f}"
        yield Row(f"{name}, p50", percentile(times[what], 0.5), "ms", median)
        yield Row("  p95", percentile(times[what], 0.95), "ms", p95, note)
