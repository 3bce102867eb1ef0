"""Runs a match of Koffer packen."""

from game.host.turns import TurnDirector
from rules.koffer import Move, View
from rules.koffer.bots import make_bot


class KofferDirector(TurnDirector[Move, View]):
    make_bot = make_bot
