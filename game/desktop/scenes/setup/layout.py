"""The parts of set-up that are the same in every game."""

from collections.abc import Callable, Iterable
from functools import partial

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.graphics.pictures import icon
from game.desktop.scenes.evening.corner import TROPHY
from game.desktop.scenes.evening.cup_page import game_due
from game.desktop.scenes.lesson.offer import offer_lesson
from game.desktop.scenes.players.company import Company
from game.desktop.scenes.scene import Context
from game.desktop.scenes.setup.tiles import Tile, draw_heading, draw_tile
from game.desktop.ui import widgets
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.controls import Control
from game.games.entry import GameEntry
from game.storage.evening.cup import Cup
from game.storage.family.line_up import Chair
from game.text import _
from game.text.animals import BOT_NAMES

Press = Callable[[], object]


def draw_corners(canvas: Canvas, context: Context, entry: GameEntry) -> None:
    offer_lesson(canvas, context, entry, Box(660, 7, 224, 58))
    read = partial(context.go.book, entry)
    widgets.icon_button(canvas, "book", Box(892, 12, 52, 48), "book", _("Rule book"), read)
    hue = widgets.CHOSEN if context.phones.hub else widgets.PLAIN
    label, use = _("Use phones"), context.go.use_phones
    widgets.button(canvas, "phones", Box(76, 12, 176, 48), label, use, icon="phone", hue=hue)


def draw_cup(canvas: Canvas, cup: Cup) -> None:
    """Says that the match will count for the Cup."""
    box = Box(258, 12, 66, 48)
    canvas.panel(box, theme.SUN.tint)
    trophy, words = box.inset(4, 6).cut_left(26)
    canvas.image(TROPHY, Box.around(trophy.centre, 30, 30))
    canvas.text(f"{len(cup.played) + 1}/{len(cup.games)}", words, theme.SMALL_LABEL)
    widgets.readable(canvas, "cup", box, game_due(cup))


def draw_players(
    canvas: Canvas, box: Box, company: Company, chairs: list[Chair], note: Callable[[int], str]
) -> None:
    """One wide button, which leads to Who is playing?"""
    lines = [
        (company.name(chair), _(BOT_NAMES[chair.bot]) if chair.bot else company.phone(chair))
        for chair in chairs
    ]
    lines = [(name, below or note(seat)) for seat, (name, below) in enumerate(lines)]
    question, misfit = _("Who is playing?"), company.misfit
    said = misfit or ". ".join(", ".join(filter(None, line)) for line in lines)
    control = Control("who", box, f"{question} {said}", company.open)
    face = widgets.tile(canvas, control, widgets.DANGER if misfit else widgets.PLAIN).inset(12, 6)
    crowded = len(chairs) > 5 and not misfit
    sign, row = face.cut_right(26 if crowded else 150, 6)
    pencil, words = sign.cut_right(22, 6)
    canvas.image(icon("pencil"), pencil)
    if not crowded:
        canvas.text(question, words, theme.SMALL_LABEL, align="right", wrap=True)
    if misfit:
        for chair in company.chairs:
            cell, row = row.cut_left(32)
            company.draw_face(canvas, Box.around(cell.centre, 40, 40), chair)
        canvas.text(misfit, row.inset(14, 0), align="left", wrap=True)
        return
    style = theme.SMALL_LABEL if len(chairs) > 4 else theme.LABEL
    side = min(row.h, row.w / len(chairs) * 0.36)
    widths = [
        max(40, min(150, canvas.text_width(name, style)), canvas.text_width(below, theme.CAPTION))
        for name, below in lines
    ]
    spare = row.w - sum(widths) - (side + 8) * len(chairs)
    for chair, (name, below), width in zip(chairs, lines, widths, strict=True):
        # What is lacking is taken mostly from the long names, and what is left over is shared.
        width += spare * width / sum(widths) if spare < 0 else min(24, spare / len(chairs))
        picture, row = row.cut_left(side, 4)
        words, row = row.cut_left(width, 4)
        company.draw_face(canvas, picture, chair)
        if below:
            under, words = words.cut_bottom(words.h / 2)
            canvas.text(
                below,
                under,
                theme.CAPTION,
                theme.SOFT_INK,
                align="left",
                valign="top",
                may_shorten=True,
            )
        canvas.text(name, words, style, align="left", wrap=not below, may_shorten=True)


def draw_tiles(
    canvas: Canvas, area: Box, tiles: Iterable[Tile], choose: Callable[[str], object]
) -> None:
    """The one for the youngest comes first."""
    ordered = sorted(tiles, key=lambda tile: tile.preset.youngest)
    for tile, cell in zip(ordered, area.columns(len(ordered), 14, most=380), strict=True):
        draw_tile(canvas, cell, tile, partial(choose, tile.name))


def draw_buttons(
    canvas: Canvas, bar: Box, more: Press | None, alone: Press | None, reset: Press | None
) -> None:
    row = bar.inset(0, 3)
    for name, width, label, sign, press in (
        ("more", 160, _("More"), "settings", more),
        ("alone", 246, _("Play alone"), "robot", alone),
        ("reset", 246, _("Undo changes"), "undo", reset),
    ):
        if press:
            box, row = row.cut_left(width, 10)
            widgets.button(canvas, name, box, label, press, icon=sign)


def draw_more(canvas: Canvas, area: Box, tile: Tile, reset: Press | None) -> Box:
    """Shows which preset is being changed, and gives the room for the game's form."""
    top, form = area.cut_top(114, 10)
    canvas.panel(top, shadow=4)
    button, heading = top.inset(10).cut_right(230, 10)
    draw_heading(canvas, heading, tile)
    if reset:
        where = Box.around(button.centre, 216, 54)
        widgets.button(canvas, "reset", where, _("Undo changes"), reset, icon="undo")
    canvas.panel(form, shadow=4)
    return form.inset(20, 12)


def draw_start(canvas: Canvas, box: Box, start: Press) -> None:
    widgets.button(
        canvas,
        "start",
        box,
        _("Start"),
        start,
        icon="play",
        hue=widgets.MAIN,
        style=theme.TITLE,
        default=True,
    )
