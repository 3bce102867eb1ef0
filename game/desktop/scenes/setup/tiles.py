"""A preset as a picture to press."""

from collections.abc import Callable
from typing import NamedTuple

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.graphics.pictures import Art, icon
from game.desktop.ui import badges, widgets
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.controls import Control
from game.games.entry import GameEntry
from game.games.spec import Preset
from game.text import _, ngettext

_PICKED = theme.Hue(theme.SUN.tint, theme.SUN.base, "#FFF1C6")


class Tile(NamedTuple):
    entry: GameEntry
    name: str
    minutes: float | None
    chosen: bool
    suggested: bool
    changed: bool

    @property
    def preset(self) -> Preset:
        return self.entry.spec.presets[self.name]

    @property
    def blurb(self) -> str:
        """The preset's own line may no longer be true of a changed one."""
        if self.changed:
            return _("With your changes.")
        return _(self.preset.blurb) if self.preset.blurb else ""

    @property
    def spoken(self) -> str:
        parts = [widgets.chosen_label(_(self.preset.title), self.chosen), self.blurb.rstrip(".")]
        if self.minutes:
            count = rounded(self.minutes)
            length = ngettext("About {count} minute", "About {count} minutes", count)
            parts.append(length.format(count=count))
        if self.preset.youngest:
            parts.append(_("From age {age}").format(age=self.preset.youngest))
        if self.suggested:
            parts.append(_("Suits your ages"))
        return ". ".join(filter(None, parts))


def rounded(minutes: float) -> int:
    """A long match is not foretold to the minute."""
    return max(1, round(minutes)) if minutes < 15 else 5 * round(minutes / 5)


def draw_tile(canvas: Canvas, box: Box, tile: Tile, press: Callable[[], object]) -> None:
    control = Control(f"preset-{tile.name}", box, tile.spoken, press)
    face = widgets.tile(canvas, control, _PICKED if tile.chosen else widgets.PLAIN, radius=20)
    grown = canvas.look.text_scale
    facts, rest = face.inset(10, 9).cut_bottom(22 * grown, 2)
    blurb, rest = rest.cut_bottom(36 * grown**0.5)
    title, picture = rest.cut_bottom(32, 4)
    _draw_picture(canvas, picture, tile)
    canvas.text(_(tile.preset.title), title, theme.HEADING._replace(size=23 / grown**0.5))
    canvas.text(tile.blurb, blurb, theme.CAPTION, wrap=True)
    _draw_facts(canvas, facts, tile, centred=True)
    if tile.chosen:
        badges.badge(canvas, Box(face.right - 44, face.y + 2, 42, 42), "check", theme.LEAF.shade)
    if tile.suggested:
        _draw_suggestion(canvas, picture.inset(6).cut_bottom(26)[0])


def draw_heading(canvas: Canvas, box: Box, tile: Tile) -> None:
    picture, words = box.cut_left(box.h * 1.6, 16)
    _draw_picture(canvas, picture, tile)
    title, words = words.cut_top(36)
    facts, blurb = words.cut_bottom(28)
    canvas.text(_(tile.preset.title), title, theme.HEADING, align="left")
    canvas.text(tile.blurb, blurb, theme.BODY, align="left")
    _draw_facts(canvas, facts, tile, centred=False)


def _draw_picture(canvas: Canvas, box: Box, tile: Tile) -> None:
    hue = theme.HUES[tile.entry.hue]
    canvas.panel(box, hue.base if tile.chosen else hue.tint, radius=12)
    canvas.image(Art(tile.preset.picture or tile.entry.cover), box.inset(6, 5))
    if tile.changed:
        badges.badge(canvas, Box(box.x + 5, box.y + 5, 30, 30), "pencil", theme.PAPER, theme.INK)


def _draw_suggestion(canvas: Canvas, row: Box) -> None:
    words = _("Suits your ages")
    pill = row.cut_left(min(row.w, canvas.text_width(words, theme.CAPTION) + 42))[0]
    canvas.panel(pill, theme.SUN.base, radius=pill.h / 2, line=2)
    star, rest = pill.inset(8, 2).cut_left(17, 4)
    canvas.image(icon("star"), star)
    canvas.text(words, rest, theme.CAPTION)


def _draw_facts(canvas: Canvas, row: Box, tile: Tile, centred: bool) -> None:
    facts = []
    if tile.minutes:
        facts.append(("clock", _("{minutes} min").format(minutes=rounded(tile.minutes))))
    if tile.preset.youngest:
        facts.append(("child", _("{age}+").format(age=tile.preset.youngest)))
    widths = [canvas.text_width(words, theme.LABEL) + 26 for _sign, words in facts]
    if centred:
        row = Box.around(row.centre, min(row.w, sum(widths) + 18 * (len(facts) - 1)), row.h)
    for (sign, words), width in zip(facts, widths, strict=True):
        cell, row = row.cut_left(min(width, row.w), 18)
        picture, rest = cell.cut_left(20, 5)
        canvas.image(icon(sign), picture)
        canvas.text(words, rest, theme.LABEL, align="left")
