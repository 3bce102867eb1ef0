"""What the family has chosen for Super-snap, kept from one match to the next."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import count
from typing import Any, NamedTuple

from game.desktop.scenes.scene import Context
from game.desktop.scenes.setup.page import SetupScene
from game.games.snap import ENTRY
from game.games.snap.desktop.keys import Keys
from game.storage.details import Details
from game.storage.document import Document, Values
from game.storage.merging import by_item, fields
from game.storage.settings import Setting
from game.text import N_, _
from rules.deck import Deck
from rules.errors import Unreadable
from rules.files.plain import squashed
from rules.files.schema import Field, Table
from rules.files.values import Choice, Fault, Switch, Text, Usable, Value
from rules.record import Player
from rules.snap import (
    COMBINATIONS,
    OWN_EXAMPLES,
    OwnCombination,
    Turning,
    example,
    own_from_data,
    own_to_data,
)
from rules.snap.own import MAX_NAME
from rules.snap.own_data import read_own

TIME_LIMIT = Setting("super-snap.time_limit", 0, (0, 60, 120, 180, 300, 420, 600, 900, 1200))
PACE = Setting("super-snap.pace", 100, (400, 250, 150, 100, 75, 50))
NOBODY_OUT = Setting("super-snap.nobody_out", False)
PENALTY_CARDS = Setting("super-snap.penalty_cards", False)
EVEN_US_OUT = Setting("super-snap.even_us_out", False)
PICTURE_CARDS = Setting("super-snap.picture_cards", False)
OVERTIME = Setting("super-snap.overtime", False)
WAIT_FOR_TURN = Setting("super-snap.wait_for_turn", False)
TURNING = Setting("super-snap.turning", Turning.SHARED.value, [way.value for way in Turning])
_PRINTED: Setting[list[str]] = Setting(
    "super-snap.combinations", list(COMBINATIONS), kind=Usable(Choice(COMBINATIONS))
)
_OWN_ON: Setting[list[str]] = Setting("super-snap.own", [], kind=Usable(Text()))
"""The names of the own combinations in a preset. The printed game's are marked in their file."""
DETAILS: Sequence[Setting[Any]] = (
    *(TIME_LIMIT, PACE, NOBODY_OUT, PENALTY_CARDS, EVEN_US_OUT, TURNING),
    *(PICTURE_CARDS, OVERTIME, WAIT_FOR_TURN, _PRINTED, _OWN_ON),
)
_EARLIER_SMALL_CHILDREN = {
    "combinations": ["pair"],
    "pace": 250,
    "nobody_out": True,
    "time_limit": 180,
}
_EXAMPLE_NAMES = (N_("Sandwich"), N_("Sum of ten"), N_("King–Queen"))
_FILE = Table(
    {"own": Field(lambda value: value, None, mistaken=("combinations", "own_combinations"))},
    spelling=str,
)
_ENTRY = Table(
    {
        "on": Field(Switch(), False, lenient=True, mistaken=("active", "enabled")),
        "combination": Field(read_own),
    },
    spelling=str,
)


class Own(NamedTuple):
    combination: OwnCombination
    on: bool


class _Inventions(Document):
    title = N_("your own combinations")

    def _joined(self, before: Values, stand_in: Values, mended: Values) -> Values:
        return fields(before, stand_in, mended, {"own": _join_own})


