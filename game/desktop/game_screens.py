"""What a game brings to the window."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from game.desktop.scenes.book.spread import Spread
from game.desktop.scenes.interruptions.adjustments import AdjustmentsOf, pace_alone
from game.desktop.scenes.lesson.teacher import Teacher
from game.desktop.scenes.match.play import PlayScene
from game.desktop.scenes.replay.viewer import ReplayScene
from game.desktop.scenes.setup.page import SetupScene


class Screens(NamedTuple):
    setup: type[SetupScene]
    table: type[PlayScene[Any]]
    teacher: type[Teacher[Any]]
    replay: type[ReplayScene[Any]]
    book: Callable[[], Sequence[Spread]]
    """Its pages of the rule book, in the present language."""
    props: Sequence[str]
    """Pictures in `art/` for the book's shelves, where only what is drawn from the side stands."""
    adjustments: AdjustmentsOf = pace_alone
    """What the pause screen offers under "Pace and help"."""
