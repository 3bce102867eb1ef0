"""The opponent of those who pack together: a train that comes nearer with each miss."""

from dataclasses import replace
from itertools import pairwise

from rules.koffer.events import MatchEnded, TrainCame
from rules.koffer.position import Outcome, Position, begin_turn
from rules.koffer.view import Bar, Train
from rules.protocol import Event

# Things, and the miss with which the train arrives. Stored records rest on these figures.
TIMETABLE = ((1, 2), (4, 2), (6, 4), (10, 8), (16, 16), (30, 36))


def train_for(things: int) -> Train:
    """Between two sizes of the timetable, it goes in a straight line."""
    (few, near), (many, far) = next(pair for pair in pairwise(TIMETABLE) if things <= pair[1][0])
    return Train(near + (far - near) * (things - few) // (many - few))


def after_miss(now: Position, *before: Event, barred: Bar | None = None) -> Outcome:
    """The turn passes, unless this miss brings the train in."""
    if now.train is None:
        return begin_turn(now, now.next_seat, *before, barred=barred)
    train = replace(now.train, misses=now.train.misses + 1)
    now, events = replace(now, train=train, barred=None), (*before, TrainCame(train))
    if train.away:
        return begin_turn(now, now.next_seat, *events, barred=barred)
    return now, (*events, MatchEnded(now.suitcases, now.winners))
