"""Choices of cards that make no match of Cabbages."""

from game.games.cabbages.refusals import MESSAGES
from game.games.obstacles import Obstacle, Options, Remedy, first_that_works
from game.text import _
from rules.cabbages.options import cards_to_deal, read_options
from rules.deck_file import deck_option
from rules.errors import Unreadable


def obstacle(seats: int, options: Options) -> Obstacle | None:
    if (why := _fault(seats, options)) is None:
        return None
    all_cards = {"set_aside": None, "short_hands": None}
    remedies = (
        Remedy(_("Put the cards back"), {"set_aside": None}),
        Remedy(_("Deal full hands"), {"short_hands": None}),
        Remedy(_("Play with all cards"), all_cards),
        Remedy(_("Use the built-in deck"), {"deck": None, "set_aside": None}),
    )
    return Obstacle(why, first_that_works(remedies, options, lambda it: not _fault(seats, it)))


def _fault(seats: int, options: Options) -> str | None:
    deck = deck_option(options)
    try:
        dealt = cards_to_deal(read_options(seats, options))
    except Unreadable as refusal:
        if refusal.key not in ("cabbages-too-few-cards", "cabbages-short-hands-deck"):
            raise
        return _(MESSAGES[refusal.key]).format(**refusal.details)
    if not any(deck.points.values()):
        return _("No card of this deck costs points, so every match would be a draw.")
    if not any(map(deck.points.get, dealt)):
        return _("Every card that costs points is set aside, so the match would be a draw.")
    return None
