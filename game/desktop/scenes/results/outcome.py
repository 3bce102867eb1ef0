"""What a finished match leaves behind: places, awards, and its mark on the evening."""

from dataclasses import replace
from typing import NamedTuple

from game.desktop.scenes.evening.store import give_cup, give_stickers, open_evening
from game.desktop.scenes.match.play import AnyTable
from game.desktop.scenes.players.company import Company
from game.games.awarding import Honour, honours, owners
from game.host.seats import Seat, seats_of
from game.storage.evening.results import Finisher, Result
from game.text import _
from game.text.winners import winners_line
from rules.catalog import open_match
from rules.places import places
from rules.record import Player


class Outcome(NamedTuple):
    players: tuple[Player, ...]
    """Whose each seat is, whoever finished for them."""
    places: tuple[int, ...]
    winners: tuple[int, ...]
    honours: dict[int, Honour]

    @property
    def seats(self) -> tuple[Seat, ...]:
        return seats_of(self.players)

    @property
    def headline(self) -> str:
        if len(self.winners) == len(self.players):
            return _("Everybody wins!")
        return winners_line([self.seats[seat].name for seat in self.winners])


def outcome_of(table: AnyTable) -> Outcome:
    match = open_match(table.director.record, table.director.past())
    return Outcome(owners(match.record), places(match), match.state.winners, honours(match))


def count_when_over(table: AnyTable) -> None:
    """A match counts at the moment that it ends, and so never when it is looked at again."""

    def hear(_event: object) -> None:
        if table.director.over:
            stop_listening()
            seats = zip(table.director.record.players, table.seating.players, strict=True)
            Company(table.context, None).follow(now for was, now in seats if was.bot or now.bot)
            _count(table)

    evening = open_evening(table.context)
    if not table.director.over:
        stop_listening = table.onlooker.subscribe(hear)
        if not table.resumed:
            evening.begin(table.director.record)
    elif evening.cup and evening.cup.match and evening.cup.match == table.director.record.id:
        # The power went between saving the last move and the result.
        _count(table)


def _count(table: AnyTable) -> None:
    context, outcome = table.context, outcome_of(table)
    if not outcome.honours:
        return
    evening, seats = open_evening(context), outcome.seats
    finishers = tuple(
        Finisher(
            replace(player, animal=seats[at].animal), outcome.places[at], at in outcome.winners
        )
        for at, player in enumerate(outcome.players)
    )
    result = Result(table.director.record.id or "", table.entry.name, evening.now(), finishers)
    if not evening.add(result):
        return
    give_stickers(context, ((outcome.players[at], it.award) for at, it in outcome.honours.items()))
    if (cup := evening.cup) and result in cup.played and not cup.due(context.profiles):
        give_cup(context, cup)
