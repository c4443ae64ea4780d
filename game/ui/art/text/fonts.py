"""Which font draws which letters, and in which direction.

Direction is worked out here and not by python-bidi, which reverses code points: that takes the vowel marks of Hebrew
and Arabic off their letters, and breaks up joined emoji. A font must be given each run in reading order.
"""

import unicodedata
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

import pygame

from game.folders import ASSETS

OWN = str(ASSETS / "fonts" / "Nunito-ExtraBold.ttf")
_TYPOGRAPHY = "’‘‚“”„«»…×·–−€¿¡\u00a0"
# Our font has all of these, so German, Spanish and French need no search for one.
_ACCENTED = "ÀÁÂÄÆÇÈÉÊËÍÎÏÑÓÔÖÙÚÛÜßàáâäæçèéêëíîïñóôöùúûüÿŒœŸẞºª"
OWN_LETTERS = frozenset(_TYPOGRAPHY + _ACCENTED)
# It lacks the narrow no-break space, the no-break hyphen and the soft hyphen, so these are drawn in their place.
_STAND_INS = str.maketrans({"\u202f": "\u00a0", "\u2011": "-", "\u00ad": ""})
# Tried first, since they are the systems' own and look right beside ours.
_PREFERRED = (
    "notosans", "segoeui", "helveticaneue", "notosansarabic", "geezapro", "notosanshebrew", "arialhebrew",
    "notosanscjksc", "microsoftyahei", "pingfangsc", "hiraginosansgb", "yugothic", "malgungothic",
    "applesdgothicneo", "nirmalaui", "dejavusans", "arial", "arialunicodems",
)  # fmt: skip
_EMOJI = ("notocoloremoji", "applecoloremoji", "segoeuiemoji")
_SCRIPTS = {
    "ARABIC": "Arab", "HEBREW": "Hebr", "SYRIAC": "Syrc", "THAANA": "Thaa", "NKO": "Nkoo", "THAI": "Thai",
    "DEVANAGARI": "Deva", "BENGALI": "Beng", "GURMUKHI": "Guru", "GUJARATI": "Gujr", "ORIYA": "Orya",
    "TAMIL": "Taml", "TELUGU": "Telu", "KANNADA": "Knda", "MALAYALAM": "Mlym", "SINHALA": "Sinh",
    "LAO": "Laoo", "TIBETAN": "Tibt", "MYANMAR": "Mymr", "KHMER": "Khmr",
}  # fmt: skip
_NO_SUCH_LETTER = "\U0010fffd"
_PROBE_SIZE = 20
_CLUSTER = r"\X"
# A number such as 3.5 or 1,000 is one piece, so that its parts keep their order after a right-to-left word.
_NUMBER_OR_CLUSTER = r"\d+(?:[.,:]\d+)+|\X"
# Unicode's classes of direction.
_LEFT_TO_RIGHT = "L"
_RIGHT_TO_LEFT = ("R", "AL")
_NUMBERS = ("EN", "AN")
# Unicode's categories: symbols, and characters newer than this Python.
_PICTURES = ("So", "Cn")
_AS_EMOJI = "\ufe0f"


class Run(NamedTuple):
    text: str
    path: str | None
    """None where no installed font has these letters."""
    script: str = ""
    backwards: bool = False


@lru_cache(64)
def font(path: str, size: int, script: str = "", backwards: bool = False) -> pygame.font.Font:
    face = pygame.font.Font(path, max(1, size))
    if script:
        face.set_script(script)
    if backwards:
        face.set_direction(pygame.DIRECTION_RTL)
    return face


@lru_cache(8)
def _prober(path: str) -> "pygame.freetype.Font":
    import pygame.freetype  # start-up time: most names never need it

    pygame.freetype.init()
    return pygame.freetype.Font(path, _PROBE_SIZE)


def _has(path: str, text: str) -> bool:
    letters = "".join(char for char in text if not _is_joiner(char))
    try:
        prober = _prober(path)
        face = font(path, _PROBE_SIZE)
        if prober.scalable:
            return None not in prober.get_metrics(letters) and face.size(letters)[0] > 0
        return all(_has_picture(face, char) for char in letters)
    except (pygame.error, OSError, ValueError, RuntimeError):
        return False


