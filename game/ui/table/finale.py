"""The win: the winners, large in the middle of the table, with the cup."""

import math
from collections.abc import Iterator, Sequence
from typing import Any

from pygame import Rect

from game.ui.art.animals import FIGURE_HEIGHT, FIGURE_WIDTH, figure
from game.ui.art.frame import Frame
from game.ui.art.pictures import drawing
from game.ui.art.room import turn_light

from . import acting, effects
from .board import Board
from .motion import between, ease, resized
from .picture import Picture

ARRIVES = 0.12
"""Of the beat: by now the winner has come from their seat."""
_LARGEST_HEAD = 330
_HOPS = 7
_HOP_HEIGHT = 0.1
_LIGHT = 1.9
_CUP = 0.72


def podium(board: Board[Any], winners: int) -> Rect:
    """Where the winners stand, side by side."""
    layout = board.layout
    signs = [sign.bottom for sign in (layout.banner, layout.caption) if sign.bottom < layout.felt.centery]
    top = max([layout.felt.top, *signs])
    bottom = layout.buttons.bottom
    head = min(board.look.px(_LARGEST_HEAD), (bottom - top) / FIGURE_HEIGHT, layout.felt.width * 0.5 / winners)
    size = (max(8, head * FIGURE_WIDTH * winners), max(8, head * FIGURE_HEIGHT))
    return Rect((0, 0), size).move_to(midbottom=(layout.felt.centerx, min(bottom, layout.felt.centery + size[1] * 0.7)))


def warm_up(board: Board[Any]) -> Iterator[object]:
    head = round(podium(board, 1).height / FIGURE_HEIGHT)
    yield turn_light(round(head * _LIGHT), board.look.theme)
    yield drawing("trophy", round(head * _CUP), round(head * _CUP))
    for step in range(1, 20):
        effects.confetti(Frame(), board.look, step / 20)
        effects.stars(Frame(), board.look, board.layout.tray, step / 20)
        yield None


def draw_light(frame: Frame, board: Board[Any], picture: Picture[Any], winners: Sequence[int]) -> None:
    box = podium(board, len(winners))
    if board.still or picture.progress > ARRIVES:
        frame.put(turn_light(round(round(box.height / FIGURE_HEIGHT) * _LIGHT), board.look.theme), center=box.center)


def draw_winners(frame: Frame, board: Board[Any], picture: Picture[Any], winners: Sequence[int]) -> None:
    box = podium(board, len(winners))
    head = round(box.height / FIGURE_HEIGHT)
    t = 1.0 if board.still else picture.progress
    arrived = ease(t / ARRIVES)
    hop = abs(math.sin(t * math.pi * _HOPS)) * (1 - t) * head * _HOP_HEIGHT
    for place, seat in enumerate(winners):
        player = board.players[seat]
        whole = figure(player.avatar, player.hat, player.colour, head, acting.CHEERING)
        feet = (box.left + box.width * (place + 0.5) / len(winners), box.bottom - hop)
        scale = (board.layout.head + (head - board.layout.head) * arrived) / head
        seated = board.layout.places[seat].figure.midbottom
        frame.put(resized(whole, whole.width * scale, whole.height * scale), midbottom=between(seated, feet, arrived))
    if arrived == 1:
        cup = round(head * _CUP)
        frame.put(drawing("trophy", cup, cup), bottomleft=(box.right - cup // 6, box.bottom))
