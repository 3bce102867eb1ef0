"""Either End on the menu. A real game's folder is `game/games/<game>/`, and its art in `art/`."""

from pathlib import Path

from game.games.entry import GameEntry
from game.text import N_

ENTRY = GameEntry(
    "either-end",
    __name__,
    N_("Either End"),
    N_("Pick your card.\n2–3 players"),
    "plum",
    art=Path(__file__).parent.parent / "art",
)
