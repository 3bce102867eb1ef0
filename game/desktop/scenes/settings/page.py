"""The settings screen."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TypeVar

from game.desktop.aloud.screen_reader import no_speech, switch_reading
from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.graphics.pictures import icon
from game.desktop.input.events import Action
from game.desktop.input.keyboard import keys_for
from game.desktop.scenes.frames import Dialog, Page
from game.desktop.scenes.scene import Context, Scene
from game.desktop.scenes.settings.credits import CreditsScene
from game.desktop.scenes.settings.key_bindings import KeysScene
from game.desktop.ui import widgets
from game.desktop.ui.canvas import Canvas
from game.games.catalog import GAMES
from game.games.entry import GameEntry
from game.storage import settings as stored
from game.storage.settings import Setting
from game.text import _, languages, pgettext
from game.text.formats import listed
from game.text.translation import language

T = TypeVar("T")
ROW, GAP, CONTROL_WIDTH = 48, 12, 224
PITCH = 65
_SAMPLE_LINE = "ready"


class SettingsScene(Page):
    def __init__(self, context: Context, game: GameEntry | None = None) -> None:
        """Over a table, a setting that does nothing in that `game` says so."""
        super().__init__(context)
        self._game = game

    def title(self) -> str:
        return _("Settings")

    def draw_page(self, canvas: Canvas, area: Box) -> None:
        left, right = area.columns(2, 16)
        self._draw_seeing(canvas, _section(canvas, left, _("Screen"), "eye", theme.SKY))
        bar, right = right.cut_bottom(56, 14)
        self._draw_hearing(canvas, _section(canvas, right, _("Sound"), "sound", theme.ROSE))
        keys, thanks = bar.columns(2, 12)
        widgets.button(canvas, "keys", keys, _("Keys"), self._opener(KeysScene), icon="keyboard")
        widgets.button(
            canvas, "credits", thanks, _("Credits"), self._opener(CreditsScene), icon="star"
        )

    def _draw_seeing(self, canvas: Canvas, area: Box) -> None:
        rows = _rows(area)
        label, name = _("Language"), languages.own_name(language())
        widgets.button(
            canvas,
            "language",
            widgets.labelled(canvas, next(rows), label, CONTROL_WIDTH),
            name,
            self._opener(LanguageDialog),
            icon="globe",
            spoken=_("{field}: {text}").format(field=label, text=name),
        )
        self._stepper(canvas, next(rows), stored.TEXT_SIZE, _("Text size"), _percent)
        self._draw_pace(canvas, next(rows))
        self._switch(canvas, next(rows), stored.HIGH_CONTRAST, _("High contrast"))
        self._switch(canvas, next(rows), stored.REDUCED_MOTION, _("Reduced motion"))
        label = self._with_key(_("Full screen"), Action.FULL_SCREEN)
        self._switch(canvas, next(rows), stored.FULL_SCREEN, label)

    def _draw_pace(self, canvas: Canvas, row: Box) -> None:
        label = _("Pace")
        if self._game and self._game.own_pace:
            words = _("{game} has a pace of its own: in a match, pause and choose “Pace and help”.")
            canvas.text(words.format(game=_(self._game.title)), row, align="left", wrap=True)
            return
        if not self._game and (others := [_(it.title) for it in GAMES.values() if it.own_pace]):
            label = _("Pace (not in {games})").format(games=listed(others))
        self._stepper(canvas, row, stored.PACE, label, pace_name)

    def _draw_hearing(self, canvas: Canvas, area: Box) -> None:
        audio, narrator = self.context.audio, self.context.narrator
        rows, note = _rows(area), area.cut_top(4 * PITCH - GAP)[1]
        sample: Callable[[], object] = partial(audio.play, "right")
        self._stepper(canvas, next(rows), stored.EFFECTS_VOLUME, _("Effects"), _percent, sample)
        # Read aloud, the new value is its own sample.
        sample = audio.hush if narrator.enabled else partial(audio.say, _SAMPLE_LINE)
        label = (
            _("Voice") if not self._game or self._game.voiced else _("Voice (reading aloud only)")
        )
        self._stepper(canvas, next(rows), stored.VOICE_VOLUME, label, _percent, sample)
        label = self._with_key(_("Mute"), Action.MUTE)
        self._switch(canvas, next(rows), stored.MUTED, label, lambda _on: audio.toggle_mute())
        label = self._with_key(_("Read aloud"), Action.READ_ALOUD)
        self._switch(canvas, next(rows), stored.READ_ALOUD, label, partial(switch_reading, self))
        words = (
            _("Reading aloud speaks each button, card and event.")
            if narrator.can_speak
            else no_speech()
        )
        canvas.text(words, note, theme.BODY, align="left", wrap=True)

    def _stepper(
        self,
        canvas: Canvas,
        row: Box,
        setting: Setting[T],
        label: str,
        describe: Callable[[T], str],
        sample: Callable[[], object] = lambda: None,
    ) -> None:
        settings = self.context.settings

        def change(value: T) -> None:
            settings[setting] = value
            sample()

        box = widgets.labelled(canvas, row, label, CONTROL_WIDTH)
        value = settings[setting]
        widgets.stepper(canvas, setting.key, box, label, setting.choices, value, change, describe)

    def _switch(
        self,
        canvas: Canvas,
        row: Box,
        setting: Setting[bool],
        label: str,
        change: Callable[[bool], object] | None = None,
    ) -> None:
        settings = self.context.settings
        change = change or settings.setter(setting)
        widgets.switch(canvas, setting.key, row, label, settings[setting], change)

    def _with_key(self, label: str, action: Action) -> str:
        return f"{label} ({keys_for(self.context.settings, action)})"

    def _opener(self, scene: Callable[[Context], Scene]) -> Callable[[], None]:
        return lambda: self.context.scenes.push(scene(self.context))


class LanguageDialog(Dialog):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._codes = ["", *languages.available()]
        self._columns = 1 + len(self._codes) // 5
        self._rows = -(-(len(self._codes) + 1) // self._columns)
        self.size = (min(920, 440 * self._columns), 82 + self._rows * (ROW + GAP) - GAP)

    def title(self) -> str:
        return _("Language")

    def draw_dialog(self, canvas: Canvas, area: Box) -> None:
        settings, cells = self.context.settings, area.grid(self._columns, self._rows, GAP)
        for code, cell in zip(self._codes, cells, strict=False):
            name = languages.own_name(code) if code else _("Same as the computer")
            chosen = code == settings[stored.LANGUAGE]
            widgets.button(
                canvas,
                f"language-{code or 'system'}",
                cell,
                name,
                partial(settings.setter(stored.LANGUAGE), code),
                icon="check" if chosen else None,
                hue=widgets.CHOSEN if chosen else widgets.PLAIN,
                default=chosen,
                spoken=widgets.chosen_label(name, chosen),
            )
        widgets.button(canvas, "done", cells[-1], _("Done"), self.back, hue=widgets.MAIN)


def _section(canvas: Canvas, box: Box, title: str, sign: str, hue: theme.Hue) -> Box:
    canvas.panel(box, shadow=4)
    head, area = box.inset(8).cut_top(46, 6)
    canvas.panel(head, hue.tint, radius=9, outline=None)
    picture, words = head.inset(12, 2).cut_left(28, 10)
    canvas.image(icon(sign), picture)
    canvas.text(title, words, theme.HEADING, align="left")
    return area.inset(12, 4)


def _rows(area: Box) -> Iterator[Box]:
    """Both columns count from their tops, so that their rows line up."""
    return (Box(area.x, area.y + 3 + index * PITCH, area.w, ROW) for index in range(6))


def _percent(number: int) -> str:
    return _("{number}%").format(number=number)


def pace_name(pace: str) -> str:
    return {
        "slow": pgettext("pace", "Slow"),
        "normal": pgettext("pace", "Normal"),
        "quick": pgettext("pace", "Quick"),
    }[pace]
