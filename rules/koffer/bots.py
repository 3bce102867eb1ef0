"""Koffer packen bots. All levels play alike, and differ only in how well they remember."""

from dataclasses import dataclass
from random import Random

from rules.koffer import events
from rules.koffer.grid import neighbours
from rules.koffer.moves import (
    AskChoice,
    AskClue,
    AskFriend,
    Draw,
    Move,
    Pack,
    PutDown,
    Ready,
    Recite,
)
from rules.koffer.view import Phase, View
from rules.protocol import Event, TurnBot


@dataclass(frozen=True)
class Mind:
    """How good a memory is. Its clock ticks whenever a table card is turned or put down."""

    look: int
    """How many cards it takes in during a look."""
    span: int
    """Each `span` table cards held in mind add `fade` once more."""
    fade: float
    """The chance, at each tick, of forgetting a table card."""
    slip: float
    """The chance, at each tick, of moving a table card to a neighbouring place."""
    packed_fade: float
    """The chance, at each tick, of forgetting a card that has gone into a suitcase."""


MINDS = {
    "random": Mind(look=0, span=1, fade=1.0, slip=0.0, packed_fade=1.0),
    "easy": Mind(look=2, span=3, fade=0.12, slip=0.08, packed_fade=0.04),
    "medium": Mind(look=4, span=6, fade=0.055, slip=0.04, packed_fade=0.015),
    "hard": Mind(look=8, span=12, fade=0.015, slip=0.012, packed_fade=0.003),
}


class Memory:
    """What one seat believes, from the cards that were shown to everyone."""

    def __init__(self, mind: Mind, seat: int, rng: Random) -> None:
        self._mind = mind
        self._seat = seat
        self._rng = rng
        self._places = 0
        self.table: dict[str, int] = {}
        """Where it believes that cards lie."""
        self.gone: list[str] = []
        """Things that it remembers leaving the table."""
        self.suitcase: list[str | None] = []
        """The suitcase that it packs, with `None` for a card that it has forgotten."""
        self._together = False

    def observe(self, event: Event) -> None:
        match event:
            case events.Laid(places, together=together):
                self._places, self._together = places, together
            case events.LookBegan(faces):
                shown = [(card, place) for place, card in enumerate(faces) if card]
                for card, place in self._rng.sample(shown, min(self._mind.look, len(shown))):
                    self._see(card, place)
            case (
                events.CardPutDown(card=card, place=place)
                | events.Missed(thing=card, place=place)
                | events.NonsenseTurned(card=card, place=place)
            ):
                self._see(card, place)
                self._tick()
            case events.Packed(seat, thing, place):
                self._remove(thing, place)
                self.gone.append(thing)
                if self._shares_with(seat):
                    self.suitcase.append(thing)
                self._tick()
            case events.Recited(seat, thing, position) if self._shares_with(seat):
                self.suitcase[position] = thing
            case events.Misrecited(seat=seat, position=position) if self._shares_with(seat):
                del self.suitcase[position]
            case events.RecitalEnded(nonsense=card, place=place):
                self._remove(card, place)

    def _shares_with(self, seat: int) -> bool:
        return self._together or seat == self._seat

    def _see(self, card: str, place: int) -> None:
        self._remove(card, place)
        self.table[card] = place

    def _remove(self, card: str, place: int) -> None:
        self.table = {c: p for c, p in self.table.items() if c != card and p != place}

    def _tick(self) -> None:
        mind, chance = self._mind, self._rng.random
        fade = mind.fade * (1 + len(self.table) / mind.span)
        self.table = {
            card: self._beside(place) if chance() < mind.slip else place
            for card, place in self.table.items()
            if chance() >= fade
        }
        self.gone = [thing for thing in self.gone if chance() >= mind.packed_fade]
        self.suitcase = [thing if chance() >= mind.packed_fade else None for thing in self.suitcase]

    def _beside(self, place: int) -> int:
        return self._rng.choice(neighbours(place, self._places) or (place,))


class KofferBot:
    """Packs a thing whose place it believes it knows, or else tries a card that it does not.

    When it is at a loss, it takes whatever help its seat has.
    """

    def __init__(self, memory: Memory, seat: int, rng: Random) -> None:
        self._memory = memory
        self._seat = seat
        self._rng = rng

    def observe(self, event: Event) -> None:
        self._memory.observe(event)

    def choose(self, view: View) -> Move:
        match view.phase:
            case Phase.LOOK:
                return Ready(self._seat)
            case Phase.DRAW:
                return Draw(self._seat)
            case Phase.PUT_DOWN:
                return PutDown(self._seat, self._rng.choice(view.open_places))
            case Phase.RECITE:
                return self._recite(view)
        return self._pack(view)

    def _pack(self, view: View) -> Pack | AskClue:
        faded, places = view.faded, view.open_places
        things = [thing for thing in view.nameable if thing not in faded]
        believed, gone = self._memory.table, self._memory.gone
        known = [thing for thing in things if believed.get(thing) in places]
        if known:
            thing = self._rng.choice(known)
            return Pack(self._seat, thing, believed[thing])
        likely = [thing for thing in things if thing not in gone]
        unknown = [place for place in places if place not in believed.values()]
        thing = self._rng.choice(likely or things)
        if view.may_ask_clue:
            return AskClue(self._seat, thing)
        return Pack(self._seat, thing, self._rng.choice(unknown or places))

    def _recite(self, view: View) -> Move:
        assert view.recital is not None
        seat, memory, things = self._seat, self._memory, view.nameable
        remembered = memory.suitcase[len(view.recital.turned)]
        if remembered is not None:
            return Recite(seat, remembered)
        if friends := [friend for friend in view.friends if friend != seat]:
            return AskFriend(seat, friends[0])
        if seat in view.hints and not view.recital.choice:
            return AskChoice(seat)
        elsewhere = {*memory.table, *memory.suitcase}
        likely = [thing for thing in things if thing not in elsewhere]
        return Recite(seat, self._rng.choice(likely or things))


def make_bot(level: str, seat: int, rng: Random) -> TurnBot[Move, View]:
    """A bot of one of the levels in `MINDS`."""
    # The memory has chance of its own, so that asking for a move never changes what is forgotten.
    memory = Memory(MINDS[level], seat, Random(rng.getrandbits(64)))
    return KofferBot(memory, seat, rng)
