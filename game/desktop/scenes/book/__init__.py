"""The rule book. Each game's pages are in its own package, as `book.py`."""

from game.desktop.context import Context
from game.games.catalog import TableKind


def open_book(context: Context, kind: TableKind) -> None:
    """The viewer and the pages are imported only now, so that the menu starts without them."""
    from game.desktop.scenes.book.viewer import BookScene

    context.scenes.push(BookScene(context, kind))
