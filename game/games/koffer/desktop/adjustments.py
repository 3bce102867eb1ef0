"""What the pause screen can change in Koffer packen."""

from game.desktop.scenes.interruptions.adjustments import (
    Adjustments,
    BySeat,
    Dial,
    Toggle,
    pace_dial,
)
from game.games.koffer.desktop.habits import HELPS, keep_help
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
    helps = [
        BySeat(_(name), sign, {seat: _toggle(table, seat, help_) for seat in table.seating.people})
        for help_, (sign, name, _spoken) in HELPS.items()
    ]
    return Adjustments([pace_dial(settings), missed], () if table.director.over else helps)


def _toggle(table: Table, seat: int, help_: str) -> Toggle:
    view = table.onlooker.view
    now = {"second_try": seat in view.second_try, "hints": seat in view.hints}

    def change(on: bool) -> None:
        table.director.set_help(seat, **now | {help_: on})
        if profile := table.profile_at(seat):
            keep_help(table.context, profile, help_, on)

    label = _(HELPS[help_][2]).format(name=table.seats[seat].name)
    return Toggle(f"{help_}-{seat}", label, now[help_], change)
