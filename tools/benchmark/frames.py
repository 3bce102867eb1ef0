"""Frame times from the menu to the results, and how long the hard Cabbages bot takes."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from tools import xvfb
from tools.benchmark.bench import SCREEN, Bench
from tools.benchmark.matches import CABBAGES, KOFFER, MOST_SEATS, SNAP, filed, full_table
from tools.benchmark.rows import Row
from tools.percentile import percentile
from tools.sample_history import played

TELEVISION = 3840, 2160
FRAME_MS, FULL_HD_FRAME_MS, LONGEST_MS, SLAP_FRAME_MS, ANSWER_MS = 16.7, 12, 50, 5, 1000
TELEVISION_MB = 200
SECONDS, THINKING_SECONDS = 15, 25

TURN_KEYS = "RIGHT", "RETURN", "RIGHT", "RETURN", "DOWN", "RETURN"
# Two people turn as fast as they may, and now and then slap whatever lies there.
SNAP_KEYS = "Q", "P", *["SPACE"] * 14


class Plan(NamedTuple):
    game: str
    bots: Sequence[str | None]
    options: Mapping[str, object]
    keys: Sequence[str]
    seconds: float
    ending: str = ""
    """The file of a match that is all but over, where the first would take too long."""


def plan_for(game: str, folder: Path) -> Plan:
    if game == SNAP:
        bots = [player.bot for player in full_table(SNAP, 2).players]
        options = {"pace": 50, "nobody_out": True, "time_limit": SECONDS}
        return Plan(game, bots, options, SNAP_KEYS, SECONDS + 5)
    players = full_table(game, 1, "hard" if game == KOFFER else "medium").players
    whole = played(game, len(players))
    ending = filed(replace(whole, players=players, moves=whole.moves[:-1]), folder)
    return Plan(game, [player.bot for player in players], {}, TURN_KEYS, SECONDS, str(ending))


def rows(bench: Bench) -> Iterator[Row]:
    for game in (SNAP, CABBAGES, KOFFER):
        times = _journey(bench, game, SCREEN)
        yield _slowest(_title(game), times, "frames", FULL_HD_FRAME_MS)
        yield _longest(times, LONGEST_MS)
        if game == SNAP:
            median = percentile(times["racing"], 0.5)
            note = f"processor {percentile(times['racing work'], 0.5):.1f}"
            yield Row("  while a pile can be slapped, p50", median, "ms", SLAP_FRAME_MS, note)


def television_rows(bench: Bench) -> Iterator[Row]:
    with xvfb.display(TELEVISION) as display:
        for game in (SNAP, CABBAGES, KOFFER):
            times = _journey(replace(bench, display=display), game, TELEVISION)
            yield _slowest(_title(game), times, "frames", FRAME_MS)
            late = sum(took > FRAME_MS for took in times["frames"]) / len(times["frames"])
            yield Row(f"  frames over {FRAME_MS} ms", 100 * late, "%")
            yield _longest(times, None)
            peak = f"{times['peak']:.0f} for a moment"
            yield Row("  resident memory", times["memory"], "MB", TELEVISION_MB, peak)


def thinking_rows(bench: Bench) -> Iterator[Row]:
    times = bench.inside("thinking", THINKING_SECONDS)
    yield _slowest("frame while it thinks, p99", times, "thinking", FRAME_MS)
    gaps, answers = times["gaps"], times["answers"]
    yield Row("frames a second while it thinks", 1000 * len(gaps) / sum(gaps), "")
    note = f"{len(answers)} answers, longest {max(answers):.0f}"
    yield Row("its answer, p95", percentile(answers, 0.95), "ms", ANSWER_MS, note)


def _journey(bench: Bench, game: str, size: tuple[int, int]) -> Any:
    return bench.inside("journey", size, plan_for(game, bench.scratch)._asdict())


def _title(game: str) -> str:
    return f"{game}, {MOST_SEATS[game]} players, p99"


def _longest(times: Any, limit: float | None) -> Row:
    took, worked, scene = times["longest"]
    note = f"processor {worked:.1f}; in {scene}"
    return Row("  the longest from the menu to the results", took, "ms", limit, note)


def _slowest(name: str, times: Any, kind: str, limit: float) -> Row:
    """The processor time tells a slow game from a busy machine."""
    frames, work = times[kind], times[f"{kind} work"]
    note = f"processor {percentile(work, 0.99):.1f}; {len(frames)} frames, "
    note += f"p50 {percentile(frames, 0.5):.1f}"
    return Row(name, percentile(frames, 0.99), "ms", limit, note)
