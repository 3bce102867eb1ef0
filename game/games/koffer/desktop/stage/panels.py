"""Draws what stands beside the table: the picker, or whatever the moment needs instead."""

from dataclasses import dataclass

import pygame

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box, Pose
from game.desktop.graphics.pictures import Picture, Size, icon, tinted
from game.desktop.ui import badges, people, widgets
from game.desktop.ui.canvas import Canvas
from game.games.koffer.desktop.faces import BACK, picture_of
from game.games.koffer.desktop.stage import signs, surfaces
from game.games.koffer.desktop.stage.frame import Frame
from game.games.koffer.desktop.stage.moment import Panel
from game.games.koffer.desktop.stage.railway import draw_aboard


def draw_panel(canvas: Canvas, frame: Frame) -> None:
    panel = frame.layout.panel
    if frame.moment.panel is Panel.PICKER:
        surfaces.sheet(canvas, panel)
    else:
        canvas.panel(panel, theme.PAPER_SHADE, shadow=4)
    if frame.waiting and not frame.on_cards:
        signs.halo(canvas, panel)
    {
        Panel.YOUNGEST: _draw_candidates,
        Panel.LOOK: _draw_readiness,
        Panel.BOX: _draw_box,
        Panel.PICKER: _draw_picker,
        Panel.JOKE: _draw_joke,
        Panel.AWAY: _draw_empty_box,
        Panel.TALLY: _draw_tally,
    }[frame.moment.panel](canvas, frame)


def draw_button(
    canvas: Canvas, frame: Frame, control_id: str, box: Box, sign: Picture, hue: theme.Hue
) -> None:
    """A button whose picture is as large as it goes, if its control is on offer."""
    if control := frame.controls.get(control_id):
        quiet = hue != widgets.MAIN
        style = theme.SMALL_LABEL if quiet else theme.LABEL
        face = widgets.tile(canvas, control._replace(box=box), hue).inset(10, 2)
        side = min(face.h, 40 if sign == signs.BULB else 28 if quiet else 56)
        wanted = 8 + canvas.text_width(control.label, style)
        left, words = face.inset(max(0, (face.w - side - wanted) / 2), 0).cut_left(side, 8)
        canvas.image(sign, Box.around(left.centre, side, side))
        canvas.text(control.label, words, style, wrap=True)


def _draw_picker(canvas: Canvas, frame: Frame) -> None:
    moment, view = frame.moment, frame.moment.view
    cells = dict(zip(view.things, frame.layout.stickers(len(view.things)), strict=True))
    barred = None if frame.bar_in_flight else moment.barred_in_sight
    focused, choice = None, view.recital.choice if view.recital else ()
    faded, nameable = view.faded, view.nameable
    for thing, cell in cells.items():
        feel = signs.touch(canvas, frame.controls, f"thing-{thing}", cell)
        grown = canvas.motion.follow(("sticker", thing), 2 * feel.hovered, 90)
        disc = cell.inset(2 - round(grown))
        if thing == barred:
            signs.barred_sticker(canvas, disc, thing)
        elif thing in faded or (view.recital and thing not in nameable):
            signs.ghost_sticker(canvas, disc, thing, thing in faded)
        elif thing == moment.named:
            canvas.panel(cell.inset(-1), theme.SUN.base, radius=cell.w)
            signs.sticker(canvas, cell.inset(5), thing, theme.SUN.tint)
        else:
            signs.sticker(canvas, disc, thing, theme.SUN.tint if feel.hovered else theme.SKY.tint)
            if thing in choice:
                signs.halo(canvas, disc.inset(3), disc.w / 2, 5)
        focused = cell if feel.focused else focused
    if focused:
        widgets.focus_ring(canvas, focused.inset(2), focused.w / 2)


def _animal_button(canvas: Canvas, frame: Frame, control_id: str, cell: Box, seat: int) -> Box:
    """A player's face to press, or just to look at if the control is not on offer."""
    player, moment = frame.seats[seat], frame.moment
    ready = seat == moment.seat or (moment.panel is Panel.LOOK and seat not in moment.view.looking)
    if control := frame.controls.get(control_id):
        face = widgets.tile(canvas, control._replace(box=cell))
    else:
        hue = widgets.CHOSEN if ready else widgets.PLAIN
        canvas.panel(cell, hue.base, radius=theme.BUTTON_RADIUS, lip=hue.shade)
        face = cell._replace(h=cell.h - 4)
    face = face.inset(4, 3)
    long = canvas.text_width(player.name, theme.SMALL_LABEL) > face.w
    name, head = face.cut_bottom(32 if long else 20)
    people.avatar(canvas, head, player.animal, "happy" if ready else "calm", bool(player.bot))
    canvas.text(player.name, name, theme.SMALL_LABEL, wrap=True, may_shorten=True)
    side = min(head.w, head.h)
    return Box.around(head.centre, side, side)


