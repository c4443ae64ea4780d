"""The one main loop and the scene stack."""

import gc
import time
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import pygame
from pygame.event import Event

from game import chance
from game.storage.files import cause
from game.storage.settings import SettingsFile
from game.ui.art import cache
from game.ui.art.frame import Frame
from game.ui.art.theme import HIGH_CONTRAST, WARM, Look, Size
from game.ui.input import child_lock
from game.ui.input.devices import Devices
from game.ui.input.gate import Gate
from game.ui.input.intents import PRESSES, Do, Intent
from game.ui.shell.compositor import Compositor
from game.ui.shell.overlays import Notices, draw_lock
from game.ui.shell.scene import LONGEST_STEP, Scene
from game.ui.shell.sound import Sounds
from game.ui.shell.window import SMALLEST, Window
from game.workers.adviser import Adviser
from game.workers.announcer import Announcer

FRAME = 1 / 60
IDLE_TICK = 1 / 25
"""Polling this slowly costs less than SDL's own wait for an event."""
CHORE_SLICE = 0.005
POINTER_RESTS = 3.0
_REDRAW = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED, pygame.VIDEORESIZE)


class App:
    def __init__(
        self, folder: Path, size: Size | None, flags: Mapping[str, Any], seed: int | None, adviser: Adviser
    ) -> None:
        """`flags` are settings from the command line: they hold for this run, and aren't remembered."""
        self.folder, self.games = folder, folder / "games"
        self._file, self._flags, self._seed = SettingsFile(folder), dict(flags), seed
        self.settings = replace(self._file.settings, **self._flags)
        self.adviser, self.announcer, self.sounds = adviser, Announcer(), Sounds()
        self.notices, self.gate, self.window = Notices(), Gate(), Window(size)
        self.scenes: list[Scene] = []
        self.look = Look(SMALLEST)
        self.running, self.blank = True, False
        self._saved = self._litter = False
        self._devices, self._compositor, self._hold = Devices(), Compositor(), child_lock.Hold()
        self._stale, self._cannot_save, self._pointer_idle = True, False, 0.0
        if self._file.notice:
            self.notices.add(self._file.notice)
        self._apply_settings()

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    def push(self, scene: Scene) -> None:
        self.scenes.append(scene)
        self._enter()

    def pop(self) -> None:
        self._litter |= self.scenes.pop().keeps_awake
        self._enter()

    def show(self, scene: Scene) -> None:
        """Starts afresh with this scene alone."""
        self.adviser.drop()
        self.notices.hurry()
        self._litter, self.scenes = bool(self.scenes), [scene]
        self._enter()

    def _enter(self) -> None:
        pygame.display.set_allow_screensaver(not any(scene.keeps_awake for scene in self.scenes))
        # While text input is on, an input method may swallow the keys that roll.
        if self.scene.typing:
            pygame.key.start_text_input()
        else:
            pygame.key.stop_text_input()
        self.announcer.hush()
        self._hold, self._stale = child_lock.Hold(), True
        self.scene.enter()
        self.scene.lay_out()

    def new_seed(self) -> int:
        if self._seed is None:
            return chance.new_seed()
        seed, self._seed = self._seed, chance.stream(self._seed, "next game").getrandbits(48)
        return seed

    def change(self, **changes: Any) -> None:
        """Changes settings, at once and for good."""
        self._flags = {key: value for key, value in self._flags.items() if key not in changes}
        try:
            self._file.change(**changes)
        except OSError as error:
            self.could_not_save(error)
        self.settings = replace(self._file.settings, **self._flags)
        self._apply_settings()
        if self.scenes:
            self.scene.lay_out()

    def saved(self) -> None:
        """Writing a move to the disk is a frame's work, so its animation starts with the next."""
        self._saved = True

    def could_not_save(self, error: OSError) -> None:
        if not self._cannot_save:
            self.notices.add(f"Dice Circle can’t save: {cause(error)}. Play goes on, and it will keep trying.")
        self._cannot_save = True

    def _apply_settings(self) -> None:
        settings = self.settings
        if not self.window.place(settings.display, settings.fullscreen):
            self.notices.add("The chosen display isn’t connected, so this is the main one.")
            self._flags["display"] = 0
            self.settings = replace(settings, display=0)
        pygame.key.set_repeat(400, 60)
        self.sounds.volume = 0 if settings.mute else (settings.volume / 100) ** 2
        if settings.announcer:
            self.announcer.start()
        self._compositor.forget()
        self._stale = True
        self._fit_window()

    def _fit_window(self) -> bool:
        width, height = self.window.surface.size
        # A window dragged smaller than this shows a corner of the scene.
        size = (max(width, SMALLEST[0] // 2), max(height, SMALLEST[1] // 2))
        look = Look(size, HIGH_CONTRAST if self.settings.high_contrast else WARM, self.settings.text_size / 100)
        if look == self.look:
            return False
        self.look = look
        cache.reset(size)
        return True

    def run(self) -> None:
        last = time.monotonic()
        while self.running:
            now = time.monotonic()
            active = self.step(pygame.event.get(), now - last)
            last = now
            spent = time.monotonic() - now
            self.gate.excuse(spent)
            time.sleep(max(0.0, (FRAME if active else IDLE_TICK) - spent))

    def step(self, events: Iterable[Event], seconds: float) -> bool:
        """One turn of the loop. True while something is moving."""
        self.gate.now += seconds
        # Whatever waits on a person must not run out while the lid is shut.
        gentle = min(seconds, LONGEST_STEP)
        if self._fit_window():
            self.scene.lay_out()
            self._stale = True
        if self._litter:
            # A table's pictures are large and sit in cycles, which Python would sweep up only games later.
            gc.collect()
            self._litter = False
        if not self.blank:
            self._stale |= self.scene.update(seconds)
        for event in events:
            self._take(event)
        if self._hold.progress is not None:
            self._stale = True
            if self._hold.opens(gentle) and self.scene.locked:
                self.notices.waiting = [words for words in self.notices.waiting if words != child_lock.explanation()]
                self.scene.unlock()
        self._stale |= self.notices.update(gentle) | self.adviser.poll()
        if self.announcer.poll(seconds):
            self.scene.lay_out()
            self._stale = True
        self._rest_pointer(seconds)
        self._do_chore()
        active = self._stale or self.scene.chore is not None
        if self._stale and not self._saved:
            self._draw()
        self._saved = False
        return active

    def _do_chore(self) -> None:
        scene, until = self.scene, time.monotonic() + CHORE_SLICE
        while scene.chore and time.monotonic() < until:
            if next(scene.chore, ...) is ...:
                scene.chore, self._stale = None, True

    def _rest_pointer(self, seconds: float) -> None:
        self._pointer_idle += seconds
        visible = self._pointer_idle < POINTER_RESTS and not self.blank
        if visible != pygame.mouse.get_visible():
            pygame.mouse.set_visible(visible)

    def _take(self, event: Event) -> None:
        if event.type == pygame.QUIT:
            if self.scene.locked:
                self.notices.add(child_lock.explanation())
            self.running, self._stale = self.scene.locked, True
        elif event.type in _REDRAW:
            self._compositor.forget()
            self._stale = True
        elif event.type == pygame.MOUSEMOTION:
            self._pointer_idle = 0.0
        intent = self._devices.read(event, self.gate.now, self.look.size, self.window.density)
        if intent:
            self._stale = True
            self._route(intent)

    def _route(self, intent: Intent) -> None:
        scene, press = self.scene, intent.do in PRESSES and not intent.repeat
        letter = intent.text if intent.do is Do.KEY and not scene.typing else ""
        if self.blank:
            if press:
                self.blank = False
                self.gate.close()
        elif scene.locked:
            if not intent.repeat and self._hold.watch(intent, scene.corner):
                self.notices.add(child_lock.explanation(), urgent=True)
            elif press:
                scene.child_press(intent)
        elif intent.do is Do.FULLSCREEN:
            self.change(fullscreen=not self.settings.fullscreen)
        elif letter == "b" or (letter == "." and not scene.takes_dots):
            self.blank = True
            self.announcer.hush()
        elif letter == "m":
            self.change(mute=not self.settings.mute)
            self.notices.add("Sound off" if self.settings.mute else "Sound on", urgent=True)
        else:
            scene.handle(intent)

    def picture(self) -> tuple[pygame.Surface, Frame]:
        background, sprites = self.scene.draw()
        frame = Frame(sprites)
        if self.scene.locked:
            draw_lock(frame, self.look, self.scene.corner, self._hold.progress)
        self.notices.draw(frame, self.look, self.scene.notice_spot)
        return background, frame

    def _draw(self) -> None:
        self._stale, screen = False, self.window.surface
        if self.blank:
            self._compositor.forget()
            self.window.present([screen.fill((0, 0, 0))])
        else:
            self.window.present(self._compositor.draw(screen, *self.picture()))

    def close(self) -> None:
        self.adviser.close()
        self.announcer.close()
