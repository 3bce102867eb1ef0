"""Chooses among the built-in deck and the player's own, and adds to them."""

from functools import partial
from pathlib import Path

from game.desktop.faces.pictures import CardFace
from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box, Pose
from game.desktop.graphics.pictures import icon
from game.desktop.scenes.files import FileBrowser, save_to_folder
from game.desktop.scenes.frames import Notice, Page, Question
from game.desktop.scenes.scene import Context
from game.desktop.scenes.setup.decks import DECK_FILE, own_deck
from game.desktop.ui import widgets
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.controls import Control
from game.desktop.ui.pager import Pager
from game.storage.decks import SUFFIX, DeckFolder, write_template
from game.storage.files.reading import reason
from game.text import _, ngettext
from game.text.refusals import explain
from rules.deck import Deck
from rules.deck_file import standard_deck
from rules.errors import Unreadable
from rules.files.decoding import printable

PER_PAGE = 3
BUILT_IN = ""


class DeckPicker(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._folder = DeckFolder(context.disk.home)
        self._pager = Pager(PER_PAGE)
        self._reveal_chosen()

    def title(self) -> str:
        return _("Choose a deck")

    def on_file(self, path: str) -> None:
        if Path(path).suffix.lower() == ".json":
            super().on_file(path)
        else:
            self.add(Path(path))

    def add(self, source: Path) -> None:
        try:
            name = self._folder.add(source)
        except Unreadable as refusal:
            self._show_fault(source.name, refusal)
        except OSError as error:
            self.refuse(_("The deck cannot be kept ({cause}).").format(cause=reason(error)))
        else:
            self._choose(name)
            self._reveal_chosen()
            self.tell_done(_("The deck is added and chosen."))

    def draw_page(self, canvas: Canvas, area: Box) -> None:
        bar, area = area.cut_bottom(52, 14)
        canvas.panel(area, theme.PAPER_SHADE, shadow=4)
        below, shelf = area.inset(16, 14).cut_bottom(42, 12)
        names = self._pager.cut([BUILT_IN, *self._folder.names()])
        for name, cell in zip(names, shelf.columns(len(names), 16, most=290), strict=True):
            self._draw_deck(canvas, cell, name)
        pages, hint = below.cut_right(300, 12)
        words = _("Is your box of cards different? Describe it in a deck file, and drop that here.")
        canvas.text(words, hint, theme.BODY, theme.SOFT_INK, align="left", wrap=True)
        self._pager.draw(canvas, pages)
        add, copy, done = bar.columns(3, 16)
        widgets.button(canvas, "add", add, _("Add a deck file"), self._browse, icon="folder")
        widgets.button(canvas, "copy", copy, _("Save a file to edit"), self._copy, icon="pencil")
        widgets.button(canvas, "done", done, _("Done"), self.back, icon="check", hue=widgets.MAIN)

    def _draw_deck(self, canvas: Canvas, cell: Box, name: str) -> None:
        foot, cell = cell.cut_bottom(34, 8)
        deck = self._folder.load(name) if name else standard_deck()
        chosen = name == self.context.settings[DECK_FILE]
        source = printable(name) or _("Built in")
        if isinstance(deck, Deck):
            title = deck.name if name else _("Five suits")
            count = len(deck.cards)
            detail = ngettext("{count} card", "{count} cards", count).format(count=count)
            press = partial(self._choose, name)
        else:
            title, detail = _("Cannot be read"), explain(deck)
            press = partial(self._show_fault, name, deck)
        label = f"{title}, {source}, {detail}"
        control = Control(f"deck-{name}", cell, label, press, default=chosen)
        hue = widgets.CHOSEN if chosen and isinstance(deck, Deck) else widgets.PLAIN
        face = widgets.tile(canvas, control, hue, radius=18).inset(12, 8)
        head, middle = face.cut_top(46)
        canvas.text(title, head.inset(22, 0), theme.HEADING, wrap=True, may_shorten=bool(name))
        if isinstance(deck, Deck):
            words, fan = middle.cut_bottom(28)
            _draw_samples(canvas, fan, deck)
            canvas.text(detail, words, theme.LABEL)
        else:
            sign, words = middle.cut_top(70)
            canvas.image(icon("warning", theme.TOMATO.shade), Box.around(sign.centre, 52, 52))
            canvas.text(detail, words, wrap=True, may_shorten=True)
        if hue is widgets.CHOSEN:
            widgets.tick(canvas, Box(cell.right - 28, cell.y - 6, 34, 34))
        if name:
            where, foot = foot.cut_right(40, 6)
            ask = partial(self._ask_to_remove, name)
            widgets.icon_button(canvas, f"remove-{name}", where, "trash", _("Remove"), ask)
        canvas.text(source, foot, theme.BODY, may_shorten=bool(name))

    def _choose(self, name: str) -> None:
        self.context.settings[DECK_FILE] = name
        if name:
            self.context.disk.doubts.tell(name, self._folder.doubts(name))

    def _reveal_chosen(self) -> None:
        names, chosen = [BUILT_IN, *self._folder.names()], self.context.settings[DECK_FILE]
        if chosen in names:
            self._pager.reveal(names.index(chosen))
            self.cursor.focus = f"deck-{chosen}"
        else:
            self._choose(BUILT_IN)

    def _show_fault(self, name: str, refusal: Unreadable) -> None:
        text = f"{printable(name)}\n{explain(refusal)}"
        self.context.scenes.push(Notice(self.context, _("This deck file has a fault"), text))

    def _browse(self) -> None:
        self.context.scenes.push(FileBrowser(self.context, _("Add a deck file"), self.add, SUFFIX))

    def _copy(self) -> None:
        note = _("Change it in a text editor, then add it here.")
        save_to_folder(self.context, _("Where should the deck file go?"), write_template, note)

    def _ask_to_remove(self, name: str) -> None:
        text = _("{file} is deleted from the game’s folder. Saved matches keep their cards.")
        text = text.format(file=printable(name)[:60])
        remove = partial(self._remove, name)
        title = _("Remove this deck?")
        self.context.scenes.push(Question(self.context, title, text, _("Remove"), remove))

    def _remove(self, name: str) -> None:
        try:
            self._folder.remove(name)
        except OSError as error:
            self.refuse(_("The file cannot be deleted ({cause}).").format(cause=reason(error)))
        self._reveal_chosen()


def _draw_samples(canvas: Canvas, area: Box, deck: Deck) -> None:
    """A card of each suit, from low to high, fanned."""
    count, middle = len(deck.suits), (len(deck.suits) - 1) / 2
    for place, suit in enumerate(deck.suits):
        cards = [card for card in deck.cards if card.suit == suit.code]
        card = cards[(place + 1) * (len(cards) - 1) // count]
        lean = (place - middle) / max(2, middle)
        x, y = area.centre[0] + 66 * lean, area.centre[1] - 6 + 12 * lean**2
        canvas.image(CardFace(card, deck), Pose(x, y, 95, 133, 14 * lean), shadow=2)


def deck_button(canvas: Canvas, context: Context, box: Box) -> None:
    own = own_deck(context)
    faulty = own is None and bool(context.settings[DECK_FILE])
    widgets.button(
        canvas,
        "deck",
        box,
        own.name if own else _("Deck"),
        lambda: context.scenes.push(DeckPicker(context)),
        icon="warning" if faulty else "cards",
        may_shorten=own is not None,
    )
