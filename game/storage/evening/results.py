"""How a match ended, as `evening.json` keeps it, and what such results add up to."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any, NamedTuple

from game.games.catalog import GAMES
from game.host.seats import Seat, seats_of
from game.storage.family.profiles import Profiles
from game.text.animals import ANIMALS
from rules.files.decoding import printable
from rules.files.schema import Field, Table
from rules.files.values import Choice, ListOf, Switch, Text, Value, Whole
from rules.record import BOT_LEVELS, Player


class Finisher(NamedTuple):
    player: Player
    place: int
    won: bool


class Result(NamedTuple):
    match: str
    """Its id."""
    game: str
    ended: datetime
    seats: tuple[Finisher, ...]

    def points(self, seat: Finisher) -> int:
        """One for playing, and one for each who is not ahead. If nobody won, just the one."""
        return len(self.seats) + 1 - seat.place if any(it.won for it in self.seats) else 1

    def as_data(self) -> dict[str, Any]:
        seats = [
            {name: getattr(player, name) for name in ("name", "animal", "bot", "profile")}
            | {"place": place, "won": won}
            for player, place, won in self.seats
        ]
        ended = self.ended.isoformat(timespec="seconds")
        return {"match": self.match, "game": self.game, "ended": ended, "seats": seats}


class Tally(NamedTuple):
    player: Player
    crowns: int
    points: tuple[int, ...]
    """By result; 0 for one that they had no part in."""

    @property
    def seat(self) -> Seat:
        return seats_of([self.player])[0]


def who(player: Player, profiles: Profiles) -> str:
    """The same text for the same person, whatever they were called. A bot is its animal."""
    if player.bot:
        return f"bot {player.animal}"
    profile = profiles.with_id(player.profile)
    return profile.id if profile else player.profile or f"guest {player.name}"


def tallies(results: Iterable[Result], profiles: Profiles) -> list[Tally]:
    """In the order in which the players first sat down, each as they are now."""
    results, found = list(results), dict[str, Tally]()
    for number, result in enumerate(results):
        for seat in result.seats:
            key = who(seat.player, profiles)
            profile = profiles.with_id(key)
            _player, crowns, points = found.get(key, (None, 0, (0,) * len(results)))
            points = (*points[:number], result.points(seat), *points[number + 1 :])
            found[key] = Tally(
                profile.player if profile else seat.player, crowns + seat.won, points
            )
    return list(found.values())


def read_game(value: Value) -> str:
    game: str = Choice(tuple(GAMES))(value)
    return game


def read_result(value: Value) -> Result:
    result = Result(**_RESULT(value))
    for seat, entry in zip(result.seats, value.entries(str)["seats"].items(), strict=True):
        Whole(1, len(result.seats))(entry.entries(str)["place"]._replace(data=seat.place))
    return result


def _moment(value: Value) -> datetime:
    """One without a zone is local time."""
    try:
        return datetime.fromisoformat(Text()(value).strip()).astimezone()
    except (ValueError, OverflowError, OSError):
        raise value.fault("date-unreadable", value=value.data) from None


def _finisher(value: Value) -> Finisher:
    fields = _SEAT(value)
    place, won = fields.pop("place"), fields.pop("won")
    return Finisher(Player(**fields), place, won)


_SEAT = Table(
    {
        "name": Field(lambda value: printable(Text()(value))),
        "animal": Field(Choice(ANIMALS)),
        "bot": Field(Choice(BOT_LEVELS), None),
        "profile": Field(Text(), None),
        "place": Field(Whole(1, len(ANIMALS))),
        "won": Field(Switch(), False),
    },
    spelling=str,
)
_RESULT = Table(
    {
        "match": Field(Text()),
        "game": Field(read_game),
        "ended": Field(_moment),
        "seats": Field(ListOf(_finisher, len(ANIMALS), low=1)),
    },
    spelling=str,
)
