"""Where the results lead: the same again, the next game, set-up, or on through the Cup."""

from functools import partial

from game.desktop.scenes.history.rows import draw_cover
from game.desktop.scenes.match.play import AnyTable, Extra
from game.desktop.scenes.players.company import Company
from game.desktop.scenes.results.buttons import Way, signed
from game.games.catalog import GAMES
from game.games.entry import GameEntry
from game.text import _
from rules.catalog import game_named


def next_game(table: AnyTable) -> GameEntry | None:
    """The next on the menu that has a seat for everyone, and if possible suits the youngest."""
    entries = list(GAMES.values())
    at = entries.index(table.entry)
    later = sorted(entries[at + 1 :] + entries[:at], key=Company(table.context, None).too_hard)
    return next((it for it in later if len(table.seats) <= game_named(it.name).seats[-1]), None)


def ways_on(table: AnyTable, in_cup: bool) -> list[Way]:
    go, highlight = table.context.go, table.results_highlight()
    ways = [signed(highlight)] if highlight else []
    if in_cup:
        return [*ways, signed(Extra("cup", _("On with the Cup"), "trophy", go.cup), main=True)]
    change = partial(go.set_up, table.entry)
    ways.append(signed(Extra("change", _("Change players or rules"), "people", change)))
    if entry := next_game(table):
        spoken = f"{_('Next game')}: {_(entry.title)}"
        cover = partial(draw_cover, game=entry.name)
        ways.append(
            Way("next", _("Next game"), partial(go.set_up, entry), cover, False, spoken, 52)
        )
    rematches = [
        Way(it.id, it.label, partial(go.play_again, table, it.options), it.draw, main=not number)
        for number, it in enumerate(table.rematch_choices())
    ]

    def again() -> None:
        go.play_again(table, table.rematch_options())

    return ways + (
        rematches or [signed(Extra("again", _("Play again"), "again", again), main=True)]
    )
