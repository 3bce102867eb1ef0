"""What the pause screen can change in a race. Each change is a move in the record."""

from functools import partial

from game.desktop.scenes.interruptions.adjustments import Adjustments, BySeat, Dial, Toggle
from game.games.snap import words
from game.games.snap.desktop import habits
from game.games.snap.desktop.setup.choices import PACE
from game.games.snap.desktop.setup.dialogs import DELAYS, pace_name
from game.games.snap.desktop.table import Table
from game.text import _


def adjustments(table: Table) -> Adjustments:
    handicaps = {seat: _handicap(table, seat) for seat in range(len(table.seats))}
    race, now = table.director, table.view.options
    paces = sorted({*PACE.choices, now.pace}, reverse=True)
    pace = Dial("pace", _("Pace"), paces, now.pace, race.set_pace, pace_name)
    even = Toggle("even-us-out", _("Even us out"), now.even_us_out, race.set_even_us_out)
    note = (
        _("“Even us out” sets the delays. Switch it off to set them by hand.")
        if now.even_us_out
        else _("A handicap delays a player’s slaps, so that slower hands can win too.")
    )
    return Adjustments([pace, even], [BySeat(_("Handicaps"), "scales", handicaps)], note)


def _handicap(table: Table, seat: int) -> Dial | str:
    if table.view.options.even_us_out:
        # The delays would show everyone who is slowest.
        return _("Automatic")
    delay = table.director.handicap(seat)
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
