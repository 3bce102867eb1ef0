"""The replay viewer. Each game's part of it is `replay.py` in that game's package."""

from collections.abc import Callable

from game.desktop.context import Context
from game.games.catalog import TABLES
from rules.catalog import game_name
from rules.record import Record


def watch(context: Context, record: Record, results: Callable[[], object] | None = None) -> None:
    """Plays a valid record over the present screen. With `results`, a button leads to them."""
    viewer = TABLES[game_name(record.game)].replay(context, record)
    viewer.results = results
    context.scenes.push(viewer)
    viewer.toggle()
