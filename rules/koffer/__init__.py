"""Koffer packen: name a thing, find it on the table, and remember what you have packed."""

from rules.koffer import notation, state
from rules.koffer.events import (
    BarLifted,
    CardPutDown,
    Drawn,
    FirstChosen,
    Hinted,
    Laid,
    LookBegan,
    LookEnded,
    MatchEnded,
    Misrecited,
    Missed,
    NonsenseTurned,
    Packed,
    RecitalEnded,
    Recited,
    SeatReady,
    SecondTry,
    TurnBegan,
    Unpacked,
)
from rules.koffer.grid import grid_columns
from rules.koffer.moves import (
    AskHint,
    ChooseFirst,
    Draw,
    Lay,
    LookAgain,
    Move,
    Pack,
    PutDown,
    Ready,
    Recite,
)
from rules.koffer.options import OPTION_NAMES, SMALL_NONSENSE, SMALL_THINGS
from rules.koffer.pictures import NONSENSE, THINGS
from rules.koffer.view import Bar, Hint, Phase, Recital, View
from rules.protocol import Game

__all__ = [
    "GAME",
    "NONSENSE",
    "SMALL_NONSENSE",
    "SMALL_THINGS",
    "THINGS",
    "AskHint",
    "Bar",
    "BarLifted",
    "CardPutDown",
    "ChooseFirst",
    "Draw",
    "Drawn",
    "FirstChosen",
    "Hint",
    "Hinted",
    "Laid",
    "Lay",
    "LookAgain",
    "LookBegan",
    "LookEnded",
    "MatchEnded",
    "Misrecited",
    "Missed",
    "Move",
    "NonsenseTurned",
    "Pack",
    "Packed",
    "Phase",
    "PutDown",
    "Ready",
    "Recital",
    "RecitalEnded",
    "Recite",
    "Recited",
    "SeatReady",
    "SecondTry",
    "TurnBegan",
    "Unpacked",
    "View",
    "grid_columns",
]

GAME: Game[Move, View] = Game(
    name="koffer-packen",
    seats=range(2, 7),
    start=state.start,
    read_move=notation.read_move,
    write_move=notation.write_move,
    summary=state.summary,
    options=OPTION_NAMES,
)
