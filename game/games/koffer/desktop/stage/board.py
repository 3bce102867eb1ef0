"""Draws the cards: on the table, in an opened suitcase, and on their way to the box."""

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box, Pose
from game.desktop.graphics.motion import ease_in_out
from game.desktop.graphics.pictures import Art, tinted
from game.desktop.ui import badges, people, widgets
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.sprites import CardLayer
from game.games.koffer.desktop.faces import PictureCard
from game.games.koffer.desktop.stage import signs, surfaces
from game.games.koffer.desktop.stage.arrange import LARGE, NONSENSE, ROW, TABLE, large_box
from game.games.koffer.desktop.stage.frame import Frame
from game.games.koffer.desktop.stage.layout import NUMBER_HEIGHT, cell_of, squares

LIFT = 4


def draw_cards(canvas: Canvas, frame: Frame, cards: CardLayer) -> None:
    moment, layout = frame.moment, frame.layout
    if not moment.box_in_panel:
        canvas.image(signs.BOX, layout.box, shadow=3)
    if moment.row is not None:
        _draw_suitcase(canvas, frame, cards)
    elif moment.crowned or moment.all_aboard:
        _draw_winners(canvas, frame)
    else:
        _draw_table(canvas, frame, cards)
    if moment.nonsense:
        cards.draw_card(canvas, NONSENSE)
    signs.touch(canvas, frame.controls, "held", layout.held)
    if moment.large and not frame.dragging:
        cards.draw_card(canvas, LARGE)
        if moment.right is not None:
            badges.verdict(canvas, signs.corner(large_box(moment, layout), 44), moment.right)
    cards.draw_leaving(canvas)
    _draw_flying_bar(canvas, frame)
    box = layout.full_box if moment.box_in_panel else layout.box
    canvas.image(Art("koffer/box-front"), box)
    if moment.large and frame.dragging:
        size = layout.places(len(moment.view.places))[0].w
        canvas.image(PictureCard(moment.large), Box.around(frame.dragging, size, size), shadow=8)


def _draw_table(canvas: Canvas, frame: Frame, cards: CardLayer) -> None:
    moment, view = frame.moment, frame.moment.view
    cloth = frame.layout.table
    surfaces.cloth(canvas, cloth)
    if frame.waiting and frame.on_cards:
        signs.halo(canvas, cloth)
    boxes = frame.layout.places(len(view.places))
    for place, box in enumerate(boxes):
        if not view.places[place]:
            _draw_free_place(canvas, frame, place, box)
    hinted = view.hint.places if view.hint and not moment.turned else ()
    turned = moment.turned.at if moment.turned else None
    focused = None
    for place, box in enumerate(boxes):
        if view.places[place]:
            if place in hinted or place == turned:
                signs.halo(canvas, box, box.w * 0.09, 5)
            if _draw_lifted(canvas, frame, cards, (TABLE, place), f"place-{place}", box):
                focused = box
            if hinted and place not in hinted:
                signs.fade(canvas, box, 0.7, box.w * 0.09)
    if moment.candidates:
        signs.fade(canvas, cloth.inset(2.5), 0.6, 12)
    if view.barred:
        box = boxes[view.barred.place]
        if view.faces[view.barred.place] or view.barred.place == turned:
            signs.padlock(canvas, signs.corner(box, max(24, box.w * 0.36)))
        else:
            signs.fade(canvas, box, 0.45, box.w * 0.09)
            if thing := moment.barred_in_sight:
                signs.barred_sticker(canvas, box.inset(box.w * 0.12), thing)
            else:
                signs.lone_padlock(canvas, box)
    if focused:
        _draw_focus(canvas, focused, frame.pointing)


def _draw_flying_bar(canvas: Canvas, frame: Frame) -> None:
    """The locked sticker flies from the card just missed to its place in the picker."""
    moment, view = frame.moment, frame.moment.view
    if frame.bar_in_flight and (thing := moment.barred_in_sight):
        home = frame.layout.stickers(len(view.things))[view.things.index(thing)]
        start = Pose.of(large_box(moment, frame.layout))
        x, y = start.towards(Pose.of(home), ease_in_out(frame.progress))[:2]
        signs.barred_sticker(canvas, Box.around((x, y), home.w - 4, home.h - 4), thing)


def _draw_free_place(canvas: Canvas, frame: Frame, place: int, box: Box) -> None:
    feel = signs.touch(canvas, frame.controls, f"place-{place}", cell_of(box))
    radius, inviting = box.w * 0.09, frame.moment.view.drawn is not None
    if feel.focused:
        widgets.focus_ring(canvas, box, radius)
    if inviting:
        aimed_at = frame.dragging is not None and cell_of(box).contains(frame.dragging)
        surfaces.empty_place(canvas, box, theme.SUN.tint if feel.hovered else theme.WHITE)
        if aimed_at:
            signs.halo(canvas, box, radius)
    else:
        canvas.panel(box, theme.WHITE, radius=radius, outline=theme.TEAL.tint, line=2, opacity=0.4)


