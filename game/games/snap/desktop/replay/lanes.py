"""Draws a slap at one millisecond: the pile with the paws on it, and a lane for each player."""

from collections.abc import Sequence
from math import ceil

from game.desktop.faces.pictures import CARD_ASPECT, CardFace
from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box, Pose
from game.desktop.ui import people
from game.desktop.ui.canvas import Canvas
from game.games.snap import replay_words, words
from game.games.snap.desktop import figures
from game.games.snap.desktop.stage.arrange import paw_pose
from game.games.snap.photo_finish import Attempt, PhotoFinish
from game.host.seats import Seat
from game.text import _
from rules.deck import Deck
from rules.snap import Snapped, WrongSlap

PILE, LANES = Box(6, 78, 948, 366).cut_left(262, 8)
NAME_W, TIME_W, SQUARE = 176, 128, 8
SHOWN_CARDS, CARD_W, SWOOP_MS = 5, 118, 45


def span(last: int) -> int:
    """How many milliseconds are shown, if the last paw lands at `last`."""
    return max(200, ceil(last * 1.08 / 50) * 50)


def hue_of(attempt: Attempt) -> str:
    fills = {Snapped: theme.LEAF.tint, WrongSlap: theme.SKY.tint}
    return fills.get(type(attempt.event), theme.PAPER_SHADE)


def draw_pile(
    canvas: Canvas, photo: PhotoFinish, seats: Sequence[Seat], deck: Deck, time: int
) -> None:
    """The first paw lies lowest, and all leave the cards' corners free."""
    canvas.panel(PILE, theme.BLUEBERRY.shade, shadow=3)
    # A picture card has no corner index, and must be seen whole.
    most, step = (2, CARD_W + 4) if deck.pictures else (SHOWN_CARDS, 32)
    cards = [card for card, shown in photo.cards if shown <= time][-most:]
    x, y = PILE.centre[0], PILE.y + 116
    for index, card in enumerate(cards):
        offset = step * (index - (len(cards) - 1) / 2)
        pose = Pose(x + offset, y, CARD_W, CARD_W * CARD_ASPECT)
        canvas.image(CardFace(card, deck), pose, shadow=2.5)
    target = Box.around((x, y + 64), 1, 1)
    for attempt in photo.attempts:
        seat = attempt.event.seat
        side = 2 * seat / (len(seats) - 1) - 1
        home = Box.around((x + 150 * side, PILE.bottom), 1, 1)
        away = max(0, attempt.landed - time) / SWOOP_MS
        pose = paw_pose(home, target, 40 * away + (4 if attempt is photo.slap else 52))
        paw = people.paw(seats[seat].animal)
        canvas.image(paw, pose._replace(w=90, h=144), alpha=(1 - away) * 1.5, shadow=3)


def draw_lanes(
    canvas: Canvas, photo: PhotoFinish, seats: Sequence[Seat], time: int, end: int
) -> None:
    canvas.panel(LANES, shadow=3)
    rows = LANES.inset(8).rows(len(seats), 4, most=130)
    attempts = {attempt.event.seat: attempt for attempt in photo.attempts}
    for seat, row in enumerate(rows):
        attempt = attempts.get(seat)
        lit = attempt is photo.slap and time >= photo.slap.landed
        fill = hue_of(photo.slap) if lit else theme.PAPER_SHADE
        canvas.panel(row, fill, radius=12, outline=theme.INK if lit else None, line=2)
        timing = replay_words.timing(attempt, photo) if attempt else ""
        _draw_words(canvas, row, seats[seat], attempt, timing, time, end)
    finish = rows[0].right - TIME_W - 2 * SQUARE
    _draw_finish(canvas, finish, rows[0].y, rows[-1].bottom)
    # The paws stop as the deciding one lands, so that the picture keeps the margin.
    moment = min(time, photo.slap.landed)
    for seat, attempt in attempts.items():
        lane = rows[seat].cut_left(NAME_W, 6)[1]
        lane, wait = lane._replace(w=finish - lane.x), photo.wait_of(attempt)
        _draw_run(canvas, lane, seats[seat].animal, wait, attempt.landed, moment)


def _draw_finish(canvas: Canvas, x: float, top: float, bottom: float) -> None:
    line = Box(x, top, 2 * SQUARE, bottom - top)
    canvas.panel(line, theme.WHITE, radius=0, line=1)
    for number, row in enumerate(line.rows(round(line.h / SQUARE))):
        canvas.panel(row.columns(2)[number % 2], theme.INK, radius=0, outline=None)


def _draw_words(
    canvas: Canvas,
    row: Box,
    player: Seat,
    attempt: Attempt | None,
    timing: str,
    time: int,
    end: int,
) -> None:
    portrait, name = row.cut_left(NAME_W)[0].inset(4, 3).cut_left(min(44, row.h - 6), 5)
    landed = attempt is not None and time >= attempt.landed
    won = landed and attempt is not None and isinstance(attempt.event, Snapped)
    people.avatar(canvas, portrait, player.animal, "happy" if won else "calm", bool(player.bot))
    canvas.text(player.name, name, theme.SMALL_LABEL, align="left", wrap=True, may_shorten=True)
    times = Box.around(row.cut_right(TIME_W)[0].centre, TIME_W - 16, 40)
    if attempt and landed:
        above, below = times.cut_top(21 if timing else 0)
        canvas.text(timing, above._replace(h=21), theme.LABEL, align="right", may_shorten=True)
        canvas.text(replay_words.result(attempt), below, theme.CAPTION, align="right")
    elif time == end:
        canvas.text(_("No slap"), times, theme.CAPTION, theme.SOFT_INK, align="right")


def _draw_run(canvas: Canvas, lane: Box, animal: str, wait: int, landed: int, time: int) -> None:
    """A paw sits out its `wait` at the start, and touches the lane's end as it lands."""
    y, length = lane.centre[1], min(64, lane.h * 1.3)
    run = (time - wait) / max(1, landed - wait)
    share = 1 if time >= landed else max(0, run)
    wrist = lane.x + (lane.w - length) * share
    arm = Box(lane.x, y - 9, wrist - lane.x + 10, 18)
    canvas.panel(arm, people.hue_of(animal).base, radius=5, line=2)
    canvas.image(people.paw(animal), Pose(wrist + length / 2, y, length * 0.625, length, 90))
    if wait:
        chip = Box(lane.x, y - 12 - min(34, lane.h / 2 - 13), 100, 24)
        figures.chip(canvas, chip, "clock", words.delay(wait))
