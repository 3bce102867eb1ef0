"""Makes a match's seating agree with whose phone is whose."""

from collections.abc import Iterable, Mapping
from functools import cache
from importlib import import_module
from math import ceil

from game.games.catalog import GAMES
from game.host.gathering import Gathering
from game.host.seating import Holder
from game.phones.link import Link
from game.phones.pages import phone_folders
from game.phones.people import Person
from game.phones.phone import Phone

_games = cache(phone_folders)


def seat_phones(
    phones: Iterable[Phone], people: Mapping[str, Person], gathering: Gathering, link: Link
) -> None:
    """Gives a client to each phone whose player is in the match, and takes it from all others."""
    game, director = gathering.game, gathering.director
    seated: dict[int, Phone] = {}
    for phone in phones:
        person = people.get(phone.player or "")
        phone.seat = person.seat if person else phone.seat
        if (
            not (person and director and game in _games())
            or person.seat.bot
            or person.number >= len(director.seating.players)
        ):
            phone.client = None
        elif phone.vouched or not (gathering.resumed and director.record.moves):
            seated[person.number], phone.vouched = phone, True
        elif not phone.away:
            # It chose its player unasked, and these cards were dealt before that.
            phone.claim = person.key
    if director is None or game is None:
        return
    seating = director.seating
    waits = (link.patience(phone.id) for phone in seated.values() if not phone.away)
    director.audience.lag = ceil(max(waits, default=0))
    for seat, player in enumerate(seating.players):
        if (own := seated.get(seat)) is None:
            if seating.holder(seat) is Holder.REMOTE:
                seating.hand_over(seat, player)
        elif own.client is None or own.client.port is not seating.ports[seat]:
            port = seating.hand_over(seat, player, remote=True)
            client = import_module(f"{GAMES[game].package}.phone.client").Client
            own.client = client(port, director.audience)
