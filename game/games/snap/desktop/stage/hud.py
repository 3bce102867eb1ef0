"""What stands round the pile: the seats, the verdict, the clock and the combinations in force."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import STAGE, Box
from game.desktop.graphics.motion import overshoot
from game.desktop.graphics.pictures import icon
from game.desktop.ui import people, widgets
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.sprites import SHADOW
from game.desktop.ui.still import still
from game.games.snap import verdicts, words
from game.games.snap.desktop import figures
from game.games.snap.desktop.stage.pile import BACK
from game.games.snap.stats import Verdict
from game.host.seats import Seat
from game.text import _, ngettext
from game.text.animals import BOT_NAMES
from rules.deck import Deck
from rules.snap import MatchEnded, Options, Reshuffled, Snapped

CARDS_A_LAYER = 12
LAST_SECONDS = 10
IN_THE_STRIP = 9
TILE, NARROWEST = 28, 2.7
"""The width of a card in the strip, and the room that a name needs, in cards."""
LONE_TILE, LONE_NAME = 34, 130


class SeatLook(NamedTuple):
    player: Seat
    note: str
    mood: people.Mood
    due: bool
    out: bool
    handicap: int


@still
def draw_seat(canvas: Canvas, box: Box, look: SeatLook) -> None:
    player, note = look.player, look.note
    if look.out:
        note = note or _("Out for now")
    elif look.handicap:
        note = note or words.waits(look.handicap)
    elif player.bot:
        note = note or _(BOT_NAMES[player.bot])
    people.plate(canvas, box, player, note, mood=look.mood, due=look.due, resting=look.out)


def draw_stack(canvas: Canvas, box: Box, seat: int, held: int, due: bool, out: bool) -> None:
    pointed_at = due and canvas.hovers(f"stack-{seat}")
    lift = canvas.motion.follow(("lift", seat), 5 * pointed_at)
    _draw_layers(canvas, box, ceil(held / CARDS_A_LAYER), lift, out)


@still
def _draw_layers(canvas: Canvas, box: Box, layers: int, lift: float, out: bool) -> None:
    radius = box.w * 0.09
    if not layers:
        canvas.panel(box, theme.INK, radius=radius, outline=theme.WOOD.tint, line=2, opacity=0.25)
        if out:
            canvas.image(icon("no-entry", theme.PAPER), box.inset(box.w * 0.22).moved(0, -8))
    for layer in range(layers):
        rise = 2 * layer + lift * (layer == layers - 1)
        canvas.image(BACK, box.moved(0, -rise), shadow=0 if layer else SHADOW)


def draw_count(canvas: Canvas, box: Box, seat: int, held: int) -> None:
    _draw_badge(canvas, box, round(canvas.motion.follow(("held", seat), held, 450)))


@still
def _draw_badge(canvas: Canvas, box: Box, counted: int) -> None:
    badge = Box.around((box.centre[0], box.bottom - 12), 38, 27)
    canvas.panel(badge, radius=13.5, line=2)
    canvas.text(str(counted), badge.inset(3, 1), theme.LABEL)


def draw_verdict(
    canvas: Canvas, box: Box, verdict: Verdict, seats: Sequence[Seat], deck: Deck, entrance: float
) -> None:
    event = verdict.event
    headline, why = verdicts.verdict_words(verdict, seats)
    if isinstance(event, Reshuffled):
        _banner(canvas, box, theme.PAPER, "cards", headline, why)
        return
    won = isinstance(event, Snapped)
    with canvas.shifted(0, 10 * (1 - overshoot(entrance))):
        rest = draw_verdict_face(canvas, box, seats[event.seat], won)
        cards = event.found[0].cards if isinstance(event, Snapped) else event.miss.cards
        picture, rest = rest.cut_right(TILE * len(cards) + 16, 8)
        tiles = Box.around(picture.centre, picture.w - 16, 46)
        figures.tile_row(canvas, tiles, cards, deck)
        sign = Box(box.right - 26, box.y - 6, 24, 24)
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


def ending_words(event: MatchEnded, seats: Sequence[Seat]) -> tuple[str, str]:
    if event.on_time:
        return _("Time is up!"), _("The biggest hand wins. The pile counts for nobody.")
    name = seats[event.winners[0]].name
    return _("{name} has every card!").format(name=name), _("That wins the match.")


def draw_ending(canvas: Canvas, box: Box, event: MatchEnded, seats: Sequence[Seat]) -> None:
    sign = "clock" if event.on_time else "trophy"
    _banner(canvas, box, theme.SUN.tint, sign, *ending_words(event, seats))


def seconds_left(options: Options, now: int) -> int | None:
    return None if options.limit_ms is None else max(0, ceil((options.limit_ms - now) / 1000))


@still
def draw_clock(canvas: Canvas, box: Box, seconds: int) -> None:
    fill = theme.TOMATO.tint if seconds <= LAST_SECONDS else theme.PAPER
    hours = ceil(seconds / 3600)
    text = _("{hours} h").format(hours=hours) if hours > 1 else words.minutes(seconds)
    figures.chip(canvas, box, "clock", text, fill)


def draw_countdown(canvas: Canvas, place: Box, number: int) -> None:
    disc = Box.around(place.centre, 104, 104)
    canvas.panel(disc, theme.SUN.base, radius=52, shadow=4)
    canvas.text(str(number), disc.inset(8), theme.BANNER)


def strip_box(room: Box, options: Options) -> Box:
    """Over the middle of the table, as far as `room` allows."""
    shares = _shares(options)
    wanted = 16 + (TILE + 8) * sum(shares) + (LONE_NAME if len(shares) == 1 else 0)
    width = min(room.w, wanted)
    left = min(max(room.x, STAGE.centre[0] - width / 2), room.right - width)
    return room._replace(x=left, w=width)


def strip_cells(box: Box, options: Options) -> list[Box]:
    """A longer combination gets a wider cell."""
    shares, rest, cells = _shares(options), box.inset(6, 0), []
    unit = rest.w / sum(shares)
    for share in shares:
        cell, rest = rest.cut_left(unit * share)
        cells.append(cell)
    return cells


@still
def draw_strip(canvas: Canvas, box: Box, options: Options) -> None:
    """As many of the combinations in force as fit, and how many more there are."""
    combinations = options.in_force
    if len(combinations) == 1:
        _draw_lone(canvas, box.inset(12, 6), combinations[0], options)
        return
    cells = strip_cells(box, options)
    if len(combinations) > len(cells):
        more = len(combinations) - len(cells) + 1
        text = ngettext("{count} more", "{count} more", more).format(count=more)
        canvas.text(text, cells.pop().inset(4, 8), theme.LABEL, wrap=True)
    for combination, cell in zip(combinations, cells, strict=False):
        name, picture = cell.inset(1, 5).cut_bottom(16)
        figures.sample(canvas, picture.inset(5, 0), combination, options.deck)
        canvas.text(words.name_of(combination), name, theme.CAPTION, may_shorten=True)


def _draw_lone(canvas: Canvas, box: Box, combination: words.Combination, options: Options) -> None:
    name, cards = words.name_of(combination), LONE_TILE * options.sizes[0]
    width = min(box.w, cards + 12 + canvas.text_width(name, theme.HEADING))
    picture, beside = Box.around(box.centre, width, box.h).cut_left(cards, 10)
    figures.sample(canvas, picture, combination, options.deck)
    canvas.text(name, beside, theme.HEADING, wrap=True, may_shorten=True)


def _shares(options: Options) -> list[float]:
    return [max(NARROWEST, size) for size in options.sizes[:IN_THE_STRIP]]


@still
def draw_hint(canvas: Canvas, box: Box, text: str) -> None:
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
