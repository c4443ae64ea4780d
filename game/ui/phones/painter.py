"""Draws the game's own art for the phone page. It runs in the phones' process, so it never costs a frame."""

import io
import os
import re
from collections.abc import Callable

import pygame
from pygame import Surface

from game.people.looks import ALL_HATS, ANIMALS, COLOURS, ROBOTS
from game.rules.cards import CARDS, HIDDEN
from game.ui.art import cards
from game.ui.art.animals import animals
from game.ui.art.animals.acting import Act, Arms, Mood
from game.ui.art.pictures import die, posed_die
from game.ui.art.theme import SEAT_COLOURS
from game.ui.games.registry import VIEWS
from game.ui.table.dice_set import ORDINARY_SAMPLE

# In pixels, for screens with two to three of them to each of the page's.
_FACE = 112
_FIGURE = 240
_CARD = 260
_DIE = 150
_THROWN_DIE = 340
_ARMS = {Mood.HOPEFUL: Arms.CLASPED, Mood.DELIGHTED: Arms.RAISED}


def _either(*names: str) -> str:
    return "(" + "|".join(re.escape(name) for name in names) + ")"


_LOOK = "/".join(
    (
        _either(*ANIMALS, *ROBOTS.values()),
        _either(*(hat or "bare" for hat in ALL_HATS)),
        _either(*map(str, range(COLOURS))),
    )
)


def _face(animal: str, hat: str, colour: str) -> Surface:
    picture = Surface((_FACE, _FACE))
    picture.fill(SEAT_COLOURS[int(colour)])
    head = animals.head(animal, hat.removeprefix("bare"), _FACE * 15 // 16)
    picture.blit(head, head.get_rect(center=picture.get_rect().center))
    return picture


def _figure(animal: str, hat: str, colour: str, mood: str) -> Surface:
    act = Act(Mood(mood), _ARMS.get(Mood(mood), Arms.RESTING))
    return animals.figure(animal, hat.removeprefix("bare"), int(colour), _FIGURE, act)


def _card(spelled: str) -> Surface | None:
    card = chr(int(spelled, 16))
    return cards.card(card, _CARD) if card in CARDS + HIDDEN else None


def _die(game: str, spelled: str) -> Surface | None:
    face = chr(int(spelled, 16))
    if game not in VIEWS or face not in VIEWS[game].dice.faces:
        return None
    return die(VIEWS[game].dice.mark(face), _DIE)


def _throw(game: str) -> Surface | None:
    return posed_die(VIEWS[game].dice.sample, _THROWN_DIE, 0) if game in VIEWS else None


_PICTURES: dict[str, Callable[..., Surface | None]] = {
    rf"painted/face/{_LOOK}\.jpg": _face,
    rf"painted/figure/{_LOOK}/{_either(*(mood.value for mood in Mood))}\.png": _figure,
    r"painted/card/([0-9a-f]{2})\.png": _card,
    r"painted/die/([a-z-]+)/([0-9a-f]{2})\.png": _die,
    r"painted/throw/([a-z-]+)\.png": _throw,
    r"painted/ordinary-die\.png": lambda: posed_die(ORDINARY_SAMPLE, _THROWN_DIE, 0),
}


def paint(name: str) -> bytes | None:
    """The file for one of the names in `game.phones.pictures`, or None if there is no such picture."""
    for pattern, draw in _PICTURES.items():
        found = re.fullmatch(pattern, name)
        if found:
            _open_unseen_window()
            picture = draw(*found.groups())
            return _encoded(picture, name) if picture else None
    return None


def _open_unseen_window() -> None:
    """The art converts its pictures to a display's format."""
    if not pygame.display.get_init():
        os.environ["SDL_VIDEODRIVER"] = "dummy"
        os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"
        pygame.display.init()
        pygame.font.init()
        pygame.display.set_mode((1, 1))


def _encoded(picture: Surface, name: str) -> bytes:
    file = io.BytesIO()
    pygame.image.save(picture, file, name)
    return file.getvalue()
