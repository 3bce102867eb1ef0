"""The screens that the navigator can open."""

from game.desktop.game_screens import Screens
from game.games.snap.desktop.adjustments import adjustments
from game.games.snap.desktop.book import spreads
from game.games.snap.desktop.replay.viewer import Replay
from game.games.snap.desktop.setup.page import Setup
from game.games.snap.desktop.table import Table
from game.games.snap.desktop.teacher import SnapTeacher

PROPS = ("koffer/pictures/apple", "tables/props/utensil-jug", "tables/props/strawberry")
SCREENS = Screens(Setup, Table, SnapTeacher, Replay, spreads, PROPS, adjustments)
