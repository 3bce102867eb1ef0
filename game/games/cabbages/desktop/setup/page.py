"""Before a match of Cabbages: its length, its cards, the house rules and open hands."""

from collections.abc import Mapping

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.scenes.setup.deck_picker import deck_button
from game.desktop.scenes.setup.decks import DECK_FILE, chosen_deck, deck_options
from game.desktop.scenes.setup.page import SetupScene
from game.desktop.ui import widgets
from game.desktop.ui.canvas import Canvas
from game.games.cabbages import words
from game.games.cabbages.desktop.hot_seat.open_hands import OpenHandsDialog, habits_of
from game.games.cabbages.desktop.setup import choices
from game.games.cabbages.desktop.setup.aside import AsidePicker
from game.games.cabbages.desktop.setup.choices import (
    HAND_SIZE,
    NOMINATED,
    PLAY_TO,
    ROUNDS,
    SHORT_HANDS,
)
from game.games.cabbages.desktop.setup.house import HouseRulesDialog
from game.games.cabbages.desktop.setup.left_out import deal_of, draw_left_out
from game.text import _
from game.text.refusals import explain
from rules.errors import Unreadable


class Setup(SetupScene):
    detail_settings = choices.DETAILS

    @property
    def rounds(self) -> int:
        return self.details[ROUNDS] or len(self.chairs)

    def options_for(self, preset: str) -> Mapping[str, object]:
        details = self.details_of(preset)
        selection = choices.selection_of(details, chosen_deck(self.context), len(self.chairs))
        return choices.options_of(details, selection) | deck_options(self.context)

    def options(self) -> Mapping[str, object]:
        return {**super().options(), "first": self.context.rng.randrange(len(self.chairs))}

    def keep_changes(self, changes: Mapping[str, object]) -> None:
        if "set_aside" in changes:
            self.details.reset(NOMINATED)
        if "short_hands" in changes:
            self.details.reset(SHORT_HANDS)
        if "deck" in changes:
            self.context.settings[DECK_FILE] = DECK_FILE.default

    def person_note(self, seat: int) -> str:
        return _("Open hand") if self._open_hands.get(seat) else ""

    def draw_options(self, canvas: Canvas, area: Box) -> None:
        form, summary = area.cut_left(440, 28)
        rounds, hands, aside = form.rows(3, 18, most=48)
        where = widgets.labelled(canvas, rounds, _("Rounds"), 220)
        if target := self.details[PLAY_TO]:
            label = _("Until {points}").format(points=words.points(target))
            widgets.button(canvas, "until", where, label, self._choose_house_rules, icon="flag")
        else:
            counts, change = choices.ROUND_CHOICES, self._set_rounds
            widgets.stepper(canvas, "rounds", where, _("Rounds"), counts, self.rounds, change)
        self._draw_hands(canvas, hands)
        where = widgets.labelled(canvas, aside, _("Cards to set aside"), 220)
        widgets.button(canvas, "aside", where, _("Choose cards"), self._pick_cards, icon="pencil")
        self._draw_summary(canvas, summary)

    def draw_extras(self, canvas: Canvas, row: Box) -> None:
        deck, house, hands = row.inset(0, 4).columns(3, 10)
        deck_button(canvas, self.context, deck)
        rules = sum(bool(self.details[rule]) for rule in choices.HOUSE_RULES)
        shown = sum(self._open_hands.values())
        extras = [("house-rules", house, _("House rules"), "home", rules, self._choose_house_rules)]
        if self._open_hands:
            extras.append(("open-hands", hands, _("Open hands"), "eye", shown, self._choose_open))
        for name, box, title, sign, count, press in extras:
            label, hue = (f"{title}: {count}", widgets.CHOSEN) if count else (title, widgets.PLAIN)
            widgets.button(canvas, name, box, label, press, icon=sign, hue=hue)

    @property
    def _open_hands(self) -> dict[int, bool]:
        """Whoever plays alone has no curtain anyway."""
        habits = habits_of(self.context, self.players)
        return habits if len(habits) > 1 else {}

    def _draw_hands(self, canvas: Canvas, row: Box) -> None:
        details = self.details
        if size := details[HAND_SIZE]:
            label, change = _("Cards in a hand"), details.setter(HAND_SIZE)
            where = widgets.labelled(canvas, row, label, 220)
            widgets.stepper(canvas, "hand", where, label, choices.HAND_CHOICES, size, change)
        elif choices.may_shorten(details, len(self.chairs)):
            on, shorten = details[SHORT_HANDS], details.setter(SHORT_HANDS)
            widgets.switch(canvas, "short-hands", row, _("Shorter hands"), on, shorten)
        else:
            note = _("Shorter hands are for three or four players.")
            canvas.text(note, row, theme.BODY, theme.SOFT_INK, align="left", wrap=True)

    def _pick_cards(self) -> None:
        self.context.scenes.push(AsidePicker(self.context, len(self.chairs), self.details))

    def _choose_house_rules(self) -> None:
        self.context.scenes.push(HouseRulesDialog(self.context, self.details, len(self.chairs)))

    def _choose_open(self) -> None:
        self.context.scenes.push(OpenHandsDialog(self.context, self.players, self._open_hands))

    def _set_rounds(self, rounds: int) -> None:
        given = self.entry.spec.presets[self.preset].options
        self.details[ROUNDS] = 0 if rounds == len(self.chairs) and "rounds" not in given else rounds

    def _draw_summary(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(box, theme.LEAF.tint, outline=None)
        deck, area = chosen_deck(self.context), box.inset(14, 8)
        deal = deal_of(len(self.chairs), self.options_for(self.preset), deck)
        if isinstance(deal, Unreadable):
            canvas.text(explain(deal, deck=deck), area, theme.LEAD, wrap=True)
            return
        first, area = area.cut_top(34)
        second, area = area.cut_top(24, 4)
        canvas.panel(area.inset(-6, 0), theme.PAPER, outline=None)
        caption, row = area.inset(0, 4).cut_top(20, 2)
        canvas.text(deal.hands, first, theme.HEADING)
        canvas.text(deal.points_left, second)
        canvas.text(deal.left_out, caption, theme.CAPTION)
        draw_left_out(canvas, row, deal.aside, deck)
        if self.context.narrator.enabled:
            cards = words.cards(deal.aside, deck)
            label = f"{deal.hands}. {deal.points_left}. {deal.left_out}: {cards}"
            widgets.readable(canvas, "summary", box, label)
