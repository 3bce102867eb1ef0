"""What the table says of cards, tricks and scores."""

from collections.abc import Iterable, Sequence

from game.host.seats import Seat
from game.text import _, ngettext
from game.text.cards import CardStyle, card_name, suit_called, the_card
from rules.cabbages import Passed, Passing, Phase, Play, Trick, View, WinReason
from rules.cards import Card, Kind
from rules.deck import Deck

CARD_STYLE = CardStyle("ON", points=True, eye_patches=False)


def points(count: int) -> str:
    return ngettext("{count} point", "{count} points", count).format(count=count)


def cards(some: Iterable[Card], deck: Deck) -> str:
    return ", ".join(card_name(card, deck, CARD_STYLE) for card in some)


def card_and_points(card: Card, deck: Deck) -> str:
    return f"{cards([card], deck)}, {points(deck.points.get(card, 0))}"


def round_of(view: View) -> str:
    target = view.house.play_to
    sentence = _("Round {round}, to {target}") if target else _("Round {round} of {rounds}")
    return sentence.format(round=max(1, view.round), rounds=view.rounds, target=target)


def dealing(view: View, seats: Sequence[Seat]) -> str:
    text = _("{round}. {name} deals.").format(round=round_of(view), name=seats[view.dealer].name)
    return f"{text} {no_passing()}" if view.passing is Passing.NONE else text


def no_passing() -> str:
    return _("Nobody passes in this round.")


def direction(way: Passing) -> str:
    return {
        Passing.LEFT: _("Pass to the left"),
        Passing.RIGHT: _("Pass to the right"),
        Passing.ACROSS: _("Pass across"),
        Passing.NONE: _("No passing"),
    }[way]


def house_notes(view: View) -> list[str]:
    """What the house rules in force mean for the match from here on."""
    house, notes = view.house, []
    if house.play_to:
        sentence = _("The match ends once someone has {points}.")
        notes.append(sentence.format(points=points(house.play_to)))
    if house.rotating_pass and view.phase is not Phase.OVER:
        way = direction(house.passing(view.round + 1, view.seats))
        notes.append(_("Next round: {passing}.").format(passing=way))
    if house.shoot_the_moon:
        notes.append(_("Taking every point shoots the moon."))
    return notes


def moon_watch(view: View, seats: Sequence[Seat]) -> str:
    """Whether it can still be shot in this round, where it can be shot at all."""
    if not view.house.shoot_the_moon or view.phase not in (Phase.PASS, Phase.PLAY):
        return ""
    takers = [seat for seat, taken in zip(seats, view.round_points, strict=True) if taken]
    if len(takers) == 1:
        return _("{name} could still shoot the moon.").format(name=takers[0].name)
    return _("Nobody can shoot the moon now.") if takers else _("Anyone could shoot the moon.")


def roles(view: View, seats: Sequence[Seat]) -> tuple[str, str]:
    return (
        _("Dealer: {name}").format(name=seats[view.dealer].name),
        _("To lead: {name}").format(name=seats[view.opener].name),
    )


def shot_moon(view: View, seats: Sequence[Seat]) -> tuple[str, str]:
    assert view.moon is not None
    return (
        _("{name} shoots the moon!").format(name=seats[view.moon].name),
        _("Everyone else gets {points}.").format(points=points(max(view.round_points))),
    )


def blow(play: Play, seats: Sequence[Seat], deck: Deck) -> str:
    """For the Jack of Rainbows."""
    return _("{name} plays {card}: {points}!").format(
        name=seats[play.seat].name,
        card=the_card(play.card, deck, CARD_STYLE),
        points=points(deck.points[play.card]),
    )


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
        WinReason.LAST_NEW_RULE: _("No {suit} were played, so the last New Rule wins."),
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


def score(view: View, seat: int, seats: Sequence[Seat]) -> str:
    return _("{name}: {total} in all, {points} this round.").format(
        name=seats[seat].name,
        total=points(view.totals[seat]),
        points=points(view.round_points[seat]),
    )


def turn(view: View, seats: Sequence[Seat], *, private: bool) -> str:
    """What the seat that is due must do. Unless `private`, it tells nothing of the hand."""
    assert view.turn is not None
    hand = view.hand if private else ()
    if view.trick.suit:
        sentence = _following(hand, view.trick.suit)
    elif view.trick.plays:
        sentence = _("{name}, your turn: play any card.")
    elif view.last_trick is None and not (hand and all(card.wild for card in hand)):
        sentence = _("{name}, you lead: start with a card of a suit.")
    else:
        sentence = _("{name}, you lead: play any card.")
    suit = suit_called(view.trick.suit or "", view.deck)
    return sentence.format(name=seats[view.turn].name, suit=suit)


def _following(hand: Sequence[Card], suit: str) -> str:
    if not hand:
        return _("{name}, your turn: follow {suit} if you can.")
    if all(card.suit != suit for card in hand):
        return _("{name}, you have no {suit}: play any card.")
    kinds = {card.kind for card in hand}
    return {
        (False, False): _("{name}, your turn: follow {suit}."),
        (True, False): _("{name}, follow {suit} or play a Joker."),
        (False, True): _("{name}, follow {suit} or play a New Rule."),
        (True, True): _("{name}, follow {suit}, or play a Joker or a New Rule."),
    }[Kind.JOKER in kinds, Kind.NEW_RULE in kinds]


def passing(view: View, seat: int, seats: Sequence[Seat]) -> str:
    return _("{name}, choose three cards to pass to {other}.").format(
        name=seats[seat].name, other=seats[view.receiver(seat)].name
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
    if view.turn is not None and max(view.hand_sizes) == 1:
        return _("The last trick plays itself.")
    if view.turn is not None:
        return _("It is {name}’s turn.").format(name=seats[view.turn].name)
    return _("The round is over.") if view.sheet else _("The cards are ready to be dealt.")
