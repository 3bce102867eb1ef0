from types import SimpleNamespace

import pytest

from game.desktop.graphics import colours, contrast, theme
from game.desktop.graphics.geometry import STAGE, Box
from game.desktop.graphics.pictures import icon
from game.desktop.ui.controls import Control
from tools import audit

BOX = Box(100, 100, 200, 40)


def faults(canvas):
    return audit.problems(SimpleNamespace(canvas=canvas, overlay_from=len(canvas.stamps)))


def control(canvas, name="b", box=BOX, label="Press"):
    canvas.control(Control(name, box, label, print))


FAULTS = {
    "leaves the stage": lambda canvas: control(canvas, box=BOX.moved(700, 0)),
    "too small": lambda canvas: control(canvas, box=Box(0, 0, 20, 40)),
    "no label": lambda canvas: control(canvas, label=""),
    "two controls": lambda canvas: control(canvas, "a"),
    "overlap": lambda canvas: control(canvas, box=Box(510, 110, 50, 50)),
    "clipped": lambda canvas: canvas.text("far too long " * 9, BOX),
    "leaves the window": lambda canvas: canvas.text("Hello", BOX.moved(-200, 0)),
    "contrast": lambda canvas: canvas.text("Hello", BOX, colour=theme.SUN.base),
    "covered": lambda canvas: (canvas.text("Hello", BOX), canvas.panel(BOX.moved(100, 0))),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_the_audit_finds_each_kind_of_fault(new_canvas, fault):
    canvas = new_canvas()
    canvas.panel(STAGE.inset(-50))
    control(canvas, "a", BOX.moved(400, 0))
    canvas.text("All is well", BOX.moved(400, 0))
    assert faults(canvas) == []
    FAULTS[fault](canvas)
    (found,) = faults(canvas)
    assert fault in found


def test_contrast_is_that_of_wcag():
    assert colours.contrast((0, 0, 0), (255, 255, 255)) == pytest.approx(21)
    assert colours.contrast((118, 118, 118), (255, 255, 255)) == pytest.approx(4.54, abs=0.01)


GROUNDS = [None, theme.PAPER, theme.INK, *{c for hue in theme.ANIMAL_HUES.values() for c in hue}]


def test_high_contrast_gives_any_text_seven_to_one_on_any_ground(new_canvas, monkeypatch):
    monkeypatch.setattr(audit, "LEAST_CONTRAST", 7)
    for ground in GROUNDS:
        canvas = new_canvas(high_contrast=True)
        canvas.backdrop(icon("star"))
        if ground:
            canvas.panel(BOX, ground)
        canvas.text("Hello", BOX, colour=theme.SOFT_INK)
        assert canvas.texts[0].colour in (contrast.BLACK, contrast.WHITE)
        assert faults(canvas) == [], ground
