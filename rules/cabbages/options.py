"""What the players agree on before a match, and the cards that it leaves out (C1, C2, C14)."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from rules.cabbages.moves import PASS_SIZE
from rules.cards import Card
from rules.deck import Deck
from rules.deck_file import deck_option
from rules.errors import Illegal, Unreadable
from rules.reading import refuse_unknown, switch_option, whole_option, words_option

OPTION_NAMES = ("rounds", "first", "deck", "short_hands", "set_aside")
SEATS = range(3, 8)
ROUNDS = range(1, 10_001)
SUITS_LEFT_OUT = {3: 2, 4: 1}
"""How many suits shorter hands leave out, by the number of players."""


@dataclass(frozen=True)
class Options:
    seats: int
    rounds: int
    first: int
    deck: Deck
    left_out: tuple[Card, ...]
    """The cards that the players chose to go without; no deal may hold them."""


def read_options(seats: int, options: Mapping[str, object]) -> Options:
    if seats not in SEATS:
        raise Unreadable("player-count", number=seats, low=SEATS[0], high=SEATS[-1])
    refuse_unknown(options, OPTION_NAMES)
    deck = deck_option(options)
    left_out = Counter(map(deck.card, words_option(options, "set_aside") or ()))
    try:
        deck.require(left_out.elements())
    except Illegal as refusal:
        raise Unreadable(refusal.key, rule="C1", **refusal.details) from None
    if switch_option(options, "short_hands"):
        left_out |= Counter(_short_hand_cards(seats, deck))
    if len(deck.cards) - left_out.total() < seats * PASS_SIZE:
        raise Unreadable("cabbages-too-few-cards", rule="C1", number=seats * PASS_SIZE)
    return Options(
        seats,
        whole_option(options, "rounds", ROUNDS, seats),
        whole_option(options, "first", range(seats), 0),
        deck,
        deck.sorted(left_out.elements()),
    )


def cards_set_aside(seats: int, options: Mapping[str, object]) -> tuple[Card, ...]:
    """The cards that a match with these record options goes without. Raises `Unreadable`."""
    agreed = read_options(seats, options)
    return without(agreed.deck, agreed.deck.cards, cards_to_deal(agreed))


def cards_to_deal(options: Options) -> tuple[Card, ...]:
    """What the players kept, less the fewest cards that make the hands equal (C1)."""
    deck = options.deck
    inactive = _inactive_suits(deck)
    kept = sorted(
        without(deck, deck.cards, options.left_out),
        key=lambda card: (
            card.suit not in inactive,
            deck.points.get(card, 0),
            card.kind,
            card.rank,
        ),
    )
    return deck.sorted(kept[len(kept) % options.seats :])


def without(deck: Deck, cards: tuple[Card, ...], gone: tuple[Card, ...]) -> tuple[Card, ...]:
    """`cards` less `gone`, sorted. Twins go one at a time."""
    return deck.sorted((Counter(cards) - Counter(gone)).elements())


def _inactive_suits(deck: Deck) -> list[str]:
    scoring = {card.suit for card, points in deck.points.items() if points}
    return [suit.code for suit in deck.suits if suit.code not in scoring]


def _short_hand_cards(seats: int, deck: Deck) -> list[Card]:
    if seats not in SUITS_LEFT_OUT:
        raise Unreadable("cabbages-short-hands-players", rule="C2")
    suits = _inactive_suits(deck)[-SUITS_LEFT_OUT[seats] :]
    if not suits:
        raise Unreadable("cabbages-short-hands-deck", rule="C2")
    return [card for card in deck.cards if card.suit in suits]
