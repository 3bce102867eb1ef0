"""What is remembered of each player between matches: a handicap and a usual reaction."""

from collections.abc import Sequence

from game.desktop.scenes.scene import Context
from game.games.snap.handicaps import Handicapper, usual_reaction
from game.games.snap.stats import LONGEST_REACTION
from game.storage.settings import Setting, named
from game.text.animals import ANIMALS, animal_called
from rules.files.values import Whole
from rules.record import Player
from rules.snap.moves import MAX_HANDICAP

HANDICAP, REACTION = "slap_delay", "slap_reaction"
_DELAY = Whole(0, MAX_HANDICAP)
_HANDICAP = Setting(HANDICAP, 0, kind=_DELAY, mistaken=("handicap",))
_REACTION = Setting(REACTION, 0, kind=Whole(0, LONGEST_REACTION))
# Bots have no profile, so theirs go by animal.
_BOT_HANDICAPS: Setting[dict[str, int]] = Setting(
    "super-snap.bot_handicaps", {}, kind=named(_DELAY, animal_called, list(ANIMALS))
)


def handicap(context: Context, player: Player) -> int:
    if player.bot:
        return context.settings[_BOT_HANDICAPS].get(player.animal or "", 0)
    return _habit(context, player, _HANDICAP)


def keep_handicap(context: Context, player: Player, delay: int) -> None:
    if player.bot:
        kept = context.settings[_BOT_HANDICAPS]
        context.settings[_BOT_HANDICAPS] = {**kept, player.animal or "": delay}
    else:
        _keep(context, player, HANDICAP, delay)


def known_reactions(context: Context, players: Sequence[Player]) -> dict[int, int]:
    stored = enumerate(_habit(context, player, _REACTION) for player in players)
    return {seat: time for seat, time in stored if time}


def keep_reactions(context: Context, players: Sequence[Player], measured: Handicapper) -> None:
    known = known_reactions(context, players)
    for seat, player in enumerate(players):
        if reactions := measured.own_reactions(seat):
            _keep(context, player, REACTION, usual_reaction(reactions, known.get(seat)))


def _habit(context: Context, player: Player, habit: Setting[int]) -> int:
    return context.profiles.habit(context.profiles.with_id(player.profile), habit)


def _keep(context: Context, player: Player, key: str, value: object) -> None:
    if profile := context.profiles.with_id(player.profile):
        context.profiles.keep(profile.with_habit(key, value))