class Choices:
    """The combinations of one preset."""

    def __init__(self, context: Context, preset: str = "printed") -> None:
        self._details = Details(context.settings, ENTRY, preset, DETAILS)
        self._document = context.documents.open("combinations", _Inventions)
        self._unreadable: list[object] = []
        self._typed: dict[OwnCombination, tuple[dict[str, Any], bool]] = {}
        """Each readable entry as it is stored, and whether that says it is on."""
        self.own: list[Own] = []
        doubts: list[Fault] = []
        stored = _FILE(Value(self._document.values, doubts=doubts))["own"]
        if stored is None:
            self.own = _examples()
        elif stored.data:
            for entry in stored.items() if isinstance(stored.data, list) else [stored]:
                self._read(entry)
        context.disk.doubts.tell(self._document.file, doubts)
        self._filed = self.own
        """With the switches as the file has them."""
        if preset != "printed":
            self.own = _switched(self._filed, self._details[_OWN_ON])

    @property
    def printed(self) -> tuple[str, ...]:
        names = tuple(name for name in COMBINATIONS if name in self._details[_PRINTED])
        return names if names or any(own.on for own in self.own) else COMBINATIONS

    def own_in_force(self, deck: Deck) -> list[OwnCombination]:
        return [own for own, on in self.own if on and example(own, deck)]

    def switch_to(self, printed: Iterable[str], own: Sequence[Own]) -> None:
        self._details[_PRINTED] = list(printed)
        self.own = filed = list(own)
        if self._details.preset != "printed":
            self._details[_OWN_ON] = _names_on(own)
            filed = _switched(own, _names_on(self._filed))
        if filed != self._filed:
            entries, self._filed = list(map(self._entry, filed)), filed
            merge = partial(_merge_own, _entries(_examples()))
            self._document.set("own", [*entries, *self._unreadable], merge)

    def use_only(self, printed: Iterable[str]) -> None:
        self.switch_to(printed, [own._replace(on=False) for own in self.own])

    def are_only(self, printed: Iterable[str]) -> bool:
        return set(printed) == set(self.printed) and not any(own.on for own in self.own)

    def use_pictures(self, on: bool) -> None:
        """Picture cards make only pairs."""
        self._details[PICTURE_CARDS] = on
        if on:
            self.use_only(["pair"])

    @property
    def own_on_in_printed(self) -> bool:
        return any(own.on for own in self._filed)

    @property
    def meant_small_children(self) -> bool:
        """Whether these are the settings that an earlier release's switch made."""
        chosen = self._details.options().items()
        return not self.own_on_in_printed and _EARLIER_SMALL_CHILDREN.items() <= chosen

    def options(self, deck: Deck) -> dict[str, object]:
        """Only what differs from the printed game."""
        options = self._details.options()
        options.pop("own", None)
        options.pop("combinations", None)
        if self.printed != COMBINATIONS:
            options["combinations"] = list(self.printed)
        if own := self.own_in_force(deck):
            options["own_combinations"] = [own_to_data(each) for each in own]
        if own or self.printed != ("pair",):
            options.pop("picture_cards", None)
        return options

    def _read(self, entry: Value) -> None:
        try:
            on, combination = _ENTRY(entry).values()
        except Fault as fault:
            entry.doubt(fault)
            self._unreadable.append(entry.data)
            return
        self.own.append(own := Own(self._named_apart(combination), on))
        data = entry.data
        if own.combination != combination:
            data = data | {"combination": data["combination"] | {"name": own.combination.name}}
        self._typed[own.combination] = data, on
        for other in _ENTRY.others(entry):
            if other.name in own_to_data(combination) and other.name != "name":
                other.doubt(other.fault("field-misplaced", text=other.name, field="combination"))

    def _entry(self, own: Own) -> object:
        """Only what has changed is written over, so an entry keeps its notes and its spelling."""
        combination, on = own
        if combination in self._typed:
            data, was_on = self._typed[combination]
            return data if on == was_on else data | {"on": on}
        namesakes = (
            data for old, (data, _on) in self._typed.items() if old.name == combination.name
        )
        data = next(namesakes, {"on": on, "combination": {}})
        # `bottom` is written only while it holds, so an old one must not show through.
        kept = {key: it for key, it in data["combination"].items() if squashed(key) != "bottom"}
        return data | {"on": on, "combination": kept | own_to_data(combination)}

    def _named_apart(self, own: OwnCombination) -> OwnCombination:
        """Two running copies offer the same name for an invention, and both must be playable."""
        taken = {kept.name.casefold() for kept, _on in self.own}
        if own.name.casefold() not in taken:
            return own
        names = (own.name[: MAX_NAME - len(f" ({it})")] + f" ({it})" for it in count(2))
        return replace(own, name=next(name for name in names if name.casefold() not in taken))


def _names_on(own: Iterable[Own]) -> list[str]:
    return [combination.name for combination, on in own if on]


def _switched(own: Iterable[Own], names: Sequence[str]) -> list[Own]:
    return [Own(combination, combination.name in names) for combination, _on in own]


def _examples() -> list[Own]:
    examples = zip(OWN_EXAMPLES, _EXAMPLE_NAMES, strict=True)
    return [Own(replace(own, name=_(name)), False) for own, name in examples]


def _entries(own: Iterable[Own]) -> list[object]:
    return [{"on": on, "combination": own_to_data(each)} for each, on in own]


def _combination(entry: object) -> object:
    """Half of one edit and half of another would be a combination that nobody invented."""
    with suppress(Unreadable):
        if isinstance(entry, dict):
            return own_to_data(own_from_data(entry.get("combination")))
    return entry


def _merge_own(examples: list[object], before: object, ours: object, theirs: object) -> object:
    return by_item(_combination)(examples if before is None else before, ours, theirs)


def _join_own(before: object, stand_in: object, mended: object) -> object:
    """A stand-in starts with the examples, which must not come back if they were deleted."""
    examples = _entries(_examples())
    if before is None and isinstance(stand_in, list):
        before = [entry for entry in examples if entry in stand_in]
    return by_item(_combination)(before, stand_in, mended)


def chosen_keys(setup: SetupScene) -> Keys:
    """Whoever has no key of their own yet keeps the one that they are shown here."""
    context, players = setup.context, setup.players
    keys = Keys(
        context, players, setup.details[TURNING] == Turning.OWN, on_phones(context, players)
    )
    if setup.company.chosen:
        keys.keep_new()
    return keys


def on_phones(context: Context, players: Sequence[Player]) -> list[int]:
    hub = context.phones.hub
    people = ((seat, it.animal or "") for seat, it in enumerate(players) if not it.bot)
    return [seat for seat, animal in people if hub and hub.phone_at(animal)]
