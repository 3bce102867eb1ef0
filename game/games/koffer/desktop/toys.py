"""What answers a tap at the table without making a move."""

from collections.abc import Callable, Iterator
from functools import partial
from math import pi, sin
from typing import NamedTuple

from game.desktop.graphics.geometry import STAGE, Box, Pose
from game.desktop.graphics.pictures import Art
from game.desktop.scenes.scene import Scene
from game.desktop.ui import people, widgets
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.controls import Control
from game.games.koffer.desktop import antics
from game.games.koffer.desktop.faces import PictureCard
from game.games.koffer.desktop.holiday.uses import art
from game.games.koffer.desktop.stage import signs
from game.games.koffer.desktop.stage.layout import Layout, cell_of, squares
from game.games.koffer.desktop.stage.moment import Panel
from game.games.koffer.desktop.stage.stage import Stage
from game.games.koffer.desktop.taps import Taps, draw_moved
from game.games.koffer.things import thing_name
from game.host.seats import Seat
from game.text import _

ANSWER_MS = 1600
ENLARGED = 200


class Toy(NamedTuple):
    id: str
    box: Box
    label: str
    sound: str
    answer: Callable[[Canvas, float], None]
    """Draws over the thing itself, given how far it has popped up, from 0 to 1."""
    card: str | None = None


class Toys:
    """Drawn after the stage, and only where that has put no control: the game's asking wins."""

    def __init__(self, scene: Scene, stage: Stage, layout: Layout) -> None:
        self._scene, self._stage, self._layout = scene, stage, layout
        self._taps = Taps(scene.motion, ANSWER_MS)
        self._latest: str | None = None

    def update(self) -> None:
        self._scene.stale |= self._taps.expire()

    def draw(self, canvas: Canvas) -> None:
        asked = [control.box.inset(1) for control in canvas.controls]
        toys = [toy for toy in self._toys() if not any(map(toy.box.overlaps, asked))]
        for toy in toys:
            # Only the cards are stops for the keys, so that Enter still hurries things along.
            stop = toy.card is not None and not self._stage.acting and bool(asked)
            press = partial(self._tap, toy)
            control = Control(
                f"toy-{toy.id}", toy.box, toy.label, press, sound=toy.sound, focusable=stop
            )
            if canvas.control(control).focused:
                widgets.focus_ring(canvas, toy.box.inset(4))
            if toy.card and control.id in self._scene.cursor.pointed:
                canvas.expect(_rehearse_enlarged, toy.card)
        for toy in toys:
            progress = self._taps.progress(toy.id)
            if progress is not None and toy.id == self._latest:
                toy.answer(canvas, 1 if canvas.motion.reduced() else antics.held(progress))

    def _tap(self, toy: Toy) -> None:
        self._latest = toy.id
        self._taps.start(toy.id)
        if toy.card:
            self._stage.voice.say(f"card-{toy.card}")

    def _toys(self) -> Iterator[Toy]:
        moment, layout, seats = self._stage.moment, self._layout, self._stage.seats
        train, owner = moment.view.train, moment.owner(seats)
        if train:
            engine = layout.engine(train.away / train.limit)
            label = _("The train. Stops to go: {away}.").format(away=train.away)
            yield Toy("toot", engine, label, "whistle", partial(_toot, engine))
        plates = layout.passengers if train else layout.seats
        for seat, (player, plate) in enumerate(zip(seats, plates, strict=True)):
            head = plate if train else Box(plate.x + 4, plate.centre[1] - 26, 52, 52)
            yield Toy(f"tickle-{seat}", plate, player.name, "giggle", partial(_laugh, head, player))
        if moment.seat is not None:
            player = seats[moment.seat]
            laugh = partial(_laugh, layout.animal, player)
            yield Toy("tickle", layout.animal.inset(6), player.name, "giggle", laugh)
            label = _("{name}’s suitcase").format(name=player.name) if owner else _("Our suitcase")
            bubble = partial(_bubble_over, layout.suitcase, owner)
            yield Toy("rattle", layout.suitcase.inset(6), label, "bubbles", bubble)
        elif not moment.crowned:
            area = Box(layout.bubble.x, layout.animal.y, layout.bubble.w, layout.animal.h)
            for seat, cell in enumerate(squares(area, len(seats))):
                laugh = partial(_laugh, cell.inset(2), seats[seat])
                yield Toy(f"tickle-all-{seat}", cell, seats[seat].name, "giggle", laugh)
        box = layout.full_box if moment.box_in_panel else layout.box
        yield Toy("knock", box, _("The box"), "nonsense", partial(_jack_in_the_box, box))
        if moment.panel is Panel.LOOK:
            faces = moment.view.faces
            for place, (card, cell) in enumerate(
                zip(faces, layout.places(len(faces)), strict=True)
            ):
                if card:
                    show = partial(_enlarge, cell, layout.table, card)
                    yield Toy(f"peer-{place}", cell_of(cell), thing_name(card), "flip", show, card)


def _laugh(head: Box, player: Seat, canvas: Canvas, up: float) -> None:
    people.avatar(canvas, head, player.animal, "happy", bool(player.bot))
    face = Art(f"avatars/{player.animal}-happy")
    move = antics.Move(angle=14 * sin(3 * pi * up), zoom=0.7 + 0.3 * up)
    draw_moved(canvas, face, head.inset(-head.w * 0.12), move)


def _bubble_over(box: Box, owner: str | None, canvas: Canvas, up: float) -> None:
    opened = signs.suitcase(owner, opened=True)
    draw_moved(
        canvas, opened, box.inset(-box.w * 0.11), antics.Move(zoom=0.92 + 0.08 * up), shadow=3
    )
    for across, height, side in ((-0.25, 0.7, 0.3), (0.05, 1, 0.42), (0.3, 0.55, 0.24)):
        centre = box.centre[0] + across * box.w, box.centre[1] - height * up * box.h
        canvas.image(art("bubble"), Box.around(centre, side * box.w, side * box.w), alpha=up)


def _toot(engine: Box, canvas: Canvas, up: float) -> None:
    for back, side in ((0.3, 0.4), (0.75, 0.55)):
        centre = engine.x + engine.w * (0.25 + back * up), engine.y + 8
        canvas.image(art("cloud"), Box.around(centre, side * engine.w, side * engine.w), alpha=up)


def _jack_in_the_box(box: Box, canvas: Canvas, up: float) -> None:
    gull = Box.around(box.centre, box.w * 0.66, box.w * 0.66)
    canvas.image(art("gull"), gull.moved(0, box.h * (0.1 - 0.6 * up)), alpha=4 * up)
    canvas.image(Art("koffer/box-front"), box)


def _enlarge(cell: Box, table: Box, card: str, canvas: Canvas, up: float) -> None:
    """It grows where it lies, since its place is what has to be learnt."""
    room = table.inset(ENLARGED / 2 + 6)
    x, y = cell.centre
    goal = Pose(
        min(max(x, room.x), room.right), min(max(y, room.y), room.bottom), ENLARGED, ENLARGED
    )
    now = Pose.of(cell).towards(goal, up)
    pose = goal._replace(x=now.x, y=now.y)
    canvas.image(PictureCard(card), pose, shadow=5, zoom=now.w / ENLARGED, fleeting=up < 1)


def _rehearse_enlarged(canvas: Canvas, card: str) -> None:
    _enlarge(STAGE, STAGE, card, canvas, up=1)
