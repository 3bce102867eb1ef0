"""Builds the installer for one system, and prints where it lies."""

import argparse
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.environment import ROOT
from tools.installers import debian, macos, windows

SYSTEMS = {"windows": windows.build, "debian": debian.build, "macos": macos.build}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m tools.installers", description=__doc__)
    parser.add_argument("system", choices=SYSTEMS)
    parser.add_argument("--out", type=Path, default=ROOT / "dist", help="the folder to put it in")
    args = parser.parse_args()
    try:
        args.out.mkdir(parents=True, exist_ok=True)
        print("Building. This takes a few minutes ...", file=sys.stderr, flush=True)
        with TemporaryDirectory(prefix="kitchen-table-") as work:
            built = SYSTEMS[args.system](Path(work).resolve())
            print(shutil.move(built, args.out / built.name))
    except subprocess.CalledProcessError as failure:
        sys.exit(f"This failed, for the reason above: {shlex.join(map(str, failure.cmd))}")
    except OSError as error:
        sys.exit(f"The installer cannot be built: {error}")


if __name__ == "__main__":
    main()
