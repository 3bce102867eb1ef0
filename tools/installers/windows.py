"""The Windows installer, built on Windows or under Wine."""

import os
import sys
from pathlib import Path

from PIL import Image

from game import __version__
from game.commands.output import PROGRAM
from tools.bundle.identity import four_numbers
from tools.installers import wine
from tools.installers.bundling import bundle, libraries, need, pyinstaller, run, size_in_kib

SCRIPT = Path(__file__).with_name("windows.nsi")
_PYTHON = "3.11"
_ICON_SIZES = [(side, side) for side in (16, 24, 32, 48, 64, 256)]
_SIDE_PICTURE = 492, 942
"""Three times what NSIS asks for, so that it is sharp on a scaled display."""
_CREAM = "#FFF8E8"


def build(work: Path) -> Path:
    _makensis()
    built = bundle(work) if sys.platform == "win32" else _bundle_under_wine(work)
    return pack(built / PROGRAM, __version__, work)


def pack(bundled: Path, version: str, work: Path) -> Path:
    installer = work / f"KitchenTable-{version}-setup.exe"
    values = {
        "BUNDLE": bundled / "*",
        "VERSION": version,
        "FOUR_NUMBERS": ".".join(map(str, four_numbers(version))),
        "KIB": size_in_kib(bundled),
        "OUT": installer,
        **_pictures(bundled / f"{PROGRAM}.png", work),
    }
    defines = (f"-D{name}={value}" for name, value in values.items())
    run(_makensis(), "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defines, SCRIPT)
    return installer


def fetch_python(work: Path) -> Path:
    """Gives the folder of a Python for Windows."""
    need("micromamba", "It fetches Python for Windows from conda-forge.")
    folder = work / "python"
    run(
        *("micromamba", "create", "--quiet", "--yes", "--root-prefix", work / "conda"),
        *("--prefix", folder, "--platform", "win-64"),
        *("--override-channels", "--channel", "conda-forge", f"python={_PYTHON}"),
    )
    return folder


def _bundle_under_wine(work: Path) -> Path:
    folder = fetch_python(work)
    # pip would choose the libraries that Linux needs, and under Wine it is slow.
    run(
        *(sys.executable, "-m", "uv", "pip", "install", "--quiet", "--only-binary", ":all:"),
        *("--python", sys.executable, "--python-platform", "windows", "--python-version", _PYTHON),
        f"--target={folder / 'Lib/site-packages'}",
        *libraries(),
    )
    # This is where conda keeps the libraries of Python's own modules.
    with wine.booted(work / "wine", WINEPATH=wine.windows_path(folder / "Library/bin")) as windows:
        windows.run(folder / "python.exe", *pyinstaller(work))
    return work / "dist"


def _makensis() -> str:
    # NSIS's own installer leaves the PATH alone.
    usual = Path(os.environ.get("PROGRAMFILES(X86)", "/"), "NSIS/makensis.exe")
    advice = "Install NSIS 3. On Debian or Ubuntu: sudo apt install nsis"
    return str(usual) if usual.exists() else need("makensis", advice)


def _pictures(png: Path, work: Path) -> dict[str, Path]:
    paths = {"ICON": work / "icon.ico", "SIDE_PICTURE": work / "side.bmp"}
    with Image.open(png) as icon:
        icon.save(paths["ICON"], sizes=_ICON_SIZES)
        width = _SIDE_PICTURE[0]
        small = icon.resize((width * 3 // 4, width * 3 // 4), Image.Resampling.LANCZOS)
    side = Image.new("RGB", _SIDE_PICTURE, _CREAM)
    side.paste(small, (width // 8, width // 4), small)
    side.save(paths["SIDE_PICTURE"])
    return paths
