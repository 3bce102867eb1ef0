"""How a game says that a choice of options makes no proper match, and what would."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

Options = Mapping[str, object]


class Remedy(NamedTuple):
    label: str
    changes: Options
    """A new value for each of these options. None gives the printed game's."""

    def applied_to(self, options: Options) -> dict[str, object]:
        changed = {**options, **self.changes}
        return {name: value for name, value in changed.items() if value is not None}


class Obstacle(NamedTuple):
    """In the players' words. Only a new match is held up by one; a record always opens."""

    why: str
    remedy: Remedy
    passable: bool = False
    """Whether the match could be played all the same."""


def first_that_works(
    remedies: Iterable[Remedy], options: Options, works: Callable[[Options], bool]
) -> Remedy:
    """`remedies` go from the gentlest to one that always works."""
    *gentle, last = remedies
    return next((remedy for remedy in gentle if works(remedy.applied_to(options))), last)
