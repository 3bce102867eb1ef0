"""What the pause screen can change in a race. Each change is a move in the record."""

from functools import partial

from game.desktop.scenes.interruptions.adjustments import Adjustments, BySeat, Dial
from game.games.snap import words
from game.games.snap.desktop import habits
from game.games.snap.desktop.setup.dialogs import DELAYS
from game.games.snap.desktop.table import Table
from game.text import _


def adjustments(table: Table) -> Adjustments:
    handicaps = {seat: _handicap(table, seat) for seat in range(len(table.seats))}
    note = _("A handicap delays a player’s slaps, so that slower hands can win too.")
    return Adjustments([], [BySeat(_("Handicaps"), "scales", handicaps)], note)


def _handicap(table: Table, seat: int) -> Dial:
    delay = table.view.handicaps[seat]
    return Dial(
        f"handicap-{seat}",
        _("{name}’s handicap").format(name=table.seats[seat].name),
        sorted({*DELAYS, delay}),
        delay,
        partial(_set_handicap, table, seat),
        lambda delay: words.delay(delay) if delay else _("None"),
    )


def _set_handicap(table: Table, seat: int, delay: int) -> None:
    table.director.set_handicap(seat, delay)
    habits.keep_handicap(table.context, table.seating.players[seat], delay)
