"""Which of the system's voices speaks a language.

Left alone, the speech library talks on a Mac at half volume in the first voice of the owner's region, which may be a
joke. Windows and Linux start with the voice that their owner has set, which is kept while it suits.
"""

from typing import Any

from game.words.language import ENGLISH, parts

MAC = "AV_SPEECH"
LINUX = "SPEECH_DISPATCHER"
_FULL_VOLUME = 1.0
# Every Mac has these. The jokes sing or croak, and the robots, which speak many languages, are hard to follow.
_JOKES = (
    "Albert", "Bad News", "Bahh", "Bells", "Boing", "Bubbles", "Cellos", "Deranged", "Good News", "Hysterical",
    "Jester", "Organ", "Pipe Organ", "Superstar", "Trinoids", "Whisper", "Wobble", "Zarvox",
)  # fmt: skip
_ROBOTS = (
    "Eddy", "Flo", "Fred", "Grandma", "Grandpa", "Jacques", "Junior", "Kathy", "Ralph", "Reed", "Rocko", "Sandy",
    "Shelley",
)  # fmt: skip
_FAVOURITES = ("Samantha", "Daniel", "Karen", "Moira", "Tessa", "Rishi")
"""The standard English voices. A Mac set to another language translates the jokes' names, but not these."""


class Voices:
    def __init__(self, backend_name: str, backend: Any) -> None:
        self._backend = backend
        self._backend_name = backend_name
        self._usual = backend.voice
        # Speech Dispatcher names the first voice in its list as the one in use, while it speaks English.
        self._home = ENGLISH if backend_name == LINUX else backend.get_voice_language(self._usual)
        self._changed = False

    def choose(self, language: str, country: str) -> bool:
        """`language` is a code such as "en" or "pt_BR". False if no voice speaks it, and the last one stays."""
        backend = self._backend
        if self._backend_name == MAC:
            backend.volume = _FULL_VOLUME
        elif _are_alike(self._home, language) and not self._changed:
            return True
        every = range(backend.voices_count)
        speakers = [voice for voice in every if _are_alike(backend.get_voice_language(voice), language)]
        if not speakers and self._backend_name != MAC:
            return False
        backend.voice = max(speakers or every, key=lambda voice: self._merit(voice, country))
        self._changed = True
        return bool(speakers)

    def _merit(self, voice: int, country: str) -> tuple[bool, ...]:
        """The weightiest comes first."""
        name = self._backend.get_voice_name(voice).partition(" (")[0]  # as in "Daniel (Enhanced)"
        region = self._backend.get_voice_language(voice)
        language, its_country = parts(region)
        return (
            voice == self._usual and self._backend_name not in (MAC, LINUX),
            # espeak-ng lists each voice a hundred times over, as in "German+croak".
            name not in _JOKES and name not in _ROBOTS and "+" not in name,
            region == self._home,
            bool(country) and its_country == country,
            name in _FAVOURITES,
            # The French of France, unless the owner lives elsewhere.
            region.lower() in (language, f"{language}-{language}", "en-us"),
        )


def _are_alike(one: str, other: str) -> bool:
    return parts(one)[0] == parts(other)[0]
