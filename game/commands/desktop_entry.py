"""`kitchen-table desktop-entry`: the game's place in a Linux desktop's list of applications."""

import os
import re
import sys
from collections.abc import Sequence
from pathlib import Path

from game.commands.output import PROGRAM, CommandFailed, print_json
from game.games.catalog import GAMES
from game.storage.files.reading import reason
from game.storage.files.writing import write_atomically
from game.storage.resources import ART

_ENTRY = """\
[Desktop Entry]
Type=Application
Name=Kitchen Table
GenericName=Card games
GenericName[de]=Kartenspiele
GenericName[es]=Juegos de cartas
GenericName[fr]=Jeux de cartes
GenericName[it]=Giochi di carte
Comment=Card games for a family around one screen
Comment[de]=Kartenspiele für die Familie an einem Bildschirm
Comment[es]=Juegos de cartas para toda la familia en una pantalla
Comment[fr]=Des jeux de cartes en famille autour d’un écran
Comment[it]=Giochi di carte per tutta la famiglia su un solo schermo
Keywords={games}
Categories=Game;CardGame;
Icon={name}
StartupWMClass={name}
Terminal=false
TryExec={program}
Exec={command}
"""
_STRING_ESCAPES = str.maketrans({"\\": "\\\\", "\n": "\\n", "\t": "\\t", "\r": "\\r"})


def desktop_entry(remove: bool) -> int:
    if sys.platform in ("win32", "darwin"):
        raise CommandFailed("Desktop entries are for Linux.")
    data = _data_home()
    entry, theme = data / "applications" / f"{PROGRAM}.desktop", data / "icons/hicolor"
    icon = theme / "scalable/apps" / f"{PROGRAM}.svg"
    try:
        if remove:
            entry.unlink(missing_ok=True)
            icon.unlink(missing_ok=True)
        else:
            text = _own_entry_text()
            write_atomically(icon, (ART / "app-icon.svg").read_text(encoding="utf-8"))
            write_atomically(entry, text)
            # Desktops look for new icons when the theme's folder has changed.
            os.utime(theme)
    except OSError as error:
        raise CommandFailed(f"{error.filename or entry}: {reason(error)}.") from None
    print_json({"removed" if remove else "written": [str(entry), str(icon)]})
    return 0


def _data_home() -> Path:
    """The XDG specification has a relative path ignored."""
    chosen = Path(os.environ.get("XDG_DATA_HOME", ""))
    return chosen if chosen.is_absolute() else Path.home() / ".local/share"


def _own_entry_text() -> str:
    """Names this very installation, since a desktop's PATH is often not the terminal's."""
    program = sys.executable
    if re.search(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f\ud800-\udfff]", program):
        raise CommandFailed(f"A desktop entry cannot hold the path {program!r}. Rename its folder.")
    words = [program] if getattr(sys, "frozen", False) else [program, "-P", "-m", "game"]
    if "=" in program or "%" in program:
        # The format forbids "=" in the first word, and GLib misreads "%" there.
        words = ["/bin/sh", "-c", 'exec "$0" "$@"', *words]
    return entry_text(program, words)


def entry_text(program: str, words: Sequence[str]) -> str:
    """An entry that runs `words`, and is shown for as long as `program` exists."""
    games = "".join(f"{entry.title};" for entry in GAMES.values())
    program = program.translate(_STRING_ESCAPES)
    return _ENTRY.format(name=PROGRAM, games=games, program=program, command=_exec_value(words))


def _exec_value(words: Sequence[str]) -> str:
    """Quoted for the command line, then for field codes, then as a string of the file."""
    quoted = ['"' + re.sub(r'["`$\\]', r"\\\g<0>", word) + '"' for word in words]
    return " ".join(quoted).replace("%", "%%").translate(_STRING_ESCAPES)
