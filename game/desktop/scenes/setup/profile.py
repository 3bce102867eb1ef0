"""A person's name, age and animal. Every change is kept at once."""

from collections.abc import Callable
from functools import partial

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.input.events import Action, Press, Typed
from game.desktop.scenes.frames import Dialog, Question
from game.desktop.scenes.letter_board import LetterBoard
from game.desktop.scenes.scene import Context
from game.desktop.scenes.setup.animal_grid import draw_animals
from game.desktop.ui import people, widgets
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.text_field import TextField
from game.games.catalog import GAMES
from game.storage.family import line_up
from game.storage.family.profiles import AGES, MAX_NAME_LENGTH, MONTHS, Profile
from game.text import N_, _, ngettext
from game.text.animals import animal_name

_MONTH_NAMES = (
    *(N_("January"), N_("February"), N_("March"), N_("April"), N_("May"), N_("June")),
    *(N_("July"), N_("August"), N_("September"), N_("October"), N_("November"), N_("December")),
)
CONTROL_WIDTH = 390


class ProfileDialog(Dialog):
    size = (780, 410)
    reads_whole = False

    def __init__(self, context: Context, animal: str, traded: Callable[[str, str], None]) -> None:
        """`traded` is told when the players of two animals have swapped them."""
        super().__init__(context)
        self._animal, self._traded = animal, traded
        self._name = TextField("name", self._profile.name, MAX_NAME_LENGTH, self._set_name)

    @property
    def _profile(self) -> Profile:
        return self.context.profiles.of(self._animal)

    def title(self) -> str:
        return _("Name and age")

    @property
    def typing(self) -> bool:
        return self.cursor.focus == self._name.id

    def on_typed(self, typed: Typed) -> None:
        if self.typing:
            self._name.on_typed(typed)

    def on_press(self, press: Press) -> bool:
        if not self.typing:
            return False
        if self._name.on_press(press):
            return True
        if press.action is not Action.CONFIRM:
            return False
        if press.button.device == "pad":
            self.context.scenes.push(LetterBoard(self.context, self._name))
        else:
            self.cursor.focus = "done"
        return True

    def draw_dialog(self, canvas: Canvas, area: Box) -> None:
        profile = self._profile
        bar, area = area.cut_bottom(52, 10)
        note, area = area.cut_bottom(56, 8)
        picture, form = area.cut_left(160, 24)
        people.avatar(canvas, picture, self._animal, "happy")
        name, age, month = form.inset(0, 6).rows(3, 16, most=52)
        label = _("Name")
        box = widgets.labelled(canvas, name, label, CONTROL_WIDTH)
        self._name.draw(canvas, box, label, animal_name(self._animal), self.typing)
        self._draw_age(canvas, age, profile)
        label = _("Birthday in")
        box = widgets.labelled(canvas, month, label, CONTROL_WIDTH)
        months: list[int | None] = [None, *MONTHS]
        widgets.stepper(
            canvas, "month", box, label, months, profile.birth_month, self._set_month, _month_name
        )
        words = _("Fill in only what you like. The age goes up by itself each year.")
        canvas.text(words, note, theme.CAPTION, theme.SOFT_INK, wrap=True)
        move, delete, done = bar.columns(3, 12)
        widgets.button(canvas, "move", move, _("Other animal"), self._choose_animal, icon="again")
        widgets.button(
            canvas,
            "delete",
            delete,
            _("Delete player"),
            self._ask,
            icon="trash",
            hue=widgets.DANGER,
        )
        widgets.button(canvas, "done", done, _("Done"), self.back, icon="check", hue=widgets.MAIN)

    def _draw_age(self, canvas: Canvas, row: Box, profile: Profile) -> None:
        label, age = _("Age"), profile.age
        box = widgets.labelled(canvas, row, label, CONTROL_WIDTH)
        less, box = box.cut_left(62, 6)
        more, box = box.cut_right(62, 6)
        younger = age - 10 if age and age - 10 in AGES else None
        widgets.button(
            canvas,
            "age-ten-less",
            less,
            "−10",
            partial(self._set_age, younger),
            spoken=_("Age: {value}. Ten years less").format(value=_years(age)),
            refusal=None if age else _("It goes no lower."),
        )
        ages: list[int | None] = [None, *AGES]
        widgets.stepper(canvas, "age", box, label, ages, age, self._set_age, _years)
        widgets.button(
            canvas,
            "age-ten-more",
            more,
            "+10",
            partial(self._set_age, min(AGES[-1], (age or 0) + 10)),
            spoken=_("Age: {value}. Ten years more").format(value=_years(age)),
            refusal=_("It goes no higher.") if age == AGES[-1] else None,
        )

    def _set_name(self, name: str) -> None:
        self.context.profiles.keep(self._profile._replace(name=name))

    def _set_age(self, age: int | None) -> None:
        self.context.profiles.keep(self._profile._replace(age=age))

    def _set_month(self, month: int | None) -> None:
        self.context.profiles.keep(self._profile._replace(birth_month=month))

    def _choose_animal(self) -> None:
        self.context.scenes.push(AnimalDialog(self.context, self._animal, self._move))

    def _move(self, animal: str) -> None:
        before, self._animal = self._animal, animal
        self.context.profiles.swap(before, animal)
        line_up.swap_animals(self.context.settings, GAMES, before, animal)
        self._traded(before, animal)

    def _ask(self) -> None:
        title = _("Delete {name}?").format(name=self._profile.shown_name)
        text = _("The name, age, slap key and handicaps are forgotten. Past matches are kept.")
        self.context.scenes.push(Question(self.context, title, text, _("Delete"), self._delete))

    def _delete(self) -> None:
        news = _("{name} has been deleted.").format(name=self._profile.shown_name)
        self.context.profiles.delete(self._animal)
        self.back()
        self.tell_done(news)


class AnimalDialog(Dialog):
    size = (780, 380)

    def __init__(self, context: Context, animal: str, picked: Callable[[str], None]) -> None:
        super().__init__(context)
        self._animal, self._picked = animal, picked

    def title(self) -> str:
        return _("Choose another animal")

    def draw_dialog(self, canvas: Canvas, area: Box) -> None:
        grid, area = area.cut_top(220, 20)
        draw_animals(canvas, grid, self.context.profiles, self._animal, self._pick)
        cancel, note = area.cut_right(180, 16)
        words = _("You keep your name and statistics. If the animal is taken, you two swap.")
        canvas.text(words, note, theme.CAPTION, theme.SOFT_INK, align="left", wrap=True)
        widgets.button(canvas, "cancel", cancel.inset(0, 3), _("Cancel"), self.back)

    def _pick(self, animal: str) -> None:
        self.back()
        self._picked(animal)


def _years(age: int | None) -> str:
    if age is None:
        return _("Not given")
    return ngettext("{count} year", "{count} years", age).format(count=age)


def _month_name(month: int | None) -> str:
    return _(_MONTH_NAMES[month - 1]) if month else _("Not given")
