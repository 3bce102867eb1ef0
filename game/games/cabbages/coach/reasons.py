"""The coach's advice in words."""

from collections.abc import Sequence

from game.games.cabbages import words
from game.games.cabbages.words import CARD_STYLE
from game.host.seats import Seat
from game.text import N_, _, ngettext
from game.text.cards import suit_called, the_card
from rules.cabbages import Pass, Play
from rules.cabbages.bots.coach import Reason, Why
from rules.deck import Deck

# Translators: in the coach's reasons "it" is the card advised, and {other} is a worse card.
# {cards} is like "3 cards", and {such} is like "1 such card" or "no such card".
_MAY_WIN = N_("With {other}, the trick can end up yours.")
_SHEDS_LESS = N_("With {other} you get rid of fewer points.")
_TAKES_MORE = N_("With {other} you take {more}.")
_AGAINST = N_("Against {other} they hold {such}.")
_STAYS = N_("If you play {other}, it stays in your hand.")
_CHANCE = N_("With {other} it is about {than} in 100.")
_OVERTAKEN = N_("Others hold {cards} of {suit} that can take the trick from you.")

REASONS: dict[Why, tuple[str, str | None]] = {
    Why.SHEDS_POINTS: (N_("Someone else is sure to take its {points}."), _SHEDS_LESS),
    Why.DISCARDS: (
        N_("Someone else is winning, and will probably take its {points}."),
        _SHEDS_LESS,
    ),
    Why.DUCKS: (N_("It stays under {card}."), _MAY_WIN),
    Why.ESCAPES: (N_("It cannot win this trick."), _MAY_WIN),
    Why.CANNOT_WIN: (N_("Someone else is sure to take the trick."), _MAY_WIN),
    Why.STAYS_BEHIND: (
        N_("It leaves someone else winning the trick."),
        N_("With {other}, you are the one who is winning it."),
    ),
    Why.TAKES_EMPTY_TRICK: (
        N_("It takes a trick that costs nothing."),
        N_("With {other}, someone else chooses the next lead."),
    ),
    Why.TAKES_FEWER: (N_("It takes the trick with only {points}."), _TAKES_MORE),
    Why.STAKES_LESS: (
        N_("It puts fewer points at risk."),
        N_("Playing {other} adds {points} that may come back to you."),
    ),
    Why.AVOIDS_BOMB: (
        N_("Nobody can follow suit under it with {card}."),
        N_("If you play {other}, someone may do just that."),
    ),
    Why.AVOIDS_VOID: (
        N_("It does not ask for {suit}, which {name} has run out of."),
        N_("After {other}, {name} is free to throw in points."),
    ),
    Why.HANDS_ON_LEAD: (_OVERTAKEN, _AGAINST),
    Why.LEADS_LOW: (_OVERTAKEN, _AGAINST),
    Why.STAYS_LOW: (_OVERTAKEN, _AGAINST),
    Why.LEADS_LOWEST: (
        N_("All the {suit} that others hold are higher."),
        N_("If you play {other}, they can stay under it."),
    ),
    Why.HARD_TO_DUCK: (N_("Others hold {cards} that can follow suit and stay under it."), _AGAINST),
    Why.WELL_FOLLOWED: (
        N_("Others hold {cards} to follow it with, and whoever can follow may not discard."),
        _AGAINST,
    ),
    Why.HUNTS_BOMB: (
        N_("A low lead in this suit may force out {card}."),
        N_("Leading {other} is no such trap."),
    ),
    Why.SPENDS_JOKER: (
        N_("A Joker nearly always wins, so spend it while the trick is cheap."),
        N_("If you play {other}, the Joker may take a dearer trick later."),
    ),
    Why.SPENDS_CATCHER: (N_("It could catch {card} later, so be rid of it now."), _STAYS),
    Why.SPENDS_HIGH_CARD: (
        N_("Be rid of it now: it outranks {cards} that others hold."),
        N_("You can better afford to keep {other}, which outranks {such}."),
    ),
    Why.SPENDS_LONE_SUIT: (N_("Nobody else holds {suit}, so it is a bad card to keep."), _STAYS),
    Why.MAKES_VOID: (
        N_("It leaves you with no {suit} to follow with."),
        N_("After {other} you still have to follow {suit}."),
    ),
    Why.NEARS_VOID: (
        N_("It leaves you one card of {suit}, so you may soon be free to discard."),
        N_("After {other} you still hold several of that card’s suit."),
    ),
    Why.KEEPS_NEW_RULE: (
        N_("It saves your New Rule, to escape from a worse trick later."),
        N_("Once that is played, your way out is gone."),
    ),
    Why.KEEPS_GUARD: (
        N_("It keeps the cards that save you from having to play {card}."),
        N_("Playing {other} gives one of them up."),
    ),
    Why.KEEPS_LOW_CARD: (
        N_("It saves {other}, your lowest of that suit, for ducking later."),
        N_("The card that you kept is less use for that."),
    ),
    Why.SHOOTS_MOON: (
        N_("Go for the moon: from here it works about {count} times in 100."),
        N_("With {other} it works less often."),
    ),
    Why.STOPS_MOON: (
        N_("It cuts the risk that someone shoots the moon to {count} in 100."),
        _CHANCE,
    ),
    Why.FOR_THE_MATCH: (
        N_("It is best for the match: your chance is then about {count} in 100."),
        _CHANCE,
    ),
    Why.RISKS_LESS: (N_("Your risk of taking {card} is then about {count} in 100."), _CHANCE),
    Why.FEWEST_POINTS: (N_("On average it saves you about {points}."), None),
    Why.HARDLY_MATTERS: (N_("It hardly matters, though: little is at stake."), None),
    Why.ONLY_CARD: (N_("No other card may be played."), None),
    Why.NO_POINTS_LEFT: (N_("No points are left in this round."), None),
    Why.PASSES_POINTS: (N_("That gives away {points}."), None),
    Why.PASSES_HIGH_CARDS: (N_("High cards win tricks that you do not want."), None),
}
"""What speaks for a move, and how the other one differs."""


