"""Events as sentences, for those who have the game read aloud."""

from collections.abc import Iterator, Sequence

from game.games.koffer.things import the_thing, thing_name
from game.host.seats import Seat
from game.text import N_, _
from rules import koffer
from rules.koffer import Phase, View, grid_columns
from rules.protocol import Event

_CARD_FIELDS = ("card", "thing", "named")
_SENTENCES: dict[type[Event], str] = {
    koffer.FirstChosen: N_("{name} goes first."),
    koffer.SeatReady: N_("{name} is ready."),
    koffer.LookEnded: N_("The cards are turned face down."),
    koffer.Drawn: N_("{name} takes a card from the box: {card}."),
    koffer.CardPutDown: N_("{name} lays it down at {place}."),
    koffer.Unpacked: N_("The box is empty."),
    koffer.TurnBegan: N_("It is {name}’s turn. Barred: {barred}."),
    koffer.Hinted: N_("It is one of these: {places}."),
    koffer.Packed: N_("Found at {place}: {thing}. It goes into {name}’s suitcase."),
    koffer.BarLifted: N_("Only one thing is left, so it is no longer barred."),
    koffer.Missed: N_("{name} named {named}. The card at {place} is {thing}."),
    koffer.NonsenseTurned: N_("Nonsense at {place}: {card}! {name} recites the suitcase."),
    koffer.Recited: N_("Right: {thing}."),
    koffer.SecondTry: N_("It is not {named}. {name} has another try."),
    koffer.Misrecited: N_("{name} named {named}, but it is {thing}. The card goes into the box."),
    koffer.RecitalEnded: N_("The nonsense card goes into the box."),
    koffer.ChoiceGiven: N_("It is one of these: {choice}."),
    koffer.FriendAsked: N_("{name} asks {friend} for help."),
    koffer.HelpChanged: N_("{name}’s help has been changed."),
    koffer.TrainCame: N_("The train comes nearer. Stops to go: {away}."),
    koffer.MatchEnded: N_("Everything is packed."),
}
_WITHOUT_PLACES: dict[type[Event], str] = {
    koffer.CardPutDown: N_("{name} lays the card down."),
    koffer.Hinted: N_("{name} gets a hint."),
    koffer.Packed: N_("{name} finds {thing}."),
    koffer.Missed: N_("{name} wants {named}, but it is {thing}."),
    koffer.NonsenseTurned: N_("{name} turns up nonsense: {card}!"),
}


def place_name(place: int, view: View) -> str:
    row, column = divmod(place, grid_columns(len(view.places)))
    return _("row {row}, column {column}").format(row=row + 1, column=column + 1)


def thing_label(thing: str, view: View) -> str:
    if thing in view.faded:
        return _("{thing}, no longer on the table").format(thing=thing_name(thing))
    barred = thing == view.barred_in_sight
    return _("{thing}, barred").format(thing=thing_name(thing)) if barred else thing_name(thing)


def card_label(place: int, view: View) -> str:
    barred = view.barred and view.barred.place == place
    label = _("Barred card, {place}") if barred else _("Card, {place}")
    return label.format(place=place_name(place, view))


def announcements(
    events: Sequence[Event], view: View, seats: Sequence[Seat], in_sight: bool = False
) -> Iterator[str]:
    """With the table `in_sight`, rows and columns are left out."""
    for event in events:
        if isinstance(event, koffer.LookBegan):
            yield from _faces(view)
        elif sentence := _sentence(event, in_sight, view.train is not None):
            yield _(sentence).format(**_words(event, view, seats))
    if view.turn is not None and (view.phase is Phase.DRAW or (view.nameable and not events)):
        yield _("It is {name}’s turn.").format(name=seats[view.turn].name)


def _faces(view: View) -> Iterator[str]:
    columns = grid_columns(len(view.faces))
    for row, first in enumerate(range(0, len(view.faces), columns), 1):
        cards = view.faces[first : first + columns]
        names = ", ".join(thing_name(card) if card else _("a free place") for card in cards)
        yield _("Row {row}: {cards}.").format(row=row, cards=names)


def _sentence(event: Event, in_sight: bool, together: bool) -> str | None:
    short = _WITHOUT_PLACES.get(type(event)) if in_sight else None
    match event:
        case koffer.TurnBegan(barred=None):
            return N_("It is {name}’s turn.")
        case koffer.TrainCame(train) if not train.away:
            return N_("Here is the train!")
        case koffer.MatchEnded(winners=()):
            return N_("The packing is not done, so you all take the next one.")
        case koffer.Packed() if together and not short:
            return N_("Found at {place}: {thing}. It goes into the suitcase.")
        case koffer.Hinted(places=()):
            return N_("No longer on the table: {thing}.")
        case koffer.NonsenseTurned(to_recite=0):
            return short or N_("Nonsense at {place}: {card}! It is turned back.")
    return short or _SENTENCES.get(type(event))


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
    if "choice" in fields:
        words["choice"] = "; ".join(map(the_thing, fields["choice"]))
    if "friend" in fields:
        words["friend"] = seats[fields["friend"]].name
    if "train" in fields:
        words["away"] = str(fields["train"].away)
    if fields.get("barred"):
        words["barred"] = the_thing(fields["barred"].thing)
    return words
