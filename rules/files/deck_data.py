"""A deck to and from plain data, the same in a deck file and in a record."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import partial
from typing import Any, TypeVar

from rules.cards import JACK, JOKER, KING, NEW_RULE, RANK_CODES, Card, Kind
from rules.deck import Deck, Suit
from rules.errors import Unreadable
from rules.files.decoding import MAX_NAME_LENGTH, field_name, printable
from rules.files.schema import Field, Table
from rules.files.values import Format, ListOf, Text, Value, Whole

FORMAT = 1
MAX_SUITS = 8
MAX_WILD_OF_A_KIND = 12
MAX_SKELETONS = 10
MAX_POINTS = 99

T = TypeVar("T")
_RANKS = {code: rank for rank, code in RANK_CODES.items()}


def deck_from_data(value: Value) -> Deck:
    """Raises `Fault`."""
    fields = _DECK(value)
    name, suits, wild = fields["name"].data, fields["suits"], fields["wild"]
    cards = [Card(Kind.SUITED, suit.code, rank) for suit in suits for rank in fields["ranks"]]
    cards += [JOKER] * wild["jokers"] + [NEW_RULE] * wild["new_rules"]
    cards += [Card(Kind.NO, rank=count) for count in sorted(wild["skeletons"])]
    plain = Deck(name, suits, tuple(cards), {}, frozenset())
    points = _points(fields["scoring"], plain)
    return Deck(name, suits, plain.cards, points, _one_eyed(fields["one_eyed"], plain))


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


def deck_spelling(written: str) -> str:
    name = field_name(written).replace("-", "_")
    return "colour" if name == "color" else name


def _text(value: Value) -> Value:
    """Tidied, and still with its place. A bare number counts, for ranks are written both ways."""
    written = Text()(value).strip()
    if len(written) > MAX_NAME_LENGTH or not (text := printable(written)):
        raise value.fault("deck-text-length", text=value.name, high=MAX_NAME_LENGTH)
    return value._replace(data=text)


def _ranks(value: Value) -> list[int]:
    ranks: list[int] = []
    for item in _list(_text, MAX_NAME_LENGTH, low=1)(value):
        code = item.data.upper()
        if code not in _RANKS:
            raise item.fault("deck-unknown-rank", text=code, known=list(_RANKS))
        if _RANKS[code] in ranks:
            raise item.fault("deck-listed-twice", text=code)
        ranks.append(_RANKS[code])
    return sorted(ranks)


def _suits(value: Value) -> tuple[Suit, ...]:
    suits: list[Suit] = []
    for fields in _list(_SUIT, MAX_SUITS, low=1)(value):
        code, name, colour = fields["code"], fields["name"], fields["colour"]
        if not re.fullmatch("[A-Za-z]", code.data):
            raise code.fault("deck-suit-code", text=code.data)
        if not re.fullmatch("#[0-9A-Fa-f]{3}|#?[0-9A-Fa-f]{6}", colour.data):
            raise colour.fault("deck-suit-colour", text=colour.data)
        tint = "#" + colour.data.lstrip("#")
        if any(suit.code == code.data.upper() for suit in suits):
            raise code.fault("deck-listed-twice", text=code.data)
        if any(suit.name.casefold() == name.data.casefold() for suit in suits):
            raise name.fault("deck-listed-twice", text=name.data)
        if len(tint) == len("#RGB"):
            tint = "#" + "".join(digit * 2 for digit in tint[1:])
        suits.append(Suit(code.data.upper(), name.data, tint.upper()))
    return tuple(suits)


def _points(scoring: dict[str, Any], deck: Deck) -> dict[Card, int]:
    named = scoring["suit"]
    codes = {suit.name.upper(): suit.code for suit in deck.suits}
    suit = (codes | {code: code for code in codes.values()}).get(named.data.upper())
    if suit is None:
        raise named.fault("unknown-suit", text=named.data)
    pip, court = scoring["pip"], scoring["court"]
    points = {card: _usual_cost(card, suit, pip, court) for card in deck.cards}
    for code, cost in scoring["cards"].items():
        points[_card(cost, code.upper(), deck)] = _COST(cost._replace(name=code.upper()))
    return {card: cost for card, cost in points.items() if cost}


def _one_eyed(items: Iterable[Value], deck: Deck) -> frozenset[Card]:
    cards = set()
    for item in items:
        card = _card(item, item.data, deck)
        if card.wild:
            raise item.fault("deck-one-eyed-wild", text=card.code)
        cards.add(card)
    return frozenset(cards)


def _card(value: Value, code: str, deck: Deck) -> Card:
    try:
        return deck.card(code)
    except Unreadable:
        raise value.fault("unknown-card", text=code) from None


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


# Unknown fields are ignored, but a slip of the pen must not quietly change the deck.
_table = partial(Table, spelling=deck_spelling, misspelt="deck-field-misspelt")
_list = partial(ListOf, refusal="deck-list-length")
_whole = partial(Whole, refusal="deck-not-whole")

_COST = _whole(0, MAX_POINTS)
_SUIT = _table({"code": Field(_text), "name": Field(_text), "colour": Field(_text)})
_WILD = {
    "jokers": Field(_whole(0, MAX_WILD_OF_A_KIND), 0),
    "new_rules": Field(_whole(0, MAX_WILD_OF_A_KIND), 0),
    "skeletons": Field(
        _list(_whole(1, MAX_SKELETONS), MAX_WILD_OF_A_KIND), [], mistaken=("no", "nos")
    ),
}
_SCORING = {
    "suit": Field(_text),
    "pip": Field(_COST),
    "court": Field(_COST),
    "cards": Field(lambda value: value.entries(deck_spelling), {}),
}
_DECK = _table(
    {
        "format": Field(Format(FORMAT), FORMAT),
        "name": Field(_text),
        "ranks": Field(_ranks),
        "suits": Field(_suits),
        "wild": Field(_table(_WILD), {}),
        "scoring": Field(_table(_SCORING)),
        "one_eyed": Field(_list(_text, MAX_SUITS * len(_RANKS)), []),
    }
)
