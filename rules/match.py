"""A match in progress: a state together with the record that leads to it."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from random import Random
from typing import Generic

from rules.errors import BrokenRecord, Illegal, Refusal, Unreadable
from rules.event_log import Events
from rules.finished import FinishedEarly
from rules.past import Past, steps
from rules.protocol import Event, Game, MoveT, State, ViewT
from rules.record import Player, Record, SeatChange


class Match(Generic[MoveT, ViewT]):
    state: State[MoveT, ViewT]

    def __init__(self, game: Game[MoveT, ViewT], record: Record, past: Past | None = None) -> None:
        """Replays `record`. Raises `BrokenRecord`."""
        self.game = game
        self.past = past
        """If there is one, it is kept up to date, and spares every further replay."""
        self.rng = Random()
        """Shuffles for `play` and `advance`."""
        self._before_shuffle: State[MoveT, ViewT] | None = None
        self._header = replace(record, moves=(), finished_early=False)
        self._moves = list(record.moves)
        if past:
            past.follow(game, self._start(), self._moves)
        self._replay()
        if record.finished_early and not self.state.over:
            self.finish()

    @property
    def players(self) -> tuple[Player, ...]:
        """Who holds each seat now."""
        return self._header.players_at()

    @property
    def record(self) -> Record:
        return replace(self._header, moves=tuple(self._moves), finished_early=self.finished_early)

    @property
    def finished_early(self) -> bool:
        return isinstance(self.state, FinishedEarly)

    def legal_moves(self, seat: int | None = None) -> list[str]:
        """What `seat` may play now, or any seat, as a record writes it."""
        seats = self.state.actors() if seat is None else (seat,)
        return [self.game.write_move(move) for each in seats for move in self.state.legal(each)]

    def play(self, text: str) -> tuple[Event, ...]:
        """Makes the move that a record writes so, then any deal that is due. Raises `Refusal`.

        A written deal takes the place of a shuffled one that no move has followed yet.
        """
        move = self.game.read_move(text, self.state)
        if self._before_shuffle and text.lower().split()[0] == self._moves[-1].split()[0]:
            self.state, events = self._before_shuffle.apply(move)
            self._moves[-1], self._before_shuffle = self.game.write_move(move), None
            self._note_last(events)
        else:
            events = self.apply(move)
        return events if self.state.actors() else events + self.advance()

    def advance(self) -> tuple[Event, ...]:
        """Waits for the table's next move, if it has one: a deal, a reshuffle or the time's end."""
        before = self.state
        move = before.table_move(self.rng, before.deadline() or 0)
        if move is None:
            return ()
        events = self.apply(move)
        self._before_shuffle = before
        return events

    def apply(self, move: MoveT) -> tuple[Event, ...]:
        """Makes `move`, or raises `Illegal` and changes nothing."""
        self.state, events = self.state.apply(move)
        self._moves.append(self.game.write_move(move))
        self._before_shuffle = None
        self._note_last(events)
        return events

    def finish(self) -> None:
        """Ends the match now, and whoever is ahead wins. Raises `Illegal` if it is over."""
        if self.state.over:
            raise Illegal("match-over")
        self.state, self._before_shuffle = FinishedEarly(self.game, self.state), None

    def take_back(self, count: int) -> None:
        """Forgets an early finish and the last `count` moves. Each seat keeps its holder."""
        if not 0 <= count <= len(self._moves):
            raise ValueError(f"cannot take back {count} of {len(self._moves)} moves")
        del self._moves[len(self._moves) - count :]
        self._before_shuffle = None
        self._replay()

    def seat(self, seat: int, player: Player) -> None:
        """Gives a seat to another player, or to a bot."""
        if seat not in range(len(self.players)):
            raise ValueError(f"there is no seat {seat}")
        self._seat_all((*self.players[:seat], player, *self.players[seat + 1 :]))

    def note_phone(self, seat: int) -> None:
        """Has the record say that this seat has been played on a phone."""
        self._header = replace(self._header, phones=tuple(sorted({*self._header.phones, seat})))

    def history(self, first: int = 0) -> Iterator[tuple[State[MoveT, ViewT], Events]]:
        """The state after each move so far from the index `first`, with that move's events."""
        if self.past:
            return steps(self.game, self.past.state(first), self._moves[first:], first)
        return islice(steps(self.game, self._start(), self._moves[:]), first, None)

    def events(self, last: int | None = None) -> Iterator[Events]:
        """The events of each move so far, or of the `last` ones. Later moves add none."""
        first = 0 if last is None else max(0, len(self._moves) - last)
        if self.past:
            return self.past.events_from(first)
        return (events for _state, events in self.history(first))

    def _note_last(self, events: Events) -> None:
        if self.past:
            self.past.cut(len(self._moves) - 1)
            self.past.add(self._moves[-1], self.state, events)

    def _seat_all(self, players: tuple[Player, ...]) -> None:
        """Records how `players` differ from those who were seated for the last move."""
        now = len(self._moves)
        earlier = [change for change in self._header.seat_changes if change.move < now]
        before = self._header.players_at(now - 1)
        latest = [
            SeatChange(now, seat, new) for seat, new in enumerate(players) if new != before[seat]
        ]
        self._header = replace(self._header, seat_changes=(*earlier, *latest))

    def _replay(self) -> None:
        self._seat_all(self.players)
        if self.past:
            self.past.cut(len(self._moves))
            self.state = self.past.state(len(self._moves))
            return
        self.state = self._start()
        for state, _events in self.history():
            self.state = state

    def _start(self) -> State[MoveT, ViewT]:
        seats, count = self.game.seats, len(self.players)
        try:
            if count not in seats:
                raise Unreadable("player-count", number=count, low=seats[0], high=seats[-1])
            return self.game.start(count, self._header.options)
        except Refusal as refusal:
            raise BrokenRecord(refusal) from None
