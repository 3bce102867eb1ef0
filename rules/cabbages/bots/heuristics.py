"""Rules of thumb, for the medium bot and for every seat in the hard bot's playouts.

Each list is tried from the top, and the first rule that finds a card decides. Their order and
terms were tuned by self-play, so measure before moving one.
"""

from rules.cabbages.bots.lanes import Lanes, union
from rules.cabbages.bots.pack import SMALL_HAND
from rules.cabbages.bots.turn import Turn

HIGH_RANK = 10
CROWD = 4
"""Against this many rivals, few tricks are free of points, and a Joker is hard to spend."""


def give(turn: Turn) -> None:
    """Chooses one card to pass. A bomb stays, with the cards of its suit that protect it."""
    pack = turn.pack
    high = pack.harmless[::-1]
    if turn.rivals >= CROWD or turn.tricks_left <= SMALL_HAND:
        turn.take(pack.jokers)
    turn.take(
        high, only=[turn.lower_unseen(turn.rivals)], unless=[turn.length(4), turn.guards_bomb]
    )
    turn.take(pack.jokers)
    turn.take(high)
    turn.take(pack.every)


def give_points_first(turn: Turn, when: Lanes = -1) -> None:
    """The pass that comes naturally: a poorly protected bomb and the ONs go before all else."""
    turn.take(turn.pack.bombs[::-1], when, unless=[turn.length(4)])
    turn.take(turn.pack.ons[::-1], when)
    give(turn)


def play(turn: Turn) -> None:
    if turn.trick.plays:
        _gain_by_following(turn)
        _limit_the_harm(turn)
    else:
        _lead(turn)
    turn.take(turn.pack.every)
    name_suit(turn)


def _lead(turn: Turn) -> None:
    pack = turn.pack
    low, high = pack.harmless, pack.harmless[::-1]
    followed, catches = turn.rivals_hold(2 * turn.rivals), turn.catches_bomb
    # Clear a short suit from the top while everyone can still follow.
    turn.take(
        pack.blanks[::-1], only=[followed], unless=[turn.length(3), catches, turn.guards_bomb]
    )
    # Smoke a bomb out from below.
    turn.take(high, only=[turn.bomb_out, turn.can_lose], unless=[catches, turn.guards_bomb])
    # Give up the lead: with a low card that makes a void, if there is one.
    turn.take(low, only=[turn.can_lose], unless=[turn.length(2), turn.lower_unseen(2), catches])
    turn.take(low, only=[followed, turn.can_lose], unless=[turn.shunned, catches])
    turn.take(high, only=[turn.can_lose], unless=[turn.can_be_ducked])
    turn.take(low, only=[turn.can_lose])
    turn.take((*pack.rules, *pack.blanks, *low))


def _gain_by_following(turn: Turn) -> None:
    """Sheds points, high cards and Jokers where that is cheap."""
    pack, beaten = turn.pack, turn.beaten
    high, high_blanks = pack.harmless[::-1], pack.blanks[::-1]
    empty = turn.everywhere ^ turn.on_table(pack.scoring)
    following = turn.of_suit_in_force(turn.length(1))
    last = turn.still_to_play == 0

    def is_high(card: int) -> bool:
        return pack.cards[card].rank >= HIGH_RANK

    turn.take(pack.bombs[::-1], only=[beaten])
    if last:
        turn.take(filter(is_high, high_blanks), empty & following, unless=[turn.length(4)])
    else:
        # The last card of a suit makes a void, which is worth a small risk.
        light = turn.everywhere ^ turn.on_table(pack.heavy)
        turn.take(high, light, only=[turn.can_be_ducked], unless=[turn.length(2)])
    quiet = empty & following & ~union(turn.unseen, pack.bombs)
    turn.take(high_blanks, quiet, only=[turn.rivals_hold(2 * turn.rivals)])
    turn.take(high, only=[beaten, turn.can_be_ducked], unless=[turn.length(3)])
    turn.take((*filter(is_high, pack.small_scorers[::-1]), *pack.ons[::-1]), only=[beaten])
    if last:
        turn.take(pack.jokers, empty)
    turn.take(high, only=[beaten])


def _limit_the_harm(turn: Turn) -> None:
    """Nothing ducks. A New Rule has been saved for this, and a trick lost anyway takes a Joker."""
    pack = turn.pack
    heavy = turn.on_table(pack.heavy)
    light = turn.everywhere ^ heavy
    turn.take(pack.rules, heavy)
    if turn.still_to_play <= 1:
        turn.take(pack.jokers, light & ~turn.of_suit_in_force(turn.bomb_out))
    turn.take(pack.rules, turn.on_table(pack.scoring))
    if turn.still_to_play:
        turn.take(pack.harmless, only=[turn.rivals_hold(turn.rivals + 1)])
    turn.take(pack.jokers, light)
    if turn.still_to_play > 1:
        turn.take(pack.rules)
    turn.take((*pack.harmless[::-1], *pack.rules, *pack.jokers))


def name_suit(turn: Turn) -> None:
    """A suit that is on the table keeps a New Rule from winning; failing that, a plentiful one."""
    unnamed = union(turn.chosen, turn.pack.rules)
    if not unnamed:
        return
    on_table = [turn.on_table(suit) for suit in turn.pack.suits]
    preferences = [[a & b for a, b in zip(on_table, turn.trick.in_force, strict=True)], on_table]
    for count in (2 * turn.rivals, turn.rivals, 1, 0):
        preferences.append([tally.at_least(count) for tally in turn.unseen_by_suit])
    for by_suit in preferences:
        for suit, lanes in enumerate(by_suit):
            turn.named[suit] |= lanes & unnamed
            unnamed ^= lanes & unnamed
