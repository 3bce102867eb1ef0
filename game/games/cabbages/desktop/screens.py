"""The screens that the navigator can open."""

from game.desktop.game_screens import Screens
from game.games.cabbages.desktop.book import spreads
from game.games.cabbages.desktop.replay import Replay
from game.games.cabbages.desktop.setup.page import Setup
from game.games.cabbages.desktop.table.scene import Table
from game.games.cabbages.desktop.teacher import CabbagesTeacher

PROPS = ("tables/props/snail", "tables/props/plant", "koffer/pictures/apple")
SCREENS = Screens(Setup, Table, CabbagesTeacher, Replay, spreads, PROPS)
