"""What the events of a Super-snap match add up to: the latest verdict and each player's figures."""

from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass, field, replace

from rules.protocol import Event
from rules.snap import CardTurned, Dealt, Reshuffled, SlapIgnored, Snapped, WrongSlap

LONGEST_REACTION = 6000
"""A later press is taken for fidgeting, not for an answer to a card."""


@dataclass(frozen=True)
class RunnerUp:
    seat: int
    behind: int
    """Milliseconds between the winner's slap landing and this one, handicaps included."""
    reaction: int


@dataclass(frozen=True)
class Verdict:
    """How the last pile went. Runners-up are added, quickest first, as their slaps land."""

    event: Snapped | WrongSlap | Reshuffled
    runners_up: tuple[RunnerUp, ...] = ()


@dataclass
class PlayerStats:
    snaps: int = 0
    beaten: int = 0
    """Right slaps at a snap that went to someone quicker, or was covered just before."""
    wrong_slaps: int = 0
    biggest_pile: int = 0
    reactions: list[int] = field(default_factory=list)
    """Milliseconds from card to press, oldest first, for every real snap answered, won or not."""
    in_time: list[int] = field(default_factory=list)
    """The same without the wrong slaps, which came after the snap was covered."""

    @property
    def best_reaction(self) -> int | None:
        return min(self.in_time, default=None)


class RaceStats:
    """Give it a match's events for the figures of a stored match."""

    def __init__(self, seats: int, events: Iterable[Event] = ()) -> None:
        self.players = tuple(PlayerStats() for _ in range(seats))
        self.held: list[tuple[int, tuple[int, ...]]] = []
        """The match time and the size of each hand, after every change."""
        self.cards_turned = 0
        self.verdict: Verdict | None = None
        """None again once the next card shows."""
        self.closest: int | None = None
        """The narrowest margin by which a pile was won."""
        self._measured: set[int] = set()
        for event in events:
            self.note(event)

    def copy(self) -> "RaceStats":
        twin = copy(self)
        twin.held, twin._measured = self.held[:], set(self._measured)
        twin.players = tuple(
            replace(it, reactions=it.reactions[:], in_time=it.in_time[:]) for it in self.players
        )
        return twin

    def note(self, event: Event) -> tuple[int, int] | None:
        """Gives the seat and its reaction, if the event measured one."""
        match event:
            case Dealt():
                self.held.append((0, event.held))
            case CardTurned():
                self.cards_turned += 1
                self.verdict = None
                self._measured.clear()
            case Snapped():
                player = self.players[event.seat]
                player.snaps += 1
                player.biggest_pile = max(player.biggest_pile, len(event.pile))
            case WrongSlap():
                self.players[event.seat].wrong_slaps += 1
            case SlapIgnored(seat=seat, behind=int(behind), reaction=int(reaction)) if self.verdict:
                runners_up = (*self.verdict.runners_up, RunnerUp(seat, behind, reaction))
                self.verdict = replace(self.verdict, runners_up=runners_up)
                self.closest = behind if self.closest is None else min(self.closest, behind)
        if isinstance(event, Snapped | WrongSlap | Reshuffled):
            self.verdict = Verdict(event)
        if isinstance(event, CardTurned | Snapped | WrongSlap | Reshuffled):
            self.held.append((event.at, event.held))
        if isinstance(event, SlapIgnored) and event.reaction is not None:
            self.players[event.seat].beaten += event.seat not in self._measured
        return (
            self._measure(event) if isinstance(event, Snapped | WrongSlap | SlapIgnored) else None
        )

    def _measure(self, slap: Snapped | WrongSlap | SlapIgnored) -> tuple[int, int] | None:
        seat, reaction = slap.seat, slap.reaction
        if reaction is None or reaction > LONGEST_REACTION or seat in self._measured:
            return None
        self._measured.add(seat)
        self.players[seat].reactions.append(reaction)
        if not isinstance(slap, WrongSlap):
            self.players[seat].in_time.append(reaction)
        return seat, reaction