def move_in_words(move: Pass | Play, deck: Deck) -> str:
    if isinstance(move, Pass):
        return _("Pass these: {cards}.").format(cards=words.cards(move.cards, deck))
    sentence = _("Play {card} and name {suit}.") if move.suit else _("Play {card}.")
    return sentence.format(
        card=the_card(move.card, deck, CARD_STYLE), suit=suit_called(move.suit or "", deck)
    )


def reason_in_words(reason: Reason, deck: Deck, seats: Sequence[Seat]) -> str:
    return _filled(REASONS[reason.why][0], reason, deck, seats)


def contrast_in_words(reason: Reason, deck: Deck, seats: Sequence[Seat]) -> str:
    """How the other play differs. It is empty where the reason has said all."""
    dearer = reason.why is Why.TAKES_EMPTY_TRICK and reason.than
    sentence = _TAKES_MORE if dearer else REASONS[reason.why][1]
    return _filled(sentence, reason, deck, seats) if sentence and reason.other else ""


def _filled(sentence: str, reason: Reason, deck: Deck, seats: Sequence[Seat]) -> str:
    count, than = reason.count, reason.than
    cards = ngettext("{count} card", "{count} cards", count) if count else _("no card")
    such = ngettext("{count} such card", "{count} such cards", than) if than else _("no such card")
    return _(sentence).format(
        suit=suit_called(reason.suit or "", deck),
        card=the_card(reason.card, deck, CARD_STYLE) if reason.card else "",
        other=_the_play(reason.other, deck) if reason.other else "",
        name="" if reason.seat is None else seats[reason.seat].name,
        points=words.points(reason.points),
        more=words.points(than),
        cards=cards.format(count=count),
        such=such.format(count=than),
        count=count,
        than=than,
    )


def _the_play(play: Play, deck: Deck) -> str:
    card = the_card(play.card, deck, CARD_STYLE)
    if play.suit is None:
        return card
    return _("{card} for {suit}").format(card=card, suit=suit_called(play.suit, deck))
