"""Who starts (K2)."""

from collections.abc import Sequence

from game.storage.profiles import Profiles
from rules.record import Player


def maybe_youngest(players: Sequence[Player], profiles: Profiles) -> tuple[int, ...]:
    """The people who could be the youngest. Unless all their ages are known, that is all."""
    people = {seat: profiles.with_id(p.profile) for seat, p in enumerate(players) if not p.bot}
    ages = {seat: profile.age for seat, profile in people.items() if profile and profile.age}
    if len(ages) < len(people):
        return tuple(people)
    return tuple(seat for seat, age in ages.items() if age == min(ages.values()))
