"""Puts the parts together and runs the frame loop."""

import os
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any

from game.desktop.phone_switch import PhoneSwitch
from game.desktop.scenes.navigation import Navigator
from game.host.gathering import Gathering

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

from game.desktop import crash, menu_cache
from game.desktop.aloud.narrator import Narrator
from game.desktop.aloud.screen_reader import ScreenReader
from game.desktop.aloud.speech import Speech
from game.desktop.audio import Audio
from game.desktop.clock import AppClock, time_of_day, wall_time
from game.desktop.dispatch import Dispatcher
from game.desktop.full_screen import FullScreen
from game.desktop.input.bindings import key_actions
from game.desktop.input.devices import Devices
from game.desktop.input.pads import Pads
from game.desktop.native import heap
from game.desktop.pacing import Pacing
from game.desktop.placement import Placement, PlacementMemory
from game.desktop.preloading import preloading
from game.desktop.scenes.menu import MenuScene
from game.desktop.scenes.scene import Context, Scene
from game.desktop.scenes.stack import SceneStack
from game.desktop.screen import Screen
from game.desktop.ui.toast import Toast
from game.desktop.window import NoDisplay, Window
from game.host.background import in_background
from game.storage.disk import Disk
from game.storage.document import OpenDocuments
from game.storage.family.profiles import Profiles
from game.storage.files import paths
from game.storage.settings import LANGUAGE, Settings
from game.text import _
from game.text.languages import best_of, environment_locales
from game.text.translation import use_language
from rules.errors import Unreadable

if TYPE_CHECKING:
    from rules.record import Record

# No picture is painted ahead later in a frame than this, so that the next is on time.
SPARE_UNTIL_MS = 11
# A bot thinking on another thread must hand back within a fraction of a frame.
# Windows waits in whole milliseconds, and would spin on less than one.
SWITCH_INTERVAL = 0.001 if sys.platform == "win32" else 0.0005
# A table that nobody has touched for so long no longer holds off the screen saver.
DESERTED_AFTER_MS = 30 * 60 * 1000


def _navigator(context: Context) -> Navigator:
    # It imports every shared screen, which the menu need not wait for.
    from game.desktop.navigator import SceneNavigator

    return SceneNavigator(context)


