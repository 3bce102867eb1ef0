"""What the history and the statistics need to know of one match."""

from typing import NamedTuple


class SeatSummary(NamedTuple):
    name: str
    animal: str
    bot: str | None
    won: bool


class Share(NamedTuple):
    """What a match adds to the figures of one of the family."""

    profile: str
    played: bool
    """Whether the match counts as theirs."""
    won: bool
    samples: list[int]


class Summary(NamedTuple):
    file: str
    size: int
    written_ns: int
    id: str | None
    game: str
    when: str
    """Local time in ISO 8601: when a finished match began, or an unfinished one was left."""
    began: str
    over: bool
    progress: list[int]
    """How far it has come, in numbers that are each game's own."""
    seats: list[SeatSummary]
    shares: list[Share]


class Fault(NamedTuple):
    """A file among the matches that is damaged, or from a newer version."""

    file: str
    cause: str
