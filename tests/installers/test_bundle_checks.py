"""The checks by which a build fails."""

import json
import re
import sys

import pytest

from tools.bundle import contents, notices, trial

SOURCE = """
from __future__ import annotations
import json, winreg, fcntl
from rules.cards import Card

def later():
    from segno import make
    import a_library_that_is_missing
"""


def test_the_trial_imports_every_library_but_those_of_other_systems(tmp_path):
    (tmp_path / "source.py").write_text(SOURCE)
    lines = trial.script([tmp_path / "source.py"]).splitlines()
    assert {"import json", "from segno import make", "import font_fredoka_one"} <= set(lines)
    assert "import a_library_that_is_missing" in lines
    assert ("import winreg" in lines) == (sys.platform == "win32") != ("import fcntl" in lines)
    assert not [line for line in lines if "__future__" in line or "Card" in line]


@pytest.mark.skipif(sys.platform == "win32", reason="the program is a shell script")
def test_a_bundle_that_fails_its_trial_is_not_left_to_be_shipped(tmp_path):
    (bundle := tmp_path / "bundle").mkdir()
    (program := tmp_path / "trial").write_text("#!/bin/sh\nexit 0\n")
    trial.run(program, bundle)
    assert list(bundle.iterdir()) == []
    program.write_text("#!/bin/sh\necho No module named segno >&2; exit 1\n")
    with pytest.raises(SystemExit, match="No module named segno"):
        trial.run(program, bundle)
    assert not bundle.exists()


def test_linux_libraries_that_the_game_loads_by_name_stay_out_of_the_bundle(monkeypatch):
    """PyInstaller takes in any of them that the builder's system happens to have."""
    source = "".join(path.read_text(encoding="utf-8") for path in contents.sources())
    named = set(re.findall(r'CDLL\("(lib[^"]+\.so[.\d]*)"', source))
    monkeypatch.setattr(sys, "platform", "linux")
    assert {"libdecor-0.so.0", "libXss.so.1"} <= named
    assert [name for name in named if not contents.is_left_to_system(name)] == []


@pytest.fixture
def licence_of(tmp_path, monkeypatch):
    """Gathers the licences of one library, which lies under Python's own folder."""
    monkeypatch.setattr(notices, "_python", lambda folder: "Python")
    monkeypatch.setattr(notices, "_package", lambda folder, package: "A package")
    monkeypatch.setattr(notices.metadata, "distribution", str)
    monkeypatch.setattr(notices.metadata, "packages_distributions", dict)
    monkeypatch.setattr(notices, "_lines", lambda *command: [])
    monkeypatch.setattr(sys, "base_prefix", str(tmp_path))

    def licence_of(library):
        notices.gather(tmp_path / "licences", [], [str(tmp_path / library)])
        listing = (tmp_path / "licences/README.txt").read_text(encoding="utf-8")
        return listing.splitlines()[-1].partition(": ")[2]

    return licence_of


@pytest.mark.parametrize(
    ("library", "licence"),
    [
        ("pygame/SDL2_mixer.dll", "libraries/sdl2_mixer.txt"),
        ("pygame/libopusfile-0.dll", "libraries/opusfile.txt"),
        ("pygame/.dylibs/libz.1.3.1.zlib-ng.dylib", "libraries/zlib.txt"),
        ("PIL/.dylibs/libopenjp2.dylib", "pillow/LICENSE"),
        ("DLLs/libffi-8.dll", "python/"),
        ("VCRUNTIME140.dll", "python/"),
    ],
)
def test_a_librarys_licence_is_found_on_every_system(licence_of, library, licence):
    assert licence_of(library) == licence


@pytest.mark.parametrize("library", ["unknown.dll", "libzstd.dylib", "libunknown.so.1"])
def test_a_library_without_a_licence_fails_the_build(licence_of, library):
    with pytest.raises(SystemExit, match=f"{library} would be bundled without its licence"):
        licence_of(library)


def test_a_library_from_conda_has_the_licence_of_its_package(licence_of, tmp_path):
    listing = {
        "name": "libffi",
        "files": ["Library/bin/ffi-8.dll"],
        "extracted_package_dir": str(tmp_path / "cache"),
    }
    (tmp_path / "conda-meta").mkdir()
    (tmp_path / "conda-meta/libffi.json").write_text(json.dumps(listing))
    with pytest.raises(SystemExit, match="without its licence"):
        licence_of("Library/bin/ffi-8.dll")
    (tmp_path / "cache/info/licenses").mkdir(parents=True)
    (tmp_path / "cache/info/licenses/LICENSE").write_text("Its terms")
    assert (tmp_path / "licences" / licence_of("Library/bin/ffi-8.dll")).read_text() == "Its terms"
