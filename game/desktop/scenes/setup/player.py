"""Chooses who sits in one seat: which animal, and whether a person or a bot."""

from collections.abc import Callable

from game.desktop.graphics.geometry import Box
from game.desktop.scenes.frames import Dialog
from game.desktop.scenes.scene import Context
from game.desktop.scenes.setup.animal_grid import draw_animals
from game.desktop.scenes.setup.profile import ProfileDialog
from game.desktop.ui import widgets
from game.desktop.ui.canvas import Canvas
from game.storage.family.line_up import Chair, swapped
from game.text import _, ngettext
from game.text.animals import BOT_NAMES
from rules.record import BOT_LEVELS


class PlayerDialog(Dialog):
    size = (780, 440)

    def __init__(
        self,
        context: Context,
        chairs: Callable[[], list[Chair]],
        seat: int,
        changed: Callable[[list[Chair]], None],
        fewest: int,
    ) -> None:
        super().__init__(context)
        self._fewest = fewest
        self._line_up, self._seat, self._changed = chairs, seat, changed

    @property
    def _chairs(self) -> list[Chair]:
        """Someone may join by phone while this is open."""
        return self._line_up()

    def title(self) -> str:
        return _("Who sits here?")

    def draw_dialog(self, canvas: Canvas, area: Box) -> None:
        chair = self._chairs[self._seat]
        grid, area = area.cut_top(220, 16)
        draw_animals(
            canvas,
            grid,
            self.context.profiles,
            chair.animal,
            lambda animal: self._sit(chair._replace(animal=animal)),
        )
        kinds, area = area.cut_top(46, 20)
        widgets.choice(
            canvas,
            "kind",
            kinds,
            ("person", *BOT_LEVELS),
            chair.bot or "person",
            lambda kind: self._sit(chair._replace(bot=None if kind == "person" else kind)),
            lambda kind: _("Person") if kind == "person" else _(BOT_NAMES[kind]),
        )
        self._draw_buttons(canvas, area, chair)

    def _draw_buttons(self, canvas: Canvas, row: Box, chair: Chair) -> None:
        done, row = row.cut_right(180, 12)
        edit, leave = row.columns(2, 12)
        no_profile = _("A bot has no name or age of its own.") if chair.bot else None
        widgets.button(
            canvas,
            "profile",
            edit,
            _("Name and age"),
            self._edit,
            icon="pencil",
            refusal=no_profile,
        )
        too_few = ngettext(
            "This game needs at least {count} player.",
            "This game needs at least {count} players.",
            self._fewest,
        ).format(count=self._fewest)
        widgets.button(
            canvas,
            "leave",
            leave,
            _("Take seat away"),
            self._leave,
            icon="minus",
            refusal=too_few if len(self._chairs) <= self._fewest else None,
        )
        widgets.button(canvas, "done", done, _("Done"), self.back, icon="check", hue=widgets.MAIN)

    def _edit(self) -> None:
        animal = self._chairs[self._seat].animal
        self.context.scenes.push(ProfileDialog(self.context, animal, self._traded))

    def _traded(self, one: str, other: str) -> None:
        self._changed(swapped(self._chairs, one, other))

    def _leave(self) -> None:
        self._changed([chair for seat, chair in enumerate(self._chairs) if seat != self._seat])
        self.back()

    def _sit(self, chair: Chair) -> None:
        """An animal that is at the table already swaps seats with this one."""
        chairs = list(self._chairs)
        leaving = chairs[self._seat]
        for seat, other in enumerate(chairs):
            if other.animal == chair.animal and seat != self._seat:
                chairs[seat], chair = leaving, other
        chairs[self._seat] = chair
        self._changed(chairs)
