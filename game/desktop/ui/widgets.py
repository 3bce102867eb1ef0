"""Buttons and their kin. Each call draws a widget and makes it pressable, for this frame."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from game.desktop.graphics import contrast, theme
from game.desktop.graphics.geometry import Box
from game.desktop.graphics.pictures import icon as icon_picture
from game.desktop.graphics.theme import INK, PAPER, Hue, Style
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.controls import Control
from game.desktop.ui.still import still
from game.text import _

T = TypeVar("T")

PLAIN = Hue(PAPER, theme.PAPER_SHADE, theme.WHITE)
MAIN = Hue(theme.SUN.base, theme.SUN.shade, "#FFD666")
CHOSEN = Hue(theme.LEAF.tint, theme.LEAF.base, "#D8F0C0")
DANGER = Hue(theme.TOMATO.tint, theme.TOMATO.base, "#FFCBBE")
UNUSABLE = Hue(theme.STONE.tint, theme.STONE.tint, theme.STONE.tint)


def focus_ring(canvas: Canvas, box: Box, radius: float = theme.BUTTON_RADIUS) -> None:
    """White edged round blue, so that it shows on any ground."""
    if canvas.look.high_contrast:
        canvas.panel(box.inset(-9), None, radius=radius + 9, outline=contrast.BLACK, line=9)
        canvas.panel(box.inset(-6), None, radius=radius + 6, outline=contrast.YELLOW, line=5)
        return
    canvas.panel(box.inset(-6), None, radius=radius + 6, outline=theme.WHITE, line=6)
    ring = theme.BLUEBERRY.base
    canvas.panel(box.inset(-4.75), None, radius=radius + 4.75, outline=ring, line=3.5)


def tile(
    canvas: Canvas, control: Control, hue: Hue = PLAIN, radius: float = theme.BUTTON_RADIUS
) -> Box:
    """An empty button. Gives the box of its face, which moves as the button does."""
    feel = canvas.control(control)
    usable = control.refusal is None
    hue = hue if usable else UNUSABLE
    rise = canvas.motion.follow(("rise", control.id), 2 * (feel.hovered and usable), 90)
    box = control.box.moved(0, 1.5 if feel.pressed else -rise)
    if feel.focused:
        focus_ring(canvas, box, radius)
    canvas.panel(
        box,
        hue.tint if feel.hovered else hue.base,
        radius=radius,
        outline=INK if usable else theme.STONE.shade,
        lip=hue.shade,
        shadow=3 if usable and not feel.pressed and not feel.focused else 0,
    )
    return box._replace(h=box.h - 3)


def button(
    canvas: Canvas,
    control_id: str,
    box: Box,
    label: str,
    press: Callable[[], object],
    *,
    icon: str | None = None,
    hue: Hue = PLAIN,
    style: Style = theme.LABEL,
    default: bool = False,
    refusal: str | None = None,
    may_shorten: bool = False,
    spoken: str | None = None,
) -> None:
    control = Control(control_id, box, spoken or label, press, default=default, refusal=refusal)
    face = tile(canvas, control, hue).inset(8, 2)
    colour = INK if refusal is None else theme.SOFT_INK
    _caption(canvas, face, label, icon, style, colour, may_shorten)


def play_button(
    canvas: Canvas, control_id: str, box: Box, label: str, press: Callable[[], object]
) -> None:
    """The large button that leads from a dialog to the table."""
    style = theme.HEADING
    button(canvas, control_id, box, label, press, icon="play", hue=MAIN, style=style, default=True)


@still
def _caption(
    canvas: Canvas,
    face: Box,
    label: str,
    icon: str | None,
    style: Style,
    colour: str,
    may_shorten: bool,
) -> None:
    if icon:
        side = min(face.h - 4, style.size * 1.25)
        wanted = side + 7 + canvas.text_width(label, style)
        sign, face = face.inset(max(0, (face.w - wanted) / 2), 0).cut_left(side, 7)
        canvas.image(icon_picture(icon, colour), Box.around(sign.centre, side, side))
    canvas.text(label, face, style, colour, wrap=True, may_shorten=may_shorten)


def icon_button(
    canvas: Canvas,
    control_id: str,
    box: Box,
    icon: str,
    label: str,
    press: Callable[[], object],
    *,
    hue: Hue = PLAIN,
    default: bool = False,
    refusal: str | None = None,
    focusable: bool = True,
    tip: bool = True,
    tip_lift: float = 0,
) -> None:
    """A button that shows only a picture; its label is a tip."""
    control = Control(
        control_id,
        box,
        label,
        press,
        default,
        refusal,
        tip=tip,
        tip_lift=tip_lift,
        focusable=focusable,
    )
    face = tile(canvas, control, hue)
    side = min(face.w, face.h) * 0.62
    colour = INK if refusal is None else theme.STONE.shade
    canvas.image(icon_picture(icon, colour), Box.around(face.centre, side, side))


def signed(canvas: Canvas, box: Box, icon: str, words: str, colour: str = INK) -> None:
    """An icon with a word or two beneath it."""
    side = min(40, box.h * 0.45)
    sign, below = Box.around(box.centre, box.w, min(box.h, side + 46)).cut_top(side + 4)
    canvas.image(icon_picture(icon, colour), Box.around(sign.centre, side, side))
    canvas.text(words, below, theme.SMALL_LABEL, colour, wrap=True)


def stepper(
    canvas: Canvas,
    control_id: str,
    box: Box,
    label: str,
    values: Sequence[T],
    value: T,
    change: Callable[[T], object],
    describe: Callable[[T], str] = str,
) -> None:
    """An amount between a minus and a plus, or any other value between two arrows.

    Its controls are `<id>-less` and `<id>-more`. In a narrow box they lie beneath the value.
    """
    index = values.index(value) if value in values else 0
    if box.w < 2 * box.h:
        buttons, middle = box.cut_bottom(42, 4)
        less, more = buttons.columns(2, 4, most=52)
        canvas.panel(middle, theme.WHITE, radius=8, outline=None)
    else:
        less, rest = box.cut_left(box.h, 2)
        more, middle = rest.cut_right(box.h, 2)
        canvas.panel(box.inset(box.h / 2, 2), theme.WHITE, radius=0, outline=theme.PAPER_SHADE)
    canvas.text(describe(value), middle.inset(2), theme.LABEL)
    if isinstance(values[-1], int | float) and any(map(str.isdigit, describe(values[-1]))):
        down = "minus", _("{setting}: {value}. Less"), _("It goes no lower.")
        up = "plus", _("{setting}: {value}. More"), _("It goes no higher.")
    else:
        down = "back", _("{setting}: {value}. Previous"), _("This is the first choice.")
        up = "next", _("{setting}: {value}. Next"), _("This is the last choice.")
    for name, where, step, (sign, action, limit) in (
        ("less", less, -1, down),
        ("more", more, 1, up),
    ):
        target = max(0, min(len(values) - 1, index + step))
        icon_button(
            canvas,
            f"{control_id}-{name}",
            where,
            sign,
            action.format(setting=label, value=describe(value)),
            partial(change, values[target]),
            refusal=limit if values[target] == value else None,
            tip=False,
        )


def switch(
    canvas: Canvas,
    control_id: str,
    box: Box,
    label: str,
    on: bool,
    change: Callable[[bool], object],
) -> None:
    """A row that turns something on or off: the label, then a slider with a tick or a cross."""
    spoken = switch_label(label, on)
    feel = canvas.control(Control(control_id, box, spoken, partial(change, not on)))
    end, words = box.cut_right(56, 8)
    track = Box.around(end.centre, 56, 30)
    canvas.text(label, words, theme.BODY, align="left", wrap=True)
    if feel.focused:
        focus_ring(canvas, track, 15)
    canvas.panel(track, theme.LEAF.base if on else theme.STONE.tint, radius=15)
    slide = canvas.motion.follow(("switch", control_id), float(on))
    knob = Box(track.x + 26 * slide, track.y, 30, 30)
    canvas.panel(knob, theme.WHITE if feel.hovered else PAPER, radius=15)
    canvas.image(icon_picture("check" if on else "cross"), knob.inset(7.5))


def choice(
    canvas: Canvas,
    control_id: str,
    box: Box,
    values: Sequence[T],
    value: T,
    change: Callable[[T], object],
    describe: Callable[[T], str] = str,
) -> None:
    """A row of buttons, the chosen one ticked. Its controls are `<id>-<value>`."""
    for option, cell in zip(values, box.columns(len(values), 8), strict=True):
        button(
            canvas,
            f"{control_id}-{option}",
            cell,
            describe(option),
            partial(change, option),
            icon="check" if option == value else None,
            hue=CHOSEN if option == value else PLAIN,
            style=theme.SMALL_LABEL,
            spoken=chosen_label(describe(option), option == value),
        )


def progress_bar(canvas: Canvas, track: Box, share: float) -> None:
    done = track.cut_left(max(track.h, track.w * share))[0]
    for box, colour in ((track, theme.PAPER_SHADE), (done, theme.LEAF.shade)):
        canvas.panel(box, colour, radius=track.h / 2, outline=None)


def tick(canvas: Canvas, box: Box) -> None:
    """A badge for the chosen one among tiles, so that colour is not the only sign."""
    canvas.panel(box, theme.LEAF.shade, radius=box.w / 2, outline=None)
    canvas.image(icon_picture("check", theme.WHITE), box.inset(box.w / 5))


def chosen_label(label: str, chosen: bool) -> str:
    """What is read aloud for one of several choices."""
    return _("{choice}, chosen").format(choice=label) if chosen else label


def switch_label(label: str, on: bool) -> str:
    """What is read aloud for something that is on or off."""
    return (_("{setting}: on") if on else _("{setting}: off")).format(setting=label)


def readable(
    canvas: Canvas,
    control_id: str,
    box: Box,
    label: str,
    radius: float = theme.PANEL_RADIUS,
    press: Callable[[], object] = lambda: None,
) -> None:
    """A stop for the focus that is there to be read aloud."""
    if canvas.control(Control(control_id, box, label, press, sound=None)).focused:
        focus_ring(canvas, box, radius)


def labelled(canvas: Canvas, row: Box, label: str, control_width: float) -> Box:
    """Writes a setting's label at the left of its row, and gives the box for its control."""
    control, words = row.cut_right(control_width, 8)
    canvas.text(label, words, theme.BODY, align="left", wrap=True)
    return control


def ribbon(
    canvas: Canvas,
    box: Box,
    text: str,
    style: Style = theme.BODY,
    fill: str = INK,
    colour: str = PAPER,
    *,
    may_shorten: bool = False,
) -> None:
    """Words on a pill no wider than they need, readable over any scenery."""
    pill = Box.around(box.centre, min(box.w, canvas.text_width(text, style) + 28), box.h)
    canvas.panel(pill, fill, radius=min(16, box.h / 2), outline=None if fill == INK else INK)
    canvas.text(text, pill.inset(12, 2), style, colour, wrap=True, may_shorten=may_shorten)
