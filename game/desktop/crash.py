"""Ending well: on a signal, and after an error that nobody expected."""

import platform
import signal
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import gettempdir
from time import monotonic, sleep, strftime
from types import FrameType

from game import __version__
from game.desktop.scenes.frames import Notice
from game.desktop.scenes.scene import Context
from game.storage.disk import Disk, Stored, StoredMatch
from game.storage.files.writing import write_copy
from game.storage.unsaved import not_saved
from game.text import _

SHOWN_FOR_SECONDS = 45


@contextmanager
def quitting_on_signals(leave: Callable[[], None]) -> Iterator[None]:
    """Ctrl-C and the like end the loop between two frames. A second one does not wait."""
    numbers = [getattr(signal, it) for it in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, it)]
    caught = []

    def handle(number: int, _frame: FrameType | None) -> None:
        caught.append(number)
        signal.signal(number, signal.SIG_DFL)
        leave()

    before = {
        number: signal.signal(number, handle)
        for number in numbers
        if signal.getsignal(number) is not signal.SIG_IGN
    }
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, signal.SIG_DFL if handler is None else handler)
    if signal.SIGINT in caught:
        raise KeyboardInterrupt


def report(error: Exception, disk: Disk) -> str:
    """Saves the match, writes a log, and says where both are, on standard error too."""
    disk.close()
    stamp, latest = strftime("%Y-%m-%d-%H%M%S"), disk.latest_match
    match = _match_path(latest, disk) if latest else None
    about = f"Kitchen Table {__version__}, Python {platform.python_version()}"
    trace = "".join(traceback.format_exception(error))
    details = f"{about}, {platform.platform()}\nMatch: {match}\n\n{trace}"
    log = _write_somewhere(disk.home / "logs", f"kitchen-table-error-{stamp}.log", details)
    lines = [_("Sorry, Kitchen Table has run into an error and has to close.")]
    if match:
        lines.append(_("Your match is saved in {file}").format(file=match))
    elif latest:
        lines.append(_("The latest moves could not be saved."))
    lines += _rescue([it for it in disk.writes.owed if it is not latest], disk)
    if log:
        lines.append(_("A log for a bug report is in {file}").format(file=log))
    message = "\n\n".join(lines)
    with suppress(OSError):
        print(message if log else f"{details}\n{message}", file=sys.stderr)
    return message


def report_unsaved(disk: Disk) -> None:
    """The last try at saving. Standard error learns what is left, as a signal asks nobody."""
    disk.close()
    for line in _rescue(disk.writes.owed, disk):
        with suppress(OSError):
            print(line, file=sys.stderr)


def show(message: str, context: Context, step: Callable[[], object]) -> None:
    """Runs an app's frames until `message` is dismissed or, as nobody may be there, expires."""
    scenes, began = context.scenes, monotonic()
    notice = Notice(context, _("Something went wrong"), message)
    notice.size, notice.is_result = (820, 380), True
    scenes.home(notice)
    context.devices.pads.start()
    with quitting_on_signals(scenes.quit):
        while scenes.running and scenes.top is notice and monotonic() - began < SHOWN_FOR_SECONDS:
            step()
            sleep(0.02)


def _match_path(match: StoredMatch, disk: Disk) -> Path | None:
    return match.path if match.saved and match.path.exists() else _copy(match, disk)


def _rescue(unsaved: list[Stored], disk: Disk) -> list[str]:
    """Copies what it can, and says so."""
    if not unsaved:
        return []
    copies = [copy for each in unsaved if (copy := _copy(each, disk))]
    lines = [not_saved(unsaved, disk)]
    if copies:
        places = copies if len(copies) == 1 else sorted({copy.parent for copy in copies})
        files = ", ".join(map(str, places))
        lines.append(_("Copied instead to {files}").format(files=files))
    return [" ".join(lines)]


def _copy(stored: Stored, disk: Disk) -> Path | None:
    with suppress(OSError):
        # A drive that does not answer would hold up the end for ever.
        stuck = disk.writes.owed and not disk.writes.error
        folder = Path(gettempdir()) if stuck else disk.home / "logs"
        return _write_somewhere(folder, f"kitchen-table-{stored.file_name}", stored.text())
    return None


def _write_somewhere(folder: Path, name: str, text: str) -> Path | None:
    with suppress(OSError):
        return write_copy(folder / name, text)
    with suppress(OSError):
        return write_copy(Path(gettempdir()) / name, text)
    return None
