"""The rules of thumb applied to the real position, which is a single lane."""

from rules.cabbages.bots import heuristics
from rules.cabbages.bots.knowledge import Knowledge
from rules.cabbages.bots.moon import minding_the_moon
from rules.cabbages.bots.playout import Policy
from rules.cabbages.bots.sense import sensible_plays
from rules.cabbages.bots.turn import Turn
from rules.cabbages.moves import Pass, Play


def move(knowledge: Knowledge, expert: bool = False) -> Pass | Play:
    """The medium bot's move. An `expert`, as in playouts, also recalls ranks and passes better."""
    pack, seat, view = knowledge.pack, knowledge.seat, knowledge.view
    # A turn cannot tell which rival holds an unseen card, so one of them may hold them all.
    held = {seat: knowledge.hand, (seat + 1) % view.seats: knowledge.unseen}
    hands = [
        [int(card in held.get(owner, ())) for card in pack.every] for owner in range(view.seats)
    ]
    table = knowledge.table(hands, 1)
    if knowledge.passing:
        gift = table.gift(knowledge.place, heuristics.give if expert else _give_burdens)
        return Pass(seat, tuple(pack.cards[card] for card in pack.every if gift[card]))
    plays = sensible_plays(view)
    plays = tuple(play for play in plays if not _invites_own_gift(knowledge, play)) or plays
    turn, cards = table.turn(knowledge.place), {play.card for play in plays}
    turn.playable = [lanes * (pack.cards[at] in cards) for at, lanes in enumerate(turn.playable)]
    if not expert:
        turn.forget_ranks()
    policy: Policy = heuristics.play
    if view.house.shoot_the_moon:
        points = view.round_points
        policy = minding_the_moon(policy, table, [*points[seat:], *points[:seat]])
    policy(turn)
    card = pack.cards[turn.chosen.index(1)]
    suit = pack.suit_codes[turn.named.index(1)] if any(turn.named) else None
    return min((play for play in plays if play.card == card), key=lambda play: play.suit != suit)


def _invites_own_gift(knowledge: Knowledge, play: Play) -> bool:
    """Whether a bomb that this seat passed on can still be dropped under this card."""
    view, pack, holder = knowledge.view, knowledge.pack, knowledge.receiver
    trick = view.trick.after(play, 0)
    if any(earlier.seat == holder for earlier in trick.plays):
        return False
    # Any lead may meet a void, and a low one is usually overtaken.
    free = trick.suit is None or (
        len(trick.plays) > 1 and knowledge.voids[holder][pack.suit_codes.index(trick.suit)]
    )
    return any(
        (free or bomb.suit == trick.suit) and trick.after(Play(holder, bomb), 0).winner == play.seat
        for bomb in (pack.cards[card] for card in knowledge.given if card in pack.bombs)
    )


def _give_burdens(turn: Turn) -> None:
    """Among careless rivals few tricks are empty, so a Joker that is kept costs dearly."""
    turn.take(turn.pack.jokers)
    heuristics.give_points_first(turn)
