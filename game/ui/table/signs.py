"""The banner that says whose turn it is, and the caption that says what happened."""

import math
from typing import Any

from pygame import Rect

from game.language import _
from game.rules import Choose, Kind
from game.rules.moves import Move
from game.ui.art import shapes, text
from game.ui.art.frame import Frame
from game.ui.art.pictures import die, icon
from game.ui.art.theme import BANNER, CAPTION, INK, SMALL, WHITE, Colour
from game.words import terms
from game.words.captions import Teller, turn_of
from game.words.games.registry import game_name

from .board import RECALLED_DIE, Board
from .picture import Company, Picture
from .playback import SPINNER_STOPS


def draw_banner(frame: Frame, board: Board[Any], picture: Picture[Any], teller: Teller) -> None:
    look = board.look
    beat, t, seat = picture.beat, picture.progress, board.lit_seat(picture)
    words, colour, hop = "", board.theme.button, 0.0
    winners = beat.after.state.winners if beat and beat.kind is Kind.WON else picture.state.winners
    if beat and beat.event is None:
        seat = beat.after.state.turn if t > SPINNER_STOPS else None
        words = _("Who goes first?") if seat is None else ""
    elif beat and beat.event and beat.event.kind in teller.text.headlines:
        words, colour = _(teller.text.headlines[beat.event.kind]), board.theme.gold
        seat = None if beat.kind in (Kind.LAST_TWO, Kind.REFILLED) else beat.event.seat
        hop = 0 if board.still else abs(math.sin(t * 2 * math.pi)) * (1 - t) ** 2 * look.px(30)
    elif beat and beat.event and teller.text.banner(beat.event):
        words, seat = teller.text.banner(beat.event), None
    elif winners:
        words = _("{name} wins!").format(name=teller.names[winners[0]]) if len(winners) == 1 else _("A shared win!")
        colour, seat = board.theme.gold, winners[0] if len(winners) == 1 else None
    draw_pill(frame, board, seat, words, colour, hop)


def draw_pill(
    frame: Frame, board: Board[Any], seat: int | None, words: str = "", colour: Colour = WHITE, hop: float = 0
) -> None:
    """With no `words`, it says whose turn it is."""
    look, box = board.look, board.banner
    if seat is not None and not words:
        name, colour = board.company.names[seat], board.colour(seat)
        # A long name matters more than the word after it.
        fits = text.width(turn_of(name), look.px(BANNER - 2)) <= box.width - box.height - look.px(64)
        words = turn_of(name) if fits else name
    face = 0 if seat is None else box.height
    label = text.fitted(words, look.em(BANNER), look.px(BANNER - 2), box.width - face - look.px(64), INK, "banner")
    # In steps, so that a few plates serve every name.
    step = look.px(40)
    pill = box.move_to(width=min(box.width, math.ceil((label.width + face + look.px(64)) / step) * step))
    pill.center = (box.centerx, box.centery - round(hop))
    frame.put(shapes.plate(pill.size, pill.height // 2, colour, WHITE, look.px(5)), center=pill.center)
    if seat is not None:
        frame.put(board.face(seat, face), midleft=(pill.left + look.px(6), pill.centery - look.px(3)))
    frame.put(label, center=(pill.centerx + face * 0.42, pill.centery))


def caption_of(picture: Picture[Any], company: Company, teller: Teller) -> str:
    beat = picture.beat
    prompt = picture.waiting_for
    if beat and beat.event is None:
        return _("The spinner decides")
    if beat and beat.event and beat.kind is Kind.ROLLED:
        return _("{name} rolls…").format(name=company.names[beat.event.seat])
    if beat and beat.event and beat.kind is not Kind.TURN:
        return teller.caption(beat.event)
    if picture.hint:
        return teller.advice(picture.hint)
    if isinstance(prompt, Choose) and picture.state.faces:
        if picture.ask:
            return teller.text.instruction(picture.state, prompt)
        if picture.live and prompt.moves:
            return teller.text.only_move(Move.parse(prompt.moves[0]))
        return _("{name} is thinking…").format(name=company.names[prompt.seat])
    setup = company.setup
    return teller.summary(picture.last_turn) or terms.series_game(setup.series) or game_name(setup.game)


def draw_caption(frame: Frame, board: Board[Any], picture: Picture[Any], words: str) -> None:
    look, box = board.look, board.caption
    state, beat = picture.state, picture.beat
    # Once the dice have been picked up, small ones keep the last roll in sight.
    rolled = any(event.kind is Kind.ROLLED for event in picture.last_turn)
    recalls = beat is None and not state.faces and rolled and not picture.hint and picture.live
    recalls &= not (board.company.setup.real_dice and picture.ask)
    size = look.px(RECALLED_DIE)
    extras = [die(marks[side], size) for marks, side in board.last_dice(picture)] if recalls else []
    if picture.hint and beat is None:
        extras = [icon("bulb", size, board.theme.gold)]
    lead = len(extras) * size + look.px(10) * bool(extras)
    room = (max(1, box.width - lead - look.px(40)), box.height)
    lines, points = text.paragraph(words, look.em(CAPTION), look.px(SMALL), room)
    wide = max(text.width(line, points) for line in lines)
    step, tall = look.px(60), max(look.px(68), round(len(lines) * points * text.LEADING) + look.px(8))
    pill = Rect(0, 0, min(box.width, math.ceil((wide + lead + look.px(40)) / step) * step), tall).move_to(
        center=box.center
    )
    frame.put(shapes.plate(pill.size, look.px(30), board.theme.panel), center=pill.center)
    left = box.centerx - (wide + lead) // 2
    for index, extra in enumerate(extras):
        frame.put(extra, midleft=(left + index * size, box.centery))
    spot = Rect((0, 0), room).move_to(center=(left + lead + wide // 2, box.centery))
    frame.write(words, look.em(CAPTION), look.px(SMALL), board.theme.text, spot, "caption")
