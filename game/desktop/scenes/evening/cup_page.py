"""What the Cup's standing and its podium share."""

from game.desktop.graphics.pictures import Art
from game.desktop.scenes.frames import Page
from game.desktop.scenes.scene import Context
from game.host.gathering import Gathering, Standing, StandingRow
from game.storage.evening.cup import Cup
from game.storage.evening.results import Tally
from game.text import _, ngettext

STAR = Art("avatars/star")


def stars(tally: Tally) -> str:
    count = sum(tally.points)
    return ngettext("{count} star", "{count} stars", count).format(count=count)


def game_due(cup: Cup) -> str:
    words = _("The Cup: game {number} of {count}")
    return words.format(number=len(cup.played) + 1, count=len(cup.games))


def spoken_row(place: int, tally: Tally) -> str:
    return _("Place {place}: {name}, {score}").format(
        place=place, name=tally.seat.name, score=stars(tally)
    )


class CupPage(Page):
    def __init__(self, context: Context, cup: Cup) -> None:
        super().__init__(context)
        self.cup, self.rows = cup, cup.standing(context.profiles)

    def news(self) -> str:
        return self.title()

    def spoken_title(self) -> str:
        return ". ".join([self.news(), *(spoken_row(*row) for row in self.rows)])

    def gathering(self) -> Gathering | None:
        if not self.rows:
            return None
        rows = tuple(StandingRow(tally.seat, stars(tally)) for _place, tally in self.rows)
        players = [tally.player for _place, tally in self.rows]
        return Gathering(players, news=self.title(), standing=Standing(_("Cup"), rows))
