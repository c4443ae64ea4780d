"""Lines of text: drawn, measured, fitted and wrapped."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import count
from typing import NamedTuple
from weakref import WeakKeyDictionary

import pygame
from pygame import Surface

from game.people.seat import Seat
from game.ui.art.cache import cached
from game.ui.art.shapes import clear
from game.ui.art.theme import Colour
from game.words.language import _
from game.words.teams import SeatNames, seat_names

from .fonts import OWN, Run, clusters, drawable, font, runs

LEADING = 1.2
_NARROWEST = 0.75
"""The share of its width at which a line still reads well."""
# As shares of the type's size.
_EMOJI_HEIGHT = 1.1
_EMOJI_BASELINE = 0.9
_FIRST_LINE_PERCENT = 65  # the most of a two-line paragraph that its first line should hold


class Label(NamedTuple):
    text: str
    size: int
    colour: Colour
    role: str


LABELS: WeakKeyDictionary[Surface, Label] = WeakKeyDictionary()
"""What each picture of text says, so that size and contrast can be checked on a finished screen."""


def shown_names(players: Sequence[Seat]) -> list[str]:
    """What each seat is called."""
    return [names.name for names in shown_members(players)]


def shown_subjects(players: Sequence[Seat]) -> list[str]:
    """For a sentence in which a seat does something, such as win."""
    return [names.subject for names in shown_members(players)]


def shown_members(players: Sequence[Seat]) -> list[SeatNames]:
    """A name that no installed font can draw gives way: a person's to their number, and a team's to its members'."""
    numbers = count(1)
    teams = [seat.team_name if seat.team_name and drawable(seat.team_name) else "" for seat in players]
    members = [[_shown(member.name, next(numbers)) for member in seat.members] for seat in players]
    return seat_names(players, list(zip(teams, members, strict=True)))


def _shown(name: str, number: int) -> str:
    return name if drawable(name) else _("Player {number}").format(number=number)


def _draw_run(run: Run, size: int, colour: Colour) -> tuple[Surface, int]:
    """The picture and its baseline."""
    if run.path is None:
        return _draw_run(Run("·", OWN), size, colour)
    face = font(run.path, size, run.script, run.backwards)
    if face.size(run.text)[0] == 0:
        return clear((1, 1)), 0
    picture = face.render(run.text, True, colour)
    if run.path == OWN or face.get_height() != font(run.path, size + 8).get_height():
        return picture, face.get_ascent()
    # A font that is no taller at a larger size holds colour emoji, which come in one size.
    height = round(size * _EMOJI_HEIGHT)
    scaled = pygame.transform.smoothscale(picture, (picture.width * height // picture.height, height))
    return scaled, round(size * _EMOJI_BASELINE)


@cached
def line(text: str, size: int, colour: Colour, role: str = "text") -> Surface:
    parts = [_draw_run(run, size, colour) for run in runs(text)]
    if [run.path for run in runs(text)] == [OWN]:
        picture, baseline = parts[0]
    else:
        own = font(OWN, size)
        picture = clear((sum(part.width for part, baseline in parts), own.get_height()), colour)
        x = 0
        for part, baseline in parts:
            picture.blit(part, (x, own.get_ascent() - baseline))
            x += part.width
    LABELS[picture] = Label(text, size, colour, role)
    return picture


@lru_cache(4096)
def width(text: str, size: int) -> int:
    return sum(_run_width(run, size) for run in runs(text))


def _run_width(run: Run, size: int) -> int:
    if run.path == OWN:
        return font(OWN, size).size(run.text)[0]
    return _draw_run(run, size, (0, 0, 0))[0].width


@lru_cache(1024)
def fit(text: str, size: int, smallest: int, room: int) -> tuple[str, int]:
    """Shrinks to fit `room`, and then loses its end."""
    if width(text, size) > room:
        size = max(min(smallest, size), size * room // width(text, size))
    while size > smallest and width(text, size) > room:
        size -= 1
    if width(text, size) <= room:
        return text, size
    return _shortened(text, size, room), size


def _shortened(text: str, size: int, room: int) -> str:
    ending = _number(text)
    pieces = clusters(text.removesuffix(ending))
    # Start from a generous guess, so that a very long text isn't measured once for every letter.
    likely = len(pieces) * room // width(text, size)
    pieces = pieces[: 2 + likely * 3 // 2]
    while True:
        short = "".join(pieces).rstrip() + "…" + ending
        if len(pieces) <= 1 or width(short, size) <= room:
            return short
        pieces.pop()


def _number(text: str) -> str:
    """The number that tells a second Ana from the first stays, after the dots."""
    _name, space, last_word = text.rpartition(" ")
    return space + last_word if space and last_word.isdecimal() else ""


def fitted(text: str, size: int, smallest: int, room: int, colour: Colour, role: str = "text") -> Surface:
    """Shrinks to fit `room`, then grows narrower, as a long translation may need to, and only then loses its end."""
    least = min(size, smallest)
    if role != "name" and width(text, least) * _NARROWEST <= room < width(text, least):
        return _narrowed(text, least, room, colour, role)
    return line(*fit(text, size, smallest, room), colour, role)


@cached
def _narrowed(text: str, size: int, room: int, colour: Colour, role: str) -> Surface:
    whole = line(text, size, colour, role)
    picture = pygame.transform.smoothscale(whole, (room, whole.height))
    LABELS[picture] = Label(text, size, colour, role)
    return picture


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
            # A word wider than the room is broken wherever it must be.
            if lines[-1]:
                lines[-1] += " "
            for piece in clusters(word):
                if lines[-1] and width(lines[-1] + piece, size) > room:
                    lines.append("")
                lines[-1] += piece
    return tuple(lines)


@lru_cache(256)
def paragraph(text: str, size: int, smallest: int, room: tuple[int, int]) -> tuple[tuple[str, ...], int]:
    """Lines and a size that fit a box; as a last resort the end is cut."""
    across, down = room
    while size > smallest and len(wrap(text, size, across)) * size * LEADING > down:
        size = max(smallest, size * 9 // 10)
    lines = wrap(text, size, across)
    most = max(1, int(down / (size * LEADING)))
    if len(lines) > most:
        overflow = " ".join(lines[most - 1 :])
        last_line, size = fit(overflow, size, size, across)
        return (*lines[: most - 1], last_line), size
    if len(lines) == 2:
        # Narrower lines leave no lone word on the second, but they must not break a word.
        even = wrap(text, size, min(across, width(text, size) * _FIRST_LINE_PERCENT // 100))
        if len(even) == 2 and " ".join(even) == text:
            return even, size
    return lines, size
