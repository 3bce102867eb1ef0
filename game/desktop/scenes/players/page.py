"""Who is playing? The family as animals to tap in or out, and bots beside them."""

from functools import partial

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.scenes.frames import Page
from game.desktop.scenes.players.age_field import years
from game.desktop.scenes.players.bots import draw_bots
from game.desktop.scenes.players.company import Company
from game.desktop.scenes.players.profile import ProfileDialog
from game.desktop.scenes.scene import Context
from game.desktop.ui import badges, people, widgets
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.controls import Control
from game.games.entry import GameEntry
from game.host.gathering import Gathering
from game.storage.family import seats
from game.storage.family.line_up import Chair, swapped
from game.text import _, ngettext
from game.text.animals import ANIMALS


class WhoIsPlaying(Page):
    """Every change is kept at once, and holds for all games."""

    def __init__(self, context: Context, entry: GameEntry | None) -> None:
        super().__init__(context)
        self.company = Company(context, entry)
        self._order = sorted(ANIMALS, key=lambda animal: not self._is_family(animal))
        """The family comes first, and nobody moves under the pointer."""
        # Looking at a set-up makes players of its guests, whom nobody has met yet.
        met = context.profiles.stored if self.company.chosen else self._is_family
        self._strangers = {animal for animal in ANIMALS if not met(animal)}

    def title(self) -> str:
        return _("Who is playing?")

    def spoken_title(self) -> str:
        return f"{self.title()} {self._advice()}"

    def gathering(self) -> Gathering:
        players = [chair.player(self.context.profiles) for chair in self.company.chairs]
        return self.company.gathering(players, self.refresh)

    def draw_page(self, canvas: Canvas, area: Box) -> None:
        bar, area = area.cut_bottom(56, 10)
        bots, family = area.cut_right(150, 10)
        canvas.panel(family, shadow=4)
        chairs = self.company.chairs
        for animal, cell in zip(self._order, family.inset(10).grid(6, 2, 8), strict=True):
            self._draw_animal(canvas, cell, animal, Chair(animal) in chairs)
        draw_bots(canvas, bots, self.context.profiles, chairs, self.company.most, self._seat)
        done, note = bar.cut_right(200, 12)
        wrong = chairs and self.company.misfit
        canvas.panel(note, theme.TOMATO.tint if wrong else theme.PAPER, shadow=4)
        canvas.text(self._advice(), note.inset(14, 3), wrap=True)
        widgets.button(
            canvas,
            "done",
            done,
            _("Done"),
            self.back,
            icon="check",
            hue=widgets.MAIN,
            style=theme.HEADING,
        )

    def _draw_animal(self, canvas: Canvas, cell: Box, animal: str, playing: bool) -> None:
        chair, known = Chair(animal), self._is_family(animal)
        below, box = cell.cut_bottom(36, 5) if known else (None, cell)
        name = self.company.name(chair)
        if playing:
            label = _("{name}, playing").format(name=name)
        else:
            label = (_("{name}, not playing") if known else _("New player: {name}")).format(
                name=name
            )
        control = Control(f"animal-{animal}", box, label, partial(self._toggle, animal))
        face = widgets.tile(canvas, control, widgets.CHOSEN if playing else widgets.PLAIN)
        picture, words = face.inset(5, 6).cut_top(92, 0)
        grown = canvas.motion.follow(("playing", animal), float(playing))
        if playing:
            self.company.draw_face(canvas, picture.moved(0, 4 * (1 - grown)), chair)
            mark = Box(face.right - 31, face.y + 3, 28, 28)
            badges.badge(canvas, mark, "check", theme.LEAF.shade)
        else:
            people.avatar(canvas, picture.inset(9), animal)
        colour = theme.INK if known else theme.SOFT_INK
        canvas.text(name, words.cut_top(34)[0], theme.LABEL, colour, wrap=True, may_shorten=True)
        if below:
            self._draw_pencil(canvas, below, animal, name)
        else:
            plus = Box.around((face.centre[0], face.bottom - 25), 28, 28)
            badges.badge(canvas, plus, "plus", theme.PAPER_SHADE, theme.INK)

    def _draw_pencil(self, canvas: Canvas, box: Box, animal: str, name: str) -> None:
        profile = self.context.profiles.stored(animal)
        age = profile.age if profile else None
        label, edit = _("Change {name}").format(name=name), partial(self._edit, animal)
        if age:
            spoken = f"{label}, {years(age)}"
            widgets.button(
                canvas, f"edit-{animal}", box, str(age), edit, icon="pencil", spoken=spoken
            )
        else:
            widgets.icon_button(canvas, f"edit-{animal}", box, "pencil", label, edit)

    def _advice(self) -> str:
        if not (count := len(self.company.chairs)):
            return _("Tap an animal for everyone who is playing.")
        players = ngettext("{count} player.", "{count} players.", count).format(count=count)
        return self.company.misfit or " ".join([players, *self.company.remarks()])

    def _is_family(self, animal: str) -> bool:
        profile = self.context.profiles.stored(animal)
        return bool(profile and profile.introduced) or Chair(animal) in self.company.chairs

    def _toggle(self, animal: str) -> None:
        chairs, chair = self.company.chairs, Chair(animal)
        if chair in chairs:
            self._seat([each for each in chairs if each != chair])
            return
        new = animal in self._strangers and not self._is_family(animal)
        self._strangers.discard(animal)
        self.context.audio.play("join")
        self._seat(seats.with_person(chairs, animal, self.context.profiles))
        self._focus_after(animal, new)
        if new:
            self._edit(animal, new=True)

    def _focus_after(self, animal: str, new: bool) -> None:
        """So that each of a family is one press on a keyboard or a gamepad too."""
        later, chairs = self._order[self._order.index(animal) + 1 :], self.company.chairs
        waiting = (it for it in later if Chair(it) not in chairs and (new or self._is_family(it)))
        self.cursor.focus = next((f"animal-{it}" for it in waiting), "done")

    def _seat(self, chairs: list[Chair]) -> None:
        self.company.seat(chairs)
        self.announce(self._advice())

    def _edit(self, animal: str, new: bool = False) -> None:
        self.context.scenes.push(ProfileDialog(self.context, animal, self, new))

    def trade(self, one: str, other: str) -> None:
        """The players of two animals swap them, and keep their seats and their places here."""
        chairs = swapped(self.company.chairs, one, other)
        self.context.profiles.swap(one, other)
        self.company.seat(chairs)
        trade = {one: other, other: one}
        self._order = [trade.get(animal, animal) for animal in self._order]
        self._strangers = {trade.get(animal, animal) for animal in self._strangers}

    def is_playing(self, animal: str) -> bool:
        return Chair(animal) in self.company.chairs

    def delete(self, animal: str) -> None:
        self.company.seat([chair for chair in self.company.chairs if chair != Chair(animal)])
        self.context.profiles.delete(animal)
        self._strangers.add(animal)

    def come_back(self, known: str, twin: str) -> None:
        """One of the family has been entered again as `twin`: they take its animal and seat."""
        profiles, chairs = self.context.profiles, self.company.chairs
        if age := profiles.of(twin).age:
            profiles.keep(profiles.of(known)._replace(age=age))
        profiles.delete(twin)
        profiles.swap(known, twin)
        self.company.seat(chairs)
        self._strangers.add(known)
