"""The names of the five-suit deck's cards, to show or to speak."""

from typing import NamedTuple

from game.text.translation import N_, _, ngettext, pgettext
from rules.cards import ACE, JACK, KING, QUEEN, Card, Kind
from rules.deck import Deck, Suit
from rules.deck_file import standard_deck
from rules.files.plain import unaccented

# Whole phrases, because other languages give each of these ranks its own article.
_NUMBER = N_("{rank} of {suit}"), N_("the {rank} of {suit}")
_RANKS = {
    # Translators: apart from the other numbers, in case a vowel changes its article.
    8: (_NUMBER[0], N_("the 8 of {suit}")),
    JACK: (N_("Jack of {suit}"), N_("the Jack of {suit}")),
    QUEEN: (N_("Queen of {suit}"), N_("the Queen of {suit}")),
    KING: (N_("King of {suit}"), N_("the King of {suit}")),
    ACE: (N_("Ace of {suit}"), N_("the Ace of {suit}")),
}
_WILD = {
    Kind.JOKER: (N_("Joker"), N_("a Joker")),
    Kind.NEW_RULE: (N_("New Rule"), N_("a New Rule")),
}
_PICTURES = {
    "C": (N_("Cabbage"), N_("a cabbage")),
    "R": (N_("Rainbow"), N_("a rainbow")),
    "M": (N_("Moon"), N_("a moon")),
    "B": (N_("Bell"), N_("a bell")),
}


class CardStyle(NamedTuple):
    """What matters about a card in one game, and so shows on its face."""

    no_reads: str = "NO"
    """Upside down, it reads ON (D2)."""
    points: bool = False
    eye_patches: bool = True


PLAIN = CardStyle()


def is_standard(suit: Suit) -> bool:
    """Whether it is one of the five that have pictures of their own."""
    return any((suit.code, suit.name) == (each.code, each.name) for each in standard_deck().suits)


def suit_name(suit: Suit) -> str:
    """The standard suits are translated; a player's own keep the name that they were given."""
    standard = {
        "Cabbages": pgettext("suit", "Cabbages"),
        "Rainbows": pgettext("suit", "Rainbows"),
        "Flames": pgettext("suit", "Flames"),
        "Moons": pgettext("suit", "Moons"),
        "Bells": pgettext("suit", "Bells"),
    }
    return standard.get(suit.name, suit.name)


def suit_called(code: str, deck: Deck) -> str:
    """The name of the deck's suit with this code, or the code if it has none."""
    return next((suit_name(suit) for suit in deck.suits if suit.code == code), code)


def card_name(card: Card, deck: Deck, style: CardStyle = PLAIN) -> str:
    """As a label: "4 of Cabbages", "Joker"."""
    return _names(card, deck, style)[0]


def the_card(card: Card, deck: Deck, style: CardStyle = PLAIN) -> str:
    """Within a sentence: "the 4 of Cabbages", "a Joker"."""
    return _names(card, deck, style)[1]


def _names(card: Card, deck: Deck, style: CardStyle) -> list[str]:
    if deck.pictures:
        return [_(message) for message in _PICTURES[card.suit]]
    if card.kind is Kind.NO:
        count = card.rank
        phrases = (
            ngettext("{face} with {count} skeleton", "{face} with {count} skeletons", count),
            ngettext(
                "the {face} with {count} skeleton", "the {face} with {count} skeletons", count
            ),
        )
        return [phrase.format(face=style.no_reads, count=count) for phrase in phrases]
    suit = _after_rank(suit_called(card.suit, deck))
    messages = _WILD.get(card.kind) or _RANKS.get(card.rank, _NUMBER)
    return [_(message).format(rank=card.rank, suit=suit) for message in messages]


def _after_rank(suit: str) -> str:
    if unaccented(suit).lower().startswith(tuple("aeiouœ")):
        # Translators: fills {suit} in "King of {suit}". Put the "of" here if a vowel changes it.
        return pgettext("in a card's name, beginning with a vowel", "{suit}").format(suit=suit)
    return pgettext("in a card's name", "{suit}").format(suit=suit)
