"""Before a match of Cabbages: its length, and the cards to play with."""

from collections.abc import Mapping

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.scenes.setup.deck_picker import deck_button
from game.desktop.scenes.setup.decks import DECK_FILE, chosen_deck, deck_options
from game.desktop.scenes.setup.page import SetupScene
from game.desktop.ui import widgets
from game.desktop.ui.canvas import Canvas
from game.games.cabbages import words
from game.games.cabbages.desktop.setup.aside import NOMINATED, AsidePicker, nominated
from game.games.cabbages.desktop.setup.left_out import draw_left_out
from game.storage.settings import Setting
from game.text import _, ngettext
from game.text.refusals import explain
from rules.cabbages import cards_set_aside
from rules.cabbages.options import SUITS_LEFT_OUT
from rules.errors import Unreadable

ROUND_CHOICES = range(1, 22)
ROUNDS = Setting("cabbages.rounds", 0, (0, *ROUND_CHOICES))
"""0 is one round for each player."""
SHORT_HANDS = Setting("cabbages.short_hands", False)


class Setup(SetupScene):
    detail_settings = (ROUNDS, SHORT_HANDS, NOMINATED)

    @property
    def rounds(self) -> int:
        return self.details[ROUNDS] or len(self.chairs)

    def options_for(self, preset: str) -> Mapping[str, object]:
        details = self.details_of(preset)
        options = details.options() | deck_options(self.context)
        options["rounds"] = details[ROUNDS] or len(self.chairs)
        if len(self.chairs) not in SUITS_LEFT_OUT:
            options.pop("short_hands", None)
        options.pop("set_aside", None)
        if cards := nominated(self.context, details):
            options["set_aside"] = [card.code for card in cards]
        return options

    def options(self) -> Mapping[str, object]:
        return {**super().options(), "first": self.context.rng.randrange(len(self.chairs))}

    def keep_changes(self, changes: Mapping[str, object]) -> None:
        if "set_aside" in changes:
            self.details.reset(NOMINATED)
        if "short_hands" in changes:
            self.details.reset(SHORT_HANDS)
        if "deck" in changes:
            self.context.settings[DECK_FILE] = DECK_FILE.default

    def draw_options(self, canvas: Canvas, area: Box) -> None:
        settings = self.details
        choices, summary = area.cut_left(440, 28)
        rounds, short, aside = choices.rows(3, 18, most=48)
        where = widgets.labelled(canvas, rounds, _("Rounds"), 220)
        widgets.stepper(
            canvas, "rounds", where, _("Rounds"), ROUND_CHOICES, self.rounds, self._set_rounds
        )
        if len(self.chairs) in SUITS_LEFT_OUT:
            on, change = settings[SHORT_HANDS], settings.setter(SHORT_HANDS)
            widgets.switch(canvas, "short-hands", short, _("Shorter hands"), on, change)
        else:
            note = _("Shorter hands are for three or four players.")
            canvas.text(note, short, theme.BODY, theme.SOFT_INK, align="left", wrap=True)
        where = widgets.labelled(canvas, aside, _("Cards to set aside"), 220)
        widgets.button(canvas, "aside", where, _("Choose cards"), self._pick_cards, icon="pencil")
        self._draw_summary(canvas, summary)

    def draw_extras(self, canvas: Canvas, row: Box) -> None:
        deck_button(canvas, self.context, row.cut_left(200)[0].inset(0, 4))

    def _pick_cards(self) -> None:
        picker = AsidePicker(self.context, len(self.chairs), self.details, self._card_options)
        self.context.scenes.push(picker)

    def _set_rounds(self, rounds: int) -> None:
        given = self.entry.spec.presets[self.preset].options
        self.details[ROUNDS] = 0 if rounds == len(self.chairs) and "rounds" not in given else rounds

    def _card_options(self) -> Mapping[str, object]:
        return self.options_for(self.preset)

    def _draw_summary(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(box, theme.LEAF.tint, outline=None)
        deck, area = chosen_deck(self.context), box.inset(14, 8)
        try:
            aside = cards_set_aside(len(self.chairs), self._card_options())
        except Unreadable as fault:
            canvas.text(explain(fault, deck=deck), area, theme.LEAD, wrap=True)
            return
        size = (len(deck.cards) - len(aside)) // len(self.chairs)
        hands = ngettext("{count} card each", "{count} cards each", size).format(count=size)
        left_out = ngettext("{count} card set aside", "{count} cards set aside", len(aside))
        left_out = left_out.format(count=len(aside))
        first, area = area.cut_top(44, 6)
        caption, row = area.cut_bottom(22, 4)
        canvas.text(hands, first, theme.HEADING)
        canvas.text(left_out, caption, theme.CAPTION)
        draw_left_out(canvas, row, aside, deck)
        if self.context.narrator.enabled:
            label = f"{hands}. {left_out}: {words.cards(aside, deck)}"
            widgets.readable(canvas, "summary", box, label)
