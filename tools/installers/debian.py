"""A package for Debian and its relatives, with the bundle inside."""

import hashlib
import os
import shutil
import subprocess
from pathlib import Path
from textwrap import fill, indent

from babel.lists import format_list

from game import __version__
from game.commands.desktop_entry import entry_text
from game.commands.output import PROGRAM
from game.games.catalog import GAMES
from game.storage.resources import ART
from tools.installers.bundling import SUMMARY, bundle, need, run, size_in_kib

HOME = f"usr/lib/{PROGRAM}"
# SDL loads these by name while it runs, so no tool can find them.
_DEPENDS = "libx11-6", "libxext6", "libxcursor1", "libxfixes3", "libxi6", "libxrandr2", "libxss1"
_RECOMMENDS = (
    "libpulse0, libasound2, libudev1, libdbus-1-3, libwayland-client0, libwayland-cursor0, "
    "libwayland-egl1, libxkbcommon0, libdecor-0-plugin-1-cairo, speech-dispatcher | espeak-ng"
)
_SUGGESTS = "fonts-noto-color-emoji, fonts-noto-cjk"
_COPYRIGHT = f"""\
Kitchen Table has no licence file of its own yet.

It comes with Python, libraries and typefaces that others made. Their licences are in
/{HOME}/licences, where README.txt says which belongs to what.
"""


def build(work: Path) -> Path:
    need("dpkg-shlibdeps", "Build on Debian or Ubuntu, after: sudo apt install dpkg-dev")
    root = work / "debian" / PROGRAM
    _lay_out(bundle(work) / PROGRAM, root)
    files = [path for path in sorted(root.rglob("*")) if path.is_file() and not path.is_symlink()]
    sums = [f"{_md5(path)}  {path.relative_to(root)}\n" for path in files]
    binaries = [path for path in files if path.read_bytes().startswith(b"\x7fELF")]
    size = size_in_kib(root)
    _write(root / "DEBIAN/md5sums", "".join(sums))
    _write(root / "DEBIAN/control", _control(size, _linked_packages(root, binaries)))
    # Whatever the builder's umask, everyone may play.
    for path in (root, *root.rglob("*")):
        if not path.is_symlink():
            path.chmod(0o755 if path.is_dir() or path == root / HOME / PROGRAM else 0o644)
    run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, work)
    return next(work.glob("*.deb"))


def _lay_out(bundled: Path, root: Path) -> None:
    shutil.copytree(bundled, root / HOME, symlinks=True)
    (root / "usr/bin").mkdir()
    (root / "usr/bin" / PROGRAM).symlink_to(f"../lib/{PROGRAM}/{PROGRAM}")
    share, command = root / "usr/share", f"/usr/bin/{PROGRAM}"
    icon = (ART / "app-icon.svg").read_text(encoding="utf-8")
    _write(share / f"applications/{PROGRAM}.desktop", entry_text(command, [command]))
    _write(share / f"icons/hicolor/scalable/apps/{PROGRAM}.svg", icon)
    _write(share / f"doc/{PROGRAM}/copyright", _COPYRIGHT)


def _linked_packages(root: Path, binaries: list[Path]) -> str:
    """The system's libraries that the bundle needs, each with the oldest version that will do."""
    _write(root.parent / "control", f"Source: {PROGRAM}\n\nPackage: {PROGRAM}\nArchitecture: any\n")
    own = sorted({f"-l{path.parent}" for path in binaries})
    options = "-O", "--warnings=0", "--ignore-missing-info", *own
    line = _output("dpkg-shlibdeps", *options, *binaries, folder=root.parent.parent)
    return line.partition("=")[2]


def _control(size: int, linked: str) -> str:
    name = os.environ.get("DEBFULLNAME", "Kitchen Table")
    address = os.environ.get("DEBEMAIL", f"{PROGRAM}@example.invalid")
    games = format_list([game.title for game in GAMES.values()], locale="en_GB")
    about = f"{games}. Play by mouse, keyboard, gamepad or phone. Any seat can go to a bot."
    fields = {
        "Package": PROGRAM,
        "Version": __version__,
        "Architecture": _output("dpkg", "--print-architecture"),
        "Maintainer": f"{name} <{address}>",
        "Installed-Size": size,
        "Depends": ", ".join([linked, *(name for name in _DEPENDS if name not in linked)]),
        "Recommends": _RECOMMENDS,
        "Suggests": _SUGGESTS,
        "Section": "games",
        "Priority": "optional",
        "Description": f"{SUMMARY}\n{indent(fill(about), ' ')}",
    }
    return "".join(f"{field}: {value}\n" for field, value in fields.items())


def _md5(path: Path) -> str:
    return hashlib.md5(path.read_bytes(), usedforsecurity=False).hexdigest()


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def _output(*command: str | Path, folder: Path | None = None) -> str:
    done = subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, text=True, check=True)
    return done.stdout.strip()
