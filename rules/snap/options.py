"""What the players agreed before the deal."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from types import MappingProxyType

from rules.deck import Deck
from rules.deck_file import deck_option
from rules.errors import Unreadable
from rules.files import plain
from rules.files.decoding import printable
from rules.files.values import Choice, Value
from rules.reading import refuse_unknown, switch_option, whole_option, words_option
from rules.snap.combinations import COMBINATIONS, Cards, Found, find_printed, size_of
from rules.snap.own import MAX_OWN, Ask, OwnCombination
from rules.snap.own_data import read_own
from rules.snap.picture_deck import picture_deck

PACES = range(50, 401)
"""Per cent of the usual waiting times: 200 is half as fast."""
MIN_TIME_LIMIT, MAX_TIME_LIMIT = 0.001, 1_000_000
OVERTIME_MS = 30_000
_WAITS = range(600_001)
OPTION_NAMES = (
    "first",
    "time_limit",
    "combinations",
    "own_combinations",
    "deck",
    "pace",
    "grace_ms",
    "reshuffle_ms",
    "nobody_out",
    "penalty_cards",
    "even_us_out",
    "turning",
    "overtime",
    "picture_cards",
    "wait_for_turn",
)

PRESETS: Mapping[str, tuple[str, ...]] = MappingProxyType(
    {
        "pairs-only": ("pair",),
        "two-cards": ("pair", "skeletons", "no-rule", "one-eyed"),
        "classic": ("pair", "run", "suit", "joker-pair"),
        "everything": COMBINATIONS,
    }
)
"""Values for the option `combinations`, easiest first."""

SMALL_CHILDREN: Mapping[str, object] = MappingProxyType(
    {"combinations": PRESETS["pairs-only"], "pace": 250, "nobody_out": True, "time_limit": 180}
)
"""A slow game of pairs with the printed deck. `PICTURE_SNAP` needs no numbers."""

PICTURE_SNAP: Mapping[str, object] = MappingProxyType(
    {
        "picture_cards": True,
        "combinations": PRESETS["pairs-only"],
        "pace": 150,
        "turning": "automatic",
        "nobody_out": True,
        "even_us_out": True,
        "time_limit": 180,
        "overtime": True,
    }
)
"""The options of the preset `small-children`."""

QUICK: Mapping[str, object] = MappingProxyType(
    {"nobody_out": True, "time_limit": 300, "overtime": True}
)
"""The options of the preset `quick`."""


class Turning(StrEnum):
    """How people turn their cards."""

    SHARED = "shared"
    OWN = "own"
    AUTOMATIC = "automatic"


@dataclass(frozen=True)
class Options:
    deck: Deck
    first: int
    limit_ms: int | None
    combinations: tuple[str, ...]
    """The printed combinations in force."""
    own: tuple[OwnCombination, ...]
    pace: int
    grace_ms: int
    """For how long a slap is forgiven after a card has spoiled a snap (S10)."""
    reshuffle_ms: int
    """For how long the last card lies before the pile is reshuffled (S11)."""
    nobody_out: bool
    penalty_cards: bool
    """Whether a wrong slapper adds two cards to the pile."""
    even_us_out: bool
    turning: Turning
    overtime: bool = False
    """Whether play goes on past the time limit, until the next snap."""
    wait_for_turn: bool = False
    """Whether a person's card waits for them, rather than turning itself (S13)."""

    @property
    def end_ms(self) -> int | None:
        """When the match ends at the latest."""
        return None if self.limit_ms is None else self.limit_ms + OVERTIME_MS * self.overtime

    def in_overtime(self, time: int) -> bool:
        return self.overtime and self.limit_ms is not None and time >= self.limit_ms

    @property
    def in_force(self) -> tuple[str | OwnCombination, ...]:
        """The players' own come first."""
        return (*self.own, *self.combinations)

    @property
    def sizes(self) -> tuple[int, ...]:
        """How many cards from the top of the pile each combination in force takes."""
        return (*(own.size - own.bottom for own in self.own), *map(size_of, self.combinations))

    @property
    def fewest(self) -> int:
        """A pile of fewer cards is never a snap."""
        return 1 if any(own.size == 1 for own in self.own) else 2

    @property
    def watches_bottom(self) -> bool:
        return any(own.bottom for own in self.own)

    def at_pace(self, pace: int) -> "Options":
        grace, reshuffle = (it * pace // self.pace for it in (self.grace_ms, self.reshuffle_ms))
        return replace(self, pace=pace, grace_ms=grace, reshuffle_ms=reshuffle)

    def find(self, pile: Cards) -> tuple[Found, ...]:
        """Every combination in force on top of `pile`, printed ones first."""
        own = filter(None, (own.find(pile) for own in self.own))
        return (*find_printed(self.combinations, pile, self.deck), *own)


def read_options(seats: int, options: Mapping[str, object]) -> Options:
    """A record's options, checked and with defaults filled in. Raises `Unreadable`."""
    refuse_unknown(options, OPTION_NAMES)
    deck = deck_option(options)
    own = _own(options.get("own_combinations"), deck)
    pace = whole_option(options, "pace", PACES, 100)
    names = words_option(options, "combinations")
    printed = _printed(names, own)
    if switch_option(options, "picture_cards"):
        pairs = PRESETS["pairs-only"]
        if own or options.get("deck") is not None or (names is not None and printed != pairs):
            raise Unreadable("snap-pictures-only-pairs")
        deck, printed = picture_deck(), pairs
    return Options(
        deck=deck,
        first=whole_option(options, "first", range(seats), 0),
        limit_ms=_limit_ms(options.get("time_limit")),
        combinations=printed,
        own=own,
        pace=pace,
        grace_ms=whole_option(options, "grace_ms", _WAITS, 400 * pace // 100),
        reshuffle_ms=whole_option(options, "reshuffle_ms", _WAITS, 3000 * pace // 100),
        nobody_out=switch_option(options, "nobody_out"),
        penalty_cards=switch_option(options, "penalty_cards"),
        even_us_out=switch_option(options, "even_us_out"),
        turning=_turning(options.get("turning")),
        overtime=switch_option(options, "overtime"),
        wait_for_turn=switch_option(options, "wait_for_turn"),
    )


def _limit_ms(written: object) -> int | None:
    if written is None:
        return None
    seconds, low, high = plain.number(written), MIN_TIME_LIMIT, MAX_TIME_LIMIT
    if seconds is None or not low <= seconds <= high:
        raise Unreadable("snap-time-limit", rule="S12", value=written, low=low, high=high)
    return round(seconds * 1000)


def _printed(names: tuple[str, ...] | None, own: tuple[OwnCombination, ...]) -> tuple[str, ...]:
    if names is None:
        return COMBINATIONS
    own_names = [combination.name for combination in own]
    taken = set(map(_folded, own_names))
    wanted = {plain.squashed(name): name for name in names if _folded(name) not in taken}
    for squashed, name in wanted.items():
        if squashed not in map(plain.squashed, COMBINATIONS):
            known = [*COMBINATIONS, *own_names]
            raise Unreadable("snap-unknown-combination", rule="S3", text=name, known=known)
    if not names and not own:
        raise Unreadable("snap-no-combination", rule="S3")
    return tuple(name for name in COMBINATIONS if plain.squashed(name) in wanted)


def _folded(name: str) -> str:
    return printable(name).casefold()


def _own(data: object, deck: Deck) -> tuple[OwnCombination, ...]:
    if data is None:
        return ()
    if not isinstance(data, list | tuple) or len(data) > MAX_OWN:
        raise Unreadable("snap-own-list", rule="S4", high=MAX_OWN)
    by_name: dict[str, OwnCombination] = {}
    listed = Value(data, "own_combinations", ("options", "own_combinations"))
    for own in map(read_own, listed.items()):
        if by_name.setdefault(own.name.casefold(), own) is not own:
            raise Unreadable("snap-own-name-taken", rule="S4", text=own.name)
        for condition in own.conditions:
            if condition.ask is Ask.SUIT:
                deck.suit(str(condition.value))
    return tuple(by_name.values())


def _turning(word: object) -> Turning:
    if word is None:
        return Turning.SHARED
    return Turning(Choice(list(Turning), "snap-turning")(Value(word)))
