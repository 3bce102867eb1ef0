"""Between the games of a Cup: who has how many stars, and what is played next."""

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.graphics.motion import overshoot
from game.desktop.scenes.evening.corner import TROPHY
from game.desktop.scenes.evening.cup_page import STAR, CupPage, game_due, spoken_row
from game.desktop.scenes.evening.store import give_cup, open_evening
from game.desktop.scenes.frames import Question
from game.desktop.scenes.history.rows import draw_cover
from game.desktop.scenes.players.company import Company
from game.desktop.scenes.scene import Context
from game.desktop.ui import badges, people, widgets
from game.desktop.ui.canvas import Canvas
from game.games.catalog import GAMES
from game.storage.evening.cup import Cup
from game.storage.evening.results import Tally, who
from game.storage.family import line_up
from game.storage.family.line_up import Chair
from game.storage.matches import MatchFolder
from game.text import _
from rules.record import Player, Record

STAR_MS = 160


class CupStanding(CupPage):
    def __init__(self, context: Context, cup: Cup, due: str) -> None:
        super().__init__(context, cup)
        self._entry = GAMES[due]
        self._begun = (
            MatchFolder(context.disk).kept_at(Record(due, (), id=cup.match)) if cup.match else None
        )
        self._seated = self._line_up()
        newest = max((tally.points[-1] for _place, tally in self.rows), default=0)
        self._arrivals = [
            self.motion.start(300, 400 + STAR_MS * number) for number in range(newest)
        ]

    def title(self) -> str:
        return game_due(self.cup)

    def draw_page(self, canvas: Canvas, area: Box) -> None:
        bar, board = area.cut_bottom(68, 12)
        canvas.panel(board, shadow=4)
        cells = board.inset(12, 10).rows(len(self.rows), 4, most=76)
        for number, (row, cell) in enumerate(zip(self.rows, cells, strict=True)):
            note = _("Sits out") if self._sits_out(row[1].player) else ""
            spoken = ". ".join(filter(None, (spoken_row(*row), note)))
            widgets.readable(canvas, f"row-{number}", cell, spoken)
            self._draw_row(canvas, cell, row[1], note)
        if not self.rows:
            canvas.image(TROPHY, board.inset(60))
        stop, bar = bar.cut_left(170, 10)
        play, plan = bar.cut_right(280, 10)
        widgets.button(
            canvas, "end", stop, _("End the Cup"), self._ask, icon="flag", style=theme.SMALL_LABEL
        )
        if not self._begun:
            door, plan = plan.cut_left(bar.h, 10)
            company = Company(self.context, self._entry)
            widgets.icon_button(canvas, "who", door, "people", _("Who is playing?"), company.open)
        self._draw_plan(canvas, plan)
        label = _("Carry on") if self._begun else _(self._entry.title)
        widgets.play_button(canvas, "play", play, label, self._play)

    def _draw_row(self, canvas: Canvas, row: Box, tally: Tally, note: str) -> None:
        canvas.panel(row, people.hue_of(tally.seat.animal).tint, radius=12, outline=None)
        face, rest = row.inset(6, 2).cut_left(row.h - 4, 8)
        name, rest = rest.cut_left(170, 8)
        total, rest = rest.cut_right(40, 2)
        sign, rest = rest.cut_right(26, 24)
        wins, track = rest.cut_right(34 * len(self.cup.played), 4)
        people.avatar(canvas, face, tally.seat.animal, "happy", bool(tally.seat.bot))
        if note:
            moon = Box(face.x - 4, face.y, face.h * 0.45, face.h * 0.45)
            badges.badge(canvas, moon, "bedtime", theme.BLUEBERRY.shade)
            below, name = name.cut_bottom(name.h * 0.45)
            canvas.text(note, below, theme.CAPTION, align="left", valign="top")
        canvas.text(
            tally.seat.name, name, theme.LABEL, align="left", wrap=not note, may_shorten=True
        )
        most = max(sum(it.points) for _place, it in self.rows)
        side, earlier = min(row.h - 8, 46, track.w / most), sum(tally.points[:-1])
        for number in range(sum(tally.points)):
            zoom = overshoot(self._arrivals[number - earlier].progress) if number >= earlier else 1
            where = Box.around((track.x + side * (number + 0.5), track.centre[1]), side, side)
            canvas.image(STAR, where, zoom=zoom, fleeting=True)
        for number in range(tally.crowns):
            canvas.image(badges.CROWN, Box(wins.right - 34 * (number + 1), wins.y, 32, wins.h))
        canvas.text(str(sum(tally.points)), total, theme.HEADING, align="left")
        canvas.image(STAR, sign)

    def _draw_plan(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(box, shadow=3)
        cells = box.inset(10, 9).columns(len(self.cup.games), 14, most=60)
        for number, (game, cell) in enumerate(zip(self.cup.games, cells, strict=True)):
            if number == len(self.cup.played):
                canvas.panel(cell.inset(-5), theme.SUN.base, radius=8, outline=None)
            draw_cover(canvas, cell, game)
            if number < len(self.cup.played):
                widgets.tick(canvas, Box(cell.right - 18, cell.bottom - 20, 24, 24))

    def _play(self) -> None:
        go, played = self.context.go, self.cup.played
        if self._begun:
            go.resume(self._begun)
            return
        self._call_the_players()
        again = played and played[-1].game == self._entry.name
        (go.same_again if again else go.set_up)(self._entry)

    def on_front(self) -> None:
        self._seated = self._line_up()

    def _line_up(self) -> list[Player] | None:
        """Unless so many others have sat down that their match would not be the Cup's."""
        settings, profiles = self.context.settings, self.context.profiles
        seated = [chair.player(profiles) for chair in line_up.seated(settings, profiles)]
        return seated if self.cup.takes(self._entry.name, seated, profiles) else None

    def _sits_out(self, player: Player) -> bool:
        if player.bot or self._begun:
            return False
        profiles, seated = self.context.profiles, self._seated or self.cup.players
        return who(player, profiles) not in {who(it, profiles) for it in seated}

    def _call_the_players(self) -> None:
        settings, profiles = self.context.settings, self.context.profiles
        if self._seated is None:
            people = (profiles.with_id(it.profile) for it in self.cup.players if not it.bot)
            chairs = {it.animal: Chair(it.animal) for it in people if it}
            for bot in self.cup.players:
                if bot.bot and bot.animal:
                    chairs.setdefault(bot.animal, Chair(bot.animal, bot.bot))
            line_up.remember(settings, list(chairs.values()), profiles)

    def _ask(self) -> None:
        text = (
            _("Whoever is ahead now wins it.")
            if self.rows
            else _("No game of it has been finished.")
        )
        self.context.scenes.push(
            Question(self.context, _("End the Cup"), text, _("End the Cup"), self._end)
        )

    def _end(self) -> None:
        cup, evening = self.cup, open_evening(self.context)
        if cup.played:
            evening.keep_cup(cup._replace(games=cup.games[: len(cup.played)], match=None))
            give_cup(self.context, cup)
            self.context.go.cup()
        else:
            evening.keep_cup(None)
            self.context.scenes.home()
