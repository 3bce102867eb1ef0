"""What the family has chosen for Super-snap, kept from one match to the next."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from game.desktop.scenes.scene import Context
from game.games.snap.desktop.keys import Keys
from game.games.snap.spec import SMALL_CHILDREN
from game.storage.settings import Setting
from game.text import N_, _
from game.text.refusals import explain
from rules.deck import Deck
from rules.errors import Unreadable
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

TIME_LIMIT = Setting("super-snap.time_limit", 0, (0, 60, 120, 180, 300, 420, 600, 900, 1200))
PACE = Setting("super-snap.pace", 100, (400, 250, 150, 100, 75, 50))
NOBODY_OUT = Setting("super-snap.nobody_out", False)
PENALTY_CARDS = Setting("super-snap.penalty_cards", False)
EVEN_US_OUT = Setting("super-snap.even_us_out", False)
TURNING = Setting("super-snap.turning", Turning.SHARED.value, [way.value for way in Turning])
_PRINTED: Setting[list[str]] = Setting("super-snap.combinations", list(COMBINATIONS))
_PLAIN: Sequence[Setting[Any]] = (TIME_LIMIT, PACE, NOBODY_OUT, PENALTY_CARDS, EVEN_US_OUT, TURNING)
_EXAMPLE_NAMES = (N_("Sandwich"), N_("Sum of ten"), N_("King–Queen"))


class Own(NamedTuple):
    combination: OwnCombination
    on: bool


class Choices:
    """Each setting is called after the option that it sets."""

    def __init__(self, context: Context) -> None:
        self._settings = context.settings
        self._document = context.documents.open("combinations")
        self._unreadable: list[object] = []
        self.own: list[Own] = []
        stored = self._document.values.get("own")
        if stored is None:
            examples = zip(OWN_EXAMPLES, _EXAMPLE_NAMES, strict=True)
            self.own = [Own(replace(own, name=_(name)), False) for own, name in examples]
        for entry in stored if isinstance(stored, list) else [stored] if stored else []:
            try:
                self.own.append(self._read(entry))
            except Unreadable as refusal:
                self._unreadable.append(entry)
                message = _("One of your combinations cannot be read, and is kept. {cause}")
                context.disk.notices.append(message.format(cause=explain(refusal)))

    @property
    def printed(self) -> tuple[str, ...]:
        names = tuple(name for name in COMBINATIONS if name in self._settings[_PRINTED])
        return names if names or any(own.on for own in self.own) else COMBINATIONS

    def own_in_force(self, deck: Deck) -> list[OwnCombination]:
        return [own for own, on in self.own if on and example(own, deck)]

    def switch_to(self, printed: Iterable[str], own: Sequence[Own]) -> None:
        self._settings[_PRINTED] = list(printed)
        if own != self.own:
            self.own = list(own)
            entries = [{"on": on, "combination": own_to_data(each)} for each, on in own]
            self._document.set("own", [*entries, *self._unreadable])

    def use_only(self, printed: Iterable[str]) -> None:
        self.switch_to(printed, [own._replace(on=False) for own in self.own])

    def are_only(self, printed: Iterable[str]) -> bool:
        return set(printed) == set(self.printed) and not any(own.on for own in self.own)

    @property
    def small_children(self) -> bool:
        chosen = self._options() | {"combinations": self.printed}
        return self.are_only(self.printed) and SMALL_CHILDREN.options.items() <= chosen.items()

    def set_small_children(self, on: bool) -> None:
        """Switching it off goes back to the printed game."""
        printed = SMALL_CHILDREN.options["combinations"] if on else COMBINATIONS
        assert isinstance(printed, tuple)
        self.use_only(printed)
        for setting in _PLAIN:
            if (option := _option(setting)) in SMALL_CHILDREN.options:
                self._settings.setter(setting)(
                    SMALL_CHILDREN.options[option] if on else setting.default
                )

    def options(self, deck: Deck) -> dict[str, object]:
        """Only what differs from the printed game."""
        options = self._options()
        if self.printed != COMBINATIONS:
            options["combinations"] = list(self.printed)
        if own := self.own_in_force(deck):
            options["own_combinations"] = [own_to_data(each) for each in own]
        return options

    def _options(self) -> dict[str, object]:
        chosen = ((setting, self._settings[setting]) for setting in _PLAIN)
        return {_option(setting): value for setting, value in chosen if value != setting.default}

    def _read(self, entry: object) -> Own:
        fields = entry if isinstance(entry, dict) else {}
        own = own_from_data(fields.get("combination"))
        if own.name.casefold() in (kept.name.casefold() for kept, _on in self.own):
            raise Unreadable("snap-own-name-taken", rule="S4", text=own.name)
        return Own(own, fields.get("on") is True)


def chosen_keys(context: Context, players: Sequence[Player]) -> Keys:
    own_turning = context.settings[TURNING] == Turning.OWN
    return Keys(context, players, own_turning, on_phones(context, players))


def on_phones(context: Context, players: Sequence[Player]) -> list[int]:
    hub = context.phones.hub
    people = ((seat, it.animal or "") for seat, it in enumerate(players) if not it.bot)
    return [seat for seat, animal in people if hub and hub.has_phone(animal)]


def _option(setting: Setting[Any]) -> str:
    return setting.key.removeprefix("super-snap.")
