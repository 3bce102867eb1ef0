"""Cabbages: a game of tricks in which the lowest score wins."""

from dataclasses import replace

from rules.cabbages import notation, state
from rules.cabbages.decision import Decision, decisions
from rules.cabbages.events import (
    Dealt,
    MatchEnded,
    Passed,
    Played,
    Received,
    RoundEnded,
    TrickTaken,
)
from rules.cabbages.house import HouseRules, Passing
from rules.cabbages.moves import PASS_SIZE, Deal, Move, Pass, Play
from rules.cabbages.options import FAMILY, OPTION_NAMES, SEATS, cards_set_aside
from rules.cabbages.trick import Trick, WinReason
from rules.cabbages.view import Phase, View
from rules.protocol import Game, fewest_points

GAME: Game[Move, View] = Game(
    "cabbages",
    SEATS,
    state.start,
    notation.read_move,
    notation.write_move,
    state.summary,
    OPTION_NAMES,
    fewest_points,
    lambda _state, view: replace(view, phase=Phase.OVER),
)

__all__ = [
    "FAMILY",
    "GAME",
    "PASS_SIZE",
    "Deal",
    "Dealt",
    "Decision",
    "HouseRules",
    "MatchEnded",
    "Move",
    "Pass",
    "Passed",
    "Passing",
    "Phase",
    "Play",
    "Played",
    "Received",
    "RoundEnded",
    "Trick",
    "TrickTaken",
    "View",
    "WinReason",
    "cards_set_aside",
    "decisions",
]
