"""Joins phones to players, and players to their seats' ports. It runs on the frame thread."""

from collections.abc import Callable
from dataclasses import replace

from game.host.gathering import Gathering
from game.phones import screens
from game.phones.cards import CardQueue, Painter
from game.phones.link import CardWanted, Link, Message
from game.phones.people import Person, people_of
from game.phones.phone import Phone
from game.phones.presence import call_the_roll
from game.phones.seating import seat_phones
from game.phones.words import shell_words
from game.storage.family.profiles import tidy_name
from game.text import _
from game.text.direction import isolated
from game.text.refusals import explain
from game.text.translation import language
from rules.errors import Illegal

REFUSED_MS = 10_000
"""A claim stops the game, so after a no, or after giving one up, the same phone must wait."""

ToTableTime = Callable[[float], float]


class Hub:
    def __init__(self, link: Link, paint: Painter, colours: screens.Colours) -> None:
        self.link = link
        self.phones: dict[str, Phone] = {}
        self.people: dict[str, Person] = {}
        self.news: list[str] = []
        """What the table should be told of the last `update`."""
        self._cards, self._colours = CardQueue(paint), colours
        self._gathering = Gathering()
        self._published: object = None
        self._now, self._language = 0.0, language()

    def phone_of(self, key: str) -> Phone | None:
        return next((phone for phone in self.phones.values() if phone.player == key), None)

    def phone_at(self, animal: str) -> Phone | None:
        person = self._person_at(animal)
        return self.phone_of(person.key) if person else None

    @property
    def busy(self) -> bool:
        return bool(self._cards.waiting) or not self.link.inbox.empty()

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
        self._now, self.news, before = now, [], self._standing()
        away = {person.key for person in self.away}
        self._gather(gathering)
        call_the_roll(self.phones, self.link, now, self.people)
        self._seat_phones()
        items = [self.link.inbox.get() for _each in range(self.link.inbox.qsize())]
        self._cards.waiting += (item for item in items if isinstance(item, CardWanted))
        # All touches in a stall get one time at the table, so only this order tells them apart.
        for message in sorted((it for it in items if isinstance(it, Message)), key=_time_of):
            self._receive(message, table_time)
        clients = (phone.client for phone in self.phones.values() if phone.client)
        self._cards.serve(gathering.game, clients)
        self.news += (person.away_notice for person in self.away if person.key not in away)
        return self._standing() != before

    def publish(self, gathering: Gathering) -> None:
        """At the end of a frame, gives each phone its screen, if anything has changed."""
        self._gather(gathering)
        self._seat_phones()
        director = gathering.director
        match = director and (director.revision, director.audience.showing)
        table = gathering._replace(add=None), gathering.add is None, match
        state = language(), table, self._standing()
        changed = [phone.client.update() for phone in self.phones.values() if phone.client]
        if state == self._published and not any(changed):
            return
        self._published = state
        shell = {"language": language(), "words": shell_words()}
        taken = {phone.player for phone in self.phones.values()}
        for phone in self.phones.values():
            screen = screens.screen(phone, gathering, self.people, taken, self._colours)
            self.link.publish(phone.id, shell | screen)

    def grant(self, phone: Phone, key: str, *, vouched: bool = True) -> None:
        """Makes `phone` that player's, in place of any other phone or of a bot."""
        self.release(key)
        phone.player, phone.claim, phone.client = key, None, None
        phone.vouched = vouched
        self._set_bot(self.people[key], None)
        self._seat_phones()

    def deny(self, phone: Phone) -> None:
        if phone.player and phone.claim == phone.player and not phone.vouched:
            self.release(phone.player)
        phone.claim, phone.may_claim_from, self._published = None, self._now + REFUSED_MS, None
        phone.tell(_("The table said no."))

    def release(self, key: str) -> None:
        """The player goes back to the shared screen."""
        if phone := self.phone_of(key):
            phone.player = phone.seat = phone.client = None
        self._published = None
        self._seat_phones()

    def give_to_bot(self, person: Person, level: str) -> None:
        """Their phone stays theirs, for another game or to ask for the seat back."""
        self._set_bot(person, level)
        self._seat_phones()

    def close(self) -> None:
        self.phones.clear()
        self._seat_phones()
        self.link.stop()

    def _person_at(self, animal: str) -> Person | None:
        return next((it for it in self.people.values() if it.seat.animal == animal), None)

    def _standing(self) -> object:
        phones = self.phones.values()
        return [(it.id, it.player, it.claim, it.away, bool(it.client)) for it in phones]

    def _gather(self, gathering: Gathering) -> None:
        if gathering.players != self._gathering.players or language() != self._language:
            self.people = people_of(gathering.players)
        self._gathering, self._language = gathering, language()

    def _seat_phones(self) -> None:
        seat_phones(self.phones.values(), self.people, self._gathering, self.link)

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
                self._leave(phone)
            case {"do": "toy", "toy": str(toy)}:
                self._play_with(phone, toy)
            case body if phone.client:
                stamp = table_time(_time_of(message))
                try:
                    taken = phone.client.touch(body, stamp, message.doubted)
                    if not (taken or self._gathering.paused):
                        phone.client.receive(body, stamp)
                except Illegal as refusal:
                    names = [seat.name for seat in phone.client.seats]
                    phone.tell(explain(refusal, names, phone.client.deck))

    def _play_with(self, phone: Phone, toy: str) -> None:
        person, toys = self.people.get(phone.player or ""), self._gathering.toys
        if person and toys and any(it.id == toy for it in toys.by_seat[person.number]):
            toys.play(person.number, toy)

    def _leave(self, phone: Phone) -> None:
        if phone.client and phone.seat:
            self.news.append(_("{name} now plays on this screen.").format(name=phone.seat.name))
        if phone.claim:
            phone.claim, phone.may_claim_from = None, self._now + REFUSED_MS
        if phone.player:
            self.release(phone.player)

    def _claim(self, phone: Phone, animal: str) -> None:
        person = self._person_at(animal)
        if person is None or phone.client:
            return
        if not screens.may_be_claimed(person, self._gathering):
            phone.tell(_("{name} is a bot.").format(name=person.seat.name))
            return
        director, holder = self._gathering.director, self.phone_of(person.key)
        dealt = director is not None and bool(director.record.moves)
        if not dealt and (holder is None or holder is phone or holder.away):
            self.grant(phone, person.key, vouched=False)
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
            self.grant(phone, list(self.people)[-1], vouched=False)


def _time_of(message: Message) -> float:
    return message.arrived if message.touched is None else message.touched


def _same(one: str, other: str) -> bool:
    return one.casefold() == other.casefold()
