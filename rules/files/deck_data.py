"""A deck to and from plain data, the same in a deck file and in a record."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import TypeVar

from rules.cards import JACK, JOKER, KING, NEW_RULE, RANK_CODES, Card, Kind
from rules.deck import Deck, Suit
from rules.errors import Unreadable
from rules.files.deck_fields import Field
from rules.files.decoding import MAX_NAME_LENGTH

FORMAT = 1
MAX_SUITS = 8
MAX_WILD_OF_A_KIND = 12
MAX_SKELETONS = 10
MAX_POINTS = 99

T = TypeVar("T")
_RANKS = {code: rank for rank, code in RANK_CODES.items()}


def deck_from_data(data: object) -> Deck:
    """Raises `DeckFault`."""
    top = Field(data)
    version = top.get("format", FORMAT)
    if (number := version.whole(1, 999)) > FORMAT:
        raise version.fault("format-newer", number=number, high=FORMAT)
    name = top.get("name").text(MAX_NAME_LENGTH)
    ranks = _ranks(top.get("ranks"))
    suits = _suits(top.get("suits"))
    suited = [Card(Kind.SUITED, suit.code, rank) for suit in suits for rank in ranks]
    plain = Deck(name, suits, (*suited, *_wild_cards(top.get("wild", {}))), {}, frozenset())
    points = _points(top.get("scoring"), plain)
    return Deck(name, suits, plain.cards, points, _one_eyed(top.get("one_eyed", []), plain))


def deck_to_data(deck: Deck) -> dict[str, object]:
    """The value of a record's `deck` option."""
    suited = [card for card in deck.cards if not card.wild]
    suit = _commonest((card.suit for card in suited if card in deck.points), deck.suits[0].code)
    costs = [(card, deck.points.get(card, 0)) for card in suited if card.suit == suit]
    pip = _commonest((cost for card, cost in costs if not _is_court(card)), 0)
    court = _commonest((cost for card, cost in costs if _is_court(card)), 0)
    exceptions = {
        card.code: deck.points.get(card, 0)
        for card in deck.cards
        if deck.points.get(card, 0) != _usual_cost(card, suit, pip, court)
    }
    return {
        "name": deck.name,
        "ranks": [RANK_CODES[rank] for rank in sorted({card.rank for card in suited})],
        "one_eyed": [card.code for card in deck.sorted(deck.one_eyed)],
        "suits": [dict(vars(suit)) for suit in deck.suits],
        "wild": {
            "jokers": deck.cards.count(JOKER),
            "new_rules": deck.cards.count(NEW_RULE),
            "skeletons": [card.rank for card in deck.cards if card.kind is Kind.NO],
        },
        "scoring": {"suit": suit, "pip": pip, "court": court, "cards": exceptions},
    }


def _ranks(field: Field) -> list[int]:
    ranks: list[int] = []
    for item in field.items(1, MAX_NAME_LENGTH):
        code = item.text(MAX_NAME_LENGTH).upper()
        if code not in _RANKS:
            raise item.fault("deck-unknown-rank", text=code, known=list(_RANKS))
        if _RANKS[code] in ranks:
            raise item.fault("deck-listed-twice", text=code)
        ranks.append(_RANKS[code])
    return sorted(ranks)


def _suits(field: Field) -> tuple[Suit, ...]:
    suits: list[Suit] = []
    for item in field.items(1, MAX_SUITS):
        fields = code, name, colour = item.get("code"), item.get("name"), item.get("colour")
        letter, title, tint = (each.text(MAX_NAME_LENGTH) for each in fields)
        if not re.fullmatch("[A-Za-z]", letter):
            raise code.fault("deck-suit-code", text=letter)
        if not re.fullmatch("#([0-9A-Fa-f]{3}){1,2}", tint):
            raise colour.fault("deck-suit-colour", text=tint)
        if any(suit.code == letter.upper() for suit in suits):
            raise code.fault("deck-listed-twice", text=letter)
        if any(suit.name.casefold() == title.casefold() for suit in suits):
            raise name.fault("deck-listed-twice", text=title)
        if len(tint) == len("#RGB"):
            tint = "#" + "".join(digit * 2 for digit in tint[1:])
        suits.append(Suit(letter.upper(), title, tint.upper()))
    return tuple(suits)


def _wild_cards(field: Field) -> list[Card]:
    jokers = field.get("jokers", 0).whole(0, MAX_WILD_OF_A_KIND)
    new_rules = field.get("new_rules", 0).whole(0, MAX_WILD_OF_A_KIND)
    skeletons = field.get("skeletons", []).items(0, MAX_WILD_OF_A_KIND)
    nos = sorted(Card(Kind.NO, rank=count.whole(1, MAX_SKELETONS)) for count in skeletons)
    return [*[JOKER] * jokers, *[NEW_RULE] * new_rules, *nos]


def _points(field: Field, deck: Deck) -> dict[Card, int]:
    named = field.get("suit")
    written = named.text(MAX_NAME_LENGTH)
    codes = {suit.name.upper(): suit.code for suit in deck.suits}
    suit = (codes | {code: code for code in codes.values()}).get(written.upper())
    if suit is None:
        raise named.fault("unknown-suit", text=written)
    pip, court = (field.get(name).whole(0, MAX_POINTS) for name in ("pip", "court"))
    points = {card: _usual_cost(card, suit, pip, court) for card in deck.cards}
    for code, cost in field.get("cards", {}).entries.items():
        points[_card(cost, code.upper(), deck)] = cost.whole(0, MAX_POINTS)
    return {card: cost for card, cost in points.items() if cost}


def _one_eyed(field: Field, deck: Deck) -> frozenset[Card]:
    cards = set()
    for item in field.items(0, MAX_SUITS * len(_RANKS)):
        card = _card(item, item.text(MAX_NAME_LENGTH), deck)
        if card.wild:
            raise item.fault("deck-one-eyed-wild", text=card.code)
        cards.add(card)
    return frozenset(cards)


def _card(field: Field, code: str, deck: Deck) -> Card:
    try:
        return deck.card(code)
    except Unreadable:
        raise field.fault("unknown-card", text=code) from None


def _usual_cost(card: Card, suit: str, pip: int, court: int) -> int:
    if card.kind is Kind.NO:
        return card.rank
    if card.suit != suit:
        return 0
    return court if _is_court(card) else pip


def _is_court(card: Card) -> bool:
    return JACK <= card.rank <= KING


def _commonest(values: Iterable[T], default: T) -> T:
    counts = Counter(values)
    return max(counts, key=counts.__getitem__, default=default)
