"""What the pause screen can change in Koffer packen."""

from game.desktop.scenes.interruptions.adjustments import Adjustments, Dial, pace_dial
from game.games.koffer.desktop.stage.stage import MISSED_SECONDS
from game.games.koffer.desktop.table import Table
from game.text import _, ngettext


def adjustments(table: Table) -> Adjustments:
    settings = table.context.settings
    missed = Dial(
        "missed",
        _("A missed card stays up for"),
        MISSED_SECONDS.choices,
        settings[MISSED_SECONDS],
        settings.setter(MISSED_SECONDS),
        lambda count: ngettext("{count} second", "{count} seconds", count).format(count=count),
    )
    return Adjustments([pace_dial(settings), missed])
