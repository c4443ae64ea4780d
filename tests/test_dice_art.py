"""Dice land as asked, tumble differently each time and can be read."""

import random
from itertools import pairwise

import pygame
import pytest

from game.ui.art.dice import DiceArt, posed, resting
from game.ui.art.die_marks import INKS
from game.ui.art.die_space import AXES, UPRIGHT, Attitude, compose, dot, rotation
from game.ui.art.throw import Pose, Throw, throws

MARKS = ("L", "C", "R", "W", "llama", "6llama")


def attitude(pose: Pose) -> Attitude:
    return compose(rotation(AXES[pose.axis], pose.angle), pose.base)


def alike(a: Attitude, b: Attitude) -> float:
    return min(dot(u, v) for u, v in zip(a, b, strict=True))


def pixels(picture: pygame.Surface) -> bytes:
    return pygame.image.tobytes(picture, "RGBA")


def luminance(colour: pygame.Color) -> float:
    r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour.normalized[:3])
    return float(0.2126 * r + 0.7152 * g + 0.0722 * b)


@pytest.mark.parametrize("face", range(6))
def test_a_throw_ends_upright_on_the_asked_face(face: int) -> None:
    art = DiceArt(80)
    (throw,) = throws(random.Random(face), 1)
    expected = pixels(resting(MARKS[face], 80))
    assert pixels(art.tumbling(MARKS, face, throw.at(1))) == expected
    # The last moment of the rock is drawn live, and must not jump as the die settles.
    assert pixels(art.tumbling(MARKS, face, throw.at(throw.settles - 0.001))) == expected


def test_a_throw_is_one_unbroken_motion() -> None:
    for throw in throws(random.Random(1), 12):
        poses = [throw.at(step / 500) for step in range(501)]
        assert poses[0].travel == 0
        assert (poses[-1].travel, poses[-1].sway, poses[-1].height) == (1, 0, 0)
        assert attitude(poses[-1]) == UPRIGHT
        assert all(throw.at(t).height == pytest.approx(0) for t in throw.bounces)
        for a, b in pairwise(poses):
            assert alike(attitude(a), attitude(b)) > 0.99
            assert max(abs(a.travel - b.travel), abs(a.sway - b.sway), abs(a.height - b.height)) < 0.05
            assert b.height >= 0


def test_consecutive_throws_differ_even_from_the_same_seed() -> None:
    previous: tuple[Throw, ...] = ()
    for _ in range(20):
        current = throws(random.Random(7), 3, previous)
        assert len({*current, *previous}) == len(current) + len(previous)
        assert len({throw.settles for throw in current}) == 3
        previous = current


def test_tumbling_leaves_earlier_pictures_alone() -> None:
    art = DiceArt(48)
    (throw,) = throws(random.Random(2), 1)
    drawn = []
    for step in range(55):
        picture = art.tumbling(MARKS, 2, throw.at(step / 54))
        drawn.append((picture, pixels(picture)))
    assert all(pixels(picture) == before for picture, before in drawn)


def test_every_mark_and_body_can_be_prepared() -> None:
    art = DiceArt(36)
    list(art.prepare())
    near, far = art.shadow(0), art.shadow(1)
    assert near.get_at(near.get_rect().center).a > far.get_at(far.get_rect().center).a > 0


@pytest.mark.parametrize("mark", INKS)
def test_marks_are_big_and_have_seven_to_one_contrast(mark: str) -> None:
    blank, marked = resting("", 100), resting(mark, 100)
    face = [(x, y) for x in range(14, 86, 2) for y in range(6, 80, 2)]
    contrast = [(luminance(blank.get_at(p)) + 0.05) / (luminance(marked.get_at(p)) + 0.05) for p in face]
    inked = sorted(ratio for ratio in contrast if ratio > 2)
    assert len(inked) > len(face) / 12
    assert inked[len(inked) // 3] >= 7  # the palest third allows for soft edges


@pytest.mark.parametrize("pose", range(3))
def test_a_posed_die_shows_three_marks(pose: int) -> None:
    picture = posed(("L", "C", "R"), 120, pose)
    assert picture.size == (120, 120)
    for mark in "LCR":
        assert pygame.mask.from_threshold(picture, INKS[mark], (12, 12, 12)).count() > 40
