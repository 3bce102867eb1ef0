"""Gives each person at a finished match one award that is true of them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, NamedTuple

from game.games.awards import CUP_WINNER, GOOD_COMPANY, Award, Deed, Story, Worth
from game.games.catalog import GAMES
from rules.match import Match
from rules.places import places
from rules.record import Player, Record


class Honour(NamedTuple):
    award: Award
    total: int

    @property
    def words(self) -> str:
        return self.award.says(self.total)


def every_award() -> dict[str, Award]:
    """By key. Games may share one, with its title and its sticker."""
    awards = [award for entry in GAMES.values() for award in entry.spec.awards]
    return {award.key: award for award in (CUP_WINNER, *awards, GOOD_COMPANY)}


def owners(record: Record) -> tuple[Player, ...]:
    """Whose each seat is: the last person's who held it, also if a bot finished for them."""
    players = list(record.players)
    for change in record.seat_changes:
        if players[change.seat].bot or not change.player.bot:
            players[change.seat] = change.player
    return tuple(players)


def honours(match: Match[Any, Any]) -> dict[int, Honour]:
    """By seat, and none for a bot. The same match always gives the same.

    Whoever came last is served first, and no two get the same award while there is another.
    """
    record, place = match.record, places(match)
    events = [(move, event) for move, made in enumerate(match.events()) for event in made]
    story = Story(len(place), events, match.state.view(None), len(record.moves))
    earned = defaultdict(list)
    for award in GAMES[match.game.name].spec.awards:
        for seat, total in _earners(award, story, record):
            earned[seat].append(Honour(award, total))
    rng, given = Random(f"{record.moves[:1]}{record.moves[-1:]}"), dict[int, Honour]()
    people = [seat for seat, owner in enumerate(owners(record)) if not owner.bot]
    for seat in sorted(people, key=lambda seat: -place[seat]):
        given[seat] = _best(earned[seat], [it.award for it in given.values()], rng)
    return dict(sorted(given.items()))


def _best(earned: Sequence[Honour], taken: Sequence[Award], rng: Random) -> Honour:
    def merit(honour: Honour) -> tuple[int, Worth, float]:
        return -taken.count(honour.award), honour.award.worth, rng.random()

    return max(earned, key=merit, default=Honour(GOOD_COMPANY, 0))


def _earners(award: Award, story: Story, record: Record) -> Iterator[tuple[int, int]]:
    deeds: defaultdict[int, list[Deed]] = defaultdict(list)
    for deed in award.deeds(story):
        deeds[deed.seat].append(deed)
    totals = {seat: award.total(deed.value for deed in done) for seat, done in deeds.items()}
    for seat, owner in enumerate(owners(record)):
        own = [deed.value for deed in deeds[seat] if _is_by(owner, deed, record)]
        if not own or (total := award.total(own)) < award.least:
            continue
        if not award.unbeaten or total == award.unbeaten(totals.values()):
            yield seat, total


def _is_by(person: Player, deed: Deed, record: Record) -> bool:
    first = deed.move if deed.since is None else deed.since
    changes = (it.move for it in record.seat_changes if first < it.move <= deed.move)
    holders = (record.players_at(move)[deed.seat] for move in (first, *changes))
    return all(
        not it.bot and (it.profile or it.name) == (person.profile or person.name) for it in holders
    )
