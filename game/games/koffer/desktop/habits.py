"""What Koffer packen remembers for each player: their help, and their step of the ladder."""

from collections.abc import Sequence

from game.desktop.scenes.scene import Context
from game.games.koffer.ladder import LADDER
from game.storage.family.profiles import Profile
from game.storage.settings import Setting
from game.text import N_
from rules.koffer import SMALL_THINGS

STEP = Setting("koffer-packen.step", SMALL_THINGS, tuple(LADDER))
"""A child's habit and, for a table with no known child, a setting."""
OLDEST_CHILD = 12
SMALLEST_UNDER = 5

# By the record's option: a picture, a name, and what is read aloud.
HELPS = {
    "second_try": ("again", N_("Second try when reciting"), N_("Second try for {name}")),
    "hints": ("hint", N_("Hints"), N_("Hints for {name}")),
}


def has_help(context: Context, profile: Profile | None, help_: str) -> bool:
    return context.profiles.habit(profile, Setting(f"koffer-packen.{help_}", False))


def keep_help(context: Context, profile: Profile, help_: str, on: bool) -> None:
    context.profiles.keep(profile.with_habit(f"koffer-packen.{help_}", on))


def climber(context: Context, people: Sequence[Profile], moved: Profile | None) -> Profile | None:
    """Whose step the table plays: the youngest child's or, with no ages to go by, the lowest.

    One who has just been `moved` to a step stays the climber, even above the others.
    """
    if children := [it for it in people if it.age and it.age <= OLDEST_CHILD]:
        return min(children, key=lambda child: child.age or 0)
    climbing = [it for it in people if STEP.key in it.habits]
    climbing = [it for it in climbing if moved and it.id == moved.id] or climbing
    return min(climbing, key=lambda it: context.profiles.habit(it, STEP), default=None)


def step_of(context: Context, child: Profile | None, players: int) -> int:
    if child and STEP.key in child.habits:
        return context.profiles.habit(child, STEP)
    if child and child.age and child.age < SMALLEST_UNDER:
        return min((things for things in LADDER if things >= players), default=SMALL_THINGS)
    return context.settings[STEP]


def keep_step(context: Context, child: Profile | None, things: int) -> None:
    if child is None:
        context.settings[STEP] = things
    elif child.habits.get(STEP.key) != things:
        context.profiles.keep(child.with_habit(STEP.key, things))
