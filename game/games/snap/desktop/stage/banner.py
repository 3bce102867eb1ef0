"""What stands below the pile: a verdict with its photo finish, the ending, or a hint."""

from collections.abc import Sequence

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box, Pose
from game.desktop.graphics.motion import overshoot
from game.desktop.graphics.pictures import Drawing, icon
from game.desktop.ui import people, widgets
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.still import still
from game.games.snap import verdicts, words
from game.games.snap.desktop import figures
from game.games.snap.stats import RunnerUp, Verdict
from game.host.seats import Seat
from rules.deck import Deck
from rules.snap import MatchEnded, Reshuffled, Snapped

TILE, PHOTO_W, PAW_LENGTH = 28, 176, 54
ENTERING = 0.3
"""The share of a verdict's entrance in which it settles. The photo's paws take all of it."""
FINISH_LINE = Drawing(
    2,
    10,
    f'<rect width="2" height="10" fill="{theme.WHITE}"/>'
    + "".join(
        f'<rect x="{row % 2}" y="{row}" width="1" height="1" fill="{theme.INK}"/>'
        for row in range(10)
    ),
)


def draw_verdict(
    canvas: Canvas, box: Box, verdict: Verdict, seats: Sequence[Seat], deck: Deck, entrance: float
) -> None:
    event = verdict.event
    headline, why = verdicts.verdict_words(verdict, seats)
    if isinstance(event, Reshuffled):
        _banner(canvas, box, theme.PAPER, "cards", headline, why)
        return
    won = isinstance(event, Snapped)
    with canvas.shifted(0, 10 * (1 - overshoot(min(1, entrance / ENTERING)))):
        rest = draw_verdict_face(canvas, box, seats[event.seat], won)
        if second := verdicts.close_second(verdict):
            photo, rest = rest.cut_right(PHOTO_W, 8)
            _draw_photo(canvas, photo.inset(0, -2), seats, event.seat, second, entrance)
        else:
            cards = event.found[0].cards if isinstance(event, Snapped) else event.miss.cards
            picture, rest = rest.cut_right(TILE * len(cards) + 16, 8)
            figures.tile_row(canvas, Box.around(picture.centre, picture.w - 16, 46), cards, deck)
        sign = Box(box.x + box.h - 26, box.bottom - 30, 24, 24)
        if won:
            widgets.tick(canvas, sign)
        else:
            canvas.panel(sign, theme.SOFT_INK, radius=12, outline=None)
            canvas.image(icon("cross", theme.WHITE), sign.inset(5))
        _two_lines(canvas, rest, headline, why)


def draw_verdict_face(canvas: Canvas, box: Box, player: Seat, won: bool) -> Box:
    """The verdict's panel with the slapper on it. Gives the room that is left."""
    canvas.panel(box, theme.LEAF.tint if won else theme.SKY.tint, shadow=4)
    face, rest = box.inset(10, 8).cut_left(box.h - 16, 10)
    people.avatar(canvas, face, player.animal, "happy" if won else "sorry", bool(player.bot))
    return rest


def rehearse_photos(canvas: Canvas, box: Box, seats: Sequence[Seat]) -> None:
    photo = box.inset(10, 8).cut_right(PHOTO_W)[0].inset(0, -2)
    for seat in range(len(seats)):
        _draw_photo(canvas, photo, seats, seat, RunnerUp(seat, verdicts.CLOSE, 0), 1)
    _two_lines(canvas, box, seats[0].name, words.reaction(verdicts.QUICK))


def _draw_photo(
    canvas: Canvas, box: Box, seats: Sequence[Seat], winner: int, second: RunnerUp, run: float
) -> None:
    """Two paws race for the line, and stop as the first touches it."""
    canvas.panel(box, theme.WHITE, radius=6, line=2)
    line, track = box.inset(5, 4).cut_right(13)
    canvas.image(FINISH_LINE, line)
    gap = 7 + 40 * second.behind / verdicts.CLOSE
    for lane, seat, short in zip(track.rows(2), (winner, second.seat), (-2, gap), strict=True):
        animal, (_x, y) = seats[seat].animal, lane.centre
        # The arm grows in steps, so that a few cached lengths serve.
        reach = 4 * round((lane.w - PAW_LENGTH - 20 - short) * run / 4)
        arm = Box(lane.x + 14, y - 7, reach + 14, 14)
        canvas.panel(arm, people.hue_of(animal).base, radius=3, line=1.5)
        paw = Pose(lane.x + 20 + reach + PAW_LENGTH / 2, y, PAW_LENGTH * 0.625, PAW_LENGTH, 90)
        canvas.image(people.paw(animal), paw)
        people.avatar(canvas, lane.cut_left(min(30, lane.h))[0], animal, "happy")


def draw_ending(canvas: Canvas, box: Box, event: MatchEnded, seats: Sequence[Seat]) -> None:
    sign = "clock" if event.on_time else "trophy"
    _banner(canvas, box, theme.SUN.tint, sign, *verdicts.ending(event, seats))


@still
def draw_hint(canvas: Canvas, box: Box, text: str, urgent: bool = False) -> None:
    if urgent:
        pill = Box.around(box.centre, box.w, 48)
        widgets.ribbon(canvas, pill, text, theme.HEADING, theme.SUN.base, theme.INK)
    else:
        widgets.ribbon(canvas, Box.around(box.centre, box.w, 40 if len(text) > 50 else 32), text)


def _banner(canvas: Canvas, box: Box, fill: str, sign: str, headline: str, why: str) -> None:
    canvas.panel(box, fill, shadow=4)
    picture, rest = box.inset(10, 8).cut_left(box.h - 16, 10)
    canvas.image(icon(sign), picture.inset(8))
    _two_lines(canvas, rest, headline, why)


def _two_lines(canvas: Canvas, box: Box, headline: str, why: str) -> None:
    above, below = box.cut_top(min(33, box.h * 0.5))
    style = theme.HEADING if canvas.text_width(headline, theme.LABEL) < box.w else theme.SMALL_LABEL
    canvas.text(headline, above, style, align="left", wrap=True, may_shorten=True)
    canvas.text(why, below, align="left", valign="top", wrap=True, may_shorten=True)
