"""Before a match: who plays, and under which options."""

from collections.abc import Mapping
from functools import partial

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.graphics.pictures import icon
from game.desktop.graphics.tiled import TableMap
from game.desktop.scenes.frames import Page
from game.desktop.scenes.lesson.offer import offer_lesson
from game.desktop.scenes.scene import Context
from game.desktop.scenes.setup.player import PlayerDialog
from game.desktop.ui import people, widgets
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.controls import Control
from game.games.entry import GameEntry
from game.games.obstacles import Remedy
from game.host.gathering import Gathering
from game.storage.family import line_up
from game.storage.family.line_up import Chair
from game.storage.settings import LAST_GAME, Setting
from game.text import _
from game.text.animals import ANIMALS, BOT_NAMES
from game.text.direction import isolated
from game.text.refusals import explain
from rules.catalog import game_named
from rules.errors import BrokenRecord, Unreadable
from rules.record import Player


class SetupScene(Page):
    """The line-up, the game's own options beneath it, and Start. Every choice is kept at once."""

    def __init__(self, context: Context, entry: GameEntry) -> None:
        super().__init__(context)
        self.entry = entry
        self.backdrop = TableMap(entry.map).ground
        self.allowed = game_named(entry.name).seats
        self.chairs = line_up.recall(context.settings, entry.name, self.allowed, context.profiles)
        self._preset = Setting(f"{entry.name}.preset", "printed", list(entry.spec.presets))

    def draw_options(self, canvas: Canvas, area: Box) -> None:
        """Fills the options panel, 888 by 204: unless a game has more to ask, with its presets."""
        titles = {name: _(preset.title) for name, preset in self.entry.spec.presets.items()}
        settings, row = self.context.settings, area.inset(80, 66)
        chosen, choose = settings[self._preset], settings.setter(self._preset)
        widgets.choice(canvas, "preset", row, list(titles), chosen, choose, titles.__getitem__)

    def options(self) -> Mapping[str, object]:
        """The record's options for a match that starts now."""
        return self.entry.spec.presets[self.context.settings[self._preset]].options

    def keep_changes(self, changes: Mapping[str, object]) -> None:
        """Changes the choices behind `options` as a remedy of the game's `obstacle` asks."""

    def draw_extras(self, canvas: Canvas, row: Box) -> None:
        """Fills the row left of Start, 672 by 56."""

    def person_note(self, seat: int) -> str:
        """A few words under a person's name."""
        return _("Person")

    @property
    def players(self) -> list[Player]:
        return [chair.player(self.context.profiles) for chair in self.chairs]

    def title(self) -> str:
        return _(self.entry.title)

    def gathering(self) -> Gathering:
        return Gathering(self.players, add=self._add if self._has_room else None)

    def start(self) -> None:
        self.seat(self.chairs)
        self.context.settings[LAST_GAME] = self.entry.name
        try:
            self.context.go.start(self.entry.name, self.players, self.options(), self._accept)
        except Unreadable as refusal:
            self.refuse(explain(refusal))
        except BrokenRecord as broken:
            self.refuse(explain(broken.cause))

    def _accept(self, remedy: Remedy) -> None:
        self.keep_changes(remedy.changes)
        self.start()

    def seat(self, chairs: list[Chair]) -> None:
        self.chairs = chairs
        line_up.remember(self.context.settings, self.entry.name, chairs, self.context.profiles)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        offer_lesson(canvas, self.context, self.entry, Box(660, 7, 224, 58))
        read = partial(self.context.go.book, self.entry)
        widgets.icon_button(canvas, "book", Box(892, 12, 52, 48), "book", _("Rule book"), read)
        hue = widgets.CHOSEN if self.context.phones.hub else widgets.PLAIN
        label, use = _("Use phones"), self.context.go.use_phones
        widgets.button(canvas, "phones", Box(76, 12, 176, 48), label, use, icon="phone", hue=hue)

    def draw_page(self, canvas: Canvas, area: Box) -> None:
        top, area = area.cut_top(148, 10)
        bar, middle = area.cut_bottom(56, 14)
        canvas.panel(top, theme.HUES[self.entry.hue].tint, shadow=4)
        self._draw_line_up(canvas, top.inset(12, 11))
        canvas.panel(middle, shadow=4)
        self.draw_options(canvas, middle.inset(20, 12))
        start, extras = bar.cut_right(240, 16)
        self.draw_extras(canvas, extras)
        widgets.button(
            canvas,
            "start",
            start,
            _("Start"),
            self.start,
            icon="play",
            hue=widgets.MAIN,
            style=theme.TITLE,
            default=True,
        )

    def _draw_line_up(self, canvas: Canvas, area: Box) -> None:
        count, allowed = len(self.chairs), self.allowed
        width = 66 if count > 5 else 104
        fewer, row = area.cut_left(width, 8)
        more, row = row.cut_right(width, 8)
        for seat, cell in enumerate(row.columns(count, 6, most=170)):
            self._draw_chair(canvas, cell, seat)
        limits = _("This game is for {low} to {high} players.").format(
            low=allowed[0], high=allowed[-1]
        )
        add = Control(
            "add",
            more,
            _("One more player"),
            lambda: self.seat(line_up.with_newcomer(self.chairs)),
            refusal=limits if count == allowed[-1] else None,
        )
        remove = Control(
            "remove",
            fewer,
            _("One player fewer"),
            lambda: self.seat(self.chairs[:-1]),
            refusal=limits if count == allowed[0] else None,
        )
        for control, sign, words in (
            (add, "plus", _("Add player")),
            (remove, "minus", _("One fewer")),
        ):
            face = widgets.tile(canvas, control).inset(5)
            colour = theme.SOFT_INK if control.refusal else theme.INK
            widgets.signed(canvas, face, sign, words, colour)

    def _draw_chair(self, canvas: Canvas, cell: Box, seat: int) -> None:
        chair = self.chairs[seat]
        name = isolated(chair.player(self.context.profiles).name)
        note = _(BOT_NAMES[chair.bot]) if chair.bot else self.person_note(seat)
        hub = None if chair.bot else self.context.phones.hub
        if hub and (phone := hub.phone_at(chair.animal)):
            note = _("Phone away") if phone.away else _("On a phone")
        control = Control(f"seat-{seat}", cell, f"{name}, {note}", partial(self._edit, seat))
        face = widgets.tile(canvas, control).inset(6)
        two_lines = 55 if canvas.text_width(name, theme.SMALL_LABEL) > face.w else 0
        words, picture = face.cut_bottom(max(41 * canvas.look.text_scale, two_lines), 1)
        people.avatar(canvas, picture, chair.animal, bot=bool(chair.bot))
        canvas.image(icon("pencil", theme.SOFT_INK), Box(face.right - 16, face.y + 2, 14, 14))
        below, above = words.cut_bottom(18 * canvas.look.text_scale)
        canvas.text(name, above, theme.LABEL, wrap=True, may_shorten=True)
        canvas.text(note, below, theme.CAPTION, theme.SOFT_INK)

    @property
    def _has_room(self) -> bool:
        return len(self.chairs) < self.allowed[-1] and bool(self._spare_animals())

    def _spare_animals(self) -> list[str]:
        """A player without a name is still someone, with a history."""
        taken = {each.animal for each in self.context.profiles.all()}
        taken.update(chair.animal for chair in self.chairs)
        return [animal for animal in ANIMALS if animal not in taken]

    def _add(self, name: str) -> Player | None:
        """One of the family who has this name, or else a new player."""
        if not self._has_room:
            return None
        profiles, seated = self.context.profiles, {chair.animal for chair in self.chairs}
        family = (it for it in profiles.all() if it.animal not in seated)
        profile = next((it for it in family if it.name.casefold() == name.casefold()), None)
        if profile is None:
            profile = profiles.of(self._spare_animals()[0])._replace(name=name)
            profiles.keep(profile)
        self.seat([*self.chairs, Chair(profile.animal)])
        return self.players[-1]

    def _edit(self, seat: int) -> None:
        dialog = PlayerDialog(self.context, lambda: self.chairs, seat, self.seat, self.allowed[0])
        self.context.scenes.push(dialog)
