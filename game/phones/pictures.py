"""The addresses of the pictures on a phone. Those under `painted/` are drawn by the window's own art."""

from game.people.person import Person
from game.people.seat import Seat
from game.words.language import N_

PAINTED = "painted/"
CHEERS = {
    "party": N_("Hooray"),
    "heart": N_("Love it"),
    "laugh": N_("Ha ha"),
    "gasp": N_("Oh no"),
    "clover": N_("Good luck"),
    "star": N_("Brilliant"),
}
STAR = "art/cheers/star.svg"
ORDINARY_DIE = f"{PAINTED}ordinary-die.png"
_CHIP_COLOURS = 4


def _look(player: Person | Seat) -> str:
    return f"{player.avatar}/{player.hat or 'bare'}/{player.colour}"


def face(player: Person | Seat) -> str:
    """A JPEG, since forty-six of them must load quickly."""
    return f"{PAINTED}face/{_look(player)}.jpg"


def figure(player: Person | Seat, mood: str) -> str:
    return f"{PAINTED}figure/{_look(player)}/{mood}.png"


def card(card: str) -> str:
    return f"{PAINTED}card/{card.encode().hex()}.png"


def die(game: str, face: str) -> str:
    return f"{PAINTED}die/{game}/{face.encode().hex()}.png"


def throw(game: str) -> str:
    return f"{PAINTED}throw/{game}.png"


def chip(style: str, number: int) -> str:
    return f"art/chips/{style}-{number % _CHIP_COLOURS}.svg"


def cheer(name: str) -> str:
    return f"art/cheers/{name}.svg"
