"""Before Koffer packen: the cards, and help for the smallest."""

from collections.abc import Mapping
from functools import partial

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.graphics.pictures import icon
from game.desktop.scenes.setup.page import SetupScene
from game.desktop.ui import people, widgets
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.controls import Control
from game.games.koffer.desktop import habits
from game.games.koffer.desktop.card_choice import CardChoice
from game.games.koffer.desktop.faces import PictureCard
from game.games.koffer.desktop.habits import HELPS
from game.games.koffer.desktop.stage.layout import squares
from game.games.koffer.desktop.stage.stage import MISSED_SECONDS
from game.games.koffer.desktop.steps import draw_ladder
from game.games.koffer.ladder import LADDER, step_options
from game.storage.details import Details
from game.storage.family.profiles import Profile
from game.storage.settings import Setting
from game.text import _, ngettext
from game.text.direction import isolated
from rules.files.values import Choice, Usable
from rules.koffer import NONSENSE, SMALL_NONSENSE, SMALL_THINGS, THINGS
from rules.koffer.pictures import PICTURES

SMALL = Setting("koffer-packen.small", False)
"""How earlier releases stored the choice of preset."""
THING_COUNT = Setting("koffer-packen.things", SMALL_THINGS, range(1, len(THINGS) + 1))
NONSENSE_COUNT = Setting("koffer-packen.nonsense", SMALL_NONSENSE, range(len(NONSENSE) + 1))
_picture = Choice((*THINGS, *NONSENSE), "unknown-picture")
CHOSEN_CARDS: Setting[list[object]] = Setting("koffer-packen.cards", [], kind=Usable(_picture))