def _tiles(area: Box, count: int) -> list[Box]:
    """Two abreast, which leaves each room for a long name."""
    columns, rows = min(count, 2), (count + 1) // 2
    block = Box.around(area.centre, area.w, min(area.h, 180 * rows))
    cells = block.grid(columns, rows)[:count]
    if count % columns:
        cells[-1] = cells[-1].moved(cells[-1].w / 2, 0)
    return cells


def _draw_candidates(canvas: Canvas, frame: Frame) -> None:
    candidates = frame.moment.candidates
    cells = _tiles(frame.layout.panel.inset(8), len(candidates))
    for seat, cell in zip(candidates, cells, strict=True):
        head = _animal_button(canvas, frame, f"first-{seat}", cell.inset(6), seat)
        if seat == frame.moment.seat:
            badges.verdict(canvas, signs.corner(head.inset(8), 52), True)


def _draw_readiness(canvas: Canvas, frame: Frame) -> None:
    view = frame.moment.view
    if not view.places:
        return
    button, above = frame.layout.panel.inset(12).cut_bottom(64 if len(frame.seats) > 4 else 84, 6)
    for seat, cell in enumerate(_tiles(above, len(frame.seats))):
        _animal_button(canvas, frame, f"ready-{seat}", cell.inset(4), seat)
        if seat in view.looking:
            badges.badge(canvas, signs.corner(cell.inset(14), 26), "eye", theme.WHITE, theme.INK)
        else:
            badges.verdict(canvas, signs.corner(cell.inset(14), 28), True)
    draw_button(canvas, frame, "all-ready", button, icon("check"), widgets.MAIN)


def _draw_empty_box(canvas: Canvas, frame: Frame) -> None:
    box = frame.layout.full_box
    canvas.image(signs.BOX, box, shadow=4)
    if frame.moment.boxing:
        signs.arrow(canvas, Box.around((box.centre[0], box.y + 18), 64, 52), 90)


def _draw_box(canvas: Canvas, frame: Frame) -> None:
    box, view = frame.layout.full_box, frame.moment.view
    _draw_empty_box(canvas, frame)
    showing = min(view.box, 5)
    for index in range(showing):
        top = index == showing - 1 and not view.drawn
        # Upright and stepped down to the sides, so that no corner peeps over the card in front.
        across = 0 if index == showing - 1 else (-30, 30, -15, 15)[index]
        height = (8 if view.drawn else 26) + top * 26 - abs(across) / 3
        pose = Pose(box.centre[0] + across, box.centre[1] - height, 96, 96)
        canvas.image(BACK, pose)


@dataclass(frozen=True)
class _Standing:
    """A card's picture, moved down until it touches the bottom of its box."""

    card: str

    def paint(self, size: Size) -> pygame.Surface:
        picture = picture_of(self.card).paint(size)
        surface = pygame.Surface(picture.size, pygame.SRCALPHA)
        surface.blit(picture, (0, picture.height - picture.get_bounding_rect().bottom))
        return surface


def _draw_joke(canvas: Canvas, frame: Frame) -> None:
    """The nonsense, at its true size, bounces on a suitcase far too small for it."""
    moment, panel = frame.moment, frame.layout.panel
    if moment.large is None:
        return
    x, hue = panel.centre[0], signs.case_hue(frame.owner)
    case = Box.around((x, panel.bottom - 48), 228, 76)
    canvas.image(tinted("koffer/suitcase-squashed", hue), case, shadow=3)
    # It is painted at this size and never turned, so that it stays sharp.
    side = panel.w - 24
    giant = Box(x - side / 2, case.y + 34 - side - 30 * abs(frame.sway(2)), side, side)
    canvas.image(_Standing(moment.large), giant)
    badges.verdict(canvas, Box.around((case.right - 44, case.y + 46), 40, 40), False)


def _draw_tally(canvas: Canvas, frame: Frame) -> None:
    moment = frame.moment
    if moment.view.train:
        draw_aboard(canvas, frame.layout.panel.inset(14), frame.seats)
        return
    rows = frame.layout.panel.inset(12).rows(len(frame.seats), 60 / len(frame.seats), most=80)
    for seat, (player, row) in enumerate(zip(frame.seats, rows, strict=True)):
        done = seat in moment.counted
        lit = seat == moment.seat or seat in moment.crowned
        canvas.panel(row, theme.SUN.tint if lit else theme.PAPER, radius=row.h / 2)
        head, rest = row.cut_left(row.h, 8)
        people.avatar(canvas, head, player.animal, "happy" if done else "calm", bool(player.bot))
        number, strip = rest.cut_right(52, 2)
        if done or lit:
            count = moment.view.suitcase_sizes[seat] if done else moment.count or 0
            strip = Box.around(strip.centre, strip.w, min(30, row.h - 16))
            most = max(moment.view.suitcase_sizes)
            signs.little_cards(canvas, strip, count, most)
            canvas.text(str(count), number.inset(4), theme.HEADING)
        else:
            canvas.image(signs.suitcase(player.animal), strip.cut_left(56)[0].inset(0, 6))
