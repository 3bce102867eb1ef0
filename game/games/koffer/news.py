"""Events as sentences, for those who have the game read aloud."""

from collections.abc import Iterator, Sequence

from game.games.koffer.things import the_thing, thing_name
from game.host.seats import Seat
from game.text import _
from rules import koffer
from rules.koffer import Phase, View, grid_columns
from rules.protocol import Event

_CARD_FIELDS = ("card", "thing", "named")


def place_name(place: int, view: View) -> str:
    row, column = divmod(place, grid_columns(len(view.places)))
    return _("row {row}, column {column}").format(row=row + 1, column=column + 1)


def news(
    events: Sequence[Event], view: View, seats: Sequence[Seat], in_sight: bool = False
) -> Iterator[str]:
    """With the table `in_sight`, rows and columns are left out."""
    for event in events:
        if isinstance(event, koffer.LookBegan):
            yield from _faces(view)
        elif sentence := (in_sight and _without_places(event)) or _sentence(event):
            yield sentence.format(**_words(event, view, seats))
    if view.turn is not None and (view.phase is Phase.DRAW or (view.nameable and not events)):
        yield _("It is {name}’s turn.").format(name=seats[view.turn].name)


def _faces(view: View) -> Iterator[str]:
    columns = grid_columns(len(view.faces))
    for row, first in enumerate(range(0, len(view.faces), columns), 1):
        cards = view.faces[first : first + columns]
        names = ", ".join(thing_name(card) if card else _("a free place") for card in cards)
        yield _("Row {row}: {cards}.").format(row=row, cards=names)


def _without_places(event: Event) -> str | None:
    match event:
        case koffer.CardPutDown():
            return _("{name} lays the card down.")
        case koffer.Hinted(places=(_, *_)):
            return _("{name} gets a hint.")
        case koffer.Packed():
            return _("{name} finds {thing}.")
        case koffer.Missed():
            return _("{name} wants {named}, but it is {thing}.")
        case koffer.NonsenseTurned():
            return _("{name} turns up nonsense: {card}!")
    return None


def _sentence(event: Event) -> str | None:
    match event:
        case koffer.FirstChosen():
            return _("{name} goes first.")
        case koffer.SeatReady():
            return _("{name} is ready.")
        case koffer.LookEnded():
            return _("The cards are turned face down.")
        case koffer.Drawn():
            return _("{name} takes a card from the box: {card}.")
        case koffer.CardPutDown():
            return _("{name} lays it down at {place}.")
        case koffer.Unpacked():
            return _("The box is empty.")
        case koffer.TurnBegan(barred=None):
            return _("It is {name}’s turn.")
        case koffer.TurnBegan():
            return _("It is {name}’s turn. Barred: {barred}.")
        case koffer.Hinted(places=()):
            return _("No longer on the table: {thing}.")
        case koffer.Hinted():
            return _("It is one of these: {places}.")
        case koffer.Packed():
            return _("Found at {place}: {thing}. It goes into {name}’s suitcase.")
        case koffer.BarLifted():
            return _("Only one thing is left, so it is no longer barred.")
        case koffer.Missed():
            return _("{name} named {named}. The card at {place} is {thing}.")
        case koffer.NonsenseTurned(to_recite=0):
            return _("Nonsense at {place}: {card}! It is turned back.")
        case koffer.NonsenseTurned():
            return _("Nonsense at {place}: {card}! {name} recites the suitcase.")
        case koffer.Recited():
            return _("Right: {thing}.")
        case koffer.SecondTry():
            return _("It is not {named}. {name} has another try.")
        case koffer.Misrecited():
            return _("{name} named {named}, but it is {thing}. The card goes into the box.")
        case koffer.RecitalEnded():
            return _("The nonsense card goes into the box.")
        case koffer.MatchEnded():
            return _("Everything is packed.")
    return None


def _words(event: Event, view: View, seats: Sequence[Seat]) -> dict[str, str]:
    """The event's fields in words, under their own names."""
    fields = vars(event)
    words = {key: the_thing(card) for key, card in fields.items() if key in _CARD_FIELDS}
    if "seat" in fields:
        words["name"] = seats[fields["seat"]].name
    if "place" in fields:
        words["place"] = place_name(fields["place"], view)
    if "places" in fields:
        words["places"] = "; ".join(place_name(place, view) for place in fields["places"])
    if fields.get("barred"):
        words["barred"] = the_thing(fields["barred"].thing)
    return words
