"""The settings page."""

import sys
from collections.abc import Callable, Sequence
from functools import partial

from game.evening.parcels import Sort
from game.play.setup import Setup
from game.storage.settings import CHIP_STYLES, PLAIN_DICE, TEXT_SIZES
from game.ui.art import chips
from game.ui.art.dice.finishes import finish_of
from game.ui.art.pictures import die, posed_die
from game.ui.art.theme import SMALL
from game.ui.games.registry import VIEWS
from game.ui.input import clicker
from game.ui.input.keyboard import fullscreen_keys
from game.ui.scenes.shared.room_button import room_button
from game.ui.shell.scene import Services
from game.ui.widgets.boxes import Box, Column, Grid, Panel, Row, Spring, Text
from game.ui.widgets.buttons import Button, choices, setting, switch
from game.ui.widgets.page import Page
from game.words import formats, language
from game.words.language import N_, _, pgettext
from game.workers.announcer import has_speech_library

from .about import About
from .learn_clicker import LearnClicker
from .rows import countdown_stepper, music_row, pace_row, sound_row

_TAB_ICONS = {"play": "play", "table": "dice", "see": "eye", "hear": "sound", "language": "globe"}
# Translators: what the chips look like: poker chips, chocolate coins, a coat's buttons.
_CHIP_NAMES = {"poker": N_("Poker"), "coins": N_("Chocolate"), "buttons": N_("Buttons")}
_LANGUAGE_SIZE = 48
_LANGUAGE_WIDTH = 320
_LANGUAGE_HEIGHT = 150


