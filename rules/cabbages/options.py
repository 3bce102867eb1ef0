"""What the players agree on before a match, and the cards that it leaves out (C1, C2, C14)."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from rules.cabbages.house import HOUSE_OPTIONS, HouseRules, read_house_rules
from rules.cabbages.moves import PASS_SIZE
from rules.cabbages.small_deck import miniature
from rules.cards import Card
from rules.deck import Deck
from rules.deck_file import deck_option
from rules.errors import Illegal, Unreadable
from rules.reading import refuse_unknown, switch_option, whole_option, words_option

OPTION_NAMES = ("rounds", "first", "deck", "short_hands", "set_aside", "hand_size", *HOUSE_OPTIONS)
SEATS = range(3, 8)
ROUNDS = range(1, 10_001)
HAND_SIZES = range(PASS_SIZE, 101)
FAMILY = {"hand_size": 8, "rounds": 2}
"""The options of a short match."""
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
    hand_size: int | None
    """No hand is larger."""
    house: HouseRules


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
        left_out |= Counter(short_hand_cards(seats, deck))
    if len(deck.cards) - left_out.total() < seats * PASS_SIZE:
        raise Unreadable("cabbages-too-few-cards", rule="C1", number=seats * PASS_SIZE)
    house = read_house_rules(options)
    return Options(
        seats,
        whole_option(options, "rounds", ROUNDS, ROUNDS[-1] if house.play_to else seats),
        whole_option(options, "first", range(seats), 0),
        deck,
        deck.sorted(left_out.elements()),
        whole_option(options, "hand_size", HAND_SIZES, 0) or None,
        house,
    )


def cards_set_aside(seats: int, options: Mapping[str, object]) -> tuple[Card, ...]:
    """The cards that a match with these record options goes without. Raises `Unreadable`."""
    agreed = read_options(seats, options)
    return without(agreed.deck, agreed.deck.cards, cards_to_deal(agreed))


def cards_to_deal(options: Options) -> tuple[Card, ...]:
    """What the players kept, cut down to their size of hand, or else to equal hands (C1)."""
    deck = options.deck
    cards = without(deck, deck.cards, options.left_out)
    if options.hand_size and options.hand_size * options.seats < len(cards):
        return deck.sorted(miniature(deck, cards, options.seats, options.hand_size))
    inactive = _inactive_suits(deck)
    kept = sorted(
        cards,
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


def short_hand_cards(seats: int, deck: Deck) -> list[Card]:
    """The suits that shorter hands leave out (C2). Raises `Unreadable`."""
    if seats not in SUITS_LEFT_OUT:
        raise Unreadable("cabbages-short-hands-players", rule="C2")
    suits = _inactive_suits(deck)[-SUITS_LEFT_OUT[seats] :]
    if not suits:
        raise Unreadable("cabbages-short-hands-deck", rule="C2")
    return [card for card in deck.cards if card.suit in suits]
