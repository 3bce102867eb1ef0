"""Before a match of Super-snap. What lies behind More."""

from collections.abc import Iterator, Mapping, Sequence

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
from game.games.snap.desktop.setup.lobby import Lobby
from game.text import _, ngettext
from rules.snap import COMBINATIONS, example

PICTURED = 9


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

    def draw_options(self, canvas: Canvas, area: Box) -> None:
        settings = self.details
        left, right = area.cut_left(470, 28)
        self._draw_combinations(canvas, left)
        even, limit = right.rows(2, 24, most=64)
        above, below = _signed(canvas, even, "scales").cut_top(34)
        on, change = settings[EVEN_US_OUT], settings.setter(EVEN_US_OUT)
        widgets.switch(canvas, "even-us-out", above, _("Even us out"), on, change)
        note = _("Quicker hands are held back a little")
        canvas.text(note, below, theme.CAPTION, theme.SOFT_INK, align="left", valign="top")
        label = _("Time limit")
        widgets.stepper(
            canvas,
            "time-limit",
            widgets.labelled(canvas, _signed(canvas, limit, "clock").inset(0, 10), label, 200),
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
        deck_button(canvas, context, deck)

    def _draw_combinations(self, canvas: Canvas, box: Box) -> None:
        chosen: list[words.Combination] = [
            *self.choices.printed,
            *self.choices.own_in_force(self.deck),
        ]
        label = ngettext("{count} combination to slap", "{count} combinations to slap", len(chosen))
        label = label.format(count=len(chosen))
        face = widgets.tile(canvas, Control("combinations", box, label, self._open_switches))
        head, body = face.inset(14, 8).cut_top(28, 6)
        pencil, title = head.cut_right(20, 8)
        canvas.text(label, title, theme.LABEL, align="left")
        canvas.image(icon("pencil", theme.SOFT_INK), pencil)
        if not chosen:
            canvas.text(_("This deck cannot form the chosen combinations."), body, wrap=True)
            return
        if len(chosen) == 1:
            figures.featured(canvas, body.inset(30, 0), chosen[0], self.deck)
            return
        shown = chosen[:PICTURED]
        lines = [shown] if len(shown) <= 4 else [shown[: len(shown) // 2], shown[len(shown) // 2 :]]
        for line, row in zip(lines, body.rows(len(lines), 4, most=118), strict=True):
            for combination, cell in zip(line, self._cells(row, line), strict=True):
                name, picture = cell.cut_bottom(20, 1)
                name = name.inset(-8, 0)
                figures.sample(canvas, picture, combination, self.deck)
                canvas.text(words.name_of(combination), name, theme.CAPTION, may_shorten=True)

    def _cells(self, row: Box, line: Sequence[words.Combination]) -> Iterator[Box]:
        """The more cards an example has, the wider its cell."""
        shares = [max(2.5, len(example(each, self.deck) or ())) for each in line]
        unit = (row.w - 16 * (len(line) - 1)) / sum(shares)
        for share in shares:
            cell, row = row.cut_left(unit * share, 16)
            yield cell

    def _open_switches(self) -> None:
        self.context.scenes.push(CombinationSwitches(self.context, self.choices, self.deck))


def _signed(canvas: Canvas, row: Box, sign: str) -> Box:
    picture, rest = row.cut_left(36, 12)
    canvas.image(icon(sign), picture)
    return rest
