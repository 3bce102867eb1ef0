"""Draws the stage as it stands, from the bottom up."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.desktop.graphics.geometry import Box
from game.desktop.ui import people
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.people import Mood
from game.games.snap import standing, words
from game.games.snap.desktop.stage import banner, seats
from game.games.snap.desktop.stage.stage import Stage
from game.host.seats import Seat
from game.text import _
from game.text.animals import BOT_NAMES
from rules import snap


class Moment(NamedTuple):
    """What only the scene knows of a frame."""

    hidden: bool = False
    """Covers the pile."""
    flight: float = 0
    """How far a thrown card has come, from 0 to 1."""
    hint: str = ""
    """Stands in the verdict's place while there is none."""
    urgent: bool = False
    """Whether the hint is news."""
    called: Sequence[int] = ()
    """Those whom a lesson asks to slap. Their names are lit, and not the next to turn."""


def draw_stage(canvas: Canvas, stage: Stage, moment: Moment) -> None:
    view, players, anchors = stage.view, stage.scene.seats, stage.scene.anchors
    held = [count - (seat == stage.thrower) for seat, count in enumerate(stage.held)]
    last_chance = [seat for seat in standing.last_chances(view) if not stage.held[seat]]
    stage.pile.draw(canvas, moment.hidden)
    for seat, count in enumerate(held):
        box = anchors[f"stack-{seat}"]
        if count:
            seats.draw_stack(
                canvas, box, seat, count, len(view.options.deck.cards), view.turn == seat
            )
        else:
            seats.draw_no_stack(canvas, box, seat in view.out, seat in last_chance)
    # Arms lie over all cards, but under names, counts and the verdict, which must be read.
    if not moment.hidden:
        stage.paws.draw(canvas, players)
        stage.celebration.draw(canvas)
        stage.pile.draw_facts(canvas, view.pile)
    leaders = standing.leaders(stage.held)
    for seat, player in enumerate(players):
        note = stage.remarks.at(seat) or _standing_note(stage, seat, player, seat in last_chance)
        due = seat in moment.called if moment.called else seat == view.turn
        state = _mood(stage, seat), due, seat in view.out, seat in leaders
        seats.draw_seat(canvas, anchors[f"plate-{seat}"], seats.SeatLook(player, note, *state))
        seats.draw_count(canvas, anchors[f"stack-{seat}"], seat, held[seat], seat in last_chance)
    if moment.hint and (moment.hidden or (stage.cues.idle and not stage.verdict)):
        banner.draw_hint(canvas, anchors["verdict"], moment.hint, moment.urgent)
    if not moment.hidden:
        _draw_news(canvas, stage, players, anchors)
        if stage.thrower is not None and not canvas.motion.reduced():
            stage.pile.draw_coming(canvas, stage.thrower, len(view.pile), moment.flight)


def rehearse_verdicts(canvas: Canvas, stage: Stage) -> None:
    anchors = stage.scene.anchors
    for seat, player in enumerate(stage.scene.seats):
        for mood in ("happy", "sorry"):
            people.plate(canvas, anchors[f"plate-{seat}"], player, mood=mood, due=True)
            banner.draw_verdict_face(canvas, anchors["verdict"], player, mood == "happy")
        seats.draw_gain(canvas, anchors[f"stack-{seat}"], seat + 2)
    banner.rehearse_photos(canvas, anchors["verdict"], stage.scene.seats)


def _draw_news(
    canvas: Canvas, stage: Stage, players: Sequence[Seat], anchors: Mapping[str, Box]
) -> None:
    if stage.ending:
        banner.draw_ending(canvas, anchors["verdict"], stage.ending, players)
    elif verdict := stage.verdict:
        for seat, cards in standing.gains(verdict.event).items():
            seats.draw_gain(canvas, anchors[f"stack-{seat}"], cards)
        if stage.sharer is not None:
            seats.draw_sharer(canvas, anchors[f"plate-{stage.sharer}"])
        deck, entrance = stage.view.options.deck, stage.entrance.progress
        banner.draw_verdict(canvas, anchors["verdict"], verdict, players, deck, entrance)


def _standing_note(stage: Stage, seat: int, player: Seat, last_chance: bool) -> str:
    view = stage.view
    if stage.verdict and seat == stage.sharer:
        return _("Shares out")
    if seat in view.out:
        return _("Out for now")
    if last_chance:
        return _("Last chance!")
    # With "even us out", the one without a wait would stand out as the slowest.
    if view.handicaps[seat] and not view.options.even_us_out:
        return words.waits(view.handicaps[seat])
    return _(BOT_NAMES[player.bot]) if player.bot else ""


def _mood(stage: Stage, seat: int) -> Mood:
    event = stage.verdict.event if stage.verdict else None
    if isinstance(event, snap.Snapped | snap.WrongSlap) and event.seat == seat:
        return "happy" if isinstance(event, snap.Snapped) else "sorry"
    return "sorry" if seat in stage.view.out else "calm"
