"""The screens that the navigator can open."""

from game.desktop.game_screens import Screens
from game.games.koffer.desktop.adjustments import adjustments
from game.games.koffer.desktop.book.pages import spreads
from game.games.koffer.desktop.replay import Replay
from game.games.koffer.desktop.setup import Setup
from game.games.koffer.desktop.table import Table
from game.games.koffer.desktop.teacher import KofferTeacher

PROPS = ("koffer/pictures/teddy", "koffer/pictures/camera", "koffer/pictures/ball")
SCREENS = Screens(Setup, Table, KofferTeacher, Replay, spreads, PROPS, adjustments)
