"""A good voice on a Mac.

Left alone, the speech library talks at half volume in the first voice of the owner's region, which may be a joke.
"""

from typing import Any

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


def choose(backend: Any, language: str) -> None:
    """`language` is a code such as "en" or "pt_BR"."""
    home = backend.get_voice_language(backend.voice)

    def merit(voice: int) -> tuple[bool, ...]:
        """The weightiest comes first."""
        name = backend.get_voice_name(voice).partition(" (")[0]  # as in "Daniel (Enhanced)"
        region = backend.get_voice_language(voice)
        return (
            _without_region(region) == _without_region(language),
            name not in _JOKES and name not in _ROBOTS,
            region == home,
            name in _FAVOURITES,
        )

    backend.voice = max(range(backend.voices_count), key=merit)
    backend.volume = _FULL_VOLUME


def _without_region(code: str) -> str:
    return code.replace("_", "-").partition("-")[0].lower()
