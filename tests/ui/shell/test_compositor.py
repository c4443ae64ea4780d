"""Drawing only what changed gives the same picture as drawing it all."""

from random import Random

import pygame

from game.ui.art.frame import flatten
from game.ui.shell.compositor import Compositor


def test_whatever_comes_goes_or_changes_its_order():
    rng = Random(1)
    background = pygame.Surface((300, 300))
    screen = background.copy()
    sprites = []
    for _card in range(8):
        picture = pygame.Surface((90, 90), pygame.SRCALPHA)
        picture.fill([rng.randrange(80, 256) for _part in "rgba"])
        sprites.append((picture, (rng.randrange(210), rng.randrange(210))))
    compositor = Compositor()
    frame = []
    for _frame in range(400):
        if rng.random() < 0.5:
            frame = rng.choices(sprites, k=rng.randrange(10))
        else:
            frame = [rng.choice(sprites) if rng.random() < 0.3 else sprite for sprite in frame]
        compositor.draw(screen, background, frame)
        assert screen.get_buffer().raw == flatten(background, frame).get_buffer().raw