class App:
    def __init__(
        self,
        window: Window,
        home: Path,
        *,
        time_source: Callable[[], float] = wall_time,
        calendar: Callable[[], float] | None = None,
        rng: Random | None = None,
        background: Callable[[Callable[[], Any]], Future[Any]] = in_background,
        pads: Pads | None = None,
        speech: Speech | None = None,
        system_languages: Sequence[str] = (),
        phones: PhoneSwitch | None = None,
    ) -> None:
        self._system_languages = system_languages
        self._language: str | None = None
        # Should the settings be unreadable, the message about them is in the system's language.
        self._apply_language("")
        self._clock = AppClock(time_source, calendar)
        now, disk = self._clock.now, Disk(home)
        settings, toast = Settings(disk), Toast(now)
        self._apply_language(settings[LANGUAGE])
        settings.review()
        devices = Devices(now, pads or Pads(), partial(key_actions, settings))
        self.context = Context(
            now,
            rng or Random(),
            background,
            disk,
            OpenDocuments(disk),
            settings,
            Profiles(disk),
            Audio(settings),
            Narrator(settings, speech),
            devices,
            SceneStack(toast.clear),
            toast,
            phones or PhoneSwitch(),
            _navigator,
        )
        self.context.scenes.push(MenuScene(self.context))
        self.screen = Screen(window, self.context)
        self._reader = ScreenReader(self.context, self.screen)
        self._dispatcher = Dispatcher(self.context, self.screen, self._reader)
        self._placement = PlacementMemory(settings, window.opened)
        self._full_screen = FullScreen(window, settings)
        self._pacing, self._preloading = Pacing(self.context), preloading()
        self._updated = self._last_input = now()
        self._on_show = self.context.scenes.top

    def _apply_language(self, chosen: str) -> bool:
        """Says whether the choice is a new one."""
        if chosen == self._language:
            return False
        self._language = chosen
        use_language(best_of([chosen, *self._system_languages]))
        return True

    @property
    def _in_play(self) -> bool:
        scenes = self.context.scenes
        return scenes.visible[0].is_table and not any(scene.is_pause for scene in scenes.all)

    def step(self, paint: bool = True) -> bool:
        """One frame: input, then time, then drawing. Says whether the picture changed."""
        context, scenes, window = self.context, self.context.scenes, self.screen.window
        context.devices.poll()
        now = context.now()
        scenes.top.advance(now - self._updated)
        self._updated = now
        if self._clock.has_woken():
            scenes.top.on_woken()
        if context.devices.inbox:
            self._last_input = now
        while context.devices.inbox and scenes.running:
            self._dispatcher.handle(context.devices.inbox.popleft())
        if not scenes.running:
            return False
        if self._apply_language(context.settings[LANGUAGE]):
            scenes.top.refresh()
        if self._tick() not in scenes.all:
            # It has left by itself, and what has come up must catch up before it is drawn.
            self._tick()
        context.toast.expire()
        context.disk.keep_trying(now)
        if context.disk.notices and context.toast.text is None:
            context.toast.show(context.disk.notices.popleft(), lasting=True)
        self._full_screen.follow(now)
        self._placement.watch(window.placement, now)
        window.hold_off_screen_saver(self._in_play and now < self._last_input + DESERTED_AFTER_MS)
        self.screen.compose()
        window.set_typing(scenes.top.typing, self.screen.canvas.caret)
        changed = paint and self.screen.show()
        scenes.guard.shown(context.now())
        scenes.top.shown()
        if context.phones.hub:
            context.phones.hub.publish(self.gathering())
        self._reader.update()
        new, self._on_show = self._on_show is not scenes.top, scenes.top
        if new:
            # A new screen is slow to paint, and its opening moves should not be over by then.
            self._updated = context.now()
        return changed

    def _tick(self) -> Scene:
        """Gives the top scene its time, after the phones' news, and returns it."""
        self._hear_phones()
        scene = self.context.scenes.top
        scene.tick()
        return scene

    def gathering(self) -> Gathering:
        gatherings = (scene.gathering() for scene in reversed(self.context.scenes.all))
        return next(filter(None, gatherings), Gathering())

    def _hear_phones(self) -> None:
        context = self.context
        if hub := context.phones.hub:
            if hub.update(self.gathering(), wall_time(), self._on_our_clock):
                context.scenes.top.refresh()
            if hub.claims or hub.missed:
                context.go.ask_about_phones()
            for news in hub.news:
                if news != context.scenes.top.spoken_title():
                    context.scenes.top.tell(news)

    def _on_our_clock(self, wall: float) -> float:
        return self._clock.ago(wall_time() - wall)

    def _first_frame(self) -> None:
        if not isinstance(self.context.scenes.top, MenuScene):
            self.step()
            return
        cache, path = self.screen.cache, self.context.disk.home / "cache" / "menu.pixels"
        self.screen.surfaces = kept = menu_cache.KeptPictures(cache, menu_cache.recall(path))
        self.step()
        self.screen.surfaces = self.screen.cache
        if not kept.complete:
            in_background(partial(menu_cache.keep, path, menu_cache.file_of(cache.surfaces)))

    def begin(self) -> None:
        """Draws the first frame, and then does all that it need not wait for."""
        self._first_frame()
        heap.share_between_threads()
        heap.keep_large_pictures_apart()
        self.context.audio.start()
        self.context.devices.pads.start()

    def loop(self) -> None:
        context = self.context
        self.begin()
        with context.audio.on_a_thread(), self.screen.with_painters():
            while context.scenes.running:
                began = context.now()
                changed = self.step()
                prepared = self.use_spare_time(began)
                self._pacing.rest(began, changed or prepared)
        self._placement.keep()

    def use_spare_time(self, began: float) -> bool:
        """Of the frame that `began` then. Says whether anything is being prepared."""
        context, busy = self.context, False
        while context.now() < began + SPARE_UNTIL_MS and not self._pacing.pressed:
            if not self.prepare():
                break
            busy = True
            context.devices.poll()
        return busy or bool(self.screen.cache.ordered)

    def prepare(self) -> bool:
        """Does one small thing for the frames to come, and says whether there was one."""
        at_menu = len(self.context.scenes.all) == 1
        # Preloading freezes all that there is, which must not include a table that has left.
        if at_menu and not self.screen.holds_earlier and next(self._preloading, False):
            return True
        return self.screen.paint_ahead() or self.screen.free_earlier()


def system_locales() -> list[str]:
    """Best first. Windows and macOS set no variables, and are asked through SDL."""
    return environment_locales() or [
        "_".join(filter(None, (locale["language"], locale["country"])))
        for locale in pygame.system.get_pref_locales()
    ]


def _shown_in(window: Window, message: str, home: Path, locales: Sequence[str]) -> bool:
    """Says whether that worked: the error may be in the very code that draws."""
    with suppress(Exception):
        if window.visible:
            fresh = App(window, home, system_languages=locales)
            crash.show(message, fresh.context, fresh.step)
            return True
    return False


def run(
    record: "Record | None" = None,
    file: str = "",
    doubts: Sequence[Unreadable] = (),
    *,
    phones: PhoneSwitch | None = None,
) -> int:
    """Opens the window at the menu or on `record`, and gives the exit status.

    If the record's moves prove faulty, it closes the window and raises `Refused`.
    """
    locales = system_locales()
    use_language(best_of(locales))
    sys.setswitchinterval(SWITCH_INTERVAL)
    refusals: list[Exception] = []
    home, window, app = paths.home(), None, None
    try:
        window = Window(last=Placement.stored(Settings(Disk(home))))
        app = App(window, home, calendar=time_of_day, system_languages=locales, phones=phones)
        with crash.quitting_on_signals(app.context.scenes.quit):
            if record is not None:
                app.context.go.launch(record, refusals.append)
                app.context.disk.doubts.tell(Path(file).name, doubts)
            app.loop()
            app.context.narrator.close()
            crash.report_unsaved(app.context.disk)
    except NoDisplay:
        print(_("Kitchen Table needs a display, and none could be opened."), file=sys.stderr)
        return 1
    except Exception as error:
        message = crash.report(error, app.context.disk if app else Disk(home))
        if not (window and _shown_in(window, message, home, locales)):
            # No launch should wait for what only a failure needs.
            from game.desktop import failure

            pygame.quit()
            failure.show_box(f"{message}\n\n{failure.cause_of(error)}")
        return 1
    finally:
        if app:
            app.context.phones.turn_off()
        pygame.quit()
    if refusals:
        raise refusals[0]
    return 0
