"""What each phone shows, as data with every word translated."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

from game.host.gathering import Gathering
from game.host.seats import Seat
from game.phones.people import Person
from game.phones.phone import Phone
from game.text import _
from game.text.animals import BOT_NAMES

Colours = Mapping[str, Sequence[str]]
"""Each animal's."""


def screen(
    phone: Phone,
    gathering: Gathering,
    people: Mapping[str, Person],
    taken: Collection[str | None],
    colours: Colours,
) -> dict[str, Any]:
    notice = phone.notice and {"number": phone.notice[0], "text": phone.notice[1]}
    me = phone.seat and _face(phone.seat, colours)
    shared = {"me": me, "notice": notice, "may_leave": bool(phone.player or phone.claim)}
    if phone.claim:
        return shared | _wait(_("Nearly there"), _("Someone at the table must say yes."))
    if phone.client:
        paused, view = gathering.paused or None, phone.client.view()
        return shared | {"kind": "play", "game": gathering.game, "paused": paused, "view": view}
    if (person := people.get(phone.player or "")) and not person.seat.bot:
        text = _("Watch the big screen.")
        if gathering.scores:
            text = _("Your score: {score}").format(score=gathering.scores[person.number])
        wait = _wait(gathering.news or _("You are in!"), text)
        if gathering.toys:
            toys = gathering.toys.by_seat[person.number]
            return shared | wait | {"toys": [toy._asdict() for toy in toys]}
        return shared | wait | _honours(gathering, person)
    if not people:
        title = _("You are in!") if phone.player else _("Welcome!")
        return shared | _wait(title, _("Choose a game on the big screen."))
    title, text = _("Who are you?"), _("Tap your animal.")
    if person and may_be_claimed(person, gathering):
        title, text = _("A bot is playing for you"), _("Tap your animal to ask for your seat back.")
    return shared | {
        "kind": "choose",
        "title": title,
        "text": text,
        "players": list(_choices(people.values(), gathering, taken, colours)),
        "may_add": gathering.add is not None,
    }


def may_be_claimed(person: Person, gathering: Gathering) -> bool:
    """A bot may be relieved in a match, as by whoever it stood in for."""
    return not person.seat.bot or (gathering.director is not None and not gathering.lesson)


def _choices(
    people: Iterable[Person], gathering: Gathering, taken: Collection[str | None], colours: Colours
) -> Iterable[dict[str, Any]]:
    for person in people:
        if may_be_claimed(person, gathering):
            seat, has_phone = person.seat, person.key in taken
            note = _(BOT_NAMES[seat.bot]) if seat.bot else _("Has a phone") if has_phone else ""
            yield _face(seat, colours) | {"key": seat.animal, "taken": has_phone, "note": note}


def _honours(gathering: Gathering, person: Person) -> dict[str, Any]:
    shown: dict[str, Any] = {}
    if praise := gathering.awards.get(person.number):
        shown["award"] = praise._asdict() | {"lines": list(praise.lines)}
    if standing := gathering.standing:
        rows = [
            {"name": seat.name, "animal": seat.animal, "score": score}
            for seat, score in standing.rows
        ]
        shown["standing"] = {"title": standing.title, "rows": rows}
    return shown | {"text": ""} if shown else shown


def _face(seat: Seat, colours: Colours) -> dict[str, Any]:
    return {"name": seat.name, "animal": seat.animal, "colours": list(colours[seat.animal])}


def _wait(title: str, text: str) -> dict[str, Any]:
    return {"kind": "wait", "title": title, "text": text}
