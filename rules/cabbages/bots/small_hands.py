"""Rules of thumb for hands of about eight, where voids come at once. Only playouts use them.

They were fitted in self-play, each to the points that it saves after all those above it.
"""

from rules.cabbages.bots.heuristics import name_suit
from rules.cabbages.bots.turn import Turn


def play(turn: Turn) -> None:
    if turn.tricks_left > 1:
        following = _follow if turn.still_to_play else _finish
        (following if turn.trick.plays else _lead)(turn)
    turn.take(turn.pack.suited)
    turn.take(turn.pack.every)
    name_suit(turn)


def _lead(turn: Turn) -> None:
    pack, take, rivals = turn.pack, turn.take, turn.rivals
    low, high, blanks = pack.harmless, pack.harmless[::-1], pack.blanks
    pair, long, has_lower = turn.length(2), turn.length(4), turn.has_lower
    catches, can_lose, duckable = turn.catches_bomb, turn.can_lose, turn.can_be_ducked
    two_higher = turn.higher_unseen(2)
    with_bomb, no_rule = turn.holds(pack.bombs), ~turn.holds(pack.rules)
    # Spend high cards while all can follow, and smoke the bomb out.
    followed = [turn.lower_unseen(rivals + 1), turn.rivals_hold(rivals + 2)]
    take(blanks[::-1], only=followed, unless=[catches, has_lower])
    take(blanks, only=[turn.bomb_out, has_lower], unless=[long, catches])
    take(blanks, with_bomb, [turn.lower_unseen(3)], [long, turn.guards_bomb])
    # Make a void.
    take(high, only=[turn.higher_unseen(3), turn.rivals_hold(rivals + 1)], unless=[pair])
    take(high, with_bomb, [turn.rivals_hold(rivals)], [pair])
    take(low, only=[can_lose], unless=[duckable, two_higher, pair])
    # Give up the lead, but keep a way out for later.
    take(low, no_rule, [two_higher], [turn.bomb_out, turn.covered])
    take(high, only=[can_lose, has_lower], unless=[duckable])
    if turn.tricks_left <= 6:
        take(low, only=[two_higher], unless=[pair, catches])
    take(blanks, only=[two_higher, has_lower], unless=[catches])
    take(pack.small_scorers, no_rule, [can_lose])
    if turn.tricks_left <= 4:
        take(pack.rules, turn.still_out(pack.bombs))
    take(blanks, no_rule, [can_lose], [two_higher, turn.bomb_out])
    take(low, only=[can_lose])
    take(blanks, ~no_rule, [turn.rivals_hold(rivals - 1)])
    take(pack.rules)
    # Nothing can lose, unless a Joker falls.
    take(high, turn.still_out(pack.jokers))
    take(pack.bombs)


def _follow(turn: Turn) -> None:
    pack, take, rivals, beaten = turn.pack, turn.take, turn.rivals, turn.beaten
    low, high, high_blanks = pack.harmless, pack.harmless[::-1], pack.blanks[::-1]
    pair, duckable, catches = turn.length(2), turn.can_be_ducked, turn.catches_bomb
    two_higher, three_higher = turn.higher_unseen(2), turn.higher_unseen(3)
    scoring, light = turn.on_table(pack.scoring), ~turn.on_table(pack.heavy)
    no_joker, one_behind = ~turn.holds(pack.jokers), turn.still_to_play == 1
    # Shed what would cost most later.
    take(high, only=[beaten, duckable], unless=[three_higher, pair])
    take(pack.bombs[::-1], only=[beaten])
    if turn.tricks_left <= 4:
        take(pack.ons, only=[beaten])
    take(high, no_joker, [beaten, turn.lower_unseen(2)], [turn.length(3)])
    take(pack.small_scorers[::-1], only=[beaten], unless=[two_higher])
    take(high, only=[beaten, duckable], unless=[three_higher, turn.length(4)])
    # Risk a light trick to be rid of an awkward card.
    take(pack.blanks, light, unless=[turn.bomb_out, turn.covered])
    if one_behind:
        take(high, light, [duckable, turn.shunned])
    take(pack.rules, ~light)
    if turn.tricks_left > 4:
        take(low, only=[duckable, turn.rivals_hold(rivals + 2)], unless=[catches])
    # Stay clear of points.
    take(high, scoring, [beaten])
    take(pack.rules, scoring & no_joker)
    if not one_behind:
        take(pack.small_scorers, scoring)
    take(high_blanks, only=[beaten, pair], unless=[two_higher])
    take(pack.jokers, light & ~turn.of_suit_in_force(turn.bomb_out))
    take(high, turn.holds(pack.bombs), unless=[turn.guards_bomb])
    followed = turn.rivals_hold(rivals - 1)
    take(low, light, [followed, turn.has_lower], [catches])
    if one_behind:
        take(low, only=[followed])
    take(high, only=[beaten])
    take(pack.rules)
    take(high_blanks if one_behind else low)


def _finish(turn: Turn) -> None:
    pack, take, beaten = turn.pack, turn.take, turn.beaten
    high, high_scorers = pack.harmless[::-1], pack.small_scorers[::-1]
    pair, duckable, can_lose = turn.length(2), turn.can_be_ducked, turn.can_lose
    two_lower, three_higher = turn.lower_unseen(2), turn.higher_unseen(3)
    heavy = turn.on_table(pack.heavy)
    # Shed what would cost most later, and never take a heavy trick by choice.
    take(high_scorers, only=[beaten, two_lower], unless=[pair])
    take(pack.bombs[::-1], only=[beaten])
    take(high, only=[beaten, duckable], unless=[three_higher, pair])
    if turn.tricks_left > 4:
        take(high, turn.on_table(pack.scoring), [beaten], [three_higher])
    take(high, heavy, [beaten])
    take(pack.rules, heavy)
    # A light trick is the time for cards that must win one anyway.
    take(pack.harmless, only=[turn.lower_unseen(3)], unless=[can_lose, turn.length(4)])
    take(pack.ons, ~turn.still_out(pack.bombs), [beaten])
    take(high, only=[beaten], unless=[can_lose, turn.has_lower])
    take(pack.jokers)
    take(high, only=[two_lower])
    take(pack.blanks, only=[duckable], unless=[turn.guards_bomb])
    take(high, only=[beaten])
    take(high_scorers, only=[duckable, pair])
    take(pack.blanks[::-1], turn.holds(pack.bombs))
    take(pack.rules)
