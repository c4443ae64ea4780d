"""Draws the menu's dice ahead, with the game's own painter: python -m assets.art.make"""

from pathlib import Path

import pygame

from game.ui.art.dice.icons import posed

FOLDER = Path(__file__).parent / "dice"
SIZE = 360
"""As large as the menu shows them at 4K."""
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
        pygame.image.save(posed(marks, SIZE, pose), FOLDER / f"{name}.png")


if __name__ == "__main__":
    main()
