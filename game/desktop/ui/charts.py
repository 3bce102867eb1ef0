"""Line charts in which each line ends in its player's face, so that colour is not the only key."""

from collections.abc import Callable, Sequence
from math import ceil, floor, log10
from typing import NamedTuple

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box, Point
from game.desktop.graphics.pictures import Drawing
from game.desktop.ui import people
from game.desktop.ui.canvas import Canvas

FACE = 22
MOST_DOTS = 16


class Line(NamedTuple):
    animal: str
    points: Sequence[Point]


def line_chart(
    canvas: Canvas,
    box: Box,
    lines: Sequence[Line],
    x_labels: Sequence[tuple[float, str]],
    y_label: Callable[[float], str] = "{:g}".format,
) -> None:
    """The y axis starts at 0. `x_labels` are a few values of x, each with its words."""
    lines = [line for line in lines if line.points]
    xs = [x for line in lines for x, _y in line.points] + [x for x, _words in x_labels] or [0]
    highest = max((y for line in lines for _x, y in line.points), default=0)
    step = _round_step(highest / 4)
    rungs = max(1, ceil(highest / step))
    plot = Box(box.x + 42, box.y + 12, box.w - 42 - 2 * FACE - 4, box.h - 36)
    left, span = min(xs), max(xs) - min(xs)

    def place(x: float, y: float) -> Point:
        across = (x - left) / span if span else 0.5
        return plot.x + plot.w * across, plot.bottom - plot.h * y / (step * rungs)

    for rung in range(rungs + 1):
        y = place(left, rung * step)[1]
        rule = Box(plot.x, y - 0.75, plot.w, 1.5)
        canvas.panel(rule, theme.PAPER_SHADE if rung else theme.SOFT_INK, radius=0, outline=None)
        words = Box(box.x, y - 9, 36, 18)
        canvas.text(y_label(rung * step), words, theme.FIGURE, theme.SOFT_INK, align="right")
    for x, label in x_labels:
        words = Box.around((place(x, 0)[0], plot.bottom + 15), 70, 18)
        canvas.text(label, words, theme.FIGURE, theme.SOFT_INK)
    paths = [[place(*point) for point in line.points] for line in lines]
    faces = face_places([path[-1] for path in paths], plot.y, plot.bottom)
    strokes = "".join(
        _stroke(line.animal, path, face)
        for line, path, face in zip(lines, paths, faces, strict=True)
    )
    shifted = f'<g transform="translate({-box.x} {-box.y})">{strokes}</g>'
    canvas.image(Drawing(box.w, box.h, shifted), box)
    for line, centre in zip(lines, faces, strict=True):
        people.avatar(canvas, Box.around(centre, FACE, FACE), line.animal)


def _round_step(least: float) -> float:
    if least <= 1:
        return 1
    magnitude = 10.0 ** floor(log10(least))
    return next(magnitude * factor for factor in (1, 2, 5, 10) if magnitude * factor >= least)


def _stroke(animal: str, path: Sequence[Point], face: Point) -> str:
    """The line, and a thread from its end to its face."""
    hue = people.hue_of(animal)
    points = " ".join(f"{x:.1f},{y:.1f}" for x, y in path)
    line = f'<polyline points="{points}" fill="none" stroke="{hue.base}" stroke-width="3"/>'
    thread = "M{:.1f} {:.1f}L{:.1f} {:.1f}".format(*path[-1], *face)
    line += f'<path d="{thread}" stroke="{hue.base}" stroke-width="1.5"/>'
    if len(path) > MOST_DOTS:
        return line
    dot = f'r="3.5" fill="{hue.base}" stroke="{theme.INK}" stroke-width="1.2"'
    return line + "".join(f'<circle cx="{x:.1f}" cy="{y:.1f}" {dot}/>' for x, y in path)


def face_places(ends: Sequence[Point], top: float, bottom: float) -> list[Point]:
    """One column of faces in the order of their lines' ends, each as near its own as can be."""
    step = min(FACE, (bottom - top) / max(1, len(ends) - 1))
    order = sorted(range(len(ends)), key=lambda line: ends[line][1])

    def start(run: Sequence[int]) -> float:
        height = step * (len(run) - 1)
        middle = sum(ends[line][1] for line in run) / len(run)
        return max(top, min(middle - height / 2, bottom - height))

    # Faces that would touch join into a run, which is centred on its lines.
    runs: list[list[int]] = []
    for line in order:
        run = [line]
        while runs and start(runs[-1]) + step * len(runs[-1]) > start(run):
            run = runs.pop() + run
        runs.append(run)
    heights = {line: start(run) + step * at for run in runs for at, line in enumerate(run)}
    x = max((x for x, _y in ends), default=0) + 1.6 * FACE
    return [(x, heights[line]) for line in range(len(ends))]
