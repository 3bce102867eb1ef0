"""What the table says of cards, tricks and scores."""

from collections.abc import Iterable, Sequence

from game.host.seats import Seat
from game.text import _, ngettext
from game.text.cards import CardStyle, card_name, suit_called, the_card
from rules.cabbages import Passed, Phase, Play, Trick, View, WinReason
from rules.cards import Card
from rules.deck import Deck

CARD_STYLE = CardStyle("ON", points=True, eye_patches=False)


def points(count: int) -> str:
    return ngettext("{count} point", "{count} points", count).format(count=count)


def cards(some: Iterable[Card], deck: Deck) -> str:
    return ", ".join(card_name(card, deck, CARD_STYLE) for card in some)


def card_and_points(card: Card, deck: Deck) -> str:
    return f"{cards([card], deck)}, {points(deck.points.get(card, 0))}"


def round_of(view: View) -> str:
    return _("Round {round} of {rounds}").format(round=max(1, view.round), rounds=view.rounds)


def dealing(view: View, seats: Sequence[Seat]) -> str:
    return _("{round}. {name} deals.").format(round=round_of(view), name=seats[view.dealer].name)


def handing_on(passes: Sequence[Passed], seats: Sequence[Seat]) -> str:
    if len(passes) > 1:
        return _("{count} players pass their cards.").format(count=len(passes))
    sentence = _("{name} passes three cards to {other}.")
    return sentence.format(name=seats[passes[0].seat].name, other=seats[passes[0].receiver].name)


def played(play: Play, trick: Trick, seats: Sequence[Seat], deck: Deck) -> str:
    sentence = (
        _("{name} plays {card} and names {suit}.")
        if play.suit and not trick.on_led
        else _("{name} plays {card}.")
    )
    return sentence.format(
        name=seats[play.seat].name,
        card=the_card(play.card, deck, CARD_STYLE),
        suit=suit_called(play.suit or "", deck),
    )


def taken(trick: Trick, seats: Sequence[Seat], deck: Deck) -> str:
    return " ".join(taken_lines(trick, seats, deck))


def taken_lines(trick: Trick, seats: Sequence[Seat], deck: Deck) -> tuple[str, str]:
    """Who took a complete trick, and why."""
    assert trick.winner is not None and trick.reason is not None
    who = (
        _("{name} takes the trick and {points}.")
        if trick.points
        else _("{name} takes the trick, with no points.")
    )
    why = {
        WinReason.LAST_JOKER: _("The last Joker wins."),
        WinReason.HIGHEST_ON: _("The highest ON wins."),
        WinReason.HIGHEST_OF_SUIT: _("The highest card in {suit} wins."),
        WinReason.LAST_NEW_RULE: _("The last New Rule wins."),
    }[trick.reason]
    return (
        who.format(name=seats[trick.winner].name, points=points(trick.points)),
        why.format(suit=suit_called(trick.suit or "", deck)),
    )


def suit_in_force(trick: Trick, deck: Deck) -> str:
    if trick.suit:
        return _("Suit: {suit}").format(suit=suit_called(trick.suit, deck))
    return _("No suit to follow")


def standing(trick: Trick, seats: Sequence[Seat], deck: Deck) -> str:
    """The suit, the points and the winner of a trick so far."""
    if trick.winning is None:
        return _("No card has been played to this trick.")
    return _("{suit}. {points} in the trick. {name} is winning with {card}.").format(
        suit=suit_in_force(trick, deck),
        points=points(trick.points),
        name=seats[trick.winning.seat].name,
        card=the_card(trick.winning.card, deck, CARD_STYLE),
    )


def plays(trick: Trick, seats: Sequence[Seat], deck: Deck) -> str:
    return " ".join(played(play, trick, seats, deck) for play in trick.plays)


def scores(values: Sequence[int], seats: Sequence[Seat]) -> str:
    pairs = zip(seats, values, strict=True)
    return "; ".join(f"{seat.name}: {points(value)}" for seat, value in pairs)


def turn(view: View, seats: Sequence[Seat]) -> str:
    """What the seat that is due must do. It tells nothing of the hand."""
    assert view.turn is not None
    if view.trick.suit:
        sentence = _("{name}, your turn: follow {suit} if you can.")
    elif view.trick.plays:
        sentence = _("{name}, your turn: play any card.")
    elif view.last_trick is None:
        sentence = _("{name}, you lead: start with a card of a suit.")
    else:
        sentence = _("{name}, you lead: play any card.")
    suit = suit_called(view.trick.suit or "", view.deck)
    return sentence.format(name=seats[view.turn].name, suit=suit)


def passing(seat: int, seats: Sequence[Seat]) -> str:
    return _("{name}, choose three cards to pass to {other}.").format(
        name=seats[seat].name, other=seats[(seat + 1) % len(seats)].name
    )


def still_choosing(view: View, seats: Sequence[Seat]) -> str:
    names = [seat.name for seat, passed in zip(seats, view.has_passed, strict=True) if not passed]
    if len(names) > 2:
        return _("{count} players are choosing their cards…").format(count=len(names))
    return _("Still choosing three cards: {names}").format(names=", ".join(names))


def waiting(view: View, seats: Sequence[Seat]) -> str:
    """For someone who is asked nothing."""
    if view.phase is Phase.PASS:
        return _("The others are choosing their cards…")
    if view.turn is not None:
        return _("It is {name}’s turn.").format(name=seats[view.turn].name)
    return _("The round is over.") if view.sheet else _("The cards are ready to be dealt.")
