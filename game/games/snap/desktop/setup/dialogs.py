"""The set-up's smaller pages: house rules and handicaps."""

from collections.abc import Sequence
from functools import partial

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.scenes.frames import Dialog
from game.desktop.scenes.scene import Context
from game.desktop.ui import people, widgets
from game.desktop.ui.canvas import Canvas
from game.games.snap import words
from game.games.snap.desktop import habits
from game.games.snap.desktop.setup.choices import (
    EVEN_US_OUT,
    NOBODY_OUT,
    OVERTIME,
    PACE,
    PENALTY_CARDS,
    TURNING,
    WAIT_FOR_TURN,
)
from game.host.seats import seats_of
from game.storage.details import Details
from game.text import N_, _
from rules.record import Player
from rules.snap import Turning

DELAYS = (*range(0, 500, 50), *range(500, 1000, 100), *range(1000, 2001, 250))
_PACES = {
    400: N_("Very slow"),
    250: N_("Slow"),
    150: N_("Easy-going"),
    100: N_("Normal"),
    75: N_("Brisk"),
    50: N_("Very brisk"),
}
_TURNINGS = {"shared": N_("With Space"), "own": N_("Own second key"), "automatic": N_("By itself")}


def pace_name(pace: int) -> str:
    """A record may have a pace that set-up does not offer."""
    return _(_PACES[pace]) if pace in _PACES else f"{pace} %"


def turning_name(way: str) -> str:
    return _(_TURNINGS[way])


class _Choosing(Dialog):
    hue = theme.TOMATO

    def __init__(self, context: Context, details: Details) -> None:
        super().__init__(context)
        self.details = details

    def done_below(self, canvas: Canvas, area: Box) -> Box:
        """Draws the way out, and gives the room above it."""
        bar, rest = area.cut_bottom(46, 10)
        where = Box.around(bar.centre, 200, bar.h)
        widgets.button(canvas, "done", where, _("Done"), self.back, hue=widgets.MAIN, default=True)
        return rest


class HouseRules(_Choosing):
    size = (720, 480)

    def title(self) -> str:
        return _("More rules")

    def draw_dialog(self, canvas: Canvas, area: Box) -> None:
        settings = self.details
        pace, turning, itself, overtime, out, penalty = self.done_below(canvas, area).rows(6, 10)
        label = _("Pace: how long each card and verdict shows")
        widgets.stepper(
            canvas,
            "pace",
            widgets.labelled(canvas, pace, label, 270),
            label,
            PACE.choices,
            settings[PACE],
            settings.setter(PACE),
            pace_name,
        )
        box = widgets.labelled(canvas, turning, _("How a card is turned"), turning.w * 0.74)
        way, change = settings[TURNING], settings.setter(TURNING)
        widgets.choice(canvas, "turning", box, TURNING.choices, way, change, turning_name)
        label = _("A card turns itself after a while")
        on = way == Turning.AUTOMATIC or not settings[WAIT_FOR_TURN]
        widgets.switch(canvas, "self-turn", itself, label, on, self._let_turn)
        for name, row, label, setting in (
            ("overtime", overtime, _("When time is up, play on to one last snap"), OVERTIME),
            ("nobody-out", out, _("House rule: nobody is ever out"), NOBODY_OUT),
            ("penalty", penalty, _("House rule: a wrong slap costs two cards"), PENALTY_CARDS),
        ):
            widgets.switch(canvas, name, row, label, settings[setting], settings.setter(setting))

    def _let_turn(self, on: bool) -> None:
        self.details[WAIT_FOR_TURN] = not on
        if not on and self.details[TURNING] == Turning.AUTOMATIC:
            self.details[TURNING] = Turning.SHARED.value


class Handicaps(_Choosing):
    def __init__(self, context: Context, players: Sequence[Player], details: Details) -> None:
        super().__init__(context, details)
        self._players = players
        self.size = (600, 82 + 56 + 50 + 47 * len(players))

    def title(self) -> str:
        return _("Handicaps")

    def draw_dialog(self, canvas: Canvas, area: Box) -> None:
        context = self.context
        note, rows = self.done_below(canvas, area).cut_top(46, 6)
        text = (
            _("“Even us out” is on. It starts from these delays and then sets its own.")
            if self.details[EVEN_US_OUT]
            else _("A handicap delays a player’s slaps, so that slower hands can win too.")
        )
        canvas.text(text, note, wrap=True)
        seats = seats_of(self._players)
        for seat, row in enumerate(rows.rows(len(seats), 7)):
            control, who = row.cut_right(240, 10)
            face, name = who.cut_left(row.h, 10)
            player = self._players[seat]
            people.avatar(canvas, face, seats[seat].animal, bot=bool(player.bot))
            canvas.text(player.name, name, theme.LABEL, align="left", may_shorten=True)
            widgets.stepper(
                canvas,
                f"handicap-{seat}",
                control,
                _("{name}’s handicap").format(name=seats[seat].name),
                DELAYS,
                habits.handicap(context, player),
                partial(habits.keep_handicap, context, player),
                lambda delay: words.delay(delay) if delay else _("None"),
            )
