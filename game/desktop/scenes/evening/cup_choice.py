"""Before a Cup: a run of games, or the best of three of one."""

from functools import partial

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.scenes.evening.corner import TROPHY
from game.desktop.scenes.evening.store import open_evening
from game.desktop.scenes.frames import Page
from game.desktop.scenes.history.rows import draw_cover
from game.desktop.scenes.players.company import Company
from game.desktop.scenes.scene import Context
from game.desktop.ui import widgets
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.controls import Control
from game.games.catalog import GAMES
from game.storage.evening.cup import BEST_OF, FEWEST_GAMES, Cup
from game.text import N_, _

KINDS = {"run": N_("A run of games"), "three": N_("Best of three")}


class CupChoice(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._misfits = {name: Company(context, entry).misfit for name, entry in GAMES.items()}
        fitting = [name for name in GAMES if not self._misfits[name]]
        # The smallest go to bed first, so their games come first.
        fitting.sort(key=lambda name: Company(context, None).too_hard(GAMES[name]))
        self.kind, self._chosen = "run", {"run": fitting, "three": fitting[:1]}

    @property
    def games(self) -> list[str]:
        return self._chosen[self.kind] * (BEST_OF if self.kind == "three" else 1)

    def title(self) -> str:
        return _("Play for a Cup")

    def draw_page(self, canvas: Canvas, area: Box) -> None:
        kinds, area = area.cut_top(52, 12)
        bar, area = area.cut_bottom(76, 12)
        widgets.choice(
            canvas,
            "kind",
            kinds.inset(180, 0),
            list(KINDS),
            self.kind,
            self._choose,
            lambda kind: _(KINDS[kind]),
        )
        for name, cell in zip(GAMES, area.columns(len(GAMES), 16, most=270), strict=True):
            self._draw_game(canvas, cell, name)
        start, plan = bar.cut_right(240, 14)
        self._draw_plan(canvas, plan)
        few = _("Choose at least two games.") if len(self.games) < FEWEST_GAMES else None
        widgets.button(
            canvas,
            "start",
            start,
            _("Start"),
            self._start,
            icon="play",
            hue=widgets.MAIN,
            style=theme.TITLE,
            default=True,
            refusal=few,
        )

    def _draw_game(self, canvas: Canvas, cell: Box, name: str) -> None:
        chosen, title = name in self._chosen[self.kind], _(GAMES[name].title)
        label, press = widgets.chosen_label(title, chosen), partial(self._tap, name)
        control = Control(f"game-{name}", cell, label, press, refusal=self._misfits[name])
        face = widgets.tile(canvas, control, widgets.CHOSEN if chosen else widgets.PLAIN, 20).inset(
            12
        )
        picture, words = face.cut_top(face.w / 1.2, 4)
        draw_cover(canvas, picture, name)
        canvas.text(title, words, theme.HEADING, wrap=True)
        if chosen:
            widgets.tick(canvas, Box(picture.right - 36, picture.y - 6, 42, 42))

    def _draw_plan(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(box, shadow=3)
        rest = box.inset(10, 9)
        for name in self.games:
            cover, rest = rest.cut_left(rest.h * 1.2, 6)
            draw_cover(canvas, cover, name)
        trophy, words = rest.cut_left(rest.h, 8)
        canvas.image(TROPHY, trophy)
        rule = _("The better your place, the more stars. The most stars win the Cup.")
        if self.kind == "three":
            rule = _("Two wins take the Cup. If nobody has two, the stars decide.")
        canvas.text(rule, words, wrap=True, align="left")
        order = ", ".join(_(GAMES[name].title) for name in self.games)
        widgets.readable(canvas, "plan", box, f"{order}. {rule}")

    def _choose(self, kind: str) -> None:
        self.kind = kind

    def _tap(self, name: str) -> None:
        """In a run, a game that is tapped in goes to the end."""
        chosen = self._chosen[self.kind]
        if self.kind == "three":
            chosen[:] = [name]
        elif name in chosen:
            chosen.remove(name)
        else:
            chosen.append(name)

    def _start(self) -> None:
        open_evening(self.context).keep_cup(Cup(tuple(self.games), self.kind == "three"))
        self.context.go.set_up(GAMES[self.games[0]])
