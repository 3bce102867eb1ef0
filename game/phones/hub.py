"""Joins phones to players, and players to their seats' ports. It runs on the frame thread."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from importlib import import_module
from math import ceil
from typing import Any

from game.games.catalog import GAMES
from game.host.gathering import Gathering
from game.host.seating import Holder
from game.phones import screens
from game.phones.client import PhoneClient
from game.phones.link import CardWanted, Link, Message
from game.phones.pages import phone_folders
from game.phones.people import Person, people_of
from game.phones.phone import Phone
from game.phones.words import shell_words
from game.storage.profiles import tidy_name
from game.text import _
from game.text.cards import CardStyle
from game.text.direction import isolated
from game.text.refusals import explain
from game.text.translation import language
from rules.cards import Card
from rules.deck import Deck
from rules.errors import Illegal

AWAY_MS = 5000
"""A phone that is there asks for its screen every two seconds."""
FORGOTTEN_MS = 60_000
"""Of a phone that has no player."""
REFUSED_MS = 10_000
"""A claim stops the game, so after a no the same phone must wait."""
CARDS_A_FRAME = 1

Painter = Callable[[Card, Deck, CardStyle], bytes]
ToTableTime = Callable[[float], float]


class Hub:
    def __init__(self, link: Link, paint: Painter, colours: screens.Colours) -> None:
        self.link = link
        self.phones: dict[str, Phone] = {}
        self.people: dict[str, Person] = {}
        self._paint, self._colours, self._games = paint, colours, phone_folders()
        self._gathering = Gathering()
        self._wanted: list[CardWanted] = []
        self._published: object = None
        self._now, self._language = 0.0, language()

    def phone_of(self, key: str) -> Phone | None:
        return next((phone for phone in self.phones.values() if phone.player == key), None)

    def has_phone(self, animal: str) -> bool:
        return any(
            it.seat.animal == animal and self.phone_of(key) for key, it in self.people.items()
        )

    @property
    def busy(self) -> bool:
        return bool(self._wanted) or not self.link.inbox.empty()

    @property
    def away(self) -> list[Person]:
        """The players in the match whose phones have gone quiet."""
        phones = (it for it in self.phones.values() if it.away and it.client)
        return [self.people[phone.player] for phone in phones if phone.player]

    @property
    def claims(self) -> list[tuple[Phone, Person]]:
        """Those that wait for the table's yes."""
        return [(it, self.people[it.claim]) for it in self.phones.values() if it.claim]

    @property
    def missed(self) -> list[Person]:
        """Those who are away, and are needed now."""
        clients = {phone.player: phone.client for phone in self.phones.values() if phone.client}
        return [person for person in self.away if clients[person.key].needed]

    def update(self, gathering: Gathering, now: float, table_time: ToTableTime) -> bool:
        """Takes in what phones have sent, and says whether any has come, gone or changed hands.

        It is `now` on the link's clock, whose times `table_time` puts on the match's session's.
        """
        self._now, before = now, self._standing()
        self._gather(gathering)
        self._see_who_is_there()
        self._seat_phones()
        items = [self.link.inbox.get() for _each in range(self.link.inbox.qsize())]
        self._wanted += (item for item in items if isinstance(item, CardWanted))
        # All touches in a stall get one time at the table, so only this order tells them apart.
        for message in sorted((it for it in items if isinstance(it, Message)), key=_time_of):
            self._receive(message, table_time)
        for wanted in self._wanted[:CARDS_A_FRAME]:
            if wanted.png.set_running_or_notify_cancel():
                wanted.png.set_result(self._card(wanted))
        del self._wanted[:CARDS_A_FRAME]
        return self._standing() != before

    def publish(self, gathering: Gathering) -> None:
        """At the end of a frame, gives each phone its screen, if anything has changed."""
        self._gather(gathering)
        self._seat_phones()
        director = gathering.director
        match = director and (director.revision, director.audience.showing)
        state = language(), gathering._replace(add=None), gathering.add is None, match
        changed = [phone.client.update() for phone in self.phones.values() if phone.client]
        if state == self._published and not any(changed):
            return
        self._published = state
        shell = {"language": language(), "words": shell_words()}
        taken = {phone.player for phone in self.phones.values()}
        for phone in self.phones.values():
            screen = screens.screen(phone, gathering, self.people, taken, self._colours)
            self.link.publish(phone.id, shell | screen)

    def grant(self, phone: Phone, key: str) -> None:
        """Makes `phone` that player's, in place of any other phone or of a bot."""
        self.release(key)
        phone.player, phone.claim, phone.client = key, None, None
        self._set_bot(self.people[key], None)
        self._seat_phones()

    def deny(self, phone: Phone) -> None:
        phone.claim, phone.may_claim_from, self._published = None, self._now + REFUSED_MS, None
        phone.tell(_("The table said no."))

    def release(self, key: str) -> None:
        """The player goes back to the shared screen."""
        if phone := self.phone_of(key):
            phone.player = phone.seat = phone.client = None
        self._published = None
        self._seat_phones()

    def give_to_bot(self, person: Person, level: str) -> None:
        """Their phone stays theirs, for the next match or to ask for the seat back."""
        self._set_bot(person, level)
        self._seat_phones()

    def close(self) -> None:
        self.phones.clear()
        self._seat_phones()
        self.link.stop()

    def _standing(self) -> object:
        return [(it.player, it.claim, it.away, bool(it.client)) for it in self.phones.values()]

    def _gather(self, gathering: Gathering) -> None:
        if gathering.players != self._gathering.players or language() != self._language:
            self.people = people_of(gathering.players)
        self._gathering, self._language = gathering, language()

    def _see_who_is_there(self) -> None:
        heard = self.link.heard()
        for name in heard.keys() - self.phones.keys():
            self.phones[name], self._published = Phone(name), None
        for phone in list(self.phones.values()):
            silence = self._now - heard.get(phone.id, float("-inf"))
            phone.away = silence > AWAY_MS
            if phone.claim and (phone.away or phone.claim not in self.people):
                phone.claim = self._published = None
            if silence > FORGOTTEN_MS and phone.player is None:
                self.link.forget(self.phones.pop(phone.id).id)

    def _seat_phones(self) -> None:
        """Makes the match's seating agree with whose phone is whose."""
        game, director = self._gathering.game, self._gathering.director
        seated: dict[int, Phone] = {}
        for phone in self.phones.values():
            person = self.people.get(phone.player or "")
            phone.seat = person.seat if person else phone.seat
            if person and director and game in self._games and not person.seat.bot:
                seated[person.number] = phone
            else:
                phone.client = None
        if director is None or game is None:
            return
        seating = director.seating
        waits = (self.link.patience(phone.id) for phone in seated.values() if not phone.away)
        director.audience.lag = ceil(max(waits, default=0))
        for seat, player in enumerate(seating.players):
            if (own := seated.get(seat)) is None:
                if seating.holder(seat) is Holder.REMOTE:
                    seating.hand_over(seat, player)
            elif own.client is None or own.client.port is not seating.ports[seat]:
                port = seating.hand_over(seat, player, remote=True)
                client = import_module(f"{GAMES[game].package}.phone.client").Client
                own.client = client(port, director.audience)

    def _set_bot(self, person: Person, level: str | None) -> None:
        if (director := self._gathering.director) and person.seat.bot != level:
            seating = director.seating
            seating.hand_over(person.number, replace(seating.players[person.number], bot=level))
            self._gather(self._gathering._replace(players=seating.players))

    def _receive(self, message: Message, table_time: ToTableTime) -> None:
        phone = self.phones.setdefault(message.phone, Phone(message.phone))
        self._published = None
        match message.body:
            case {"do": "claim", "key": str(animal)}:
                self._claim(phone, animal)
            case {"do": "add", "name": str(name)}:
                self._add(phone, tidy_name(name))
            case {"do": "leave"}:
                phone.claim = None
                if phone.player:
                    self.release(phone.player)
            case body if phone.client:
                stamp = table_time(_time_of(message))
                try:
                    taken = phone.client.touch(body, stamp, message.doubted)
                    if not (taken or self._gathering.paused):
                        phone.client.receive(body, stamp)
                except Illegal as refusal:
                    names = [seat.name for seat in phone.client.seats]
                    phone.tell(explain(refusal, names, phone.client.deck))

    def _claim(self, phone: Phone, animal: str) -> None:
        person = next((it for it in self.people.values() if it.seat.animal == animal), None)
        if person is None or phone.client or not screens.may_be_claimed(person, self._gathering):
            return
        director, holder = self._gathering.director, self.phone_of(person.key)
        dealt = director is not None and bool(director.record.moves)
        if not dealt and (holder is None or holder is phone or holder.away):
            self.grant(phone, person.key)
        elif self._now < phone.may_claim_from:
            phone.tell(_("Wait a moment before you ask again."))
        else:
            phone.claim = person.key

    def _add(self, phone: Phone, name: str) -> None:
        gathering = self._gathering
        if phone.player in self.people and not self.people[phone.player].seat.bot:
            return
        if not name:
            phone.tell(_("Type your name first."))
        elif same := [it for it in self.people.values() if _same(it.seat.name, isolated(name))]:
            self._claim(phone, same[0].seat.animal)
        elif (newcomer := gathering.add and gathering.add(name)) is None:
            phone.tell(_("There is no free seat just now."))
        else:
            players = (*gathering.players, newcomer)
            self._gather(gathering._replace(players=players))
            self.grant(phone, list(self.people)[-1])

    def _card(self, wanted: CardWanted) -> bytes | None:
        """Any card of a deck in play, painted afresh: what others have asked for shows nowhere."""
        for client in self._clients():
            if client.deck and client.deck_id == wanted.deck and self._gathering.game:
                card = next((it for it in client.deck.cards if it.code == wanted.code), None)
                style = GAMES[self._gathering.game].spec.card_style
                return card and self._paint(card, client.deck, style)
        return None

    def _clients(self) -> Iterable[PhoneClient[Any]]:
        return (phone.client for phone in self.phones.values() if phone.client)


def _time_of(message: Message) -> float:
    return message.arrived if message.touched is None else message.touched


def _same(one: str, other: str) -> bool:
    return one.casefold() == other.casefold()
