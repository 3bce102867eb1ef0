"""Which printing of the deck the card games use."""

from game.desktop.scenes.scene import Context
from game.storage.decks import DeckFolder
from game.storage.settings import Setting
from game.text import _
from rules.deck import Deck
from rules.deck_file import deck_to_data, standard_deck

DECK_FILE = Setting("deck", "")
"""A file's name in `decks/`; empty for the built-in deck."""


def own_deck(context: Context) -> Deck | None:
    if not (name := context.settings[DECK_FILE]):
        return None
    folder = DeckFolder(context.disk.home)
    deck = folder.load(name)
    context.disk.doubts.tell(name, folder.doubts(name))
    return deck if isinstance(deck, Deck) else None


def chosen_deck(context: Context) -> Deck:
    """The built-in deck stands in for a file that has gone or has a fault."""
    return own_deck(context) or standard_deck()


def deck_options(context: Context) -> dict[str, object]:
    """What a record needs to carry the chosen deck. Says so if that deck cannot be used."""
    if deck := own_deck(context):
        return {} if deck == standard_deck() else {"deck": deck_to_data(deck)}
    if name := context.settings[DECK_FILE]:
        message = _("{file} cannot be read, so the built-in deck is used.").format(file=name)
        if message not in (context.toast.text, *context.disk.notices):
            context.disk.notices.append(message)
    return {}
