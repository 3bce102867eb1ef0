"""Runs build.spec in a new environment, so that nothing of the builder's own gets in."""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

from tools.environment import ROOT

SUMMARY = "Three card games for a family around one screen"


def need(program: str, advice: str) -> str:
    if found := shutil.which(program):
        return found
    raise SystemExit(f"This needs {program}, which is not on the PATH. {advice}")


def run(*command: str | Path) -> None:
    """Standard output is kept for the installer's path."""
    subprocess.run(command, stdout=sys.stderr, check=True)


def bundle(work: Path) -> Path:
    """For this system. Gives PyInstaller's output folder."""
    run(sys.executable, "-m", "venv", work / "builder")
    python = work / "builder" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    run(python, "-m", "pip", "install", "--quiet", "--no-compile", *libraries())
    run(python, *pyinstaller(work))
    return work / "dist"


def libraries() -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return [*project["dependencies"], *project["optional-dependencies"]["bundle"]]


def pyinstaller(work: Path) -> list[str | Path]:
    """Python's arguments for building the bundle into `work`/dist."""
    folders = "--workpath", work / "build", "--distpath", work / "dist"
    return ["-I", "-m", "PyInstaller", "--log-level", "WARN", *folders, ROOT / "build.spec"]


def size_in_kib(folder: Path) -> int:
    return sum(path.lstat().st_size for path in folder.rglob("*")) // 1024
