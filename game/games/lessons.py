"""The lesson for whoever is seated, even if they or their options would make no match."""

from collections.abc import Sequence
from dataclasses import replace

from game.games.entry import GameEntry
from game.games.obstacles import Options
from game.host.lessons import Lesson
from rules.catalog import game_named
from rules.errors import Refusal
from rules.record import Player


def lesson_for(entry: GameEntry, players: Sequence[Player], options: Options) -> Lesson:
    spec, seated = entry.spec, list(players[: game_named(entry.name).seats[-1]])
    if all(player.bot for player in seated):
        # Somebody has asked for it.
        seated[0] = replace(seated[0], bot=None)
    try:
        obstacle = spec.obstacle(len(seated), options)
        if obstacle and not obstacle.passable:
            options = obstacle.remedy.applied_to(options)
        return spec.lesson(seated, options)
    except Refusal:
        return spec.lesson(seated, {})