class Setup(SetupScene):
    detail_settings = (THING_COUNT, NONSENSE_COUNT, CHOSEN_CARDS)
    _climbed: Profile | None = None

    def take_over_earlier_choices(self) -> None:
        small = self.context.settings[SMALL]
        if small or self.details_of("printed").ever_stored:
            self.details_of("small-children").inherit()
            self.choose("small-children" if small else "printed")

    def options_for(self, preset: str) -> Mapping[str, object]:
        details = self.details_of(preset)
        options = dict(self.entry.spec.presets[preset].options)
        if "things" in options:
            counts = self._counts(details)
            kept = {name: it for name, it in options.items() if name not in counts}
            options = kept | ({"cards": cards} if (cards := _picked(details)) else counts)
        for help_ in HELPS:
            if seats := [seat for seat in range(len(self.chairs)) if self._gets(seat, help_)]:
                options[help_] = seats
        return options

    def keep_changes(self, changes: Mapping[str, object]) -> None:
        self.details.reset()

    @property
    def _cards(self) -> list[str]:
        return _picked(self.details)

    @property
    def _child(self) -> Profile | None:
        stored = (self.context.profiles.stored(it.animal) for it in self.chairs if not it.bot)
        return habits.climber(self.context, list(filter(None, stored)), self._climbed)

    def _counts(self, details: Details) -> dict[str, int]:
        """The child's step of the ladder, unless other numbers were chosen under More."""
        if {THING_COUNT.key, NONSENSE_COUNT.key} & {detail.key for detail in details.changed}:
            return {"things": details[THING_COUNT], "nonsense": details[NONSENSE_COUNT]}
        return step_options(habits.step_of(self.context, self._child, len(self.chairs)))

    def _count(self, name: str, number: int) -> None:
        details = self.details
        counts = self._counts(details) | {name: number}
        if LADDER.get(counts["things"]) == counts["nonsense"]:
            self._climb(counts["things"])
        else:
            details[THING_COUNT], details[NONSENSE_COUNT] = counts["things"], counts["nonsense"]

    def _climb(self, things: int) -> None:
        self.details.reset()
        self._climbed = self._child
        habits.keep_step(self.context, self._climbed, things)

    @property
    def has_row(self) -> bool:
        return "things" in self.entry.spec.presets[self.preset].options

    def draw_row(self, canvas: Canvas, row: Box) -> None:
        chosen = None if self._cards else self._counts(self.details)["things"]
        draw_ladder(canvas, row, self._child, chosen, self._climb)

    def draw_options(self, canvas: Canvas, area: Box) -> None:
        game, helps = area.columns(2, 16)
        self._draw_game(canvas, game)
        self._draw_helps(canvas, helps)

    def draw_extras(self, canvas: Canvas, row: Box) -> None:
        settings, plate = self.context.settings, row.cut_left(500)[0]
        canvas.panel(plate, shadow=4)
        label = _("A missed card stays up for")
        widgets.stepper(
            canvas,
            "missed",
            widgets.labelled(canvas, plate.inset(14, 8), label, 220),
            label,
            MISSED_SECONDS.choices,
            settings[MISSED_SECONDS],
            settings.setter(MISSED_SECONDS),
            lambda count: ngettext("{count} second", "{count} seconds", count).format(count=count),
        )

    def _draw_game(self, canvas: Canvas, area: Box) -> None:
        rest = area.inset(0, 24)
        if not self.has_row:
            pictures, words = rest.cut_top(100, 4)
            self._draw_cards(canvas, pictures, ["camera", "teddy", "ball", "kite", "elephant"])
            about = _("All 36 cards. Everyone has a good look, and then they are turned over.")
            canvas.text(about, words, wrap=True)
            return
        counts, which = rest.cut_top(116, 24)
        if self._cards:
            self._draw_cards(canvas, counts, self._cards)
        else:
            self._draw_counts(canvas, counts)
        label = _("Change the cards") if self._cards else _("Or choose which cards")
        widgets.button(canvas, "which", which, label, self._choose_cards, icon="cards")

    def _draw_cards(self, canvas: Canvas, area: Box, cards: list[str]) -> None:
        for card, cell in zip(cards, squares(area, len(cards)), strict=True):
            canvas.image(PictureCard(card), cell.inset(2))

    def _draw_counts(self, canvas: Canvas, area: Box) -> None:
        now = self._counts(self.details)
        counts = (
            ("things", _("Things to pack"), THING_COUNT),
            ("nonsense", _("Nonsense cards"), NONSENSE_COUNT),
        )
        for (name, label, setting), row in zip(counts, area.rows(2, 20), strict=True):
            box = widgets.labelled(canvas, row, label, 170)
            change = partial(self._count, name)
            widgets.stepper(canvas, name, box, label, setting.choices, now[name], change)

    def _choose_cards(self) -> None:
        keep = self.details.setter(CHOSEN_CARDS)
        self.context.scenes.push(CardChoice(self.context, self._cards, keep))

    def _draw_helps(self, canvas: Canvas, area: Box) -> None:
        canvas.panel(area, theme.PAPER_SHADE, outline=None)
        seats = [seat for seat, chair in enumerate(self.chairs) if not chair.bot]
        head, *rows = area.inset(10).rows(3, 6)
        width = max(1, len(seats)) * 50

        def cells(row: Box) -> list[tuple[int, Box]]:
            columns = row.cut_right(width)[0].columns(len(seats), 4)
            return list(zip(seats, (Box.around(c.centre, 46, 46) for c in columns), strict=True))

        title = head.cut_right(width, 6)[1]
        canvas.text(_("Help for the smallest"), title, theme.LABEL, align="left", wrap=True)
        for seat, cell in cells(head):
            people.avatar(canvas, cell, self.chairs[seat].animal)
        for (help_, (sign, name, _spoken)), row in zip(HELPS.items(), rows, strict=True):
            words = row.cut_right(width, 12)[1]
            if words.w > 200:
                picture, words = words.cut_left(28, 8)
                canvas.image(icon(sign), picture)
            canvas.text(_(name), words, align="left", wrap=True)
            for seat, cell in cells(row):
                self._draw_help(canvas, cell, seat, help_)

    def _draw_help(self, canvas: Canvas, box: Box, seat: int, help_: str) -> None:
        on = self._gets(seat, help_)
        setting = _(HELPS[help_][2]).format(name=isolated(self.players[seat].name))
        toggle = partial(self._give, seat, help_, not on)
        control = Control(f"{help_}-{seat}", box, widgets.switch_label(setting, on), toggle)
        face = widgets.tile(canvas, control, widgets.CHOSEN if on else widgets.PLAIN)
        if on:
            canvas.image(icon("check"), face.inset(8))

    def _gets(self, seat: int, help_: str) -> bool:
        chair = self.chairs[seat]
        profile = None if chair.bot else self.context.profiles.stored(chair.animal)
        return habits.has_help(self.context, profile, help_)

    def _give(self, seat: int, help_: str, on: bool) -> None:
        profile = self.context.profiles.of(self.chairs[seat].animal)
        habits.keep_help(self.context, profile, help_, on)


def _picked(details: Details) -> list[str]:
    """The cards that were picked by hand, if they make a game."""
    cards = [card for card in PICTURES if card in details[CHOSEN_CARDS]]
    return cards if set(cards) & set(THINGS) else []
