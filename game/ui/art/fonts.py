"""Which font draws which letters, and in which direction."""

import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache, partial
from itertools import groupby
from typing import NamedTuple

import pygame

from .files import FONT

OWN = str(FONT)
_TYPOGRAPHY = "’“”…×·–"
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
    import pygame.freetype

    pygame.freetype.init()
    return pygame.freetype.Font(path, 20)


def _has(path: str, text: str) -> bool:
    letters = "".join(char for char in text if not _is_joiner(char))
    try:
        prober = _prober(path)
        if prober.scalable:
            return None not in prober.get_metrics(letters) and font(path, 20).size(letters)[0] > 0
        # A font of ready-made pictures has no outlines to ask about, so see whether it draws anything.
        face = font(path, 20)
        missing = pygame.image.tobytes(face.render("\U0010fffd ", True, "white"), "RGBA")
        drawn = (face.render(char + " ", True, "white") for char in letters)
        return all(one.get_bounding_rect() and pygame.image.tobytes(one, "RGBA") != missing for one in drawn)
    except (pygame.error, OSError, ValueError, RuntimeError):
        return False


@cache
def _installed() -> dict[str, str]:
    found = ((name, pygame.font.match_font(name, bold=True)) for name in sorted(pygame.font.get_fonts()))
    # Last-resort fonts have a box for every character.
    return {name: path for name, path in found if path and "lastresort" not in name}


@lru_cache(4096)
def _font_for(text: str, script: str) -> str | None:
    if text.isascii() or _has(OWN, text):
        return OWN
    fonts = _installed()
    first = _EMOJI if script == "emoji" else (f"notosans{script.lower()}", *_PREFERRED)
    names = dict.fromkeys((*first, *(name for name in fonts if "sans" in name), *fonts))
    return next((fonts[name] for name in names if name in fonts and _has(fonts[name], text)), None)


def _is_joiner(char: str) -> bool:
    return char in "\u200c\u200d" or "\ufe00" <= char <= "\ufe0f"


def clusters(text: str) -> list[str]:
    """Letters with their marks, and joined emoji, each as one piece."""
    pieces: list[str] = []
    for char in text:
        attached = unicodedata.category(char)[0] == "M" or _is_joiner(char) or "\U0001f3fb" <= char <= "\U0001f3ff"
        if pieces and (attached or pieces[-1][-1] == "\u200d"):
            pieces[-1] += char
        else:
            pieces.append(char)
    return pieces


def _script(cluster: str) -> str:
    char = cluster[0]
    if char.isascii() or char in _TYPOGRAPHY:
        return "LATIN"
    if unicodedata.category(char) in ("So", "Cn") or "\ufe0f" in cluster:
        return "emoji"
    script = unicodedata.name(char, "?").split()[0]
    # Arabic digits run left to right inside a word that runs right to left.
    return f"{script} digits" if char.isdecimal() else script


def _kind(backwards: bool, cluster: str) -> tuple[str, bool]:
    return _script(cluster), backwards and cluster.isdecimal()


def _spans(pieces: list[str]) -> Iterator[tuple[bool, list[str]]]:
    """Stretches of one direction. Spaces, signs and numbers after a right-to-left word belong to it."""
    classes = [unicodedata.bidirectional(piece[0]) for piece in pieces]
    backwards, anchor = [False] * len(pieces), None
    for index, kind in enumerate(classes):
        if kind == "L":
            anchor = None
        elif kind in ("R", "AL") or (anchor is not None and kind in ("EN", "AN")):
            start = index if anchor is None else anchor
            backwards[start : index + 1] = [True] * (index + 1 - start)
            anchor = index
    for direction, span in groupby(zip(backwards, pieces, strict=True), lambda pair: pair[0]):
        yield direction, [piece for _, piece in span]


@lru_cache(2048)
def runs(text: str) -> tuple[Run, ...]:
    """The text in pieces of one font each, from left to right on the screen."""
    if all(char.isascii() or char in _TYPOGRAPHY for char in text):
        return (Run(text, OWN),)
    found: list[Run] = []
    for backwards, pieces in _spans(clusters(text)):
        span = []
        for (script, number), group in groupby(pieces, partial(_kind, backwards)):
            part = "".join(group)
            shaping = (_SCRIPTS.get(script, ""), backwards and not number)
            if path := _font_for(part, script):
                span.append(Run(part, path, *shaping))
            else:
                span += [Run(piece, _font_for(piece, script), *shaping) for piece in clusters(part)]
        found += reversed(span) if backwards else span
    return tuple(found)


def drawable(text: str) -> bool:
    return all(run.path for run in runs(text))
