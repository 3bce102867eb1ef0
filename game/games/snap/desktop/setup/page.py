"""Before a match of Super-snap. The first page is simple; the rest is a click away."""

from collections.abc import Iterator, Mapping, Sequence

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.graphics.pictures import icon
from game.desktop.input.events import PadChanged
from game.desktop.scenes.scene import Context
from game.desktop.scenes.setup.deck_picker import deck_button
from game.desktop.scenes.setup.decks import DECK_FILE, chosen_deck, deck_options
from game.desktop.scenes.setup.page import SetupScene
from game.desktop.ui import widgets
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.controls import Control
from game.games.entry import GameEntry
from game.games.snap import words
from game.games.snap.desktop import figures, habits
from game.games.snap.desktop.setup.choices import (
    EVEN_US_OUT,
    TIME_LIMIT,
    Choices,
    chosen_keys,
    on_phones,
)
from game.games.snap.desktop.setup.combination_switches import CombinationSwitches
from game.games.snap.desktop.setup.dialogs import Handicaps, HouseRules
from game.games.snap.desktop.setup.lobby import Lobby
from game.games.snap.spec import SMALL_CHILDREN
from game.storage.family.line_up import Chair
from game.text import _, ngettext
from rules.snap import COMBINATIONS, example

PICTURED = 9


class Setup(SetupScene):
    def __init__(self, context: Context, entry: GameEntry) -> None:
        super().__init__(context, entry)
        self.choices = Choices(context)
        self.on_front()

    def on_front(self) -> None:
        self.deck = chosen_deck(self.context)
        self.keys = chosen_keys(self.context, self.players)

    def seat(self, chairs: list[Chair]) -> None:
        super().seat(chairs)
        self.keys = chosen_keys(self.context, self.players)

    def on_pad(self, change: PadChanged) -> None:
        self.keys = chosen_keys(self.context, self.players)
        super().on_pad(change)

    def update(self) -> None:
        if self.context.phones.hub and on_phones(self.context, self.players) != self.keys.on_phones:
            self.keys = chosen_keys(self.context, self.players)
        super().update()

    def options(self) -> Mapping[str, object]:
        return self.choices.options(self.deck) | deck_options(self.context)

    def keep_changes(self, changes: Mapping[str, object]) -> None:
        if "combinations" in changes:
            self.choices.switch_to(COMBINATIONS, self.choices.own)
        if "deck" in changes:
            self.context.settings[DECK_FILE] = DECK_FILE.default
            self.deck = chosen_deck(self.context)

    def person_note(self, seat: int) -> str:
        key = self.keys.of(seat)
        label = self.keys.label(key) if key else ""
        if delay := habits.handicap(self.context, self.players[seat]):
            return words.waits(delay)
        return _("Key {key}").format(key=label) if len(label) <= 2 else label[:14]

    def draw_options(self, canvas: Canvas, area: Box) -> None:
        settings = self.context.settings
        left, right = area.cut_left(470, 28)
        self._draw_combinations(canvas, left)
        children, even, limit = right.rows(3, 6)
        for name, row, sign, label, note, on, change in (
            (
                "small-children",
                children,
                "child",
                _(SMALL_CHILDREN.title),
                _("Pairs only, slow, nobody out, 3 minutes"),
                self.choices.small_children,
                self.choices.set_small_children,
            ),
            (
                "even-us-out",
                even,
                "scales",
                _("Even us out"),
                _("Quicker hands are held back a little"),
                settings[EVEN_US_OUT],
                settings.setter(EVEN_US_OUT),
            ),
        ):
            above, below = _signed(canvas, row, sign).cut_top(34)
            widgets.switch(canvas, name, above, label, on, change)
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
            lambda: push(Handicaps(context, self.players)),
            icon="turtle-slow",
        )
        widgets.button(
            canvas, "rules", rules, _("More rules"), lambda: push(HouseRules(context)), icon="flag"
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
