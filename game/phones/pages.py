"""Which games can be played on a phone."""

from importlib import import_module
from pathlib import Path

from game.games.catalog import GAMES


def phone_folders() -> dict[str, Path]:
    """Each such game's folder `phone`, with its page. Other games stay on the shared screen."""
    homes = {name: import_module(entry.package).__path__[0] for name, entry in GAMES.items()}
    return {
        name: Path(home, "phone") for name, home in homes.items() if Path(home, "phone").is_dir()
    }
