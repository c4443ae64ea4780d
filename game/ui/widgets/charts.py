"""The scoreboard's drawings: podium, lines over time and dice counts."""

import math
from collections.abc import Callable, Sequence
from itertools import pairwise

import pygame
from pygame import Rect

from game.play.players import Player
from game.ui.art import shapes, text
from game.ui.art.pictures import avatar, die, drawing
from game.ui.art.theme import INK, SEAT_COLOURS, SMALL, WHITE, mix

from .boxes import Sheet

_STEPS = {1: ((255, 208, 72), 1.0), 2: ((214, 222, 232), 0.78), 3: ((238, 172, 116), 0.62)}
_NAMED_LINES = 6


def podium(top: Sequence[tuple[int, Player, str, str]], sheet: Sheet, rect: Rect) -> None:
    """`top` has up to three of (place, player, name, figure), best first."""
    look, frame = sheet.look, sheet.frame
    width, order = min(rect.width // len(top), look.em(300)), (1, 0, 2)[: len(top)]
    for column, index in enumerate(order):
        place, player, name, figure = top[index]
        colour, share = _STEPS[place]
        block = Rect(0, 0, width - look.px(10), max(look.px(124), min(rect.height * 0.4, look.px(260)) * share))
        block.midbottom = (round(rect.centerx + (column - (len(top) - 1) / 2) * width), rect.bottom)
        frame.put(shapes.key_cap(block.size, look.px(18), colour, look.px(8)), center=block.center)
        middle = block.centery - look.px(24)
        if place == 1:
            size = max(8, block.height - look.px(66))
            frame.put(drawing("trophy", size, size), center=(block.centerx, middle))
        else:
            frame.put(text.line(str(place), look.px(64), INK), center=(block.centerx, middle))
        frame.put(
            text.fitted(figure, min(look.em(SMALL + 2), look.px(44)), look.px(SMALL), block.width - look.px(8), INK),
            center=(block.centerx, block.bottom - look.px(34)),
        )
        label = frame.put(
            text.fitted(name, look.em(46), look.px(36), block.width, look.theme.text), midbottom=block.midtop
        )
        size = max(8, min(label.top - rect.top, round(block.width * (0.95 if place == 1 else 0.72))))
        frame.put(avatar(player, size), midbottom=label.midtop)


def lines(
    series: Sequence[Sequence[float]], players: Sequence[Player], order: Sequence[int], first_turn: int,
    top: float, label: Callable[[float], str], sheet: Sheet, rect: Rect,
) -> None:  # fmt: skip
    """One line a seat. The first few of `order` are bold and wear their animal, so colour isn't needed."""
    look, frame, theme = sheet.look, sheet.frame, sheet.look.theme
    size, face = look.px(SMALL), look.px(56)
    left = text.width(label(top), size) + look.px(14)
    plot = Rect(
        rect.left + left,
        rect.top + face // 2,
        max(8, rect.width - left - face - look.px(30)),
        max(8, rect.height - face - size),
    )
    turns, thick = max(1, len(series[0]) - 1), look.px(5)
    canvas = pygame.Surface(plot.inflate(2 * thick, 2 * thick).size)
    canvas.fill(theme.panel)

    def spot(turn: int, value: float) -> tuple[float, float]:
        return thick + plot.width * turn / turns, thick + plot.height * (1 - value / top)

    for value in (0, top / 2, top):
        pygame.draw.line(canvas, mix(theme.panel, WHITE, 0.25), spot(0, value), spot(turns, value), look.px(2))
    named, stride = order[:_NAMED_LINES], math.ceil(turns / 300)
    for seat in reversed(order):
        points = [
            spot(turn, series[seat][min(turn, len(series[seat]) - 1)]) for turn in (*range(0, turns, stride), turns)
        ]
        colour = SEAT_COLOURS[players[seat].colour]
        for start, end in pairwise(points):
            if seat in named:
                pygame.draw.aaline(canvas, colour, start, end, thick)
                pygame.draw.aacircle(canvas, colour, end, thick / 2)
            else:
                pygame.draw.aaline(canvas, mix(theme.panel, colour, 0.3), start, end)
    frame.put(canvas, center=plot.center)
    for value in (0, top / 2, top):
        frame.put(
            text.line(label(value), size, theme.soft),
            midright=(plot.left - look.px(12), plot.top + spot(0, value)[1] - thick),
        )
    frame.put(
        text.line(f"Turn {first_turn}" if first_turn else "Start", size, theme.soft),
        topleft=(plot.left, plot.bottom + look.px(12)),
    )
    frame.put(
        text.line(f"Turn {first_turn + len(series[0]) - 1}", size, theme.soft),
        topright=(plot.right, plot.bottom + look.px(12)),
    )
    y = plot.bottom + face
    for count, seat in enumerate(sorted(named, key=lambda seat: series[seat][-1])):
        wanted = round(plot.top + spot(0, series[seat][-1])[1] - thick)
        y = max(plot.top + (len(named) - 1 - count) * face * 4 // 5, min(wanted, y - face * 4 // 5))
        frame.put(avatar(players[seat], face), midleft=(plot.right + look.px(16), y))
        # Lines that end together are told apart by a second, smaller animal at each one's peak.
        peak = max(range(len(series[seat])), key=series[seat].__getitem__)
        if 0 < peak < turns * 0.93:
            x, high = spot(peak, series[seat][peak])
            frame.put(avatar(players[seat], face * 3 // 4), center=(plot.left + x - thick, plot.top + high - thick))


def lanes(rows: Sequence[tuple[Player, Sequence[int]]], top: int, sheet: Sheet, rect: Rect) -> None:
    """A lane a player: small whole numbers drawn over each other would be a tangle."""
    look, theme, gap = sheet.look, sheet.look.theme, sheet.look.px(6)
    columns = math.ceil(len(rows) / 10)
    depth = math.ceil(len(rows) / columns)
    width, height = (rect.width + 3 * gap) // columns - 3 * gap, min(look.px(150), (rect.height + gap) // depth) - gap
    for index, (player, counts) in enumerate(rows):
        column, row = divmod(index, depth)
        box = Rect(rect.left + column * (width + 3 * gap), 0, width, height)
        box.centery = round(rect.centery + (row - (depth - 1) / 2) * (height + gap))
        face = sheet.frame.put(avatar(player, max(8, min(height, look.px(100)))), midleft=box.midleft)
        lane = pygame.Surface((max(2, box.right - face.right - gap), max(2, height)))
        lane.fill(theme.well)
        for x in range(lane.width):
            tall = round(counts[x * len(counts) // lane.width] / top * height)
            lane.fill(SEAT_COLOURS[player.colour], (x, height - tall, 1, tall))
        shaped = shapes.rounded(lane.size, look.px(10), WHITE)
        shaped.blit(lane, special_flags=pygame.BLEND_RGB_MULT)
        sheet.frame.put(shaped, midright=box.midright)


def dice_counts(rows: Sequence[tuple[str, int, float]], sheet: Sheet, rect: Rect) -> None:
    """(mark, rolled, expected) for each face: a bar for what fell, and a notch for its due."""
    look, frame, theme = sheet.look, sheet.frame, sheet.look.theme
    height = min(look.px(104), rect.height // max(1, len(rows)))
    most = max((max(rolled, due) for _, rolled, due in rows), default=1)
    size = look.px(SMALL + 2)
    words = [f"{rolled} rolled, {due:.0f} expected" for _, rolled, due in rows]
    room = max((text.width(line, size) for line in words), default=0)
    for index, (mark, rolled, due) in enumerate(rows):
        y = rect.centery + (index - (len(rows) - 1) / 2) * height
        left = frame.put(die(mark, height - look.px(10)), midleft=(rect.left, y)).right + look.px(14)
        span = max(1, rect.right - room - look.px(24) - left)
        frame.put(
            shapes.plate((max(2, round(span * rolled / most)), height // 2), look.px(10), theme.gold), midleft=(left, y)
        )
        frame.put(
            shapes.plate((look.px(10), height * 3 // 4), look.px(4), WHITE, INK, look.px(2)),
            center=(left + span * due / most, y),
        )
        frame.put(text.line(words[index], size, theme.text), midleft=(rect.right - room, y))
