"""Rules of thumb for shooting the moon, and for stopping whoever tries (H3)."""

from rules.cabbages.bots.lanes import Lanes, union
from rules.cabbages.bots.playout import Policy, Table
from rules.cabbages.bots.turn import Turn

TEMPTING = 0.45
"""With this share of the round's points and none elsewhere, a player has little left to lose."""


def minding_the_moon(policy: Policy, table: Table, before: list[int], intent: Lanes = 0) -> Policy:
    """`before` are the round's points so far, clockwise from the imagining seat.

    That seat goes for the moon in the lanes of `intent`, and anyone does who is tempted.
    """
    tempting = max(1, round(TEMPTING * sum(table.pack.points)))
    seats = range(len(before))

    def at_least(points: int) -> list[Lanes]:
        return [table.taken[at].at_least(max(0, points - before[at])) for at in seats]

    def play(turn: Turn) -> None:
        scored, place = at_least(1), len(table.trick.plays)
        alone = [~union(scored, (other for other in seats if other != at)) for at in seats]
        tempted = [lanes & alone[at] for at, lanes in enumerate(at_least(tempting))]
        _shoot(turn, table.at_place(tempted, place) | intent & alone[0] & table.mine[place])
        threat = sum(table.at_place(tempted, later) for later in seats[place + 1 :])
        for earlier, winning in enumerate(table.trick.winners()):
            threat |= table.at_place(tempted, earlier) & winning
        _spoil(turn, threat)
        policy(turn)

    return play


def _shoot(turn: Turn, when: Lanes) -> None:
    pack = turn.pack
    if not when:
        return
    if not turn.trick.plays:
        turn.take(pack.suited[::-1], when, unless=[turn.can_lose])
        turn.take((*pack.ons[::-1], *pack.blanks, *pack.jokers, *pack.suited[::-1]), when)
        return
    suited = pack.suited[::-1] if turn.still_to_play else pack.suited
    turn.take((*suited, *pack.ons[::-1]), when, unless=[turn.beaten])
    turn.take(pack.jokers, when & turn.on_table(pack.scoring))
    turn.take((*pack.blanks, *pack.rules, *pack.jokers), when)


def _spoil(turn: Turn, when: Lanes) -> None:
    """A few points are cheaper than all of them. Otherwise the shooter is given none."""
    pack = turn.pack
    if not when or not turn.trick.plays:
        return
    cheap = when & turn.on_table(pack.scoring) & ~turn.on_table(pack.bombs)
    turn.take(pack.harmless[::-1], cheap, unless=[turn.beaten])
    turn.take(pack.jokers, cheap)
    turn.take(pack.blanks, when, only=[turn.beaten])
