"""What set-up remembers of Cabbages, and the record's options that follow from it."""

import re
from collections import Counter
from typing import Any

from game.games.cabbages.desktop.setup.selection import Selection
from game.games.cabbages.hands import held
from game.storage.details import Details
from game.storage.settings import Setting
from rules.cabbages.options import SUITS_LEFT_OUT
from rules.deck import Deck
from rules.files.values import Text, Usable, Value

ROUND_CHOICES = range(1, 22)
HAND_CHOICES = range(4, 11)
TARGETS = (20, 30, 40, 50, 75, 100, 150, 200)


def _code(value: Value) -> str:
    """Of a card in any deck, since the choice outlasts a change of decks."""
    code = re.sub("^ON", "NO", Text()(value).strip().upper())
    if not re.fullmatch("([2-9JQKA]|10)[A-Z]|JOKER|RULE|NO[0-9]+", code):
        raise value.fault("unknown-card", text=value.data)
    return code


ROUNDS = Setting("cabbages.rounds", 0, (0, *ROUND_CHOICES))
"""0 is one round for each player."""
HAND_SIZE = Setting("cabbages.hand_size", 0, (0, *HAND_CHOICES))
"""0 deals all the cards."""
SHORT_HANDS = Setting("cabbages.short_hands", False)
NOMINATED: Setting[list[object]] = Setting("cabbages.set_aside", [], kind=Usable(_code))
PLAY_TO = Setting("cabbages.play_to", 0, (0, *TARGETS))
ROTATING_PASS = Setting("cabbages.rotating_pass", False)
SHOOT_THE_MOON = Setting("cabbages.shoot_the_moon", False)
HOUSE_RULES: tuple[Setting[Any], ...] = (PLAY_TO, ROTATING_PASS, SHOOT_THE_MOON)
DETAILS: tuple[Setting[Any], ...] = (ROUNDS, HAND_SIZE, SHORT_HANDS, NOMINATED, *HOUSE_RULES)


def may_shorten(details: Details, seats: int) -> bool:
    return seats in SUITS_LEFT_OUT and not details[HAND_SIZE]


def selection_of(details: Details, deck: Deck, seats: int) -> Selection:
    """The stored choice, as far as this deck has those cards."""
    wanted = Counter(map(str, details[NOMINATED]))
    chosen = frozenset(key for key in held(deck.cards) if key.twin < wanted[key.card.code])
    return Selection(deck, seats, chosen, details[SHORT_HANDS] and may_shorten(details, seats))


def options_of(details: Details, selection: Selection) -> dict[str, object]:
    """All but the deck and the first dealer."""
    options = details.options()
    for name in ("rounds", "short_hands", "set_aside"):
        options.pop(name, None)
    if not details[PLAY_TO]:
        options["rounds"] = details[ROUNDS] or selection.seats
    return options | selection.options()
