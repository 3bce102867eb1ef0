"""Which printing of the deck the card games use, and the button that changes it."""

from functools import partial

from game.desktop.context import Context
from game.desktop.graphics.geometry import Box
from game.desktop.ui import widgets
from game.desktop.ui.canvas import Canvas
from game.storage.decks import DeckFolder
from game.storage.settings import Setting
from game.text import _
from rules.deck import Deck
from rules.deck_file import deck_to_data, standard_deck

DECK_FILE = Setting("deck", "")
"""A file's name in `decks/`; empty for the built-in deck."""


def _own_deck(context: Context) -> Deck | None:
    name = context.settings[DECK_FILE]
    deck = DeckFolder(context.disk.home).load(name) if name else None
    return deck if isinstance(deck, Deck) else None


def chosen_deck(context: Context) -> Deck:
    """The built-in deck stands in for a file that has gone or has a fault."""
    return _own_deck(context) or standard_deck()


def deck_options(context: Context) -> dict[str, object]:
    """What a record needs to carry the chosen deck. Says so if that deck cannot be used."""
    if deck := _own_deck(context):
        return {} if deck == standard_deck() else {"deck": deck_to_data(deck)}
    if name := context.settings[DECK_FILE]:
        message = _("{file} cannot be read, so the built-in deck is used.").format(file=name)
        if message not in (context.toast.text, *context.disk.notices):
            context.disk.notices.append(message)
    return {}


def deck_button(canvas: Canvas, context: Context, box: Box) -> None:
    own = _own_deck(context)
    faulty = own is None and bool(context.settings[DECK_FILE])
    widgets.button(
        canvas,
        "deck",
        box,
        own.name if own else _("Deck"),
        partial(_pick, context),
        icon="warning" if faulty else "cards",
        may_shorten=own is not None,
    )


def _pick(context: Context) -> None:
    from game.desktop.scenes.setup.deck_picker import DeckPicker

    context.scenes.push(DeckPicker(context))
