"""Measures the installed game under Xvfb, beside KPatience, Aisleriot and a bare pygame window.

The exit status is 1 if a target is missed. docs/developers/speed.md gives the method.
"""

import argparse
import os
import sys
from pathlib import Path
from shutil import which
from tempfile import TemporaryDirectory
from time import perf_counter

from tools import xvfb
from tools.benchmark import checking, frames, launch, memory, presses, still
from tools.benchmark.bench import RIVALS, SCREEN, Bench, install, session_bus
from tools.benchmark.observer import Observer
from tools.benchmark.processes import stolen_seconds

PARTS = {
    "launch": ("Launch to a drawn picture", launch.rows),
    "memory": ("Resident memory at 1280×720", memory.rows),
    "growth": ("Memory over time", memory.growth_rows),
    "phones": ("Memory over an evening with seven phones", memory.phone_rows),
    "frames": ("Frame time at 1920×1080", frames.rows),
    "television": ("Frame time and memory at 3840×2160", frames.television_rows),
    "presses": ("From a key press at 1920×1080", presses.rows),
    "thinking": ("The hard Cabbages bot at 1920×1080", frames.thinking_rows),
    "still": ("A still screen's share of a core", still.rows),
    "check": ("check", checking.rows),
}
# These play for minutes on end, and time nothing.
SOAKS = "growth", "phones"
PACKAGES = "xvfb xdotool openbox dbus-daemon kpat aisleriot"


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmark", description=__doc__)
    parser.add_argument(
        "--only", nargs="+", choices=PARTS, default=[it for it in PARTS if it not in SOAKS]
    )
    parser.add_argument(
        "--installed", type=Path, metavar="VENV", help="measure this environment; build no wheel"
    )
    args = parser.parse_args()
    needed = "Xvfb", "xdotool", "openbox", "dbus-daemon", *map(str, RIVALS.values())
    if missing := [program for program in needed if not which(program)]:
        sys.exit(f"Not found: {', '.join(missing)}. On Debian: sudo apt install {PACKAGES}")
    if args.installed and not (args.installed / "bin" / "kitchen-table").exists():
        sys.exit(f"Kitchen Table is not installed in {args.installed}.")
    missed = 0
    with TemporaryDirectory() as folder:
        scratch = Path(folder)
        environment = (args.installed or scratch / "installed").absolute()
        if not args.installed:
            print("Installing the wheel in a clean environment ...", flush=True)
            install(environment)
        with (
            xvfb.display(SCREEN, window_manager=True, film=scratch) as display,
            session_bus(scratch) as bus,
        ):
            bench = Bench(environment, scratch, display, bus, Observer(scratch, SCREEN))
            for title, rows in map(PARTS.__getitem__, args.only):
                print(f"{title} (load {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores)")
                began, stolen = perf_counter(), stolen_seconds()
                for row in rows(bench):
                    print(row, flush=True)
                    missed += row.missed
                seconds = perf_counter() - began
                share = (stolen_seconds() - stolen) / seconds
                print(f"  ({seconds:.0f} s; other virtual machines took {share:.1%} of a core)")
    print(f"Targets missed: {missed}" if missed else "Every target is met.")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
