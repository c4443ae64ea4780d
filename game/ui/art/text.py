"""Lines of text: drawn, measured, fitted and wrapped."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple
from weakref import WeakKeyDictionary

import pygame
from pygame import Surface

from game.play.players import Player
from game.ui.art.theme import Colour

from .cache import cached
from .fonts import OWN, Run, clusters, drawable, font, runs
from .shapes import clear

LEADING = 1.2


class Label(NamedTuple):
    text: str
    size: int
    colour: Colour
    role: str


LABELS: WeakKeyDictionary[Surface, Label] = WeakKeyDictionary()
"""What each picture of text says, so that size and contrast can be checked on a finished screen."""


def shown_names(players: Sequence[Player]) -> list[str]:
    """A name that no installed font can draw gives way to the seat's number."""
    return [player.name if drawable(player.name) else f"Player {seat}" for seat, player in enumerate(players, 1)]


def _draw_run(run: Run, size: int, colour: Colour) -> tuple[Surface, int]:
    """The picture and its baseline."""
    face = font(run.path, size, run.script, run.backwards) if run.path else font(OWN, size)
    text = run.text if run.path else "·"
    if not face.size(text)[0]:
        return clear((1, 1)), 0
    picture = face.render(text, True, colour)
    if run.path in (OWN, None) or face.get_height() != font(run.path or OWN, size + 8).get_height():
        return picture, face.get_ascent()
    # Colour emoji come in one size.
    height = round(size * 1.1)
    return pygame.transform.smoothscale(picture, (picture.width * height // picture.height, height)), round(size * 0.9)


@cached
def line(text: str, size: int, colour: Colour, role: str = "text") -> Surface:
    parts = [_draw_run(run, size, colour) for run in runs(text)]
    if runs(text) == (Run(text, OWN),):
        picture = parts[0][0]
    else:
        own = font(OWN, size)
        picture, x = clear((sum(part.width for part, _ in parts), own.get_height()), colour), 0
        for part, baseline in parts:
            picture.blit(part, (x, own.get_ascent() - baseline))
            x += part.width
    LABELS[picture] = Label(text, size, colour, role)
    return picture


@lru_cache(4096)
def width(text: str, size: int) -> int:
    return sum(
        font(OWN, size).size(run.text)[0] if run.path == OWN else _draw_run(run, size, (0, 0, 0))[0].width
        for run in runs(text)
    )


@lru_cache(1024)
def fit(text: str, size: int, smallest: int, room: int) -> tuple[str, int]:
    """Shrinks, then shortens, to fit `room`. The end of a name of several words tells people apart, so it stays."""
    if width(text, size) > room:
        size = max(min(smallest, size), size * room // width(text, size))
    while size > smallest and width(text, size) > room:
        size -= 1
    if width(text, size) <= room:
        return text, size
    head, _, last = text.rpartition(" ")
    tail = "" if not head else f" {last}" if width(last, size) < room * 0.4 else "".join(clusters(last)[-3:])
    pieces = clusters(text.removesuffix(tail))
    del pieces[2 + len(pieces) * room // width(text, size) * 3 // 2 :]
    while len(pieces) > 1 and width(f"{''.join(pieces).rstrip()}…{tail}", size) > room:
        pieces.pop()
    return f"{''.join(pieces).rstrip()}…{tail}", size


def fitted(text: str, size: int, smallest: int, room: int, colour: Colour, role: str = "text") -> Surface:
    return line(*fit(text, size, smallest, room), colour, role)


@lru_cache(512)
def wrap(text: str, size: int, room: int) -> tuple[str, ...]:
    if width(text, size) <= room:
        return (text,)
    lines = [""]
    for word in text.split(" "):
        longer = f"{lines[-1]} {word}".lstrip()
        if width(longer, size) <= room:
            lines[-1] = longer
        elif width(word, size) <= room:
            lines.append(word)
        else:
            lines[-1] += " " * bool(lines[-1])
            for piece in clusters(word):
                if lines[-1] and width(lines[-1] + piece, size) > room:
                    lines.append("")
                lines[-1] += piece
    return tuple(lines)


@lru_cache(256)
def paragraph(text: str, size: int, smallest: int, room: tuple[int, int]) -> tuple[tuple[str, ...], int]:
    """Lines and a size that fit a box; as a last resort the end is cut."""
    while size > smallest and len(wrap(text, size, room[0])) * size * LEADING > room[1]:
        size = max(smallest, size * 9 // 10)
    lines, most = wrap(text, size, room[0]), max(1, int(room[1] / (size * LEADING)))
    if len(lines) == 2 <= most and len(even := wrap(text, size, min(room[0], width(text, size) * 13 // 20))) == 2:
        lines = even if " ".join(even) == text else lines  # no lone word on the second line
    if len(lines) > most:
        lines = (*lines[: most - 1], fit(" ".join(lines[most - 1 :]), size, size, room[0])[0])
    return lines, size
