"""Who won, in a sentence."""

from collections.abc import Sequence

from game.text import _
from game.text.formats import listed


def winners_line(names: Sequence[str]) -> str:
    if not names:
        return _("Well tried, everyone!")
    if len(names) == 1:
        return _("{name} wins!").format(name=names[0])
    return _("{names} share the win!").format(names=listed(names))
