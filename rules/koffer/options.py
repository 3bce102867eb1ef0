"""What the players agreed on before the match."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random

from rules.errors import Illegal, Unreadable
from rules.files import plain
from rules.koffer.pictures import NONSENSE, THINGS, require_playable
from rules.reading import refuse_unknown, switch_option, whole_option, words_option

HELPS = ("second_try", "hints")
OPTION_NAMES = ("first", "unpack", "things", "nonsense", "cards", *HELPS, "together", "train")
SMALL_THINGS, SMALL_NONSENSE = 10, 2
FARTHEST_TRAIN = 99


@dataclass(frozen=True)
class Options:
    """`None` stands for a choice that the players did not make."""

    first: int | None
    unpack: bool
    things: int | None
    nonsense: int | None
    cards: tuple[str, ...] | None
    second_try: tuple[int, ...]
    hints: tuple[int, ...]
    together: bool
    train: int | None

    def shuffled_cards(self, rng: Random) -> tuple[str, ...]:
        cards = list(self.cards or self._sample(rng))
        rng.shuffle(cards)
        return tuple(cards)

    def require_agreed(self, cards: Sequence[str]) -> None:
        """Refuses cards that go against a choice that the players made."""
        things = sum(card in THINGS for card in cards)
        if (
            (self.cards is not None and set(self.cards) != set(cards))
            or self.things not in (None, things)
            or self.nonsense not in (None, len(cards) - things)
        ):
            raise Illegal("koffer-other-cards", rule="K11")

    def _sample(self, rng: Random) -> list[str]:
        things, nonsense = (
            (SMALL_THINGS, SMALL_NONSENSE) if self.unpack else (len(THINGS), len(NONSENSE))
        )
        return [
            *rng.sample(THINGS, things if self.things is None else self.things),
            *rng.sample(NONSENSE, nonsense if self.nonsense is None else self.nonsense),
        ]


def read_options(seats: int, options: Mapping[str, object]) -> Options:
    refuse_unknown(options, OPTION_NAMES)
    things = _number(options, "things", range(1, len(THINGS) + 1))
    nonsense = _number(options, "nonsense", range(len(NONSENSE) + 1))
    cards = words_option(options, "cards")
    if cards is not None:
        if things is not None or nonsense is not None:
            raise Unreadable("koffer-cards-and-counts")
        cards = tuple("-".join(card.lower().replace("_", " ").split()) for card in cards)
        require_playable(cards, Unreadable)
    together = switch_option(options, "together")
    train = _number(options, "train", range(1, FARTHEST_TRAIN + 1))
    if train and not together:
        raise Unreadable("koffer-train-alone")
    return Options(
        first=_number(options, "first", range(seats)),
        unpack=switch_option(options, "unpack"),
        things=things,
        nonsense=nonsense,
        cards=cards,
        second_try=_seats(options, "second_try", seats),
        hints=_seats(options, "hints", seats),
        together=together,
        train=train,
    )


def _number(options: Mapping[str, object], name: str, allowed: range) -> int | None:
    return None if options.get(name) is None else whole_option(options, name, allowed, 0)


def _seats(options: Mapping[str, object], name: str, seats: int) -> tuple[int, ...]:
    listed = options.get(name)
    if listed is None:
        return ()
    named = list(map(plain.number, listed)) if isinstance(listed, list | tuple) else None
    if named is None or any(seat not in range(seats) for seat in named):
        raise Unreadable("koffer-option-not-seats", text=name, value=listed, high=seats - 1)
    return tuple(seat for seat in range(seats) if seat in named)
