"""Draws the menu's dice ahead, with the game's own painter: python -m assets.art.make"""

from pathlib import Path

import pygame

from game.ui.art.dice.icons import posed
from game.ui.art.pictures import MENU_DIE_SIZES

FOLDER = Path(__file__).parent / "dice"
DICE = {
    "logo": (("L", "C", "R"), 0),
    "left": (("L", ".", "C"), 1),
    "center": (("C", "R", "L"), 0),
    "right": (("R", "L", "."), 2),
    "numbers": (("5", "3", "1"), 0),
}
"""The marks and the pose of each."""


def main() -> None:
    pygame.font.init()
    pygame.display.set_mode((1, 1), pygame.HIDDEN)
    for name, (marks, pose) in DICE.items():
        for size in MENU_DIE_SIZES:
            pygame.image.save(posed(marks, size, pose), FOLDER / f"{name}-{size}.png")


if __name__ == "__main__":
    main()