def _has_picture(face: pygame.font.Font, char: str) -> bool:
    """A font of ready-made pictures has no outlines to ask about, so see whether it draws anything."""
    missing = face.render(_NO_SUCH_LETTER + " ", True, "white")
    drawn = face.render(char + " ", True, "white")
    if not drawn.get_bounding_rect():
        return False
    return pygame.image.tobytes(drawn, "RGBA") != pygame.image.tobytes(missing, "RGBA")


@cache
def _installed() -> dict[str, str]:
    paths = {}
    for name in sorted(pygame.font.get_fonts()):
        path = pygame.font.match_font(name, bold=True)
        # Last-resort fonts have a box for every character.
        if path and "lastresort" not in name:
            paths[name] = path
    return paths


@lru_cache(4096)
def _font_for(text: str, script: str) -> str | None:
    if text.isascii() or _has(OWN, text):
        return OWN
    fonts = _installed()
    first = _EMOJI if script == "emoji" else (f"notosans{script.lower()}", *_PREFERRED)
    sans = [name for name in fonts if "sans" in name]
    best_first = dict.fromkeys([*first, *sans, *fonts])  # each name once
    for name in best_first:
        if name in fonts and _has(fonts[name], text):
            return fonts[name]
    return None


def _is_joiner(char: str) -> bool:
    """Whether it only changes how its neighbours are drawn."""
    return char in "\u200c\u200d" or "\ufe00" <= char <= "\ufe0f"


def clusters(text: str) -> list[str]:
    """What a reader takes for single characters: a letter with its marks, a syllable, a flag, a joined emoji."""
    if text.isascii():
        return list(text)
    return _find_all(_CLUSTER, text)


def _find_all(pattern: str, text: str) -> list[str]:
    import regex  # start-up time: it is slow to load, and most names never need it

    return regex.findall(pattern, text)


def _script(cluster: str) -> str:
    char = cluster[0]
    if char.isascii() or char in _TYPOGRAPHY:
        return "LATIN"
    if unicodedata.category(char) in _PICTURES or _AS_EMOJI in cluster:
        return "emoji"
    script = unicodedata.name(char, "?").split()[0]
    # Arabic digits run left to right inside a word that runs right to left.
    return f"{script} digits" if char.isdecimal() else script


def _spans(pieces: list[str]) -> list[tuple[bool, list[str]]]:
    """Stretches of one direction, each as (backwards, its pieces).

    A stretch that runs right to left takes in the spaces and signs between its words, and the numbers after them.
    """
    backwards = [False] * len(pieces)
    start = None  # of the right-to-left stretch that is still open
    for index, piece in enumerate(pieces):
        kind = unicodedata.bidirectional(piece[0])
        if kind == _LEFT_TO_RIGHT:
            start = None
        elif kind in _RIGHT_TO_LEFT and start is None:
            start = index
        if start is not None and kind in _RIGHT_TO_LEFT + _NUMBERS:
            for inside in range(start, index + 1):
                backwards[inside] = True
    stretches = groupby(zip(backwards, pieces, strict=True), key=lambda pair: pair[0])
    return [(direction, [piece for _, piece in stretch]) for direction, stretch in stretches]


def _span_runs(pieces: list[str], backwards: bool) -> list[Run]:
    """The runs of a stretch of one direction, in reading order."""

    def manner(piece: str) -> tuple[str, bool]:
        return _script(piece), backwards and not piece[0].isdecimal()

    found = []
    for (script, leftwards), group in groupby(pieces, manner):
        part = "".join(group)
        shaping = _SCRIPTS.get(script, "")
        path = _font_for(part, script)
        if path:
            found.append(Run(part, path, shaping, leftwards))
        else:
            # No one font has all of it, but each piece may be in some font.
            found += [Run(piece, _font_for(piece, script), shaping, leftwards) for piece in clusters(part)]
    return found


@lru_cache(2048)
def runs(text: str) -> tuple[Run, ...]:
    """The text in pieces of one font each, from left to right on the screen."""
    text = text.translate(_STAND_INS)
    if all(char.isascii() or char in OWN_LETTERS for char in text):
        return (Run(text, OWN),)
    found: list[Run] = []
    for backwards, pieces in _spans(_find_all(_NUMBER_OR_CLUSTER, text)):
        span = _span_runs(pieces, backwards)
        if backwards:
            span.reverse()
        found += span
    return tuple(found)


def drawable(text: str) -> bool:
    return all(run.path for run in runs(text))