def _draw_lifted(
    canvas: Canvas, frame: Frame, cards: CardLayer, key: tuple[str, int], control_id: str, box: Box
) -> bool:
    """Draws a card that rises under the pointer, and says whether it has the focus."""
    feel = signs.touch(canvas, frame.controls, control_id, cell_of(box))
    rise = canvas.motion.follow(("lift", key), LIFT * (feel.hovered and not feel.focused), 90)
    with canvas.shifted(0, -rise):
        cards.draw_card(canvas, key)
    return feel.focused


def _draw_focus(canvas: Canvas, box: Box, pointing: bool) -> None:
    """The ring alone is lost among so many white edges, so a hand comes with it."""
    widgets.focus_ring(canvas, box, box.w * 0.09)
    if pointing:
        pose = Pose(box.right - 10, box.bottom - 2, 54, 36, 60)
        canvas.image(badges.pointing_hand(leftwards=True), pose)


def _draw_suitcase(canvas: Canvas, frame: Frame, cards: CardLayer) -> None:
    moment, layout, hue = frame.moment, frame.layout, signs.case_hue(frame.owner)
    if frame.waiting and frame.on_cards:
        canvas.panel(layout.table, theme.SUN.base, outline=None)
        signs.halo(canvas, layout.table)
    for half in (layout.lid, layout.tray):
        surfaces.case(canvas, half, hue)
    surfaces.fittings(canvas, layout.lid, layout.tray)
    _draw_lid(canvas, frame)
    row, recital = moment.row or (), moment.view.recital
    due = len(recital.turned) if recital else None
    for position, box in enumerate(layout.row(len(row))[: moment.count]):
        if position == due and row[position] is None:
            signs.halo(canvas, box, box.w * 0.09, 5)
            if _draw_lifted(canvas, frame, cards, (ROW, position), "recite", box):
                widgets.focus_ring(canvas, box, box.w * 0.09)
            badges.badge(canvas, box.inset(box.w * 0.22), "question", theme.SUN.base, theme.INK)
        else:
            cards.draw_card(canvas, (ROW, position))
        if due is not None and not moment.boxing:
            _draw_number(canvas, box, position + 1)
        right = moment.right if position == due and moment.large else True
        if due is not None and row[position] and right is not None:
            badges.verdict(canvas, signs.corner(box.inset(3), max(22, box.w * 0.3)), right)


def _draw_lid(canvas: Canvas, frame: Frame) -> None:
    """It shows whose suitcase this is, and so who may recite it."""
    layout = frame.layout
    owners = [player for player in frame.seats if frame.owner in (None, player.animal)]
    if frame.owner:
        surfaces.pocket(canvas, layout.pocket, signs.case_hue(frame.owner))
        cells = [layout.open_suitcase]
    else:
        canvas.image(signs.suitcase(None), layout.open_suitcase)
        room = layout.lid.inset(16, 12).cut_right(184 if len(owners) < 5 else 120)[0]
        cells = squares(room, len(owners))
    for player, cell in zip(owners, cells, strict=True):
        people.avatar(canvas, cell, player.animal, bot=bool(player.bot))


def _draw_number(canvas: Canvas, card: Box, number: int) -> None:
    width, height = 30, NUMBER_HEIGHT - 2
    tag = Box(card.centre[0] - width / 2, card.bottom + 1, width, height)
    canvas.panel(tag, theme.WHITE, radius=6, line=1.5)
    canvas.text(str(number), tag.inset(4, 1), theme.FIGURE)


def _draw_winners(canvas: Canvas, frame: Frame) -> None:
    """Those who have missed their train are as happy, and lack only the crowns."""
    area, crowned = frame.layout.table, frame.moment.crowned
    winners = crowned or frame.moment.counted
    canvas.panel(area, theme.SUN.tint, shadow=4)
    canvas.image(tinted("title/burst", theme.SUN), area.inset(14))
    for seat, cell in zip(winners, squares(area.inset(30), len(winners), area.w), strict=True):
        player = frame.seats[seat]
        head = cell.inset(cell.w * 0.15).moved(0, cell.w * 0.04 - 14 * abs(frame.sway(2)))
        people.avatar(canvas, head, player.animal, "happy", bool(player.bot))
        if crowned:
            badges.crown(canvas, head)
