"""A person's name, age and animal. Every change is kept at once."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.input.events import Action, Press, Typed
from game.desktop.scenes.frames import Dialog, Question
from game.desktop.scenes.letter_board import LetterBoard
from game.desktop.scenes.players.age_field import AgeField
from game.desktop.scenes.players.animal_grid import AnimalDialog
from game.desktop.scenes.scene import Context
from game.desktop.ui import people, widgets
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.text_field import TextField
from game.storage.family.profiles import MAX_NAME_LENGTH, MONTHS, Profile
from game.text import N_, _
from game.text.animals import animal_name

_MONTH_NAMES = (
    *(N_("January"), N_("February"), N_("March"), N_("April"), N_("May"), N_("June")),
    *(N_("July"), N_("August"), N_("September"), N_("October"), N_("November"), N_("December")),
)
CONTROL_WIDTH = 390


class Family(Protocol):
    """Makes the changes that touch the line-up too."""

    def trade(self, one: str, other: str) -> None: ...
    def is_playing(self, animal: str) -> bool: ...
    def delete(self, animal: str) -> None: ...
    def come_back(self, known: str, twin: str) -> None: ...


class ProfileDialog(Dialog):
    """Enter leads from the name to the age, and from there out."""

    reads_whole = False

    def __init__(self, context: Context, animal: str, family: Family, new: bool) -> None:
        super().__init__(context)
        self._animal, self._family, self._new = animal, family, new
        self.size = 780, 342 if new else 410
        self._name = TextField("name", self._profile.name, MAX_NAME_LENGTH, self._set_name)
        self._age = AgeField(self._profile.age, self._set_age)

    @property
    def _profile(self) -> Profile:
        return self.context.profiles.of(self._animal)

    @property
    def _field(self) -> TextField | None:
        return next((it for it in (self._name, self._age) if it.id == self.cursor.focus), None)

    def title(self) -> str:
        return _("New player") if self._new else _("Name and age")

    @property
    def typing(self) -> bool:
        return self._field is not None

    def on_typed(self, typed: Typed) -> None:
        if self._field:
            self._field.on_typed(typed)

    def on_press(self, press: Press) -> bool:
        if not (field := self._field):
            return False
        if field.on_press(press):
            return True
        if press.action is Action.NEXT and field is self._name and press.button.device != "pad":
            # Whoever has keys wants the age next, and not the letter board.
            self.cursor.focus = self._age.id
            return True
        if press.action is not Action.CONFIRM:
            return False
        if field is self._age:
            self._finish()
        elif press.button.device == "pad":
            self.context.scenes.push(LetterBoard(self.context, self._name))
        else:
            self.cursor.focus = self._age.id
        return True

    def draw_dialog(self, canvas: Canvas, area: Box) -> None:
        bar, area = area.cut_bottom(52, 10)
        note, area = area.cut_bottom(56, 8)
        picture, form = area.cut_left(160, 24)
        people.avatar(canvas, picture, self._animal, "happy")
        name, age, *month = form.inset(0, 6).rows(2 if self._new else 3, 16, most=52)
        box = widgets.labelled(canvas, name, _("Name"), CONTROL_WIDTH)
        placeholder = animal_name(self._animal)
        self._name.draw(canvas, box, _("Name"), placeholder, self._field is self._name)
        box = widgets.labelled(canvas, age, _("Age"), CONTROL_WIDTH)
        self._age.draw_row(canvas, box, self._field is self._age)
        for row in month:
            self._draw_month(canvas, row)
        words = _("Fill in only what you like. The age goes up by itself each year.")
        canvas.text(words, note, theme.CAPTION, theme.SOFT_INK, wrap=True)
        if not self._new:
            where, bar = bar.cut_left(150, 12)
            album = partial(self.context.go.stickers, self._profile.id)
            widgets.button(canvas, "stickers", where, _("Stickers"), album, icon="star")
        move, delete, done = bar.columns(3, 12)
        widgets.button(canvas, "move", move, _("Other animal"), self._choose_animal, icon="again")
        if not self._new:
            label, hue = _("Delete player"), widgets.DANGER
            widgets.button(canvas, "delete", delete, label, self._ask, icon="trash", hue=hue)
        widgets.button(
            canvas, "done", done, _("Done"), self._finish, icon="check", hue=widgets.MAIN
        )

    def _draw_month(self, canvas: Canvas, row: Box) -> None:
        label, month = _("Birthday in"), self._profile.birth_month
        box = widgets.labelled(canvas, row, label, CONTROL_WIDTH)
        months: list[int | None] = [None, *MONTHS]
        widgets.stepper(canvas, "month", box, label, months, month, self._set_month, _month_name)

    def _finish(self) -> None:
        if objection := self._age.objection:
            self.refuse(objection)
            return
        self.back()
        name = self._profile.name.casefold()
        for other in self.context.profiles.all() if self._new and name else ():
            if other.name.casefold() == name and not self._family.is_playing(other.animal):
                same = partial(self._family.come_back, other.animal, self._animal)
                self.context.scenes.push(Namesake(self.context, other, same))
                return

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
        self._family.trade(before, animal)

    def _ask(self) -> None:
        title = _("Delete {name}?").format(name=self._profile.shown_name)
        text = _("The name, age, slap key and handicaps are forgotten. Past matches are kept.")
        self.context.scenes.push(Question(self.context, title, text, _("Delete"), self._delete))

    def _delete(self) -> None:
        news = _("{name} has been deleted.").format(name=self._profile.shown_name)
        self._family.delete(self._animal)
        self.back()
        self.tell_done(news)


class Namesake(Dialog):
    """Whoever only wanted another animal must not start again as a stranger."""

    size = (560, 260)

    def __init__(self, context: Context, known: Profile, same: Callable[[], object]) -> None:
        super().__init__(context)
        self._known, self._same = known, same

    def title(self) -> str:
        return _("Is this the same {name}?").format(name=self._known.shown_name)

    def draw_dialog(self, canvas: Canvas, area: Box) -> None:
        buttons, area = area.cut_bottom(52, 12)
        picture, words = area.cut_left(110, 16)
        people.avatar(canvas, picture, self._known.animal)
        text = _("If so, your key, handicap and history come with you to the new animal.")
        canvas.text(text, words, align="left", wrap=True)
        no, yes = buttons.columns(2, 16)
        widgets.button(canvas, "no", no, _("Someone else"), self.back)
        label, hue = _("That’s me"), widgets.MAIN
        widgets.button(canvas, "yes", yes, label, self._agree, icon="check", hue=hue, default=True)

    def _agree(self) -> None:
        self.back()
        self._same()


def _month_name(month: int | None) -> str:
    return _(_MONTH_NAMES[month - 1]) if month else _("Not given")
