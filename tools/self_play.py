"""Plays a game of turns between bots, straight on the rules, for the measuring tools."""

from collections.abc import Sequence
from random import Random

from rules.protocol import MoveT, State, TurnBot, ViewT

MAX_MOVES = 20_000


def play_out(
    state: State[MoveT, ViewT], bots: Sequence[TurnBot[MoveT, ViewT]], rng: Random
) -> tuple[tuple[int, ...], int]:
    """The final scores by seat, and the number of moves. `rng` shuffles."""
    end, moves = play_to_end(state, bots, rng)
    return end.scores, moves


def play_to_end(
    state: State[MoveT, ViewT], bots: Sequence[TurnBot[MoveT, ViewT]], rng: Random
) -> tuple[State[MoveT, ViewT], int]:
    for moves in range(MAX_MOVES):
        if state.over:
            return state, moves
        move = state.table_move(rng, 0)
        if move is None:
            due = state.actors()[0]
            move = bots[due].choose(state.view(due))
        state, events = state.apply(move)
        for event in events:
            for seat, bot in enumerate(bots):
                bot.observe(event.seen_by(seat))
    raise RuntimeError(f"The match did not end within {MAX_MOVES} moves.")
