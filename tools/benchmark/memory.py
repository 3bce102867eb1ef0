"""Resident memory in a game, and whether it grows."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median
from time import sleep

from tools.benchmark.bench import AISLERIOT, BARE, GAME, KPATIENCE, Bench
from tools.benchmark.matches import CABBAGES, SNAP, filed, full_table
from tools.benchmark.processes import resident_mb
from tools.benchmark.rows import Row

SIZE = "1280", "720"
PLAY_SECONDS, REST_SECONDS = 8, 1.5
WEAR, TIMES = ("matches", "resizes"), 200
MATCHES_ON_PHONES = 48
FLAT_MB = 2


def rows(bench: Bench) -> Iterator[Row]:
    menu, klondike = (
        _peak(bench, [*bench.command(KPATIENCE), *words], REST_SECONDS)
        for words in ([], ["--gametype", "klondike"])
    )
    kpatience = min(menu, klondike)
    yield Row(KPATIENCE, kpatience, "MB", note=f"menu {menu:.0f}, Klondike {klondike:.0f}")
    for program in (AISLERIOT, BARE):
        yield Row(program, _peak(bench, bench.command(program), REST_SECONDS), "MB")
    for game, people in ((SNAP, 0), (CABBAGES, 1)):
        match = filed(full_table(game, people), bench.scratch)
        ours = _peak(bench, [*bench.command(GAME), "open", match], PLAY_SECONDS, playing=True)
        yield Row(
            f"{game}, seven players / {KPATIENCE}", ours / kpatience, "×", 0.5, f"{ours:.0f} MB"
        )


def growth_rows(bench: Bench) -> Iterator[Row]:
    with ThreadPoolExecutor() as pool:
        runs = {what: pool.submit(bench.inside, "wear", what, TIMES) for what in WEAR}
    for what, run in runs.items():
        yield _growth(run.result(), what)


def phone_rows(bench: Bench) -> Iterator[Row]:
    evening = bench.inside("phones", MATCHES_ON_PHONES)
    yield _growth(evening["sizes"], "matches on phones")
    for what, count in evening["counts"].items():
        yield Row(what, count, "")


def _growth(sizes: Sequence[float], what: str) -> Row:
    # The first quarter fills the caches.
    quarter = len(sizes) // 4
    early, late = median(sizes[quarter : 2 * quarter]), median(sizes[-quarter:])
    note = f"{early:.1f} to {late:.1f} MB, at most {max(sizes):.1f}"
    return Row(f"growth over {len(sizes)} {what}", late - early, "MB", FLAT_MB, note)


def _peak(
    bench: Bench, command: Sequence[str | Path], seconds: float, playing: bool = False
) -> float:
    bench.observer.wait_until_empty()
    with bench.running(command, bench.new_home()) as process:
        bench.xdotool("windowsize", bench.window_of(process), *SIZE)
        bench.observer.settle()
        sizes = []
        for _ in range(round(4 * seconds)):
            if playing:
                bench.xdotool("key", "Return", "Right")
            sleep(0.25)
            sizes.append(resident_mb(process.pid))
        return max(sizes)
