"""The animals arrive, unpack and play, until somebody asks for the results."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from math import pi, sin

from game.desktop.audio import caption
from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box, Point, Pose
from game.desktop.graphics.motion import Tween, ease_out, overshoot
from game.desktop.scenes.scene import Context, Scene
from game.desktop.ui import people, widgets
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.controls import Control, Feel
from game.games.koffer.desktop import antics
from game.games.koffer.desktop.antics import Move
from game.games.koffer.desktop.holiday.figure import Act, draw_figure
from game.games.koffer.desktop.holiday.party import NAME_HEIGHT, Guest, guests
from game.games.koffer.desktop.holiday.scenery import SIGHTS, WONDERS, Seaside, Sight
from game.games.koffer.desktop.holiday.uses import USES, art, toy_name, toy_picture
from game.games.koffer.desktop.stage import signs
from game.games.koffer.desktop.taps import Taps, draw_moved
from game.host.gathering import Gathering, ToyBox
from game.host.seats import Seat
from game.text import _

WALK_MS, UNPACK_MS, ACT_MS, SHOW_STEP_MS = 2200, 700, 1900, 650
TOY_MARGIN = 0.08
CAPTION = Box(210, 10, 540, 40)
ONWARD = Box(868, 10, 82, 56)


class Holiday(Scene):
    is_result = True
    toast_box = CAPTION

    def __init__(
        self,
        context: Context,
        seats: Sequence[Seat],
        packed: Sequence[Sequence[str]],
        gathering: Gathering,
        leave: Callable[[], object],
        rehearse_next: Callable[[Canvas], object],
    ) -> None:
        super().__init__(context)
        self.party = guests(seats, packed)
        self.wonders: dict[str, Tween] = {}
        self.words = caption("holiday")
        toys = ToyBox([guest.on_a_phone for guest in self.party], self._tap_from_afar)
        self._gathering, self._leave = gathering._replace(toys=toys), leave
        self._rehearse_next = rehearse_next
        self._taps = Taps(self.motion, ACT_MS)
        self._toys: dict[int, str | None] = {}
        """What each animal's latest act is about."""
        self._offered: tuple[int, str] | None = None
        """The toy that was pressed last, after its owner."""
        self._carried: tuple[str, Box] | None = None
        self._walk = self.motion.start(WALK_MS)
        self._unpacking: Tween | None = None
        self.cues.add(partial(context.audio.say, "holiday"), WALK_MS)
        self.cues.add(self._unpack, UNPACK_MS)
        for seat in range(len(seats)):
            self.cues.add(partial(self._show_off, seat), SHOW_STEP_MS)

    def spoken_title(self) -> str:
        return caption("holiday")

    def gathering(self) -> Gathering:
        return self._gathering

    def back(self) -> None:
        self._leave()

    def on_behind(self) -> None:
        self.context.audio.hush()

    def update(self) -> None:
        self.stale |= self._taps.expire()

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(Seaside())
        for name, growth in self.wonders.items():
            self._draw_sight(canvas, name, WONDERS[name], growth.progress)
        for name, sight in SIGHTS.items():
            if not any(guest.box.overlaps(sight.box) for guest in self.party):
                self._draw_sight(canvas, name, sight)
        for seat, guest in enumerate(self.party):
            self._draw_guest(canvas, seat, guest)
        self._carried = None
        for seat, guest in enumerate(self.party):
            self._draw_towel(canvas, seat, guest)
        self._draw_carried(canvas)
        if not self.context.toast.text:
            widgets.ribbon(canvas, CAPTION, self.words, theme.LEAD, theme.PAPER, theme.INK)
        # While they arrive, Enter only hurries them, and so cannot lose a child the reward.
        widgets.icon_button(
            canvas,
            "onward",
            ONWARD,
            "next",
            _("To the results"),
            self.back,
            hue=widgets.MAIN,
            default=True,
            focusable=self._unpacking is not None,
        )
        canvas.expect(self._rehearse_play)
        if self._unpacking:
            canvas.expect(self._rehearse_next)

    def _rehearse_play(self, canvas: Canvas) -> None:
        for guest in self.party:
            draw_figure(canvas, guest, None, calm=True)
            canvas.image(signs.suitcase(guest.player.animal, opened=True), _case(guest))
            for toy, cell in zip(guest.toys, guest.cells, strict=True):
                canvas.image(toy_picture(toy), cell.inset(cell.w * TOY_MARGIN))
                use, using = USES[toy], replace(guest, using={USES[toy].slot: toy})
                draw_figure(canvas, using, Act(use.antic, use.puff, toy, 0), calm=True)

    def _draw_sight(self, canvas: Canvas, name: str, sight: Sight, grown: float = 1) -> None:
        poke = partial(self._poke, name, sight)
        self._touch(canvas, Control(name, sight.box, _(sight.label), poke))
        move = self._taps.move(name, sight.antic) if grown == 1 else Move(zoom=overshoot(grown))
        draw_moved(canvas, art(name), sight.box, move)

    def _draw_guest(self, canvas: Canvas, seat: int, guest: Guest) -> None:
        if self._unpacking is None:
            walked = self._walk.progress
            behind = (1 - ease_out(walked)) * (self.party[-1].box.right + 80)
            hop = 14 * abs(sin(pi * (7 * walked + seat / 3))) if walked < 1 else 0
            with canvas.shifted(-behind, -hop):
                draw_figure(canvas, guest, Act(antics.rest, None, None, 0), calm=True)
                canvas.image(signs.suitcase(guest.player.animal), _case(guest))
            return
        greet = partial(self._greet, seat)
        self._touch(canvas, Control(f"animal-{seat}", guest.box, guest.player.name, greet))
        act = None
        if (progress := self._taps.progress(seat)) is not None:
            use = USES[toy] if (toy := self._toys[seat]) else None
            act = Act(use.antic, use.puff, toy, progress) if use else _giggle(progress)
        draw_figure(canvas, guest, act, self.motion.reduced())
        opened = signs.suitcase(guest.player.animal, opened=True)
        canvas.image(opened, _case(guest), alpha=3 * (1 - self._unpacking.progress))

    def _draw_towel(self, canvas: Canvas, seat: int, guest: Guest) -> None:
        hue, towel, name = people.hue_of(guest.player.animal), guest.towel, guest.player.name
        canvas.panel(towel, hue.tint, radius=10, shadow=3)
        canvas.panel(towel.inset(6), None, radius=6, outline=hue.base, line=3)
        width = min(towel.w - 12, canvas.text_width(name, theme.SMALL_LABEL) + 24)
        height = NAME_HEIGHT * canvas.look.text_scale + 2
        tag = Box(towel.centre[0] - width / 2, towel.y + 14 - height, width, height)
        canvas.panel(tag, radius=tag.h / 2, line=2)
        canvas.text(name, tag.inset(8, 0), theme.SMALL_LABEL, may_shorten=True)
        if self._unpacking is None:
            return
        flown = ease_out(self._unpacking.progress)
        for toy, cell in zip(guest.toys, guest.cells, strict=True):
            label = _("{name}: {thing}").format(name=name, thing=toy_name(toy))
            pick, drop = partial(self._pick, seat, toy), partial(self._drop, seat, toy)
            feel = self._touch(canvas, Control(f"toy-{seat}-{toy}", cell, label, pick, drop=drop))
            if feel.dragged_by:
                self._carried = toy, cell.moved(*feel.dragged_by)
                continue
            if flown == 1 and toy in guest.using.values():
                canvas.panel(cell.inset(1), theme.WHITE, radius=cell.w / 2, outline=None)
            home = Pose.of(cell.inset(cell.w * TOY_MARGIN))
            x, y = Pose.of(_case(guest)).towards(home, flown)[:2]
            canvas.image(toy_picture(toy), home._replace(x=x, y=y - 60 * sin(pi * flown)))

    def _draw_carried(self, canvas: Canvas) -> None:
        if self._carried:
            toy, box = self._carried
            canvas.image(toy_picture(toy), box, shadow=4)

    def _touch(self, canvas: Canvas, control: Control) -> Feel:
        feel = canvas.control(control._replace(sound=None, focusable=self._unpacking is not None))
        if feel.focused:
            widgets.focus_ring(canvas, control.box.inset(3))
        return feel

    def _pick(self, seat: int, toy: str) -> None:
        self._offered = seat, toy
        self._use(seat, toy)

    def _greet(self, seat: int) -> None:
        """A friend borrows the toy that was pressed last. Otherwise it is a tickle."""
        offered, self._offered = self._offered, None
        self._use(seat, offered[1] if offered and offered[0] != seat else None)

    def _drop(self, owner: int, toy: str, point: Point) -> None:
        """It goes to whoever is nearest, as a small hand does not aim well."""
        self._offered = None
        near = (seat for seat, guest in enumerate(self.party) if guest.stretch.contains(point))
        self._use(next(near, owner), toy)

    def _unpack(self) -> None:
        self._unpacking = self.motion.start(UNPACK_MS)
        self.context.audio.play("suitcase")

    def _show_off(self, seat: int) -> None:
        """The animal puts on all that it can, and plays with the last thing that it packed."""
        guest = self.party[seat]
        if self._toys.get(seat):
            return
        things = guest.toys[:-1] or guest.toys
        for toy in things:
            guest.take(toy)
        self._use(seat, things[-1])

    def _use(self, seat: int, toy: str | None = None) -> None:
        """Without a toy, the animal itself has been tickled."""
        guest, use = self.party[seat], USES[toy] if toy else None
        self._toys[seat] = toy
        self._taps.start(seat)
        self.context.audio.play(use.sound if use else "giggle")
        self.words = (_(use.sentence) if use else _("{name} jumps for joy.")).format(
            name=guest.player.name
        )
        self.announce(self.words)
        if toy and use:
            guest.take(toy)
            if use.wonder:
                self.wonders[use.wonder] = self.motion.start(UNPACK_MS)

    def _tap_from_afar(self, seat: int, toy: str) -> None:
        if self._unpacking is not None:
            self._use(seat, toy if toy in USES else None)
            self.refresh()

    def _poke(self, name: str, sight: Sight) -> None:
        self._offered = None
        self._taps.start(name)
        self.context.audio.play(sight.sound)


def _giggle(progress: float) -> Act:
    return Act(antics.leap, "heart", None, progress)


def _case(guest: Guest) -> Box:
    (x, y), size = guest.feet, guest.size
    return Box.around((x + 0.5 * size, y - 0.26 * size), 0.66 * size, 0.66 * size)
