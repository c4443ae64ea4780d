"""Settings, for the menu and the pause overlay."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import Surface

from game.storage.settings import CHIP_STYLES, PACES, TEXT_SIZES
from game.ui.art import chips
from game.ui.art.pictures import die
from game.ui.widgets.boxes import Box, Column, Panel, Row, Spring
from game.ui.widgets.buttons import Button, choices, setting, stepper, switch
from game.ui.widgets.page import Page

if TYPE_CHECKING:
    from game.ui.shell.app import App

_TABS = {"play": "Play", "table": "Table", "see": "Seeing", "hear": "Hearing"}
_TAB_ICONS = {"play": "play", "table": "dice", "see": "eye", "hear": "sound"}


def switch_row(app: "App", key: str, title: str, about: str = "") -> Row:
    return setting(app.look, title, about, switch(key, getattr(app.settings, key), lambda on: app.change(**{key: on})))


def pace_row(app: "App", about: str = "") -> Row:
    labels = {pace: pace.title() for pace in PACES}
    return setting(
        app.look, "Pace", about, choices("pace", labels, app.settings.pace, lambda pace: app.change(pace=pace))
    )


def sound_row(app: "App", about: str = "") -> Row:
    settings = app.settings

    def step(by: int) -> None:
        app.change(volume=max(0, min(100, settings.volume + 10 * by)), mute=False)
        app.sounds.play("chip")

    mute = Button("Mute", lambda: app.change(mute=not settings.mute), "sound", chosen=settings.mute)
    return setting(app.look, "Sound", about, Row(stepper("volume", f"{settings.volume}%", step), mute))


def _roomy(row: Box) -> Box:
    return Panel(row, inner=True, pad=22)


def _chip(style: str, size: int) -> Surface:
    return chips.chip(style, 0, size)


class SettingsPage(Page):
    title, widest = "Settings", 1600

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._tab = "play"

    def _show(self, tab: str) -> None:
        self._tab = tab
        if tab == "hear":
            self.app.announcer.start()

    def body(self) -> Box:
        rows = {"play": self._play, "table": self._table, "see": self._see, "hear": self._hear}[self._tab]()
        panel = Panel(Column(*(_roomy(row) for row in rows), gap=14))
        return Column(choices("tab", _TABS, self._tab, self._show, _TAB_ICONS.get), panel, Spring(), gap=24)

    def _play(self) -> list[Box]:
        app = self.app
        return [
            pace_row(app, "How quickly dice and chips move."),
            switch_row(
                app, "child_lock", "Child lock", "Any key or tap rolls. To pause, hold the lock or Esc for 2 seconds."
            ),
            switch_row(app, "auto_roll", "Auto-roll", "The dice roll by themselves after a countdown."),
            switch_row(app, "odds", "Live odds", "Each seat shows its chance to win."),
            switch_row(app, "coach", "Coach", "Shows the expert’s move, and why."),
        ]

    def _table(self) -> list[Box]:
        app, look, settings = self.app, self.look, self.app.settings
        names = dict(zip(CHIP_STYLES, ("Poker", "Chocolate", "Buttons", "Sweets"), strict=True))
        styles = choices(
            "chips",
            names,
            settings.chip_style,
            lambda style: app.change(chip_style=style),
            lambda style: partial(_chip, style),
        )
        dice = choices(
            "pips",
            {False: "Letters", True: "Ordinary"},
            settings.pips,
            lambda on: app.change(pips=on),
            lambda on: partial(die, "p5" if on else "L"),
        )
        displays = {index: f"{index + 1}: {w}×{h}" for index, (w, h) in enumerate(app.window.displays())}
        return [
            setting(look, "Chips", "What you play for.", styles),
            setting(look, "Left Center Right dice", "On ordinary dice 4 is left, 5 center and 6 right.", dice),
            switch_row(app, "fullscreen", "Full screen", "F11 does this too."),
            setting(
                look,
                "Display",
                "Which screen or projector to use.",
                choices("display", displays, app.window.display, lambda index: app.change(display=index)),
            ),
        ]

    def _see(self) -> list[Box]:
        app = self.app
        sizes = choices("text", {size: f"{size}%" for size in TEXT_SIZES}, app.settings.text_size, self._set_text_size)
        return [
            setting(self.look, "Text size", "For the banner, captions and menus.", sizes),
            switch_row(app, "high_contrast", "High contrast", "A dark table with bright words."),
            switch_row(app, "reduced_motion", "Reduced motion", "Nothing tumbles, flies or falls."),
        ]

    def _set_text_size(self, size: int) -> None:
        self.app.change(text_size=size)
        self.reveal(f"text {size}")

    def _hear(self) -> list[Box]:
        app, voice = self.app, self.app.announcer.has_voice

        def announce(on: bool) -> None:
            app.change(announcer=on)
            app.announcer.say("The announcer is on." * on)

        about = {
            True: "Says whose turn it is and what happened.",
            None: "Looking for a voice…",
            False: "No voice was found on this computer. On Linux, install speech-dispatcher and espeak-ng.",
        }[voice]
        return [
            sound_row(app, "M mutes at any time."),
            setting(self.look, "Announcer", about, switch("announcer", app.settings.announcer, announce)),
        ]
