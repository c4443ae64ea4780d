"""The one store of pictures is bounded."""

import weakref

from pygame import Surface

from game.ui.art import cache

SCREEN = (1000, 1000)
SCREENFULS = 4


def test_the_pictures_unused_the_longest_are_let_go_and_the_others_kept():
    drawn = []

    @cache.cached
    def quarter_screen(number):
        drawn.append(number)
        return Surface((500, 500))

    cache.reset(SCREEN)
    alive = weakref.WeakSet()
    for number in range(1, 60):
        alive.add(quarter_screen(0))
        alive.add(quarter_screen(number))
    assert 3 * SCREENFULS <= len(alive) <= 4 * SCREENFULS
    quarter_screen(59)
    quarter_screen(1)
    assert drawn == [*range(60), 1]
