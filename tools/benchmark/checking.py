"""Whether `check` takes time in proportion to a record's length."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle
from random import Random

from rules.cabbages.options import ROUNDS
from rules.catalog import open_match
from rules.record import Record
from tools.benchmark.bench import Bench
from tools.benchmark.matches import CABBAGES, KOFFER, SNAP, filed, full_table
from tools.benchmark.rows import Row

MOVES = 1000
TURN_MS = 700


def rows(bench: Bench) -> Iterator[Row]:
    for long in (long_cabbages(10 * MOVES), long_snap(10 * MOVES), long_koffer(10 * MOVES)):
        records = (replace(long, moves=long.moves[:count]) for count in (MOVES, 10 * MOVES))
        paths = (str(filed(each, bench.scratch)) for each in records)
        few, many = bench.inside("check", *paths, 10)
        note = f"{few:.0f} ms for {MOVES:,} moves, {many:.0f} ms for {10 * MOVES:,}"
        yield Row(f"{long.game}, ten times the moves", many / few, "×", 12, note)


def long_cabbages(moves: int) -> Record:
    match, rng = open_match(full_table(CABBAGES, 0, options={"rounds": ROUNDS[-1]})), Random(1)
    for _ in range(moves):
        state = match.state
        match.apply(state.table_move(rng, 0) or rng.choice(state.legal(state.actors()[0])))
    return match.record


def long_snap(moves: int) -> Record:
    """Every fifth move is a slap, right or wrong, and nobody is ever out."""
    match, rng = open_match(full_table(SNAP, 0, options={"nobody_out": True})), Random(1)
    for count in range(moves):
        state, now = match.state, TURN_MS * count
        turn = state.view(None).turn
        slapper = min(range(len(state.scores)), key=state.scores.__getitem__)
        text = f"{slapper} slap" if turn is None or count % 5 == 0 else f"{turn} turn"
        match.apply(state.table_move(rng, now) or match.game.read_move(f"{text} @{now}", state))
    return match.record


def long_koffer(moves: int) -> Record:
    """Nobody ever finds a thing, which is the one way for a match to last."""
    match, rng = open_match(full_table(KOFFER, 0, options={"nonsense": 0})), Random(1)
    match.apply(match.state.table_move(rng, 0))
    cards = match.record.moves[0].split()[1:]
    for seat in range(len(match.players)):
        match.apply(match.game.read_move(f"{seat} ready", match.state))
    for place in (place for place, _ in zip(cycle(range(len(cards))), range(moves))):
        text = f"{match.state.actors()[0]} pack {cards[place - 5]} {place}"
        match.apply(match.game.read_move(text, match.state))
    return match.record
