"""After a match: the winners' moment, and then an award for everyone."""

from collections.abc import Callable
from functools import partial

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.graphics.motion import Tween
from game.desktop.scenes.evening import crowns
from game.desktop.scenes.evening.store import open_evening
from game.desktop.scenes.match.play import AnyTable, Extra
from game.desktop.scenes.results.award_card import AwardCard
from game.desktop.scenes.results.buttons import draw_buttons
from game.desktop.scenes.results.outcome import outcome_of
from game.desktop.scenes.results.scores import ScoresScene
from game.desktop.scenes.results.ways_on import ways_on
from game.desktop.scenes.results.winners import ABOVE_BUTTONS, BUTTONS, WinnersMoment
from game.desktop.scenes.scene import Scene
from game.desktop.ui import people, widgets
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.confetti import Confetti
from game.desktop.ui.controls import Control
from game.host.gathering import Gathering
from game.statistics.archive import Archive
from game.statistics.bests import Best, new_bests
from game.text import _

WINNERS_MS, STICKER_MS = 3400, 450
MOST_CROWNED = 7


class ResultsScene(Scene):
    is_result = True
    toast_box = Box(170, 12, 620, 56)

    def __init__(self, table: AnyTable, archive: Archive) -> None:
        super().__init__(table.context)
        self.table, self.outcome = table, outcome_of(table)
        self.ending = table.onlooker.snapshot()
        self.headline = table.results_headline() or self.outcome.headline
        self.awards_shown = False
        self._cheered = False
        self._match, evening = table.director.record.id, open_evening(self.context)
        tonight = any(result.match == self._match for result in evening.results)
        self._crowns = evening.crowns() if tonight else []
        cup = evening.cup
        in_cup = bool(cup and cup.played and cup.played[-1].match == self._match)
        self._ways = ways_on(table, in_cup)
        self._archive = archive if self.outcome.honours else None
        self._bests: dict[str, Best] = {}
        self._stuck: dict[int, Tween] = {}
        seats, winners = self.outcome.seats, self.outcome.winners
        self._moment = WinnersMoment(
            self.motion, [seats[at] for at in winners] or seats, bool(winners)
        )
        self._confetti = Confetti(self.motion, self.context.rng, 70 if winners else 0)
        archive.look_again()
        self.cues.add(self._cheer, self.paced(WINNERS_MS) if self.outcome.honours else 0)
        if self.outcome.honours:
            self.cues.add(self._show_awards)

    @property
    def cards(self) -> dict[int, AwardCard]:
        seats, players = self.outcome.seats, self.outcome.players
        return {
            at: AwardCard(
                seats[at], honour, at in self.outcome.winners, self._best_of(players[at].profile)
            )
            for at, honour in self.outcome.honours.items()
        }

    def gathering(self) -> Gathering:
        table = Gathering(self.ending.players, news=self.headline if self._cheered else "")
        if not self.awards_shown:
            return table
        awards = {at: card.praise for at, card in self.cards.items()}
        return table._replace(awards=awards, standing=crowns.standing(self._crowns))

    def update(self) -> None:
        """Earlier matches are read meanwhile, for the personal bests."""
        if self._archive:
            self._archive.advance()
        if self._archive and self._archive.settled and (lists := self._archive.lists):
            family = self.context.profiles.all()
            present_ids = {old: profile.id for profile in family for old in profile.earlier_ids}
            self._bests = new_bests(self._match, [*lists.finished, *lists.unfinished], present_ids)
            self._archive = None
            self.refresh()
            for card in self.cards.values():
                if card.best and self.awards_shown:
                    self.announce(card.spoken)

    def on_behind(self) -> None:
        if self._archive:
            self._archive.pause()

    def back(self) -> None:
        self.context.scenes.home()

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(self.table.map.ground)
        if self.awards_shown:
            self._draw_awards(canvas, ABOVE_BUTTONS, lambda seat: self._stuck[seat].progress)
        else:
            self._draw_winners(canvas, ABOVE_BUTTONS)
        small = [
            Extra("menu", _("Menu"), "home", self.back),
            Extra("more", _("Scores and statistics"), "chart", self._show_scores),
        ]
        draw_buttons(canvas, BUTTONS, small, self._ways)
        self._confetti.draw(canvas)

    def _draw_winners(self, canvas: Canvas, area: Box) -> None:
        if self.outcome.honours:
            # It has the focus, so that Enter leads to the awards and not past them.
            canvas.control(Control("skip", area, _("To the awards"), self._hurry, default=True))
        scores = [self.ending.scores[seat] for seat in self.outcome.winners]
        score = self.table.describe_score(scores[0]) if len(set(scores)) == 1 else ""
        self._moment.draw(canvas, area, self.headline, score)
        if self.outcome.honours:
            canvas.expect(self._rehearse_awards, area)

    def _rehearse_awards(self, canvas: Canvas, area: Box) -> None:
        self._draw_awards(canvas, area, stuck=lambda _seat: 1)

    def _draw_awards(self, canvas: Canvas, area: Box, stuck: Callable[[int], float]) -> None:
        """`stuck` says how far a seat's sticker has come."""
        top, area = area.cut_top(56, 12)
        if self._crowns:
            tally, top = top.cut_right(crowns.width_of(self._crowns[:MOST_CROWNED]) + 16, 10)
            canvas.panel(tally, shadow=3)
            crowns.draw_row(canvas, tally.inset(8, 4), self._crowns[:MOST_CROWNED])
            widgets.readable(canvas, "crowns", tally, crowns.spoken(self._crowns))
        canvas.panel(top, theme.SUN.tint, shadow=3)
        style = theme.TITLE if len(self.headline) < 30 else theme.HEADING
        canvas.text(self.headline, top.inset(12, 3), style, wrap=True, may_shorten=True)
        cards = self.cards
        any_best = any(card.best for card in cards.values())
        cells = area.columns(len(cards), 8 if len(cards) < 6 else 5, most=300)
        for (at, card), cell in zip(cards.items(), cells, strict=True):
            album = partial(self._open_album, self.outcome.players[at].profile)
            widgets.readable(canvas, f"award-{at}", cell, card.spoken, 18, album)
            canvas.panel(cell, people.hue_of(card.seat.animal).tint, radius=18, shadow=4)
            card.draw(canvas, cell, stuck(at), any_best)

    def _best_of(self, profile_id: str | None) -> Best | None:
        profile = self.context.profiles.with_id(profile_id) if self._bests else None
        return self._bests.get(profile.id) if profile else None

    def _cheer(self) -> None:
        self._cheered = True
        self.context.audio.play("win" if self.outcome.winners else "right")
        self.announce(self.headline)

    def _hurry(self) -> None:
        self.skip()
        self.context.scenes.guard.screen_changed(result=False)

    def _show_awards(self) -> None:
        self.awards_shown = True
        for number, (at, card) in enumerate(self.cards.items()):
            self._stuck[at] = self.motion.start(STICKER_MS, number * STICKER_MS)
            self.cues.add(partial(self.context.audio.play, "join"), STICKER_MS)
            self.announce(card.spoken)
        if self._crowns:
            self.announce(crowns.spoken(self._crowns))

    def _show_scores(self) -> None:
        self.context.scenes.push(ScoresScene(self.table, self.outcome))

    def _open_album(self, profile_id: str | None) -> None:
        if profile := self.context.profiles.with_id(profile_id):
            self.context.go.stickers(profile.id)
