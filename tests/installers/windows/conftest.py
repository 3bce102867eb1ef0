import shutil

import pytest

from tests.installers.windows.computer import USER, Computer
from tests.phones.browser import chromium, open_phone  # noqa: F401
from tests.real_window.conftest import display, launch, screen  # noqa: F401
from tools.installers import wine
from tools.installers.windows import fetch_python


@pytest.fixture(scope="session")
def prefix(tmp_path_factory):
    """A new Windows, with Microsoft's C library as a real one has it."""
    work = tmp_path_factory.mktemp("windows")
    with wine.booted(work / "wine", USER=USER):
        pass
    shutil.copy(fetch_python(work) / "ucrtbase.dll", work / "wine/drive_c/windows/system32")
    return work / "wine"


@pytest.fixture
def computer(prefix, display):  # noqa: F811
    """Switched on for one test, since Wine keeps to the display that it began with."""
    with wine.booted(prefix, USER=USER, DISPLAY=display, SDL_AUDIODRIVER="dummy") as running:
        yield Computer(running)


@pytest.fixture
def installed(computer, tmp_path, monkeypatch):
    """The helpers of tests/real_window then start the installed program."""
    if not computer.programs.exists():
        assert computer.install() == 0
    monkeypatch.setattr("tools.real_window.PROGRAM", computer.write_starter(tmp_path / "start"))
    return computer
