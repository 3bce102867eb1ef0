"""Puts the rules' refusals into a player's words."""

import json
from collections.abc import Sequence
from dataclasses import dataclass

from game.games.catalog import GAMES
from game.games.spec import GameSpec
from game.text.cards import PLAIN, suit_called, the_card
from game.text.formats import listed
from game.text.refusals import general
from game.text.translation import _
from rules.cards import Card
from rules.deck import Deck
from rules.deck_file import standard_deck
from rules.errors import Refusal
from rules.files.decoding import INVISIBLE, printable
from rules.files.values import Fault, Place

MAX_QUOTED = 60
_ABOUT_A_FIELD = (
    "field-not-text",
    "field-not-table",
    "field-not-whole",
    "deck-not-whole",
    "deck-text-length",
)


def explain(refusal: Refusal, names: Sequence[str] = (), deck: Deck | None = None) -> str:
    """One or two sentences. `names` are the players' by seat; `deck` gives the suits theirs."""
    game = _game_of(refusal.key)
    message = _((game.refusals if game else general.MESSAGES)[refusal.key])
    wording = _Wording(names, deck, game)
    details = {name: wording.of(name, value) for name, value in refusal.details.items()}
    place = refusal.place if isinstance(refusal, Fault) else ()
    # What is wrong with one entry is not true of its list.
    if len(place) > 1 and isinstance(place[-1], int) and refusal.key.startswith(_ABOUT_A_FIELD):
        details["text"] += f" ({_step(place[-1])})"
        place = place[:-1]
    sentence = message.format_map(details)
    # A name stays as its owner wrote it.
    if not message.startswith(("{seat}", "{other}")):
        sentence = sentence[:1].upper() + sentence[1:]
    if "line" in details:
        return _("Line {line}: {sentence}").format(line=details["line"], sentence=sentence)
    # Any other sentence names a field that stands at the top by itself.
    if len(place) > 1 or (place and refusal.key.startswith(("field-not-choice", "date-"))):
        return _("At {place}: {sentence}").format(place=_path(place), sentence=sentence)
    return sentence


def _path(place: Place) -> str:
    return " / ".join(map(_step, place))


def _step(step: str | int) -> str:
    if isinstance(step, int):
        return _("entry {number}").format(number=step + 1)
    return _shortened(step)


def _game_of(key: str) -> GameSpec | None:
    specs = () if key in general.MESSAGES else (entry.spec for entry in GAMES.values())
    return next((spec for spec in specs if key in spec.refusals), None)


@dataclass(frozen=True)
class _Wording:
    names: Sequence[str]
    deck: Deck | None
    game: GameSpec | None

    def of(self, name: str, value: object) -> str:
        if isinstance(value, Card):
            style = self.game.card_style if self.game else PLAIN
            return the_card(value, self.deck or standard_deck(), style)
        if name == "value" and not isinstance(value, str):
            return _shortened(json.dumps(value, ensure_ascii=False, default=str, skipkeys=True))
        if name in ("text", "value"):
            return _("“{text}”").format(text=_shortened(str(value)))
        if isinstance(value, list | tuple):
            return listed([self.of(name, item) for item in value])
        if name in ("seat", "other") and isinstance(value, int):
            return self._player(value)
        if name == "suit":
            return suit_called(str(value), self.deck or standard_deck())
        if self.game and name in self.game.details:
            return self.game.details[name](str(value))
        return _shortened(str(value))

    def _player(self, seat: int) -> str:
        name = self.names[seat] if 0 <= seat < len(self.names) else ""
        return name or _("Seat {number}").format(number=seat)


def _shortened(text: str) -> str:
    # An invisible mark may be all that is wrong with a word.
    text = printable(
        INVISIBLE.sub(lambda mark: f"<U+{ord(mark[0]):04X}>", text[: MAX_QUOTED * 100])
    )
    return text if len(text) <= MAX_QUOTED else text[: MAX_QUOTED - 1] + "…"
