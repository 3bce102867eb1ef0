"""When the set-up scripts install, shown on a scratch project with the slow steps counted."""

import sys
from site import addsitedir

import pytest

from tools import environment


@pytest.fixture
def steps(tmp_path, monkeypatch):
    taken = []
    venv = tmp_path / ".venv"
    (tmp_path / "pyproject.toml").write_text("one")

    def create():
        taken.append("create")
        venv.mkdir(exist_ok=True)
        environment.PYTHON = sys.executable

    scratch = {"ROOT": tmp_path, "VENV": venv, "PYTHON": venv / "python", "STAMP": venv / "stamp"}
    for name, value in (scratch | {"_create": create, "_install": taken.append}).items():
        monkeypatch.setattr(environment, name, value)
    return taken


def test_it_installs_only_what_is_new(steps):
    for extras in ([], [], ["test"], [], ["test"]):
        environment.prepare(set(extras))
    assert steps == ["create", [], ["test"]]


def test_changed_requirements_are_installed_with_the_earlier_extras(steps):
    environment.prepare({"test"})
    (environment.ROOT / "pyproject.toml").write_text("two")
    environment.prepare(set())
    assert steps == ["create", ["test"], ["test"]]


def test_a_half_made_environment_is_made_afresh(steps):
    environment.prepare(set())
    environment.STAMP.unlink()
    environment.prepare(set())
    environment.PYTHON = environment.VENV / "gone"
    environment.prepare(set())
    assert steps == ["create", []] * 3


def test_an_old_python_is_told_so(steps, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(SystemExit, match=r"this is Python 3\.10"):
        patch.setattr(sys, "version_info", (3, 10, 4))
        environment.prepare(set())
    assert steps == []


@pytest.mark.parametrize("site", ["Lib/site-packages", "lib/python3.11/site-packages"])
def test_a_clone_with_an_accent_in_its_path_is_found_in_any_encoding(steps, monkeypatch, site):
    clone = environment.ROOT / "Jürgen's Łódź"
    clone.mkdir()
    (clone / "pyproject.toml").touch()
    note = environment.VENV / site / "_kitchen_table.pth"

    def install(_extras):
        note.parent.mkdir(parents=True)
        note.write_text(str(clone), encoding="utf-8")

    monkeypatch.setattr(environment, "ROOT", clone)
    monkeypatch.setattr(environment, "_install", install)
    environment.prepare(set())
    monkeypatch.setattr(sys, "path", [*sys.path])
    addsitedir(str(note.parent))
    assert (note.read_bytes().isascii(), sys.path[-1]) == (True, str(clone))
