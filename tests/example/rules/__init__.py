"""Either End, a game small enough to copy. A real game's rules lie in `rules/<game>/`.

E1. Twelve cards are laid in a row, face down but for the two at its ends. A short game has six.
E2. In turn, each player takes the card at either end, and scores its number.
E3. When the row is gone, the highest score wins.
"""

from rules.protocol import Game
from tests.example.rules.moves import Deal, Move, Take, read_move, write_move
from tests.example.rules.state import OPTION_NAMES, Dealt, Taken, View, start

__all__ = ["GAME", "Deal", "Dealt", "Move", "Take", "Taken", "View"]

GAME: Game[Move, View] = Game(
    "either-end",
    range(2, 4),
    start,
    read_move,
    write_move,
    lambda state: {"turn": state.turn, "left": len(state.row)},
    OPTION_NAMES,
)
