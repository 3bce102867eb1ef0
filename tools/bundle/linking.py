"""Fails the build if a program or library in the bundle is linked to one that was left out.

PyInstaller only warns of that, and the builder's own system may hide the gap.
"""

from collections.abc import Sequence
from pathlib import Path

from PyInstaller.depend import bindepend, dylib

from tools.bundle.contents import is_left_to_system


def check(binaries: Sequence[tuple[str, str, str]]) -> None:
    sources = [Path(source) for _place, source, kind in binaries if kind != "SYMLINK"]
    bundled = {Path(place).name.lower() for place, _source, _kind in binaries}
    gaps = {
        f"{Path(name).name}, which {source.name} needs"
        for source in sources
        for name, found in bindepend.get_imports(str(source))
        if Path(found or name).name.lower() not in bundled
        and not is_left_to_system(name)
        and dylib.include_library(found or name)
    }
    if gaps:
        raise SystemExit("\n  ".join(["The bundle would lack these libraries:", *sorted(gaps)]))
