"""The line-up as the screens see it: who is in, and how that suits a game."""

from collections.abc import Callable, Iterable, Sequence

from game.desktop.graphics.geometry import Box
from game.desktop.scenes.scene import Context
from game.desktop.ui import people
from game.desktop.ui.canvas import Canvas
from game.games.catalog import GAMES
from game.games.entry import GameEntry
from game.host.gathering import Gathering
from game.storage.family import line_up, seats
from game.storage.family.line_up import Chair
from game.text import _, ngettext
from game.text.animals import animal_name
from game.text.formats import listed
from rules.catalog import game_named
from rules.record import Player


class Company:
    """Without an `entry` it is on its way to any game."""

    def __init__(self, context: Context, entry: GameEntry | None) -> None:
        self._context, self._entry = context, entry
        self._games = {
            it: game_named(it.name).seats for it in ([entry] if entry else GAMES.values())
        }
        self.most = max(allowed[-1] for allowed in self._games.values())

    @property
    def chairs(self) -> list[Chair]:
        """Those whom the players have put in, whether or not a game has seats for them."""
        game = self._entry.name if self._entry else None
        return line_up.seated(self._context.settings, self._context.profiles, game)

    @property
    def chosen(self) -> bool:
        game = self._entry.name if self._entry else None
        return line_up.is_chosen(self._context.settings, game)

    @property
    def misfit(self) -> str | None:
        """Why no match can start."""
        if self.chosen and not self.chairs:
            return _("Nobody is playing yet.")
        if (extra := len(seats.people(self.chairs)) - self.most) > 0:
            return ngettext(
                "There are only {seats} seats. {count} player must sit this one out.",
                "There are only {seats} seats. {count} players must sit this one out.",
                extra,
            ).format(seats=self.most, count=extra)
        return None

    def too_hard(self, entry: GameEntry) -> bool:
        """Whether the youngest who is in is too young for every way of playing it."""
        age = seats.youngest_age(self.chairs, self._context.profiles)
        return age is not None and all(it.youngest > age for it in entry.spec.presets.values())

    def at_the_table(self) -> list[Chair]:
        """Always as many as the game allows, even while there is a `misfit`."""
        [allowed] = self._games.values()
        chairs = self.chairs or seats.guests(allowed[0])
        return seats.fitted(chairs, allowed, self._context.profiles)[: self.most]

    def remarks(self) -> list[str]:
        """What becomes of this line-up in the games that it does not fit as it is."""
        chairs, games = self.chairs, dict[str, list[str]]()
        for entry, allowed in self._games.items():
            change = len(seats.fitted(chairs, allowed, self._context.profiles)) - len(chairs)
            if len(seats.people(chairs)) > allowed[-1]:
                remark = _("{games}: only {count} can play.")
                remark = remark.format(games="{games}", count=allowed[-1])
            elif change > 0:
                remark = ngettext("{games}: a bot joins you.", "{games}: bots join you.", change)
            elif change < 0:
                remark = ngettext("{games}: a bot sits out.", "{games}: bots sit out.", -change)
            else:
                continue
            games.setdefault(remark, []).append(_(entry.title))
        return [remark.format(games=listed(titles)) for remark, titles in games.items()]

    def seat(self, chairs: list[Chair]) -> None:
        line_up.remember(self._context.settings, chairs, self._context.profiles)

    def follow(self, movers: Iterable[Player]) -> None:
        """Whoever has left their seat to a bot sits out the next games, until they are back."""
        profiles, chairs = self._context.profiles, self.chairs
        for player in movers:
            if not (person := profiles.with_id(player.profile)):
                continue
            if player.bot:
                chairs = [chair for chair in chairs if chair != Chair(person.animal)]
            elif Chair(person.animal) not in chairs and len(chairs) < self.most:
                chairs = seats.with_person(chairs, person.animal, profiles)
        if self.chosen and chairs != self.chairs and seats.people(chairs):
            self.seat(chairs)

    def settle(self) -> None:
        """Guests who start a match are the line-up from then on."""
        if not self.chosen:
            self.seat(self.at_the_table())

    def open(self) -> None:
        self._context.go.who_is_playing(self._entry)

    def gathering(self, players: Sequence[Player], joined: Callable[[], object]) -> Gathering:
        """Lets someone join from a phone, beside the `players` who are on show."""
        profiles = self._context.profiles
        chairs = self.chairs if self.chosen else seats.guests(len(players))

        def add(name: str) -> Player | None:
            # Several phones may ask within one frame.
            present = self.chairs if self.chosen else chairs
            animal = len(present) < self.most and seats.newcomer_called(name, present, profiles)
            if not animal:
                return None
            self.seat(seats.with_person(present, animal, profiles))
            joined()
            return profiles.of(animal).player

        room = len(chairs) < self.most and seats.spare_animals(chairs, profiles)
        return Gathering(players, add=add if room else None)

    def name(self, chair: Chair) -> str:
        profile = None if chair.bot else self._context.profiles.stored(chair.animal)
        return profile.shown_name if profile else animal_name(chair.animal)

    def phone(self, chair: Chair) -> str:
        away = self._phone_away(chair)
        return "" if away is None else _("Phone away") if away else _("On a phone")

    def draw_face(self, canvas: Canvas, box: Box, chair: Chair) -> None:
        if (away := self._phone_away(chair)) is not None:
            people.with_phone(canvas, box, chair.animal, away)
        else:
            people.avatar(canvas, box, chair.animal, "happy", bool(chair.bot))

    def _phone_away(self, chair: Chair) -> bool | None:
        hub = None if chair.bot else self._context.phones.hub
        phone = hub.phone_at(chair.animal) if hub else None
        return phone.away if phone else None
