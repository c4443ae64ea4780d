"""The banner that says whose turn it is, and the caption that says what happened."""

import math

from pygame import Rect

from game.advice.row_play import chances
from game.rules import Choose, Kind, LcrState, PileState, RowState
from game.ui.art import shapes, text
from game.ui.art.frame import Frame
from game.ui.art.pictures import die, icon
from game.ui.art.theme import BANNER, CAPTION, INK, SMALL, WHITE, Colour
from game.words import captions, terms, verdicts

from .board import RECALLED_DIE, Board
from .host import Host

SPINNER_STOPS = 0.8


def draw_banner(frame: Frame, board: Board) -> None:
    host, look = board.host, board.look
    beat, t, seat = host.playback.beat, host.playback.progress, board.lit_seat
    words, colour, hop = "", board.theme.button, 0.0
    if beat and beat.event is None:
        seat = beat.after.turn if t > SPINNER_STOPS else None
        words = "Who goes first?" if seat is None else ""
    elif beat and beat.event and beat.event.kind in captions.HEADLINES:
        words, colour = captions.HEADLINES[beat.event.kind], board.theme.gold
        seat = None if beat.kind in (Kind.LAST_TWO, Kind.REFILLED) else beat.event.seat
        hop = 0 if board.still else abs(math.sin(t * 2 * math.pi)) * (1 - t) ** 2 * look.px(30)
    elif beat and beat.kind in (Kind.DEALT, Kind.ROUND_ENDED) and not isinstance(beat.after, LcrState):
        words, seat = f"Round {beat.after.round}" + " is over" * (beat.kind is Kind.ROUND_ENDED), None
    elif winners := beat.after.winners if beat and beat.kind is Kind.WON else host.shown.winners:
        words = f"{host.names[winners[0]]} wins!" if len(winners) == 1 else "A shared win!"
        colour, seat = board.theme.gold, winners[0] if len(winners) == 1 else None
    draw_pill(frame, board, seat, words, colour, hop)


def draw_pill(
    frame: Frame, board: Board, seat: int | None, words: str = "", colour: Colour = WHITE, hop: float = 0
) -> None:
    """With no `words`, it says whose turn it is."""
    look, box = board.look, board.banner
    if seat is not None and not words:
        name, colour = board.host.names[seat], board.colour(seat)
        # A long name matters more than the word after it.
        fits = text.width(f"{name}’s turn", look.px(BANNER - 2)) <= box.width - box.height - look.px(64)
        words = f"{name}’s turn" if fits else name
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


def caption_of(host: Host) -> str:
    beat, state, prompt = host.playback.beat, host.shown, host.prompt
    if beat:
        if beat.event is None:
            return "The spinner decides"
        if beat.kind is Kind.ROLLED:
            return f"{host.names[beat.event.seat]} rolls…"
        if beat.kind is not Kind.TURN:
            return captions.caption(beat.event, host.names)
    elif host.hint:
        return verdicts.advice(host.hint, host.names, isinstance(state, LcrState))
    elif isinstance(prompt, Choose) and state.faces:
        if not host.asks_person:
            bot = host.match.setup.players[prompt.seat].bot or host.session.watching
            return f"{host.names[prompt.seat]} is thinking…" if bot else _only_move(host.highlight)
        if isinstance(state, LcrState):
            return "Wild! Take a chip from anyone"
        if prompt.moves[0].startswith("take"):
            return "No match: take a card from the row"
        again = state.has_discarded if isinstance(state, PileState) else bool(state.spent)
        return "Discard another, or stop" if again else "Choose a card to discard"
    opening = terms.series_game(host.match.setup.series) or terms.game_name(host.match.setup.game)
    return captions.summary(host.last_turn, host.names) or opening


def _only_move(move: str) -> str:
    return "No card fits" if move == "pass" else "There is only one thing to do"


def draw_caption(frame: Frame, board: Board, words: str) -> None:
    host, look, box = board.host, board.look, board.caption
    state, beat = host.shown, host.playback.beat
    # Once the dice have been picked up, small ones keep the last roll in sight.
    rolled = any(event.kind is Kind.ROLLED for event in host.last_turn)
    recalls = beat is None and not state.faces and rolled and not host.hint and not host.session.watching
    recalls &= not (host.match.setup.real_dice and host.asks_person)
    size = look.px(RECALLED_DIE)
    extras = [die(marks[side], size) for marks, side in board.last_dice()] if recalls else []
    if host.hint and beat is None:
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


def draw_chances(frame: Frame, board: Board, state: RowState) -> None:
    """The coach's exact chances for a roll in the llama row."""
    look, found = board.look, chances(state)
    shares = {"Discard": found.discard, "Take": found.take, "Bust": found.bust, "3 llamas": found.three_llamas}
    width = min(look.px(220), board.buttons.width // len(shares))
    for index, (name, chance) in enumerate(shares.items()):
        box = board.buttons.move_to(width=width - look.px(8))
        box.centerx = round(board.buttons.centerx + (index - 1.5) * width)
        frame.put(shapes.plate(box.size, look.px(18), board.theme.panel), center=box.center)
        frame.put(text.line(name, look.px(SMALL), board.theme.soft), center=(box.centerx, box.top + box.height * 0.26))
        figure = text.line(f"{chance:.1%}".replace(".0%", "%"), look.px(40), board.theme.gold)
        frame.put(figure, center=(box.centerx, box.top + box.height * 0.7))
