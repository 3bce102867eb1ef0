"""The stored evening, as the screens open it."""

from collections.abc import Iterable

from game.desktop.scenes.scene import Context
from game.games.awards import CUP_WINNER, Award
from game.storage.evening.cup import Cup
from game.storage.evening.evening import Evening
from game.storage.evening.stickers import Stickers
from rules.record import Player


def open_evening(context: Context) -> Evening:
    return Evening(context.documents, context.disk, context.profiles)


def open_stickers(context: Context) -> Stickers:
    return Stickers(context.documents, context.disk)


def give_stickers(context: Context, earned: Iterable[tuple[Player, Award]]) -> None:
    """Only the family has pages to stick them on."""
    stickers = open_stickers(context)
    for player, award in earned:
        if not player.bot and (profile := context.profiles.with_id(player.profile)):
            stickers.give(profile.id, award.key)


def give_cup(context: Context, cup: Cup) -> None:
    give_stickers(context, ((winner, CUP_WINNER) for winner in cup.winners(context.profiles)))