class SettingsPage(Page):
    widest = 1720

    def __init__(self, services: Services, setup: Setup | None = None) -> None:
        """Over a game, whose `setup` is given, it leaves out what does nothing there."""
        super().__init__(services)
        self._idle = VIEWS[setup.game].idle_settings(setup) if setup else set()
        if self.settings.chips_for((setup or self.evening.table.setup).bet) != self.settings.chip_style:
            self._idle.add("chip_style")
        self._window = services.window
        self._announcer = services.announcer
        self._tab = "play"

    def header(self) -> Box:
        # Worded each time, as the language changes on this page.
        self.title = _("Settings")
        return super().header()

    def _show(self, tab: str) -> None:
        self._tab = tab
        if tab == "hear":
            # Silence is enough to have it look for a voice in this language.
            self._announcer.say("")

    def body(self) -> Box:
        labels = {
            "play": pgettext("settings", "Play"),
            # Translators: a tab of Settings: the table that the game is played at.
            "table": _("Table"),
            "see": _("Seeing"),
            "hear": _("Hearing"),
            "language": _("Language"),
        }
        pages: dict[str, Callable[[], Sequence[Box | None]]] = {
            "play": self._play,
            "table": self._table,
            "see": self._see,
            "hear": self._hear,
            "language": self._language,
        }
        rows = [Panel(row, inner=True, pad=17) for row in pages[self._tab]() if row]
        tabs = choices("tab", labels, self._tab, self._show, _TAB_ICONS.get)
        return Column(tabs, Panel(Column(*rows, gap=14)), Spring(), gap=24)

    def footer(self) -> Box:
        about = Button(_("About"), self.opener(About), "help", key="about")
        return Row(about, room_button(self, worded=True), super().footer())

    def _switch(self, key: str, title: str, about: str) -> Box | None:
        if key in self._idle:
            return None
        control = switch(key, getattr(self.settings, key), lambda on: self.preferences.change(**{key: on}))
        return setting(self.look, title, about, control)

    def _play(self) -> list[Box | None]:
        lock = _("Any press rolls, and nothing is hurried. To pause, hold the lock or Esc for 2 seconds.")
        return [
            pace_row(self.look, self.preferences, _("How quickly dice and chips move.")),
            self._switch("child_lock", _("Child lock"), lock),
            None if "auto_roll" in self._idle else self._auto_roll(),
            self._switch("odds", _("Live odds"), _("Each seat shows its chance to win.")),
            self._switch("coach", _("Coach"), _("Shows the expert’s move, and why.")),
        ]

    def _auto_roll(self) -> Box:
        on_or_off = switch("auto_roll", self.settings.auto_roll, lambda on: self.preferences.change(auto_roll=on))
        controls = Row(countdown_stepper(self.preferences), on_or_off, gap=48)
        return setting(self.look, _("Auto-roll"), _("The dice roll by themselves after a countdown."), controls)

    def _table(self) -> list[Box | None]:
        return [
            None if "chip_style" in self._idle else self._chip_style(),
            *self._found_dice(),
            None if "pips" in self._idle else self._dice_style(),
            # Translators: {keys} is "F11 or Alt+Enter".
            self._switch("fullscreen", _("Full screen"), _("{keys} does this too.").format(keys=fullscreen_keys())),
            self._display(),
            self._clicker(),
        ]

    def _chip_style(self) -> Box:
        control = choices(
            "chips",
            {style: _(_CHIP_NAMES[style]) for style in CHIP_STYLES} | self._found(Sort.CHIPS),
            self.settings.chip_style,
            lambda style: self.preferences.change(chip_style=style),
            lambda style: partial(chips.chip, style, 0),
        )
        return setting(self.look, _("Chips"), _("How they look."), control)

    def _found(self, sort: Sort) -> dict[str, str]:
        """There is room only for their pictures."""
        return dict.fromkeys(self.evening.parcels.found(sort), "")

    def _found_dice(self) -> list[Box]:
        chosen = self.settings.dice_style
        styles = {PLAIN_DICE: ""} | self._found(Sort.DICE) | {chosen: ""}
        control = choices(
            "dice",
            styles,
            chosen,
            lambda style: self.preferences.change(dice_style=style),
            lambda style: partial(posed_die, ("L", "C", "R"), pose=0, finish=finish_of(style, self.look.theme)),
        )
        return [setting(self.look, _("Dice"), _("Found in parcels."), control)] if len(styles) > 1 else []

    def _dice_style(self) -> Box:
        control = choices(
            "pips",
            # Translators: dice with L, C and R on them, or ordinary dice with spots.
            {False: _("Letters"), True: _("Ordinary")},
            self.settings.pips,
            lambda on: self.preferences.change(pips=on),
            lambda on: partial(die, "p5" if on else "L"),
        )
        about = _("On ordinary dice 4 is left, 5 center and 6 right.")
        return setting(self.look, _("Left Center Right dice"), about, control)

    def _display(self) -> Box:
        sizes = enumerate(self._window.displays())
        labels = {index: f"{index + 1}: {width}×{height}" for index, (width, height) in sizes}
        control = choices("display", labels, self._window.display, lambda index: self.preferences.change(display=index))
        if self._window.finds_new_displays():
            about = _("Which screen or projector to use.")
        else:
            about = _("Which screen or projector to use. If you have just plugged it in, restart Dice Circle.")
        # Translators: which monitor to use.
        return setting(self.look, _("Display"), about, control)

    def _clicker(self) -> Box:
        settings = self.settings
        learn = Button(_("Learn its buttons"), self.opener(LearnClicker), key="learn clicker")
        if not clicker.is_learned(settings):
            # Translators: a remote control for slides, with Forward and Back.
            return setting(self.look, _("Clicker"), _("One that sends Page Down and Page Up works as it is."), learn)
        about = _("Forward: {forward}. Back: {back}.").format(
            forward=clicker.label(settings.clicker_forward), back=clicker.label(settings.clicker_back)
        )
        # Translators: a button: forget the clicker's buttons.
        forget = Button(_("Forget"), self._forget_clicker, key="forget clicker")
        return setting(self.look, _("Clicker"), about, Row(forget, learn))

    def _forget_clicker(self) -> None:
        self.clicker.in_use = False
        self.preferences.change(clicker_forward="", clicker_back="")

    def _see(self) -> list[Box | None]:
        labels = {size: formats.percent(size) for size in TEXT_SIZES}
        sizes = choices("text", labels, self.settings.text_size, self._set_text_size)
        return [
            setting(self.look, _("Text size"), _("For the banner, captions and menus."), sizes),
            self._switch("high_contrast", _("High contrast"), _("A dark table with bright words.")),
            self._switch("reduced_motion", _("Reduced motion"), _("Nothing tumbles, flies or falls.")),
        ]

    def _set_text_size(self, size: int) -> None:
        self.preferences.change(text_size=size)
        self.reveal(f"text {size}")

    def _hear(self) -> list[Box]:
        if self._announcer.has_voice is None and sys.platform == "darwin":
            about = _(
                "Looking for a voice… Your Mac may ask about Personal Voice, and wait up to two minutes. "
                "Either answer will do."
            )
        elif self._announcer.has_voice is None:
            about = _("Looking for a voice…")
        elif self._announcer.has_voice and language.current() in self._announcer.voiceless:
            about = _(
                "This computer has no voice for this language, so another reads it. "
                "You can add one in the system’s speech settings."
            )
        elif self._announcer.has_voice:
            about = _("Says whose turn it is and what happened.")
        elif not has_speech_library():
            about = _("There is no voice, because the game was installed without speech.")
        else:
            about = _("No voice was found on this computer. On Linux, install speech-dispatcher and espeak-ng.")
        return [
            sound_row(self.look, self.preferences, self.sounds, _("M mutes at any time.")),
            music_row(self.look, self.preferences),
            setting(self.look, _("Announcer"), about, switch("announcer", self.settings.announcer, self._announce)),
        ]

    def _language(self) -> list[Box]:
        names = {code: language.name_of(code) for code in language.codes()}
        buttons = [
            Button(
                name,
                partial(self._set_language, code),
                key=f"language {code}",
                chosen=code == language.current(),
                size=_LANGUAGE_SIZE,
                tall=_LANGUAGE_HEIGHT,
            )
            for code, name in names.items()
        ]
        about = _("Each phone follows its own language. The translations are machine-made and unreviewed.")
        return [
            Column(
                Grid(buttons, _LANGUAGE_WIDTH, 20, most=2), Text(about, SMALL, self.look.theme.soft, "centre"), gap=24
            )
        ]

    def _set_language(self, code: str) -> None:
        self.preferences.change(language=code)
        self.notices.hurry()

    def _announce(self, on: bool) -> None:
        self.preferences.change(announcer=on)
        self._announcer.say(_("The announcer is on.") if on else "")
