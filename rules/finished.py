"""A match that its players ended before the rules did."""

from collections.abc import Sequence
from dataclasses import dataclass, is_dataclass, replace
from random import Random
from typing import Any, Generic, NoReturn

from rules.errors import Illegal
from rules.protocol import Game, MoveT, State, ViewT


@dataclass(frozen=True)
class FinishedEarly(Generic[MoveT, ViewT]):
    """A state that is over, and won by whoever was ahead. All else is as it `stood`."""

    game: Game[MoveT, ViewT]
    stood: State[MoveT, ViewT]
    over = True
    turn = None

    def __getattr__(self, name: str) -> Any:
        # Copying and pickling ask before there are any fields.
        if name == "stood" or name.startswith("_"):
            raise AttributeError(name)
        return getattr(self.stood, name)

    @property
    def scores(self) -> tuple[int, ...]:
        return self.stood.scores

    @property
    def winners(self) -> tuple[int, ...]:
        return self.game.leaders(self.stood)

    def actors(self) -> tuple[int, ...]:
        return ()

    def legal(self, seat: int) -> Sequence[MoveT]:
        return ()

    def apply(self, move: MoveT) -> NoReturn:
        raise Illegal("match-over")

    def view(self, seat: int | None) -> ViewT:
        view: Any = self.stood.view(seat)
        if is_dataclass(type(view)):
            ending = {"turn": None, "winners": self.winners}
            view = replace(view, **{name: it for name, it in ending.items() if hasattr(view, name)})
        return self.game.last_view(self.stood, view)

    def deadline(self) -> None:
        return None

    def table_move(self, rng: Random, now: int) -> None:
        return None
