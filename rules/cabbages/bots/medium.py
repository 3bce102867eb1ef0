"""The rules of thumb applied to the real position, which is a single lane."""

from rules.cabbages.bots import heuristics
from rules.cabbages.bots.knowledge import Knowledge
from rules.cabbages.bots.turn import Turn
from rules.cabbages.moves import Pass, Play


def move(knowledge: Knowledge, expert: bool = False) -> Pass | Play:
    """The medium bot's move. An `expert`, as in playouts, also recalls ranks and passes better."""
    pack, seat = knowledge.pack, knowledge.seat
    # A turn cannot tell which rival holds an unseen card, so one of them may hold them all.
    held = {seat: knowledge.hand, (seat + 1) % knowledge.view.seats: knowledge.unseen}
    hands = [
        [int(card in held.get(owner, ())) for card in pack.every]
        for owner in range(knowledge.view.seats)
    ]
    table = knowledge.table(hands, 1)
    if knowledge.passing:
        gift = table.gift(knowledge.place, heuristics.give if expert else _give_burdens)
        return Pass(seat, tuple(pack.cards[card] for card in pack.every if gift[card]))
    turn = table.turn(knowledge.place)
    if not expert:
        turn.forget_ranks()
    heuristics.play(turn)
    names = any(turn.named) and not knowledge.view.trick.on_led
    suit = pack.suit_codes[turn.named.index(1)] if names else None
    return Play(seat, pack.cards[turn.chosen.index(1)], suit)


def _give_burdens(turn: Turn) -> None:
    """Among careless rivals few tricks are empty, so a Joker that is kept costs dearly."""
    turn.take(turn.pack.jokers)
    heuristics.give_points_first(turn)
