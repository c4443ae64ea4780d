"""The game's icon, in the forms that systems ask for."""

from pathlib import Path

import pygame
from PIL import Image

from game.folders import ASSETS
from game.ui.art.theme import WARM
from game.ui.shell.window import DOCK_SHARE

DRAWING = ASSETS / "art" / "app-icon.svg"
_WINDOWS_SIZES = (16, 20, 24, 32, 40, 48, 64, 256)
_MAC_SIZE = 1024
_MAC_DRAWN = round(_MAC_SIZE * DOCK_SHARE)
_SIDE_PICTURE = (328, 628)
"""That of the installer's first and last pages, at twice its size for sharp screens."""
_SIDE_ICON = 260


def drawn(size: int) -> Image.Image:
    picture = pygame.image.load_sized_svg(DRAWING, (size, size))
    return Image.frombytes("RGBA", picture.size, pygame.image.tobytes(picture, "RGBA"))


def for_windows(work: Path) -> None:
    *smaller, largest = map(drawn, _WINDOWS_SIZES)
    largest.save(work / "icon.ico", sizes=[(size, size) for size in _WINDOWS_SIZES], append_images=smaller)
    side = Image.new("RGB", _SIDE_PICTURE, WARM.panel)
    icon = drawn(_SIDE_ICON)
    margin = (side.width - icon.width) // 2
    side.paste(icon, (margin, 2 * margin), icon)
    side.save(work / "side.bmp")


def for_macos(work: Path) -> None:
    icon = Image.new("RGBA", (_MAC_SIZE, _MAC_SIZE))
    margin = (_MAC_SIZE - _MAC_DRAWN) // 2
    icon.paste(drawn(_MAC_DRAWN), (margin, margin))
    icon.save(work / "icon.icns")
