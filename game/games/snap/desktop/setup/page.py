"""Before a match of Super-snap. What lies behind More."""

from collections.abc import Callable, Mapping

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.graphics.pictures import icon
from game.desktop.input.events import PadChanged
from game.desktop.scenes.setup.deck_picker import deck_button
from game.desktop.scenes.setup.decks import DECK_FILE, chosen_deck, deck_options
from game.desktop.scenes.setup.page import SetupScene
from game.desktop.ui import widgets
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.controls import Control
from game.games.snap import words
from game.games.snap.desktop import figures, habits
from game.games.snap.desktop.setup.choices import (
    DETAILS,
    EVEN_US_OUT,
    TIME_LIMIT,
    Choices,
    chosen_keys,
    on_phones,
)
from game.games.snap.desktop.setup.combination_switches import CombinationSwitches
from game.games.snap.desktop.setup.dialogs import Handicaps, HouseRules
from game.games.snap.desktop.setup.in_force import draw_in_force
from game.games.snap.desktop.setup.lobby import Lobby
from game.text import _, ngettext
from game.text.formats import listed
from rules.snap import COMBINATIONS, picture_deck

MOST_IN_A_ROW = 18


class Setup(SetupScene):
    detail_settings = DETAILS

    def take_over_earlier_choices(self) -> None:
        if Choices(self.context).meant_small_children:
            self.details_of("small-children").inherit()
            self.choose("small-children")

    def read_choices(self) -> None:
        super().read_choices()
        self.choices = Choices(self.context, self.preset)
        self.deck = chosen_deck(self.context)
        self.keys = chosen_keys(self)

    def on_front(self) -> None:
        super().on_front()
        if not self.more and (news := self.keys.stand_ins()):
            self.tell(news)

    def on_pad(self, change: PadChanged) -> None:
        self.keys = chosen_keys(self)
        super().on_pad(change)

    def update(self) -> None:
        if self.context.phones.hub and on_phones(self.context, self.players) != self.keys.on_phones:
            self.keys = chosen_keys(self)
        super().update()

    def options(self) -> Mapping[str, object]:
        options = self.choices.options(self.deck)
        return options if options.get("picture_cards") else options | deck_options(self.context)

    def is_changed(self, preset: str) -> bool:
        return super().is_changed(preset) or (
            preset == "printed" and self.choices.own_on_in_printed
        )

    def undo_changes(self) -> None:
        self.choices.use_only(self.choices.printed)
        super().undo_changes()

    def keep_changes(self, changes: Mapping[str, object]) -> None:
        if "combinations" in changes:
            self.choices.switch_to(COMBINATIONS, self.choices.own)
        if "deck" in changes:
            self.context.settings[DECK_FILE] = DECK_FILE.default
            self.deck = chosen_deck(self.context)

    def person_note(self, seat: int) -> str:
        key = self.keys.of(seat)
        label = self.keys.label(key) if key else ""
        note = _("Key {key}").format(key=label) if len(label) <= 2 else label[:14]
        delay = habits.handicap(self.context, self.players[seat])
        return f"{label[:14]} · {words.waits(delay)}" if delay else note

    @property
    def has_row(self) -> bool:
        """The tiles speak for the printed combinations, but not for the players' own."""
        return bool(self.choices.own_in_force(self.deck))

    def draw_row(self, canvas: Canvas, row: Box) -> None:
        face = self._panel(canvas, row).inset(10, 4)
        if len(self._in_force) <= MOST_IN_A_ROW:
            draw_in_force(canvas, face, self._in_force, self.deck)
        else:
            canvas.text(self._heading(), face, theme.LABEL)

    def draw_options(self, canvas: Canvas, area: Box) -> None:
        settings = self.details
        left, right = area.cut_left(530, 20)
        self._draw_combinations(canvas, left)
        pictures, even, limit = right.rows(3, 10)
        _noted_switch(
            canvas,
            "picture-cards",
            _signed(canvas, pictures, "child"),
            (_("Picture cards"), _("No numbers: slap two of the same")),
            self._with_pictures,
            self.choices.use_pictures,
        )
        _noted_switch(
            canvas,
            "even-us-out",
            _signed(canvas, even, "scales"),
            (_("Even us out"), _("Quicker hands are held back a little")),
            settings[EVEN_US_OUT],
            settings.setter(EVEN_US_OUT),
        )
        label = _("Time limit")
        widgets.stepper(
            canvas,
            "time-limit",
            widgets.labelled(canvas, _signed(canvas, limit, "clock").inset(0, 16), label, 180),
            label,
            TIME_LIMIT.choices,
            settings[TIME_LIMIT],
            settings.setter(TIME_LIMIT),
            lambda time: _("{minutes} min").format(minutes=time // 60) if time else _("None"),
        )

    def draw_extras(self, canvas: Canvas, row: Box) -> None:
        context, push = self.context, self.context.scenes.push
        keys, handicaps, rules, deck = row.inset(0, 4).columns(4, 10)
        widgets.button(canvas, "keys", keys, _("Keys"), lambda: push(Lobby(self)), icon="keyboard")
        widgets.button(
            canvas,
            "handicaps",
            handicaps,
            _("Handicaps"),
            lambda: push(Handicaps(context, self.players, self.details)),
            icon="turtle-slow",
        )
        widgets.button(
            canvas,
            "rules",
            rules,
            _("More rules"),
            lambda: push(HouseRules(context, self.details)),
            icon="flag",
        )
        if not self._with_pictures:
            deck_button(canvas, context, deck)

    @property
    def _with_pictures(self) -> bool:
        return bool(self.choices.options(self.deck).get("picture_cards"))

    @property
    def _in_force(self) -> tuple[words.Combination, ...]:
        return (*self.choices.own_in_force(self.deck), *self.choices.printed)

    def _heading(self) -> str:
        count = len(self._in_force)
        heading = ngettext("{count} combination to slap", "{count} combinations to slap", count)
        return heading.format(count=count)

    def _panel(self, canvas: Canvas, box: Box) -> Box:
        label = f"{self._heading()}: {listed([words.name_of(it) for it in self._in_force])}"
        return widgets.tile(canvas, Control("combinations", box, label, self._open_switches))

    def _draw_combinations(self, canvas: Canvas, box: Box) -> None:
        head, body = self._panel(canvas, box).inset(12, 8).cut_top(28, 4)
        pencil, title = head.cut_right(20, 8)
        canvas.text(self._heading(), title, theme.LABEL, align="left")
        canvas.image(icon("pencil", theme.SOFT_INK), pencil)
        chosen, deck = self._in_force, picture_deck() if self._with_pictures else self.deck
        if not chosen:
            canvas.text(_("This deck cannot form the chosen combinations."), body, wrap=True)
        elif len(chosen) == 1:
            figures.featured(canvas, body.inset(16, 0), chosen[0], deck)
        else:
            draw_in_force(canvas, body, chosen, deck)

    def _open_switches(self) -> None:
        self.context.scenes.push(CombinationSwitches(self.context, self.choices, self.deck))


def _signed(canvas: Canvas, row: Box, sign: str) -> Box:
    picture, rest = row.cut_left(36, 12)
    canvas.image(icon(sign), picture)
    return rest


def _noted_switch(
    canvas: Canvas,
    control_id: str,
    row: Box,
    texts: tuple[str, str],
    on: bool,
    change: Callable[[bool], object],
) -> None:
    above, below = row.cut_top(36)
    widgets.switch(canvas, control_id, above, texts[0], on, change)
    canvas.text(
        texts[1], below, theme.CAPTION, theme.SOFT_INK, align="left", valign="top", wrap=True
    )
