"""Refuses the moves that Cabbages forbids, whatever values they were built with."""

from collections import Counter

from rules.cabbages.house import Passing
from rules.cabbages.moves import PASS_SIZE, Deal, Pass, Play
from rules.cabbages.options import without
from rules.cabbages.position import Position
from rules.cabbages.view import Phase
from rules.cards import Card, Kind
from rules.deck import Deck
from rules.errors import Illegal


def check_deal(state: Position, deal: Deal) -> None:
    options = state.options
    if state.phase is not Phase.DEAL:
        raise Illegal("cabbages-round-under-way", rule="C11")
    if not isinstance(deal.hands, tuple | list) or len(deal.hands) != options.seats:
        raise Illegal("cabbages-hand-count", rule="C1", number=options.seats)
    hands = [_cards(hand, options.deck) for hand in deal.hands]
    if len({len(hand) for hand in hands}) > 1:
        raise Illegal("cabbages-unequal-hands", rule="C1")
    if len(hands[0]) < PASS_SIZE:
        raise Illegal("cabbages-hands-too-small", rule="C4")
    if options.hand_size and len(hands[0]) > options.hand_size:
        raise Illegal("cabbages-hands-too-large", rule="C1", number=options.hand_size)
    dealt = tuple(card for hand in hands for card in hand)
    options.deck.require(dealt)
    aside = state.set_aside if state.round else options.left_out
    allowed = without(options.deck, options.deck.cards, aside)
    if extra := without(options.deck, dealt, allowed):
        raise Illegal("cabbages-card-set-aside", rule="C1", card=extra[0])
    if state.round and (missing := without(options.deck, allowed, dealt)):
        raise Illegal("cabbages-card-not-dealt", rule="C1", card=missing[0])


def check_pass(state: Position, move: Pass) -> None:
    _check_seat(state, move.seat)
    if state.passing is Passing.NONE:
        raise Illegal("cabbages-no-pass", rule="H2")
    if state.passed[move.seat]:
        raise Illegal("cabbages-passed-already", rule="C4", seat=move.seat)
    cards = _cards(move.cards, state.options.deck)
    if len(cards) != PASS_SIZE:
        raise Illegal("cabbages-pass-three", rule="C4")
    hand = state.hands[move.seat]
    for card in Counter(cards) - Counter(hand):
        key = "cabbages-passed-too-often" if card in hand else "cabbages-not-held"
        raise Illegal(key, rule="C4", seat=move.seat, card=card)


def check_play(state: Position, play: Play) -> None:
    _check_seat(state, play.seat)
    if state.phase is Phase.PASS:
        raise Illegal("cabbages-pass-first", rule="C4")
    if play.seat != state.turn:
        raise Illegal("not-your-turn", seat=play.seat, other=state.turn)
    card, trick = play.card, state.trick
    if not _is_card(card):
        raise Illegal("cabbages-not-cards")
    if card not in state.hands[play.seat]:
        _cards((card,), state.options.deck)
        raise Illegal("cabbages-not-held", seat=play.seat, card=card)
    if card not in state.playable(play.seat):
        if not trick.plays:
            raise Illegal("cabbages-lead-suited", rule="C5")
        if card.kind is Kind.NO:
            raise Illegal("cabbages-on-must-follow", rule="C8", seat=play.seat, suit=trick.suit)
        raise Illegal("cabbages-must-follow", rule="C6", seat=play.seat, suit=trick.suit)
    _check_named_suit(state, play)


def _check_named_suit(state: Position, play: Play) -> None:
    if play.card.kind is not Kind.NEW_RULE:
        if play.suit is not None:
            raise Illegal("cabbages-only-rule-names", rule="C7")
    elif play.suit is None and state.trick.on_led:
        return
    elif all(play.suit != suit.code for suit in state.options.deck.suits):
        raise Illegal("cabbages-name-a-suit", rule="C7")


def _check_seat(state: Position, seat: object) -> None:
    if type(seat) is not int or not 0 <= seat < state.options.seats:
        raise Illegal("cabbages-no-such-seat", high=state.options.seats - 1)
    if state.phase is Phase.DEAL:
        raise Illegal("cabbages-deal-first")


def _is_card(card: object) -> bool:
    """A plain tuple or number can equal a card's without behaving like it."""
    return isinstance(card, Card) and tuple(map(type, card)) == (Kind, str, int)


def _cards(cards: object, deck: Deck) -> tuple[Card, ...]:
    if not isinstance(cards, tuple | list) or not all(
        _is_card(card) and card in deck.cards for card in cards
    ):
        raise Illegal("cabbages-not-cards")
    return tuple(cards)
