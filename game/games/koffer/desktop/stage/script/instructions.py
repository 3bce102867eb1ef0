"""What the voice says while the table waits. Bots need no instructions, and say little."""

from collections.abc import Sequence

from game.games.koffer.desktop.stage.moment import Moment, Panel
from game.games.koffer.desktop.stage.script.sentence import sentence_lines
from game.host.seats import Seat
from rules import koffer
from rules.koffer import Phase, Recital, View
from rules.protocol import Event

Lines = tuple[str, ...]


def instructions(rest: Moment, events: Sequence[Event], seats: Sequence[Seat]) -> Lines:
    """For the time after `events` have been acted out."""
    happened = {type(event) for event in events}
    rule = ("together-rule",) if rest.view.train and koffer.Laid in happened else ()
    return (*rule, *_task(rest, happened, seats))


def naming_line(view: View, thing: str, by_bot: bool) -> str:
    """A bot's recital is the sentence itself. A person hears it grow after each right card."""
    if view.recital and by_bot:
        return f"and-{thing}" if view.recital.turned else f"recall-{thing}"
    return f"name-{thing}" if by_bot or view.recital else f"pack-{thing}"


def _task(rest: Moment, happened: set[type[Event]], seats: Sequence[Seat]) -> Lines:
    view = rest.view
    if rest.panel is Panel.YOUNGEST:
        return ("who-starts",)
    if view.phase is Phase.LOOK and koffer.SeatReady not in happened:
        return ("look-again" if view.second_look else "look", "ready")
    if rest.seat is None or seats[rest.seat].bot or view.phase is Phase.DRAW:
        return ()
    call: Lines = (f"turn-{seats[rest.seat].animal}",)
    if view.recital:
        return _reciting(view.recital, view.train is not None, happened)
    if view.hint:
        return () if koffer.Hinted in happened else ("hint",)
    if view.drawn:
        return (*call, "say-it" if sum(view.places) < len(seats) else "what-is-it")
    if koffer.Packed in happened and koffer.TurnBegan not in happened:
        return ("again", "pick")
    return ("pick",) if koffer.Hinted in happened else (*call, "pick")


def _reciting(recital: Recital, together: bool, happened: set[type[Event]]) -> Lines:
    if recital.choice:
        return () if koffer.ChoiceGiven in happened else ("choice",)
    if not recital.turned:
        return ("recite-together" if together else "recite",)
    so_far = sentence_lines(recital.turned) if koffer.Recited in happened else ()
    return (*so_far, "recite-next")
