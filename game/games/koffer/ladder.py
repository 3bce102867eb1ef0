"""The sizes of the small game, from the first suitcase to the whole box."""

from collections.abc import Mapping

LADDER: Mapping[int, int] = {4: 2, 6: 2, 10: 2, 16: 3, 30: 6}
"""By things, the nonsense cards that go with them."""


def step_options(things: int) -> dict[str, int]:
    return {"things": things, "nonsense": LADDER[things]}


def next_step(things: int) -> int | None:
    return next((step for step in LADDER if step > things), None)
