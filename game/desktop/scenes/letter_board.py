"""Letters on the screen, for spelling with a finger, a mouse or a gamepad."""

from collections.abc import Sequence
from functools import partial

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.input.events import Press, Typed
from game.desktop.scenes.frames import Dialog
from game.desktop.scenes.scene import Context
from game.desktop.ui import widgets
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.text_field import TextField
from game.text import N_, _

COLUMNS, ROWS = 10, 4
# At the largest text size, this leaves room for the tails of Arabic letters.
LETTER = theme.Style(theme.Face.DISPLAY, 19)
# Each alphabet's name, a sample for its button, and its letters.
ALPHABETS = {
    "latin": (N_("Latin letters"), "ABC", "abcdefghijklmnopqrstuvwxyzäöüß1234567890"),
    "accents": (N_("Letters with accents"), "ÁÇÑ", "áàâãåæąćçčéèêëęěğíîïıłñńóôõøőřśšşúûűýźżž"),
    "greek": (N_("Greek letters"), "ΑΒΓ", "αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋ"),
    "cyrillic": (N_("Cyrillic letters"), "АБВ", "абвгдеёжзийклмнопрстуфхцчшщъыьэюяієїґјћў"),
    "hebrew": (N_("Hebrew letters"), "אבג", "אבגדהוזחטיכךלמםנןסעפףצץקרשת"),
    "arabic": (N_("Arabic letters"), "أ ب ت", "ابتثجحخدذرزسشصضطظعغفقكلمنهويءأإآةىئؤپچکی"),
    "signs": (N_("Signs"), "-’!", "-’.,!?&+=()/:*#"),
}


class LetterBoard(Dialog):
    """A word begins with a capital, unless the capitals button says otherwise."""

    size = (760, 500)
    reads_whole = False

    def __init__(self, context: Context, field: TextField) -> None:
        super().__init__(context)
        self._field = field
        self._alphabet = "latin"
        self._other_case = False
        if field.digits_only:
            self.size = (520, 380)

    def title(self) -> str:
        return self._field.label

    @property
    def typing(self) -> bool:
        return True

    def on_typed(self, typed: Typed) -> None:
        self._field.on_typed(typed)

    def on_press(self, press: Press) -> bool:
        return self._field.on_press(press)

    def draw_dialog(self, canvas: Canvas, area: Box) -> None:
        line, area = area.cut_top(50, 12)
        self._field.draw_line(canvas, line, "", True)
        bar, area = area.cut_bottom(52, 14)
        if self._field.digits_only:
            self._draw_keys(canvas, "1234567890", area.grid(5, 2, 8), theme.HEADING)
        else:
            tabs, keys = area.cut_top(42, 14)
            self._draw_tabs(canvas, tabs)
            letters = ALPHABETS[self._alphabet][2]
            self._draw_keys(canvas, letters, keys.grid(COLUMNS, ROWS, 8), LETTER)
        self._draw_bar(canvas, bar)

    def _draw_tabs(self, canvas: Canvas, tabs: Box) -> None:
        for name, cell in zip(ALPHABETS, tabs.columns(len(ALPHABETS), 8), strict=True):
            label, sample, _letters = ALPHABETS[name]
            chosen = name == self._alphabet
            widgets.button(
                canvas,
                f"alphabet-{name}",
                cell,
                sample,
                partial(setattr, self, "_alphabet", name),
                icon="check" if chosen else None,
                hue=widgets.CHOSEN if chosen else widgets.PLAIN,
                style=theme.SMALL_LABEL,
                spoken=widgets.chosen_label(_(label), chosen),
            )

    def _draw_keys(
        self, canvas: Canvas, letters: str, cells: Sequence[Box], style: theme.Style
    ) -> None:
        for index, small in enumerate(letters):
            letter = small.upper() if self._capitals and len(small.upper()) == 1 else small
            widgets.button(
                canvas,
                f"letter-{index}",
                cells[index],
                letter,
                partial(self._add, letter),
                style=style,
                default=index == 0,
            )

    def _draw_bar(self, canvas: Canvas, bar: Box) -> None:
        *for_words, rub_out, done = bar.columns(2 if self._field.digits_only else 4, 10)
        if for_words:
            case, space = for_words
            other = _("Small letters") if self._capitals else _("Capitals")
            widgets.button(canvas, "case", case, other, self._switch_case, style=theme.SMALL_LABEL)
            widgets.button(canvas, "space", space, _("Space"), partial(self._add, " "))
        empty = None if self._field.text else _("There is nothing to rub out.")
        widgets.button(
            canvas, "rub-out", rub_out, _("Rub out"), self._rub_out, icon="back", refusal=empty
        )
        widgets.button(canvas, "done", done, _("Done"), self.back, icon="check", hue=widgets.MAIN)

    @property
    def _capitals(self) -> bool:
        return (self._field.text[-1:] in ("", " ", "-")) != self._other_case

    def _switch_case(self) -> None:
        self._other_case = not self._other_case

    def _add(self, letter: str) -> None:
        if self._field.full and not self._field.digits_only:
            self.refuse(_("There is no room for more letters."))
            return
        self._field.add(letter)
        self._other_case = False
        self.announce(self._field.text)

    def _rub_out(self) -> None:
        self._field.rub_out()
        self.announce(self._field.text)
