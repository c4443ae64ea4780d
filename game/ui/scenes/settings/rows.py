"""The rows of settings that have steps or more than a switch."""

from functools import partial

from game.storage.settings import COUNTDOWNS, PACES
from game.ui.art.theme import Look
from game.ui.shell.preferences import Preferences
from game.ui.shell.sound import Sounds
from game.ui.widgets.boxes import Row
from game.ui.widgets.buttons import Button, choices, setting, stepper
from game.words import formats
from game.words.language import N_, _, ngettext, pgettext

_PACE_NAMES = {"relaxed": N_("Relaxed"), "normal": N_("Normal"), "fast": N_("Fast"), "instant": N_("Instant")}
_VOLUME_STEP = 10


def pace_row(look: Look, preferences: Preferences, about: str) -> Row:
    labels = {pace: _(_PACE_NAMES[pace]) for pace in PACES}
    control = choices("pace", labels, preferences.settings.pace, lambda pace: preferences.change(pace=pace))
    return setting(look, _("Pace"), about, control)


def countdown_stepper(preferences: Preferences) -> Row | None:
    """Only while auto-roll is on."""
    if not preferences.settings.auto_roll:
        return None
    seconds = preferences.settings.countdown

    def step(by: int) -> None:
        if seconds + by in COUNTDOWNS:
            preferences.change(countdown=seconds + by)

    label = ngettext("{count} second", "{count} seconds", seconds).format(count=seconds)
    return stepper("countdown", label, step, wide=200)


def sound_row(look: Look, preferences: Preferences, sounds: Sounds, about: str) -> Row:
    settings = preferences.settings

    def step(by: int) -> None:
        preferences.change(volume=max(0, min(100, settings.volume + _VOLUME_STEP * by)), mute=False)
        sounds.play("chip")

    mute = Button(_("Mute"), partial(preferences.toggle, "mute"), "sound", key="mute", chosen=settings.mute)
    return setting(look, _("Sound"), about, Row(stepper("volume", formats.percent(settings.volume), step), mute))


def music_row(look: Look, preferences: Preferences) -> Row:
    volume = preferences.settings.music

    def step(by: int) -> None:
        preferences.change(music=max(0, min(100, volume + _VOLUME_STEP * by)))

    control = stepper("music", formats.percent(volume) if volume else pgettext("switch", "Off"), step)
    return setting(look, _("Music"), _("It fades away when nobody is playing."), control)
