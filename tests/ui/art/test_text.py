"""Names are cut only between the characters that a reader sees, and numbers keep their order."""

import unicodedata

import pygame
import pytest

from game.ui.art.text.fonts import clusters, drawable, runs


@pytest.mark.parametrize(
    "pieces",
    [
        ["A", "n", "a"],
        ["🇧🇷", "🇯🇵"],
        [unicodedata.normalize("NFD", syllable) for syllable in "민준"],
        [unicodedata.normalize("NFD", letter) for letter in "Nguyễn"],
        ["ल", "क्ष्मी"],
        ["👨‍👩‍👧", "👍🏽"],
    ],
)
def test_flags_syllables_and_conjuncts_stay_whole(pieces):
    assert clusters("".join(pieces)) == pieces


def test_a_number_keeps_its_order_after_a_right_to_left_name():
    pygame.font.init()
    if not drawable("שרה"):
        pytest.skip("this machine has no Hebrew font")
    assert [run.text for run in runs("שרה 3.5")] == ["3.5", " ", "שרה"]
