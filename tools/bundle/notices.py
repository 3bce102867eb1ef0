"""Gathers the licences of everything that the bundle carries, and fails if one is missing."""

import json
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

from game import __version__

KEPT = Path(__file__).parent / "licences"
"""pygame-ce's wheels carry libraries without their licences, so these are kept here."""
_LICENCE_FILE = re.compile(r"(licen[cs]e|copying|ofl|lgpl)[^/]*(?<!\.py)(?<!\.pyc)", re.IGNORECASE)
_PILLOWS_FOLDERS = ("pillow.libs", "PIL/.dylibs")
_PYTHON_ITSELF = re.compile(r"(lib)?python[\d.]*(\.dll|\.dylib|\.so[\d.]*)?", re.IGNORECASE)
# The licence file of python.org's build for Windows has the terms of these too.
_WITH_PYTHON = re.compile(r"(libffi-\d+|vcruntime\w+)\.dll", re.IGNORECASE)
# How a library's file name begins, where that is not the name of its licence's file.
_LICENCE_OF = {
    "asound": "alsa",
    "ogg": "ogg-vorbis",
    "vorbis": "ogg-vorbis",
    "sharpyuv": "webp",
    "z.": "zlib",
}


def gather(folder: Path, modules: Iterable[str], libraries: Iterable[str]) -> None:
    """`modules` are the names of the bundled modules, `libraries` where those files came from."""
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(KEPT, folder / "libraries")
    (folder / "libraries/README.txt").replace(folder / "README.txt")
    parts = [_python(folder)]
    owners = metadata.packages_distributions()
    names = {name for module in modules for name in owners.get(module.partition(".")[0], [])}
    for name in sorted((names | {"pyinstaller"}) - {"kitchen-table"}, key=str.lower):
        parts.append(_package(folder, metadata.distribution(name)))
    for library in sorted(set(map(Path, libraries))):
        if not _PYTHON_ITSELF.fullmatch(library.name):
            parts.append(f"{library.name}: {_library(folder, library)}")
    with (folder / "README.txt").open("a", encoding="utf-8") as readme:
        print(f"\nIn this build of Kitchen Table {__version__}:\n", *parts, sep="\n", file=readme)


def _python(folder: Path) -> str:
    places = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    found = [path for place in places for path in place.glob("LICENSE*")]
    return _copy(f"Python {platform.python_version()}", found[:1], folder / "python")


def _package(folder: Path, package: metadata.Distribution) -> str:
    files = [file for file in package.files or [] if _LICENCE_FILE.fullmatch(file.name)]
    paths = [Path(file.locate()) for file in files]
    return _copy(f"{package.name} {package.version}", paths, folder / package.name.lower())


def _copy(part: str, licences: list[Path], folder: Path) -> str:
    if not licences:
        raise SystemExit(f"{part} would be bundled, and no licence file was found for it.")
    folder.mkdir()
    for licence in licences:
        shutil.copyfile(licence, folder / licence.name)
    return f"{part}: {folder.name}/"


def _library(folder: Path, library: Path) -> str:
    """Where in `folder` its licence lies."""
    if any(map(library.parent.match, _PILLOWS_FOLDERS)):
        return "pillow/LICENSE"
    stem = library.name.lower().removeprefix("lib")
    kept = {path.stem: path.stem for path in KEPT.iterdir()} | _LICENCE_OF
    if beginnings := [beginning for beginning in kept if stem.startswith(beginning)]:
        return f"libraries/{kept[max(beginnings, key=len)]}.txt"
    for owner, licences in (*_conda_licences(library), *_system_licences(library)):
        if licences:
            name = f"libraries/{owner}.txt"
            (folder / name).write_bytes(b"\n\n".join(path.read_bytes() for path in licences))
            return name
    if _WITH_PYTHON.fullmatch(library.name) and library.is_relative_to(sys.base_prefix):
        return "python/"
    raise SystemExit(f"{library} would be bundled without its licence. Add that to {KEPT}.")


def _conda_licences(library: Path) -> Iterator[tuple[str, list[Path]]]:
    """A Python from conda has its libraries in packages, whose licences stay in conda's cache."""
    for listing in Path(sys.base_prefix).glob("conda-meta/*.json"):
        package = json.loads(listing.read_bytes())
        if library in (Path(sys.base_prefix, file) for file in package["files"]):
            files = sorted(Path(package["extracted_package_dir"]).glob("info/licenses/*"))
            texts = [it for it in files if it.suffix.lower() not in (".rtf", ".docx")]
            yield package["name"], [path for path in texts if path.is_file()]


def _system_licences(library: Path) -> Iterator[tuple[str, list[Path]]]:
    """On Linux, Python's own modules link to libraries of the machine that builds the bundle."""
    if shutil.which("dpkg"):
        owners = _lines("dpkg", "--search", f"*/{library.name}")
        paths = [Path("/usr/share/doc", line.partition(":")[0], "copyright") for line in owners]
    elif shutil.which("rpm"):
        paths = list(map(Path, _lines("rpm", "--query", "--licensefiles", "--file", str(library))))
    else:
        paths = []
    return ((path.parent.name, [path]) for path in paths if path.is_file())


def _lines(*command: str) -> list[str]:
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout.splitlines()
