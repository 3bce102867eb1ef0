"""Sets up the project's virtual environment with nothing but Python itself.

An old Python must be able to read this file and the scripts that use it, to be told so.
"""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
STAMP = VENV / "installed.txt"
OLDEST_PYTHON = (3, 11)
INTERRUPTED = 130


def run(extras: "list[str]", arguments: "list[str]", folder: "Path | None" = None) -> int:
    """Runs the environment's Python, with the project and these extras installed."""
    try:
        prepare(set(extras))
        command = [str(PYTHON), *arguments]
        if folder is not None:
            os.chdir(folder)
        if os.name == "posix":
            # Signals then reach the program itself. Windows has no true exec.
            os.execv(PYTHON, command)
        return subprocess.call(command)
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        sys.exit(f"Cannot set up {VENV}: {error}")


def prepare(extras: "set[str]") -> None:
    if tuple(sys.version_info) < OLDEST_PYTHON:
        found = "{}.{}".format(*sys.version_info)
        sys.exit(f"Kitchen Table needs Python 3.11 or later, and this is Python {found}.")
    _spell_path_in_ascii()
    fingerprint, *installed = _stamp() or [""]
    if not fingerprint or not _has("pip"):
        _create()
    elif fingerprint == _fingerprint() and extras <= set(installed):
        return
    extras = extras | set(installed)
    _install(sorted(extras))
    _spell_path_in_ascii()
    STAMP.write_text("\n".join([_fingerprint(), *sorted(extras)]), encoding="utf-8")


def _spell_path_in_ascii() -> None:
    """pip notes the clone's place in UTF-8, and Python 3.11 reads that in the system's encoding."""
    for site in ("Lib/site-packages", "lib/python*/site-packages"):
        for note in VENV.glob(f"{site}/*kitchen_table.pth"):
            if not note.read_bytes().isascii():
                note.write_text(f"import sys; sys.path.append({str(ROOT)!a})\n", encoding="ascii")


def _stamp() -> "list[str]":
    """The fingerprint of the last whole installation, then its extras."""
    try:
        return STAMP.read_text(encoding="utf-8", errors="replace").split()
    except OSError:
        return []


def _fingerprint() -> str:
    """Changes with the requirements, and when the checkout is moved."""
    return hashlib.sha256(os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()


def _has(package: str) -> bool:
    """Fails too when the Python that the environment was made from has been replaced."""
    probe = f"import sys, importlib.util as u; sys.exit(not u.find_spec({package!r}))"
    try:
        return subprocess.run([PYTHON, "-I", "-c", probe], capture_output=True).returncode == 0
    except OSError:
        return False


def _create() -> None:
    _say(f"Setting up {VENV} (only this once) ...")
    made = subprocess.run(
        [sys.executable, "-m", "venv", "--clear", VENV],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
    )
    if made.returncode == 0:
        return
    shutil.rmtree(VENV, ignore_errors=True)
    if "ensurepip" in made.stdout or "No module named" in made.stdout:
        sys.exit(
            "This Python lacks its venv module. On Debian or Ubuntu: sudo apt install python3-venv"
        )
    sys.exit(f"Cannot set up {VENV}: {made.stdout.strip()}")


def _install(extras: "list[str]") -> None:
    _say("Installing what Kitchen Table needs ...")
    project = ".[{}]".format(",".join(extras)) if extras else "."
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "--editable", project], cwd=ROOT, stdout=sys.stderr):
        sys.exit("The installation failed, for the reason above. Is the network connected?")


def _say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


if __name__ == "__main__":
    # python3 -m tools.environment EXTRA ... installs, and runs nothing.
    prepare(set(sys.argv[1:]))
