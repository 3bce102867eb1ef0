"""Each player's figures in each game, with charts."""

from functools import partial

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.scenes.history import plots
from game.desktop.scenes.history.archive_page import ArchivePage
from game.desktop.scenes.history.rows import draw_cover, draw_nothing
from game.desktop.scenes.scene import Context
from game.desktop.ui import people, widgets
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.controls import Control
from game.games.catalog import GAMES
from game.statistics.archive import Archive, MatchLists
from game.statistics.figures import Tally, tallies
from game.storage.family.profiles import Profile
from game.text import _

NAMES_FIT = 6


class StatisticsScene(ArchivePage):
    def __init__(self, context: Context, archive: Archive) -> None:
        super().__init__(context, archive)
        self._counted: MatchLists | None = None
        self._tallies: dict[tuple[str, str], Tally] = {}
        self._players: list[Profile] = []
        self._player: Profile | None = None
        self._game: str | None = None
        self._count()

    def title(self) -> str:
        return _("Statistics")

    def update(self) -> None:
        super().update()
        self._count()

    def _count(self) -> None:
        lists = self.archive.lists
        if lists is None or lists is self._counted:
            return
        self._counted = lists
        family = self.context.profiles.all()
        present_ids = {old: profile.id for profile in family for old in profile.earlier_ids}
        self._tallies = tallies([*lists.unfinished, *lists.finished], present_ids)
        ids = {profile_id for profile_id, _game in self._tallies}
        self._players = [profile for profile in family if profile.id in ids]
        if self._player not in self._players:
            self._player = next(iter(self._players), None)

    def _tally(self, player: Profile, game: str) -> Tally:
        return self._tallies.get((player.id, game)) or Tally()

    def draw_page(self, canvas: Canvas, area: Box) -> None:
        player = self._player
        if player is None:
            if self.all_read:
                self._draw_nobody(canvas, area.inset(150, 80))
            return
        game = self._game or max(GAMES, key=lambda game: self._tally(player, game).finished)
        top, area = area.cut_top(58, 12)
        side, panel = area.cut_left(204, 12)
        cells = top.columns(len(self._players), 8, most=190)
        for other, cell in zip(self._players, cells, strict=True):
            self._draw_player(canvas, cell, other, game)
        for name, cell in zip(GAMES, side.rows(len(GAMES), 10), strict=True):
            self._draw_game(canvas, cell, player, name, name == game)
        canvas.panel(panel, shadow=4)
        head, panel = panel.inset(16, 10).cut_top(34, 4)
        figures, charts = panel.cut_bottom(72, 10)
        wins, weeks = charts.cut_left(220, 20)
        words = f"{player.shown_name} · {_(GAMES[game].title)}"
        canvas.text(words, head, theme.HEADING, align="left", may_shorten=True)
        family = [(other, self._tally(other, game)) for other in self._players]
        plots.draw_wins(canvas, wins, family, player)
        plots.draw_weeks(canvas, weeks, game, self._tally(player, game), player.animal)
        plots.draw_figures(canvas, figures, game, self._tally(player, game))

    def _draw_nobody(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(box, shadow=4)
        text = _("Play a match, and your wins, your quickest slaps and your best rounds show here.")
        draw_nothing(canvas, box.inset(20), _("No games yet"), text)

    def _draw_player(self, canvas: Canvas, cell: Box, player: Profile, game: str) -> None:
        chosen, named = player == self._player, len(self._players) <= NAMES_FIT
        choose = partial(self._choose, player, game)
        name = player.shown_name
        control = Control(f"player-{player.animal}", cell, name, choose, tip=not named)
        face = widgets.tile(canvas, control, widgets.CHOSEN if chosen else widgets.PLAIN).inset(6)
        if named:
            face, words = face.cut_left(face.h, 8)
            canvas.text(name, words, theme.LABEL, align="left", wrap=True, may_shorten=True)
        people.avatar(canvas, face, player.animal, "happy" if chosen else "calm")
        if chosen:
            widgets.tick(canvas, Box(cell.right - 18, cell.y - 5, 22, 22))

    def _draw_game(
        self, canvas: Canvas, cell: Box, player: Profile, game: str, chosen: bool
    ) -> None:
        title, record = _(GAMES[game].title), plots.wins_line(self._tally(player, game))
        control = Control(game, cell, f"{title}. {record}", partial(self._choose, player, game))
        face = widgets.tile(canvas, control, widgets.CHOSEN if chosen else widgets.PLAIN).inset(10)
        name, below = face.cut_top(28, 6)
        cover, words = below.cut_left(below.h * 1.2, 8)
        canvas.text(title, name, theme.LABEL, align="left")
        draw_cover(canvas, cover, game)
        canvas.text(record, words, theme.BODY, wrap=True)
        if chosen:
            widgets.tick(canvas, Box(cell.right - 18, cell.y - 5, 22, 22))

    def _choose(self, player: Profile, game: str) -> None:
        self._player, self._game = player, game
        figures = plots.figures(game, self._tally(player, game))
        said = ". ".join(f"{label}: {value}" for label, value in figures)
        self.announce(f"{player.shown_name}, {_(GAMES[game].title)}. {said}")
