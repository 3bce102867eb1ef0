"""Frame times at 1080p, and how long the hard Cabbages bot takes beside them."""

from collections.abc import Iterator, Sequence

from tools.benchmark.bench import Bench
from tools.benchmark.matches import CABBAGES, KOFFER, MOST_SEATS, SNAP
from tools.benchmark.rows import Row
from tools.percentile import percentile

FRAME_MS, SLAP_FRAME_MS, ANSWER_MS = 16.7, 5, 1000
SECONDS, THINKING_SECONDS = 20, 25


def rows(bench: Bench) -> Iterator[Row]:
    for game in (SNAP, CABBAGES, KOFFER):
        times = bench.inside("play", game, False, SECONDS)
        frames = times["frames"]
        yield _slowest(f"{game}, {MOST_SEATS[game]} players, p99", frames, times["frames work"])
        yield Row("  the frame that opens the table", frames[0], "ms")
        yield Row("  the slowest after that", max(frames[1:]), "ms")
        if game == SNAP:
            racing = times["racing"]
            median = percentile(racing, 0.5)
            note = f"processor {percentile(times['racing work'], 0.5):.1f}"
            yield Row("  while a pile can be slapped, p50", median, "ms", SLAP_FRAME_MS, note)


def thinking_rows(bench: Bench) -> Iterator[Row]:
    times = bench.inside("play", CABBAGES, True, THINKING_SECONDS)
    yield _slowest("frame while it thinks, p99", times["thinking"], times["thinking work"])
    gaps, answers = times["gaps"], times["answers"]
    yield Row("frames a second while it thinks", 1000 * len(gaps) / sum(gaps), "")
    note = f"{len(answers)} answers, longest {max(answers):.0f}"
    yield Row("its answer, p95", percentile(answers, 0.95), "ms", ANSWER_MS, note)


def _slowest(name: str, frames: Sequence[float], work: Sequence[float]) -> Row:
    """`work` is processor time, which tells a slow game from a busy machine."""
    note = f"processor {percentile(work, 0.99):.1f}; {len(frames)} frames, "
    note += f"p50 {percentile(frames, 0.5):.1f}"
    return Row(name, percentile(frames, 0.99), "ms", FRAME_MS, note)
