"""What a person presses: the roll target, and buttons for a choice."""

import math
from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.rules import Choose, LcrState, RowState
from game.ui.art import cards, shapes, text
from game.ui.art.frame import Frame
from game.ui.art.pictures import drawing, posed_die
from game.ui.art.theme import GAP, INK, WHITE
from game.ui.widgets.boxes import Control, Sheet
from game.ui.widgets.buttons import Emblem, draw_button, focus_ring

from .board import Board
from .signs import draw_chances

_WORDS = {"pass": ("Pass", "cross"), "done": ("Stop", "check")}
_SAMPLE_DIE = {"lcr": ("L", "C", "R"), "lama-pile": ("5", "3", "1"), "lama-row": ("llama", "2", "5")}
Spec = tuple[str, str, Emblem, Callable[[], object]]
"""A button's key, label, picture and action."""


def button_row(sheet: Sheet, area: Rect, specs: list[Spec], focus: str, widest: int = 300) -> None:
    look = sheet.look
    gap = look.px(GAP + 6 if len(specs) < 6 else 8)
    width = min(look.em(widest), (area.width + gap) // len(specs) - gap)
    for index, (key, label, emblem, action) in enumerate(specs):
        rect = area.move_to(width=width)
        rect.centerx = round(area.centerx + (index - (len(specs) - 1) / 2) * (width + gap))
        # Ivory dice would vanish on an ivory button.
        plain = look.theme.edge if key.startswith("face") else look.theme.button
        colour = look.theme.gold if key == focus else plain
        # A picture says it all when there is no room for the word as well.
        fits = text.width(label, look.px(30)) + look.px(90) <= width or not emblem
        draw_button(sheet.frame, look, rect, colour, label * fits, emblem, min(look.em(38), rect.height * 5 // 8))
        sheet.controls.append(Control(key, rect, action))
        if key == focus:
            sheet.frame.append(focus_ring(look, rect))


def _roll_and_quit(board: Board) -> tuple[Rect, Rect]:
    """Where the roll target goes, and in the llama row the button beside it."""
    look, area, row = board.look, board.tray, isinstance(board.host.shown, RowState)
    if board.middle.bottom <= area.top:
        if not (row and board.host.app.settings.coach):
            area = area.move_to(height=board.buttons.bottom - area.top)  # the buttons' room is free just now
        if row:
            area = area.move_to(width=min(board.arena.width, area.width * 5 // 4)).move_to(center=area.center)
    height = max(look.px(84), min(area.height - look.px(16), look.px(220)))
    area = area.move_to(height=height).move_to(center=area.center)
    quit = area.move_to(width=max(look.px(130), area.width // 4)).move_to(right=area.right)
    return area.move_to(width=max(8, quit.left - area.left - look.px(26))) if row else area, quit


def roll_target(frame: Frame, board: Board, seat: int, focused: bool = True) -> None:
    """Their animal, their colour, a die and a pointing hand: no reading needed."""
    host, look, box = board.host, board.look, _roll_and_quit(board)[0]
    frame.put(shapes.key_cap(box.size, box.height // 4, board.colour(seat), look.px(12)), center=box.center)
    if focused:
        ring = box.inflate(look.px(22), look.px(22))
        frame.put(shapes.ring(ring.size, box.height // 4 + look.px(11), look.px(7), WHITE), center=box.center)
    size = max(8, min(box.height - look.px(26), box.width * 3 // 10))
    y, pad = box.centery - look.px(6), look.px(12)
    left = frame.put(board.face(seat, size), midleft=(box.left + pad, y)).right
    marks = (
        ("p5", "p3", "p1")
        if host.app.settings.pips and isinstance(host.shown, LcrState)
        else _SAMPLE_DIE[host.match.setup.game]
    )
    cube = frame.put(posed_die(marks, size * 4 // 5, 0), midright=(box.right - pad - size // 8, y - size // 12))
    frame.put(
        drawing("hand", size * 3 // 5, size * 3 // 5), bottomright=(box.right - pad // 2, cube.bottom + size // 5)
    )
    words = str(min(math.ceil(host.countdown), 9)) if host.counting_down else "Roll!"
    label = text.fitted(
        words, size * (7 if host.counting_down else 5) // 10, look.px(30), max(1, cube.left - left - pad), INK
    )
    frame.put(label, center=((left + cube.left) / 2, y))


def draw_prompt(sheet: Sheet, board: Board, play: Callable[[str], None]) -> None:
    host, prompt = board.host, board.host.prompt
    if not isinstance(prompt, Choose):
        roll_target(sheet.frame, board, host.shown.turn)
        return
    state = host.shown
    if isinstance(state, RowState) and "roll" in prompt.moves:
        _roll_or_quit(sheet, board, play)
        if host.app.settings.coach:
            draw_chances(sheet.frame, board, state)
    elif isinstance(state, LcrState):
        _victim(sheet, board, prompt, play)
    else:
        specs: list[Spec] = []
        for move in prompt.moves:
            verb, _, card = move.partition(" ")
            label, emblem = (verb.title(), partial(cards.card, card)) if card else _WORDS[verb]
            specs.append((move, label, emblem, partial(play, move)))
        button_row(sheet, board.buttons, specs, host.highlight, 260)
    for move, spots in board.targets().items():
        sheet.controls += [Control(f"table {move}", spot, partial(play, move)) for spot in spots]


def _roll_or_quit(sheet: Sheet, board: Board, play: Callable[[str], None]) -> None:
    highlight, (roll, quit) = board.host.highlight, _roll_and_quit(board)
    roll_target(sheet.frame, board, board.host.shown.turn, highlight == "roll")
    sheet.controls.append(Control("roll", roll, partial(play, "roll")))
    button_row(sheet, quit, [("quit", "Sit out", None, partial(play, "quit"))], highlight)


def _victim(sheet: Sheet, board: Board, prompt: Choose, play: Callable[[str], None]) -> None:
    host, look, area = board.host, board.look, board.buttons
    index = prompt.moves.index(host.highlight)
    seat = int(host.highlight.split()[1])
    middle = area.move_to(width=min(look.em(520), area.width - 2 * look.px(110))).move_to(center=area.center)
    label = f"Take from {host.names[seat]}"
    draw_button(
        sheet.frame,
        look,
        middle,
        look.theme.gold,
        label,
        partial(board.face, seat),
        min(look.em(38), area.height * 5 // 8),
    )
    sheet.controls.append(Control(host.highlight, middle, partial(play, host.highlight)))
    sheet.frame.append(focus_ring(look, middle))
    for name, step in (("left", -1), ("right", 1)):
        spot = area.move_to(width=look.px(84)).move_to(centerx=area.centerx + step * (middle.width // 2 + look.px(66)))
        other = prompt.moves[(index + step) % len(prompt.moves)]
        button_row(sheet, spot, [(name, "", name, partial(host.steer, other))], "")
