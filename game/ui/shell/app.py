"""The one main loop and the scene stack. Scenes never see it."""

import time
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any

import pygame
from pygame.event import Event

from game.evening.evening import Evening
from game.storage.settings import Settings, SettingsFile
from game.storage.writer import Writer
from game.ui.art import cache
from game.ui.art.frame import Frame
from game.ui.art.theme import HIGH_CONTRAST, WARM, Look, Size
from game.ui.input import child_lock
from game.ui.input.clicker import Mode
from game.ui.input.devices import Devices
from game.ui.input.gate import Gate
from game.ui.input.intents import PRESSES, Do, Intent
from game.words import language
from game.words.language import _
from game.workers.adviser import Adviser
from game.workers.announcer import Announcer

from .companion import Companion
from .compositor import Compositor
from .corners import draw_lock
from .fade import Fade
from .notices import Notices
from .preferences import Preferences
from .saving import Saving
from .scene import LONGEST_STEP, Scene, Services
from .sound import Sounds
from .sweeping import sweep
from .window import DISPLAYS_CHANGED, SMALLEST, Window

FRAME = 1 / 60
IDLE_TICK = 1 / 25
"""Polling this slowly costs less than SDL's own wait for an event."""
CHORE_SLICE = 0.005
POINTER_RESTS = 3.0
_KEY_REPEAT_MS = (400, 60)
_REDRAW = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED, pygame.VIDEORESIZE)
_FINISHED = object()


