"""Where each card belongs at a moment, and where cards come from and go to between two."""

from collections.abc import Iterator

from game.desktop.graphics.geometry import Box, Point, Pose
from game.desktop.ui.sprites import Spot
from game.games.koffer.desktop.faces import BACK, PictureCard, side_of
from game.games.koffer.desktop.stage.layout import Layout
from game.games.koffer.desktop.stage.moment import Moment, Panel

TABLE, ROW = "table", "row"
LARGE, NONSENSE = ("large", 0), ("nonsense", 0)


def arrange(moment: Moment, layout: Layout) -> list[Spot]:
    spots = [*_table(moment, layout), *_row(moment, layout)]
    if moment.nonsense:
        over_box = _over(layout.held, -1 if moment.lost else 0)
        pose = over_box if moment.boxing else Pose.of(layout.nonsense)
        spots.append(Spot(NONSENSE, PictureCard(moment.nonsense.card), pose))
    if moment.large:
        spots.append(Spot(LARGE, PictureCard(moment.large), Pose.of(large_box(moment, layout))))
    return spots


def large_box(moment: Moment, layout: Layout) -> Box:
    side = min(layout.spotlight.w, layout.spotlight.h)
    in_spotlight = Box.around(layout.spotlight.centre, side, side)
    if moment.watching:
        in_spotlight = in_spotlight._replace(x=layout.spotlight.x)
    return layout.held if moment.panel is Panel.BOX else in_spotlight


def entrances(old: Moment, new: Moment, layout: Layout, let_go: Point | None) -> Iterator[Spot]:
    """Where the cards start that `new` has and `old` has not. A dragged one was `let_go`."""
    places = layout.places(len(new.view.places))
    for place, box in enumerate(places):
        if old.view.drawn:
            hand = Box.around(let_go, box.w, box.h) if let_go else layout.held
            yield Spot((TABLE, place), PictureCard(old.view.drawn), Pose.of(hand))
        else:
            yield Spot((TABLE, place), BACK, _inside(layout.box))
    for position in range(len(new.row or ())):
        yield Spot((ROW, position), BACK, _inside(layout.open_suitcase))
    if new.nonsense:
        yield Spot(NONSENSE, PictureCard(new.nonsense.card), Pose.of(places[new.nonsense.at]))
    if new.turned:
        side = side_of(new.turned.card if old.turned == new.turned else None)
        yield Spot(LARGE, side, Pose.of(places[new.turned.at]))
    elif new.row and new.large:
        yield Spot(LARGE, BACK, Pose.of(layout.row(len(new.row))[new.row.index(new.large)]))
    else:
        yield Spot(LARGE, BACK, _inside(layout.full_box))


def exits(old: Moment, new: Moment, layout: Layout) -> Iterator[Spot]:
    """Where the cards end that `old` has and `new` has not."""
    if old.turned and old.large and new.row is None:
        at = old.turned.at
        if new.view.places[at]:
            side = side_of(new.face_at(at))
            yield Spot(LARGE, side, Pose.of(layout.places(len(new.view.places))[at]))
        else:
            yield Spot(LARGE, PictureCard(old.large), _inside(layout.suitcase))
            yield Spot((TABLE, at), BACK, _inside(layout.suitcase))
    if old.boxing and old.nonsense:
        yield Spot(NONSENSE, PictureCard(old.nonsense.card), _inside(layout.full_box))
        for position in range(len(old.row or ())):
            if old.lost and old.lost.at == position:
                yield Spot((ROW, position), PictureCard(old.lost.card), _inside(layout.full_box))
            else:
                yield Spot((ROW, position), BACK, _inside(layout.suitcase))


def _table(moment: Moment, layout: Layout) -> Iterator[Spot]:
    view = moment.view
    for place, box in enumerate(layout.places(len(view.places))):
        if view.places[place]:
            yield Spot((TABLE, place), side_of(moment.face_at(place)), Pose.of(box))


def _row(moment: Moment, layout: Layout) -> Iterator[Spot]:
    row = moment.row or ()
    boxes = iter(layout.row(len(row)))
    for position, card in enumerate(row[: moment.count]):
        if moment.lost and moment.lost.at == position:
            yield Spot((ROW, position), PictureCard(moment.lost.card), _over(layout.held, 1))
        else:
            yield Spot((ROW, position), side_of(card), Pose.of(next(boxes)))


def _inside(container: Box) -> Pose:
    x, y = container.centre
    return Pose(x, y + container.h * 0.17, container.h * 0.4, container.h * 0.4)


def _over(box: Box, side: int) -> Pose:
    return Pose(box.centre[0] + 70 * side, box.centre[1] - 14, 128, 128, 7 * side)
