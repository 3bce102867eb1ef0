"""A bot plays for someone who leaves, until they come back."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.scenes.interruptions.frame import BAR, CHROME, GAP, TableDialog
from game.desktop.scenes.match.play import AnyTable
from game.desktop.ui import badges, people, widgets
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.controls import Control
from game.host.seating import stand_in_level, stood_in_for
from game.host.seats import Seat, seats_of
from game.text import _
from game.text.animals import BOT_NAMES
from rules.record import BOT_LEVELS, Player

NOTE, CARD, LEVEL, CARD_WIDTH = 46, 172, 46, 140
_ASLEEP = theme.Hue(theme.BLUEBERRY.tint, theme.BLUEBERRY.base, "#CFD9F9")


class _Cards(TableDialog):
    """An animal for each of some seats. Pressing it swaps its person and a bot."""

    def __init__(self, table: AnyTable, shown: Sequence[int]) -> None:
        super().__init__(table)
        self._shown = shown
        width = min(940, max(700, 40 + (CARD_WIDTH + 8) * len(shown)))
        self.size = width, CHROME + NOTE + CARD + LEVEL + 2 * GAP

    @property
    @abstractmethod
    def players(self) -> Sequence[Player]: ...

    @abstractmethod
    def seat(self, number: int, player: Player) -> None: ...

    def draw_cards(self, canvas: Canvas, area: Box, note: str) -> Box:
        """Gives the row that is left for the way out."""
        bar, area = area.cut_bottom(BAR, GAP)
        words, area = area.cut_top(NOTE, 4)
        canvas.text(note, words, wrap=True)
        seats, cells = seats_of(self.players), area.columns(len(self._shown), 8, most=CARD_WIDTH)
        for number, cell in zip(self._shown, cells, strict=True):
            card, below = cell.cut_top(CARD, 8)
            self._draw_card(canvas, card, number, seats[number])
            if level := seats[number].bot:
                self._draw_level(canvas, below.cut_top(LEVEL)[0], number, seats[number], level)
        return bar

    def _draw_card(self, canvas: Canvas, box: Box, number: int, seat: Seat) -> None:
        away = bool(seat.bot) and stood_in_for(self.table.director.record, number)
        if away:
            state, label = _("A bot stands in"), _("A bot plays for {name}. Give the seat back")
        elif seat.bot:
            state, label = _("A bot"), _("{name} is a bot. Let a person take over")
        else:
            state, label = _("Playing"), _("{name} is playing. Let a bot take over")
        swap = partial(self._swap, number)
        control = Control(f"seat-{number}", box, label.format(name=seat.name), swap)
        hue = _ASLEEP if away else widgets.PLAIN if seat.bot else widgets.CHOSEN
        below, face = widgets.tile(canvas, control, hue).inset(6).cut_bottom(42)
        name, face = face.cut_bottom(28, 2)
        head = Box.around(face.centre, face.h, face.h)
        people.avatar(canvas, head, seat.animal, "calm" if seat.bot else "happy", bool(seat.bot))
        if away:
            badges.badge(canvas, Box(head.x - 6, head.y, 34, 34), "bedtime", theme.BLUEBERRY.shade)
        canvas.text(seat.name, name, theme.LABEL, may_shorten=True)
        canvas.text(state, below, theme.CAPTION, wrap=True)

    def _draw_level(self, canvas: Canvas, box: Box, number: int, seat: Seat, level: str) -> None:
        following = dict(pairwise(BOT_LEVELS)).get(level, BOT_LEVELS[0])
        kind = _(BOT_NAMES[level])
        widgets.button(
            canvas,
            f"level-{number}",
            box,
            kind,
            partial(self._set_bot, number, following),
            style=theme.SMALL_LABEL,
            spoken=_("{setting}: {value}. Next").format(setting=seat.name, value=kind),
        )

    def _swap(self, number: int) -> None:
        player = self.players[number]
        profile = self.context.profiles.with_id(player.profile)
        level = stand_in_level(profile.age if profile else None)
        self._set_bot(number, None if player.bot else level)

    def _set_bot(self, number: int, level: str | None) -> None:
        self.seat(number, replace(self.players[number], bot=level))


class WhoPlays(_Cards):
    def __init__(self, table: AnyTable) -> None:
        super().__init__(table, range(len(table.seats)))

    def title(self) -> str:
        return _("Is someone leaving?")

    @property
    def players(self) -> Sequence[Player]:
        return self.table.seating.players

    def seat(self, number: int, player: Player) -> None:
        self.table.seating.hand_over(number, player)

    def draw_dialog(self, canvas: Canvas, area: Box) -> None:
        note = _("Press their animal, and a bot plays for them. Press it again when they are back.")
        self.draw_done(canvas, self.draw_cards(canvas, area, note))


class WhoIsBack(_Cards):
    """Before the next match. Enter alone leaves the bots in their seats."""

    def __init__(
        self, table: AnyTable, away: Sequence[int], play: Callable[[Sequence[Player]], object]
    ) -> None:
        super().__init__(table, away)
        self._players, self._play = list(table.seating.players), play

    def title(self) -> str:
        if len(self._shown) > 1:
            return _("Who is back?")
        return _("Is {name} back?").format(name=self.table.seats[self._shown[0]].name)

    @property
    def players(self) -> Sequence[Player]:
        return self._players

    def seat(self, number: int, player: Player) -> None:
        self._players[number] = player

    def draw_dialog(self, canvas: Canvas, area: Box) -> None:
        note = _("Press the animal of whoever is back. Otherwise the bot plays on.")
        cancel, play = self.draw_cards(canvas, area, note).columns(2, 16, most=240)
        widgets.button(canvas, "cancel", cancel, _("Cancel"), self.back)
        widgets.play_button(canvas, "start", play, _("Start"), partial(self._play, self._players))