class App:
    def __init__(
        self,
        folder: Path,
        evening: Evening,
        size: Size | None,
        flags: Mapping[str, Any],
        adviser: Adviser,
        writer: Writer,
    ) -> None:
        file = SettingsFile(folder)
        self.folder = folder
        self.adviser = adviser
        self.announcer = Announcer(folder)
        self.window = Window(size)
        self.preferences = Preferences(file, flags, self._settings_changed, writer)
        self.notices = Notices()
        self.saving = Saving(writer, self.notices)
        self.evening = evening
        self.sounds = Sounds()
        self.gate = Gate()
        self.services = Services(
            Look(SMALLEST),
            folder,
            self.preferences,
            evening,
            self.saving,
            self.notices,
            self.sounds,
            self.gate,
            self.window,
            adviser,
            self.announcer,
            toys=evening.parcels.toys,
        )
        self.scenes: list[Scene] = []
        self.running = True
        self.on_close: Callable[[], None] = self.quit
        self.blank = False
        self._devices = Devices()
        self._compositor = Compositor()
        self._hold = child_lock.Hold()
        self._stale = True
        self._drew = False
        self._fade: Fade | None = None
        self._fade_due = False
        self._litter = False
        self._resized = False
        self._pointer_idle = 0.0
        if file.notice:
            self.notices.add(file.notice)
        self._settings_changed()

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def companion(self) -> Companion | None:
        return self.services.companion

    @property
    def look(self) -> Look:
        return self.services.look

    @property
    def settings(self) -> Settings:
        return self.preferences.settings

    def push(self, scene: Scene) -> None:
        self._stack([*self.scenes, scene])

    def pop(self, count: int = 1) -> None:
        if self.scene.keeps_awake:
            self._litter = True
        self._stack(self.scenes[: len(self.scenes) - count])

    def show(self, scene: Scene) -> None:
        """Starts afresh with this scene alone."""
        self.adviser.drop()
        self.notices.hurry()
        self._litter = bool(self.scenes)
        self._stack([scene])

    def _stack(self, scenes: list[Scene]) -> None:
        if self.scenes:
            self.scene.on_top = False
            self._fade_next()
        self.scenes = scenes
        self.scene.on_top = True
        if self.scene.has_own_room:
            self.services.scenery.give_way()
        pygame.display.set_allow_screensaver(not any(each and each.keeps_awake for each in (*scenes, self.companion)))
        # While text input is on, an input method may swallow the keys that roll.
        if self.scene.typing:
            pygame.key.start_text_input()
        else:
            pygame.key.stop_text_input()
        self.announcer.hush()
        self._hold = child_lock.Hold()
        self._stale = True
        self.scene.enter()
        self.scene.lay_out()

    def _fade_next(self) -> None:
        self._fade_due = self.settings.pace != "instant" and not self.settings.reduced_motion

    def quit(self) -> None:
        self.running = False

    def _settings_changed(self) -> None:
        settings = self.settings
        if not self.window.place(settings.display, settings.fullscreen):
            self.notices.add(_("The chosen display isn’t connected, so this is the main one."))
            self.preferences.override(display=0)
        pygame.key.set_repeat(*_KEY_REPEAT_MS)
        self.sounds.set_volumes(0 if settings.mute else settings.volume, settings.music)
        self.announcer.muted = settings.mute
        if settings.mute:
            self.announcer.hush()
        if language.current() != self.look.language:
            self._language_changed()
        if settings.announcer:
            self.announcer.start()
        self._compositor.forget()
        self._fit_window()
        self._lay_out()

    def _language_changed(self) -> None:
        code = language.current()
        self.announcer.language = code
        self.window.retitle()
        if self.scenes:
            self.evening.guests.speak_this_language()
        bad_lines = language.catalogue(code).bad_lines
        if bad_lines:
            words = _("Line {line} of {file} can’t be read, so its sentence stays in English.")
            self.notices.add(words.format(line=bad_lines[0], file=language.files()[code].name))

    def _fit_window(self) -> bool:
        """True if the look has changed."""
        width, height = self.window.surface.size
        # A window dragged smaller than this shows a corner of the scene.
        size = (max(width, SMALLEST[0] // 2), max(height, SMALLEST[1] // 2))
        theme = HIGH_CONTRAST if self.settings.high_contrast else WARM
        look = Look(size, theme, self.settings.text_size / 100, language.current())
        if look == self.look:
            return False
        self.services.look = look
        cache.reset(size)
        self._resized = bool(self.scenes)
        self.end_fade()
        return True

    def _lay_out(self) -> None:
        self._stale = True
        if self.scenes:
            self.scene.lay_out()

    def run(self) -> None:
        last = time.perf_counter()
        while self.running:
            now = time.perf_counter()
            active = self.step(pygame.event.get(), now - last)
            last = now
            spent = time.perf_counter() - now
            self.gate.excuse(spent)
            # A chore on a page that isn't moving has the whole frame to itself.
            if self._has_chores and not self._drew:
                continue
            sleep = self.companion.sleep if self.companion else time.sleep
            sleep(max(0.0, (FRAME if active else IDLE_TICK) - spent))

    def step(self, events: Iterable[Event], seconds: float) -> bool:
        """One turn of the loop. True while something is moving."""
        self.gate.now += seconds
        self.sounds.now += seconds
        # Whatever waits on a person must not run out while the lid is shut.
        gentle = min(seconds, LONGEST_STEP)
        if self._fit_window():
            self._lay_out()
        tidied = self._tidy()
        # The frame that ends a motion has its last picture to draw.
        was_in_motion = self.scene.in_motion
        if not self.blank and self.scene.update(seconds):
            self._stale = True
        for event in events:
            self._take(event)
        self._watch_hold(gentle)
        if self.saving.update(gentle):
            self._stale = True
        if self.adviser.poll():
            self._stale = True
        if self.announcer.poll(seconds):
            self._lay_out()
        if self.companion and self.companion.update(gentle, self.blank):
            self._stale = True
        self._rest_pointer(seconds)
        self.sounds.update(seconds, self._tune(), speech=self.announcer.speaking > 0, hushed=self.blank)
        if not tidied and not was_in_motion:
            self._do_chore()
        # Last, since any of the above may have added one.
        if self.notices.update(gentle):
            self._stale = True
        active = self._stale or self._has_chores or self.saving.busy
        self._drew = (self._stale or self.fading) and self.scene.ready and not self._fade_due
        if self._drew:
            self._draw(gentle)
        if self._drew and self._resized:
            # Only now has the scene let go of its pictures at the old size.
            self._resized = False
            self._litter = True
        return active or self.fading

    @property
    def _has_chores(self) -> bool:
        return self.scene.chore is not None or self.services.scenery.painting is not None

    def _tune(self) -> str:
        return next(filter(None, (scene.tune for scene in reversed(self.scenes))), "menu")

    def _tidy(self) -> bool:
        """After a change of scene, each of these is a frame's work. True if one was done."""
        if self._fade_due:
            self._fade_due = False
            self._fade = Fade(self.window.surface)
        elif self._litter:
            sweep()
            self._litter = False
        else:
            return False
        return True

    @property
    def fading(self) -> bool:
        return self._fade_due or self._fade is not None

    def end_fade(self) -> None:
        """The next frame is drawn whole, as it is."""
        self._fade = None
        self._fade_due = False
        self._compositor.forget()
        self._stale = True

    def _watch_hold(self, seconds: float) -> None:
        if self._hold.progress is None:
            return
        self._stale = True
        if self._hold.opens(seconds) and self.scene.locked:
            self.notices.withdraw(child_lock.explanation())
            self.scene.lock_opened()

    def _do_chore(self) -> None:
        scene = self.scene
        until = time.perf_counter() + CHORE_SLICE
        while scene.chore and not scene.in_motion and time.perf_counter() < until:
            if next(scene.chore, _FINISHED) is _FINISHED:
                scene.chore = None
                self._stale = True
        scenery = self.services.scenery
        while scenery.painting and not scene.in_motion and time.perf_counter() < until:
            if next(scenery.painting, _FINISHED) is _FINISHED:
                self._stale = True
                if not self.fading:
                    self._fade_next()
        if (
            self.services.errand
            and not scene.chore
            and not self._stale
            and next(self.services.errand, _FINISHED) is _FINISHED
        ):
            self.services.errand = None

    def _rest_pointer(self, seconds: float) -> None:
        self._pointer_idle += seconds
        visible = self._pointer_idle < POINTER_RESTS and not self.blank
        if visible != pygame.mouse.get_visible():
            pygame.mouse.set_visible(visible)

    def _take(self, event: Event) -> None:
        if event.type == pygame.QUIT:
            self._asked_to_close()
        elif event.type in _REDRAW:
            self.end_fade()
        elif event.type == pygame.WINDOWDISPLAYCHANGED:
            self._follow_window(event.display_index)
        elif event.type == DISPLAYS_CHANGED:
            self._lay_out()
        elif event.type == pygame.MOUSEMOTION:
            self._pointer_idle = 0.0
        intent = self._devices.read(event, self.gate.now, self.look.size, self.window.density)
        intent = self._through_clicker(event, intent)
        if intent:
            self._stale = True
            if intent.do in PRESSES:
                self.sounds.stir()
            self._route(intent)

    def _through_clicker(self, event: Event, usual: Intent | None) -> Intent | None:
        mode = Mode.USUAL
        if self.scene.learning:
            mode = Mode.LEARNING
        elif self.scene.typing:
            mode = Mode.TYPING
        clicker = self.services.clicker
        was_in_use = clicker.in_use
        intent = clicker.read(event, usual, self.settings, mode)
        if clicker.in_use and not was_in_use:
            self._lay_out()  # its hint needs room
        return intent

    def _follow_window(self, display: int) -> None:
        self.window.moved_to(display)
        # Not for good: unplugging the projector moves the window too, and the host's choice must outlast that.
        self.preferences.override(display=display)
        self._lay_out()

    def _asked_to_close(self) -> None:
        if self.scene.locked:
            self.notices.add(child_lock.explanation())
            self._stale = True
        else:
            self.on_close()

    def _route(self, intent: Intent) -> None:
        scene = self.scene
        press = intent.do in PRESSES and not intent.repeat
        letter = intent.text if intent.do is Do.KEY and not scene.typing else ""
        if self.blank:
            if press:
                self.blank = False
                self.gate.close()
        elif scene.locked:
            if press:
                self.gate.rhythm.note(self.gate.now)
                # It takes the caption's place, so it is only for someone who stops to read.
                self.notices.withdraw(child_lock.explanation())
            if not intent.repeat and self._hold.watch(intent, scene.corner):
                if self.gate.rhythm.after_a_pause:
                    self.notices.add(child_lock.explanation(), urgent=True)
            elif press:
                scene.child_press(intent)
        elif intent.do is Do.FULLSCREEN:
            self.preferences.toggle("fullscreen")
        elif letter == "b" or (letter == "." and not scene.takes_dots):
            self.blank = True
            self.announcer.hush()
        elif letter == "m":
            self.preferences.toggle("mute")
            self.notices.add(_("Sound off") if self.settings.mute else _("Sound on"), urgent=True)
        elif not (self.companion and self.companion.takes(intent)):
            scene.handle(intent)

    def picture(self) -> tuple[pygame.Surface, Frame]:
        background, sprites = self.scene.draw()
        frame = Frame(sprites)
        if self.companion:
            self.scene.draw_companion(self.companion, frame)
            self.companion.draw_on_top(frame)
        if self.scene.locked:
            draw_lock(frame, self.look, self._hold.progress)
        self.notices.draw(frame, self.look, self.scene.notice_spot, self.scene.notice_room)
        return background, frame

    def _draw(self, seconds: float) -> None:
        screen = self.window.surface
        if self._fade:
            self._fade.advance(seconds)
        if self.blank or (self._fade and self._fade.over):
            self.end_fade()
        self._stale = False
        if self.blank:
            self.window.present([screen.fill((0, 0, 0))])
        elif self._fade:
            self._compositor.forget()
            self._compositor.draw(screen, *self.picture())
            self._fade.draw(screen)
            self.window.present([screen.get_rect()])
        else:
            self.window.present(self._compositor.draw(screen, *self.picture()))

    def close(self) -> None:
        self.saving.close()
        self.adviser.close()
        self.announcer.close()
        self.sounds.close()
        if self.companion:
            self.companion.close()
