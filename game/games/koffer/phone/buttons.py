"""A prompt as pictures to press. What is refused can be pressed too, so the voice can say why."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from game.games.koffer.announcements import card_label, place_name, thing_label
from game.games.koffer.columns import picker_columns, suitcase_columns
from game.games.koffer.director import Name
from game.games.koffer.things import thing_name
from game.host.prompts import Prompt
from game.host.seats import Seat
from game.text import _
from rules.koffer import (
    NONSENSE,
    AskChoice,
    AskClue,
    AskFriend,
    ChooseFirst,
    LookAgain,
    Pack,
    Phase,
    PutDown,
    Ready,
    Recite,
    View,
    grid_columns,
)


class Button(NamedTuple):
    id: str
    label: str
    look: str
    """The classes by which the page draws it."""
    picture: str | None = None
    offer: Any = None
    """Without one, it is only to be looked at."""

    def data(self, suggested: Any) -> dict[str, Any]:
        """A lesson's hand points at the button of the move that it suggests."""
        pressable = self.offer is not None
        look = f"{self.look} pointed" if pressable and self.offer == suggested else self.look
        return self._asdict() | {"offer": pressable, "look": look}


class Board(NamedTuple):
    kind: str
    columns: int
    buttons: list[Button]


def boards(seat: int, view: View, prompt: Prompt, seats: Sequence[Seat]) -> Iterator[Board]:
    named = str(prompt.arguments.get("named") or "")
    if prompt.key == "youngest":
        animals = [_animal(offer, seats[offer.first]) for offer in prompt.offers]
        yield Board("animals", 2 if len(animals) < 5 else 3, animals)
    elif prompt.key in ("name", "turn"):
        things = [_thing(seat, view, thing, named) for thing in view.things]
        yield Board("picker", picker_columns(len(things)), things)
        yield _suitcase(seat, view, named) if view.recital else _table(seat, view, named)
    elif prompt.key == "put-down" or (view.phase is Phase.LOOK and prompt.key != "watch"):
        yield _table(seat, view, named)


def tools(prompt: Prompt, seats: Sequence[Seat]) -> Iterator[Button]:
    resting = [offer for offer in prompt.refused if isinstance(offer, AskClue)]
    for offer in (*prompt.offers, *prompt.extras, *resting):
        match offer:
            case Ready():
                yield Button("ready", _("I am ready"), "main", "icons/check", offer)
            case Name(thing=None):
                yield Button("unname", _("Pick another picture"), "back", "icons/undo", offer)
            case AskClue() | AskChoice():
                yield Button("hint", _("Hint"), "faded" if resting else "", "icons/hint", offer)
            case AskFriend(friend=friend):
                label = _("Ask {name}").format(name=seats[friend].name)
                yield Button("ask", label, "", f"avatars/{seats[friend].animal}-calm", offer)
            case LookAgain():
                yield Button("look-again", _("Look again"), "", "icons/eye", offer)


def _animal(offer: ChooseFirst, player: Seat) -> Button:
    label = _("{name} is the youngest").format(name=player.name)
    return Button(f"first-{offer.first}", label, "animal", f"avatars/{player.animal}-happy", offer)


def _thing(seat: int, view: View, thing: str, named: str) -> Button:
    look = "barred" if thing == view.barred_in_sight else "named" if thing == named else ""
    ruled_out = (view.hint or view.recital) and thing not in view.nameable
    if not look and (ruled_out or thing in view.faded):
        look = "faded"
    elif not look and view.recital and view.recital.choice:
        look = "hinted"
    label, offer = thing_label(thing, view), Name(seat, thing)
    return Button(f"thing-{thing}", label, f"sticker {look}", _picture(thing), offer)


def _table(seat: int, view: View, named: str) -> Board:
    places = [_place(seat, view, place, named) for place in range(len(view.places))]
    return Board("cloth", grid_columns(len(places)), places)


def _place(seat: int, view: View, place: int, named: str) -> Button:
    name, where = f"place-{place}", place_name(place, view)
    if not view.places[place]:
        offer = PutDown(seat=seat, place=place) if view.phase is Phase.PUT_DOWN else None
        return Button(name, _("Free place, {place}").format(place=where), "free", None, offer)
    if card := view.faces[place]:
        return _face(name, f"{thing_name(card)}, {where}", card)
    label = card_label(place, view)
    if view.phase is not Phase.PACK:
        return Button(name, label, "card")
    # Before a thing is named any will do, since the move is refused.
    turn = Pack(seat, named or view.nameable[0], place)
    if view.barred and view.barred.place == place:
        if thing := view.barred_in_sight:
            return Button(name, label, "card barred", _picture(thing), turn)
        return Button(name, label, "card locked", "icons/padlock", turn)
    if view.hint and place in view.hint.places:
        return Button(name, f"{label}, {_('Hint')}", "card hinted", None, turn)
    return Button(name, label, "card faded" if view.hint else "card", None, turn)


def _suitcase(seat: int, view: View, named: str) -> Board:
    assert view.recital is not None
    turned, cards = view.recital.turned, []
    for at in range(view.suitcase_sizes[seat]):
        label = _("Card {number} of the suitcase").format(number=at + 1)
        if at < len(turned):
            cards.append(_face(f"packed-{at}", thing_name(turned[at]), turned[at]))
        elif at == len(turned):
            turn = Recite(seat, named or view.nameable[0])
            cards.append(Button("recite", label, "card hinted asked", "icons/question", turn))
        else:
            cards.append(Button(f"packed-{at}", label, "card"))
    return Board("suitcase", suitcase_columns(len(cards)), cards)


def _face(name: str, label: str, card: str) -> Button:
    return Button(name, label, "card nonsense" if card in NONSENSE else "card up", _picture(card))


def _picture(card: str) -> str:
    return f"koffer/pictures/{card}"
