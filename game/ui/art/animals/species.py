"""What sets each animal apart. Lengths are hundredths of a head size, and levels are measured from its top."""

from typing import NamedTuple

from game.ui.art.cutouts import OUTLINE
from game.ui.art.theme import Colour


class Eyes(NamedTuple):
    spread: float = 14.5
    """From the middle of the face to the middle of each eye."""
    scale: float = 1
    white: str = "#fff"
    iris: str = "#8a5226"
    rim: str = OUTLINE
    line: str = OUTLINE
    """The colour of a shut eye."""


class Brows(NamedTuple):
    rise: float = 11
    """Above the middle of the eyes."""
    line: str = OUTLINE
    halo: str = "none"
    """A border, for brows that are pale."""


class Mouth(NamedTuple):
    kind: str = "muzzle"
    width: float = 1
    height: float = 1
    buck_teeth: bool = False
    line: str = OUTLINE
    inside: str = "#7c2230"
    tongue: str = "#ff8592"


class Paws(NamedTuple):
    kind: str
    fur: Colour
    pad: str = "#ffa3b1"
    crease: str = OUTLINE


class Species(NamedTuple):
    eye_level: float
    mouth_level: float
    paws: Paws
    eyes: Eyes = Eyes()
    brows: Brows = Brows()
    mouth: Mouth = Mouth()
    clothes: str = "jumper"


_GLOW = "#9ff8ff"
_CREAM = "#fffaf2"
_CLAWS = Paws("claw", (196, 207, 218), "#5c6a7c")
_RODENT = Mouth(buck_teeth=True)
_UNDER_A_SNOUT = Mouth("plain", 0.95, 0.85)

SPECIES = {
    "bear": Species(54, 72.5, Paws("paw", (169, 105, 58), "#f6d7a8")),
    "bunny": Species(55, 70.5, Paws("paw", (247, 239, 234)), mouth=_RODENT),
    "cat": Species(55, 71, Paws("paw", (160, 168, 186)), Eyes(15.5, 1.1, white="#d4ee72", iris="#3c4a14"), Brows(11.5)),
    "cow": Species(53, 76, Paws("hoof", (255, 250, 242), "#6a5650"), mouth=_UNDER_A_SNOUT),
    "dog": Species(53, 73, Paws("paw", (230, 172, 102), "#80492a")),
    "elephant": Species(52, 62, Paws("stump", (157, 180, 210), _CREAM), mouth=Mouth("trunk")),
    "fox": Species(54, 73, Paws("paw", (244, 123, 32), "#fff6e6")),
    "frog": Species(
        48, 65, Paws("hand", (108, 194, 58), "#e6f3a4"), Eyes(21.5, 1.35), Brows(12.5), Mouth("plain", 1.75, 1.3)
    ),
    "koala": Species(55, 75, Paws("paw", (163, 168, 176), "#5c545c"), Eyes(18), mouth=_UNDER_A_SNOUT),
    "lion": Species(53, 71, Paws("paw", (251, 191, 69), "#b9541c"), Eyes(13.5), mouth=Mouth(height=0.92)),
    "monkey": Species(
        54, 69, Paws("hand", (251, 211, 162), "#f4a884"), Eyes(11.5), Brows(10), Mouth("plain", 1.1, 1.05)
    ),
    "mouse": Species(
        55, 73, Paws("paw", (214, 200, 194)), Eyes(13.5), mouth=Mouth(width=0.9, height=0.92, buck_teeth=True)
    ),
    "owl": Species(
        55, 66, Paws("wing", (150, 97, 60), "#e8c08a"), Eyes(16, 1.4, white="#ffd043"), Brows(14), Mouth("beak", 0.9)
    ),
    "panda": Species(57, 73, Paws("paw", (84, 74, 80), crease="#a0949a"), Eyes(15, 0.95, line=_CREAM), Brows(14)),
    "penguin": Species(57, 67, Paws("flipper", (62, 78, 114), _CREAM), Eyes(13.5), Brows(10), Mouth("beak")),
    "pig": Species(50, 75.5, Paws("hoof", (255, 176, 189), "#d8607e"), Eyes(19), Brows(9.5), _UNDER_A_SNOUT),
    "robot-easy": Species(
        59,
        67,
        _CLAWS,
        Eyes(11.5, 0.92, white=_GLOW, iris="#24508c", rim=_GLOW, line=_GLOW),
        Brows(9, _GLOW),
        Mouth("plain", 0.75, 0.78, line=_GLOW, inside="#3ca8c4", tongue=_GLOW),
        "casing",
    ),
    "robot-steady": Species(
        52, 69, _CLAWS, Eyes(15, 1.3, iris="#1e9cf0"), Brows(12.5), Mouth("plain", 1.35, 1.05), "casing"
    ),
    "robot-expert": Species(
        55,
        77,
        _CLAWS,
        Eyes(14.5, 0.98, white=_GLOW, iris="#24508c", rim=_GLOW, line=_GLOW),
        Brows(15.5, "#f4f6fb", OUTLINE),
        Mouth("plain", 0.9, 0.82),
        "casing",
    ),
}
