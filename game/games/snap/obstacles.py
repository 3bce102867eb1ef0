"""Decks, combinations and time limits that make no match of Super-snap."""

from random import Random

from game.games.obstacles import Obstacle, Options, Remedy, first_that_works
from game.games.snap.pace import SHOWING, verdict_time
from game.text import _, ngettext
from rules import snap
from rules.deck_file import deck_option
from rules.errors import Unreadable
from rules.snap.options import read_options

TRIAL_CARDS = 1500
"""Turning so many takes about half an hour."""


def obstacle(seats: int, options: Options) -> Obstacle | None:
    agreed = _agreed(seats, options)
    if why := _fault(seats, options):
        return Obstacle(why, _other_cards(seats, options))
    assert agreed is not None
    second_card = verdict_time(agreed) + SHOWING * agreed.pace // 100
    if agreed.limit_ms is not None and agreed.limit_ms <= second_card:
        why = _("The time would be up before there is anything to slap.")
        return Obstacle(why, Remedy(_("Play without a time limit"), {"time_limit": None}))
    if not _comes_up(agreed):
        why = _("These combinations hardly ever come up with this deck. You may wait a long time.")
        return Obstacle(why, _other_cards(seats, options), passable=True)
    return None


def _agreed(seats: int, options: Options) -> snap.Options | None:
    """None without a combination, which is how set-up passes on own ones that the deck lacks."""
    try:
        return read_options(seats, options)
    except Unreadable as refusal:
        if refusal.key == "snap-no-combination":
            return None
        raise


def _fault(seats: int, options: Options) -> str | None:
    deck, agreed = deck_option(options), _agreed(seats, options)
    if (count := len(deck.cards)) < seats:
        return ngettext(
            "This deck has {count} card, too few for {players} players.",
            "This deck has {count} cards, too few for {players} players.",
            count,
        ).format(count=count, players=seats)
    if agreed and any(snap.example(it, deck) for it in (*agreed.combinations, *agreed.own)):
        return None
    return _("This deck cannot form any of the chosen combinations, so nobody could ever snap.")


def _comes_up(agreed: snap.Options) -> bool:
    """Always with the same shuffles, so that one choice always gets one answer."""
    rng, cards = Random(1), agreed.deck.cards
    for _shuffle in range(TRIAL_CARDS // len(cards)):
        pile = rng.sample(cards, len(cards))
        if any(agreed.find(pile[: top + 1]) for top in range(len(pile))):
            return True
    return False


def _other_cards(seats: int, options: Options) -> Remedy:
    def works(changed: Options) -> bool:
        try:
            return not _fault(seats, changed) and _comes_up(read_options(seats, changed))
        except Unreadable:
            # An own combination may name a suit that only the players' deck has.
            return False

    printed = {"deck": None, "combinations": None, "own_combinations": None}
    remedies = (
        Remedy(_("Switch on all nine combinations"), {"combinations": None}),
        Remedy(_("Use the built-in deck"), {"deck": None}),
        Remedy(_("Use the built-in deck and combinations"), printed),
    )
    return first_that_works(remedies, options, works)
