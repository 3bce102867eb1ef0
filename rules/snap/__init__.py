"""Super-snap: slap the pile when its top cards form a combination."""

from rules.protocol import Game
from rules.snap import notation, state
from rules.snap.combinations import COMBINATIONS, Found
from rules.snap.events import (
    CardTurned,
    Dealt,
    EvenOutSet,
    HandicapSet,
    Harmless,
    MatchEnded,
    Miss,
    NearMiss,
    PaceSet,
    Reshuffled,
    Share,
    SlapIgnored,
    Snapped,
    WrongSlap,
)
from rules.snap.examples import example
from rules.snap.merits import merits
from rules.snap.moves import Deal, EvenOut, Handicap, Move, Reshuffle, SetPace, Slap, TimeUp, Turn
from rules.snap.options import (
    OPTION_NAMES,
    PICTURE_SNAP,
    PRESETS,
    QUICK,
    SMALL_CHILDREN,
    Options,
    Turning,
)
from rules.snap.own import OWN_EXAMPLES, Ask, Condition, OwnCombination
from rules.snap.own_data import own_from_data, own_to_data
from rules.snap.picture_deck import picture_deck
from rules.snap.view import View

GAME: Game[Move, View] = Game(
    name="super-snap",
    seats=range(2, 8),
    start=state.start,
    read_move=notation.read_move,
    write_move=notation.write_move,
    summary=state.summary,
    options=OPTION_NAMES,
    merits=merits,
)

__all__ = [
    "COMBINATIONS",
    "GAME",
    "OWN_EXAMPLES",
    "PICTURE_SNAP",
    "PRESETS",
    "QUICK",
    "SMALL_CHILDREN",
    "Ask",
    "CardTurned",
    "Condition",
    "Deal",
    "Dealt",
    "EvenOut",
    "EvenOutSet",
    "Found",
    "Handicap",
    "HandicapSet",
    "Harmless",
    "MatchEnded",
    "Miss",
    "Move",
    "NearMiss",
    "Options",
    "OwnCombination",
    "PaceSet",
    "Reshuffle",
    "Reshuffled",
    "SetPace",
    "Share",
    "Slap",
    "SlapIgnored",
    "Snapped",
    "TimeUp",
    "Turn",
    "Turning",
    "View",
    "WrongSlap",
    "example",
    "own_from_data",
    "own_to_data",
    "picture_deck",
]
