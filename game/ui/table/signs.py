"""The banner that says whose turn it is, and the caption that says what happened."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from pygame import Rect, Surface

from game.people.teams import Up
from game.rules import Choose, Event, Kind
from game.rules.moves import Move
from game.ui.art import shapes
from game.ui.art.frame import Frame, Kept
from game.ui.art.pictures import die, icon
from game.ui.art.text import text
from game.ui.art.theme import BANNER, CAPTION, INK, SMALL, WHITE, Colour
from game.ui.table.layout.layout import banner_size
from game.ui.table.playback.picture import Picture
from game.ui.table.playback.playback import SPINNER_STOPS, Interlude
from game.words import terms
from game.words.captions import Teller, turn_of
from game.words.games.registry import game_name
from game.words.language import _
from game.words.seat_changes import SEAT_EVENTS, brief_seat_banner, seat_banner

from .board import Board

RECALLED_DIE = 56
_SMALLEST_BANNER = BANNER - 2
_BANNER_PADDING = 56
_CAPTION_PADDING = 36
_NOTE = 42
_NOTE_GAP = 22
_BAD_NEWS = (255, 134, 120)
# Plates come in steps of width, so that a few serve for every line.
_BANNER_STEP = 40
_CAPTION_STEP = 60


@dataclass(frozen=True)
class Banner:
    words: str
    seat: int | None
    """Whose face is beside them."""
    colour: Colour
    brief: str = ""
    """In their place, if they don't fit."""
    hops: bool = False
    up: Up | None = None
    """Who of a team is meant. None for all of it."""
    note: str = ""
    """In smaller type after the words, if there is room to spare."""


def turn_banner(board: Board[Any], seat: int, up: Up) -> Banner:
    # A long name matters more than the word after it.
    name = board.cast.name(seat, up)
    team = board.cast.members[seat]
    note = team.name if team.is_named else ""
    return Banner(turn_of(name), seat, board.colour(seat), brief=name, up=up or None, note=note)


def banner_of(board: Board[Any], picture: Picture[Any]) -> Banner:
    theme = board.look.theme
    if picture.interlude is Interlude.SEATING:
        return Banner(_("Take your seats!"), None, theme.button)
    if picture.interlude is Interlude.SPINNER and picture.progress <= SPINNER_STOPS:
        return Banner(_("Who goes first?"), None, theme.button)
    winners = picture.winners
    if len(winners) == 1:
        return _win_banner(board, winners[0])
    if winners:
        return Banner(_("A shared win!"), None, theme.gold)
    special = _event_banner(board, picture.event) if picture.event else None
    lit = board.lit_seat(picture)
    return special or turn_banner(board, picture.state.turn if lit is None else lit, picture.up)


def _win_banner(board: Board[Any], seat: int) -> Banner:
    names = board.cast.members[seat]
    words = _("{name} wins!")
    gold = board.look.theme.gold
    if names.is_named or len(names) == 1:
        return Banner(words.format(name=names.subject), seat, gold, names.name)
    # A team's members are named at their feet too, so they needn't fit here.
    return Banner(words.format(name=names.in_full), seat, gold, words.format(name=names.subject))


def _event_banner(board: Board[Any], event: Event[Any]) -> Banner | None:
    theme = board.look.theme
    if event.kind in SEAT_EVENTS:
        words = seat_banner(event, board.cast.teams)
        if event.other is not None:
            return Banner(words, None, theme.button)
        return Banner(words, event.seat, board.colour(event.seat), brief=brief_seat_banner(event))
    if event.kind in board.text.bad_news:
        return Banner(_(board.text.headlines[event.kind]), event.seat, _BAD_NEWS)
    if event.kind in board.text.headlines:
        about_one = event.other is None and event.kind is not Kind.REFILLED
        return Banner(_(board.text.headlines[event.kind]), event.seat if about_one else None, theme.gold, hops=True)
    words = board.text.banner(event)
    return Banner(words, None, theme.button) if words else None


def draw_banner(frame: Frame, board: Board[Any], banner: Banner, t: float = 0) -> None:
    look = board.look
    box = board.layout.banner
    size = min(banner_size(look), round((box.height - look.px(22)) / 1.1) + 1)
    smallest = look.px(_SMALLEST_BANNER)
    room = box.width - look.px(_BANNER_PADDING)
    face = 0 if banner.seat is None else box.height
    words = banner.words
    # The face gives way first, as the light shows whose turn it is too.
    if text.width(words, smallest) > room - face:
        if text.width(words, smallest) > room and banner.brief:
            words = banner.brief
        if text.width(words, smallest) > room - face:
            face = 0
    label = text.fitted(words, size, smallest, room - face, INK, "banner")
    note = _note(board, banner.note, room - face - label.width)
    extra = note.width + look.px(_NOTE_GAP) if note else 0
    width = _in_steps(label.width + extra + face + look.px(_BANNER_PADDING), look.px(_BANNER_STEP))
    pill = box.move_to(width=min(box.width, width)).move_to(center=box.center)
    if banner.hops and not board.still:
        pill.y -= round(abs(math.sin(t * math.tau)) * (1 - t) ** 2 * min(look.px(30), box.top))
    frame.pill(pill, banner.colour, WHITE, look.px(5))
    if face and banner.seat is not None:
        frame.put(board.face(banner.seat, face, banner.up), midleft=(pill.left + look.px(6), pill.centery - look.px(3)))
    written = frame.put(label, center=(pill.centerx + face * 0.44 - extra / 2, pill.centery))
    if note:
        frame.put(note, midleft=(written.right + look.px(_NOTE_GAP), pill.centery + size // 8))


def _note(board: Board[Any], words: str, room: int) -> Surface | None:
    look = board.look
    whole, size = text.fit(words, look.px(_NOTE), look.px(SMALL), max(1, room - look.px(_NOTE_GAP)))
    return text.line(words, size, INK) if words and whole == words and room > look.px(_NOTE + _NOTE_GAP) else None


def _in_steps(width: int, step: int) -> int:
    return math.ceil(width / step) * step


def caption_of(board: Board[Any], picture: Picture[Any], teller: Teller) -> str:
    event = picture.event
    prompt = picture.waiting_for
    teller = teller.calling(picture.up)
    if picture.interlude is Interlude.SPINNER:
        return _("The spinner decides")
    own = board.caption(picture)
    if own:
        return own
    if event and event.kind is Kind.ROLLED:
        return _("{name} rolls…").format(name=teller.names[event.seat])
    if event and event.kind is not Kind.TURN:
        return teller.caption(event)
    if picture.hint:
        return teller.advice(picture.hint)
    if isinstance(prompt, Choose) and picture.state.faces:
        if picture.ask:
            return teller.text.instruction(picture.state, prompt)
        if picture.live and prompt.moves:
            return teller.text.only_move(Move.parse(prompt.moves[0]))
        return _("{name} is thinking…").format(name=teller.names[prompt.seat])
    setup = board.setup
    happened = "" if picture.interlude else teller.summary(picture.last_turn)
    box = board.layout.caption
    if not _fits(happened, board.look.px(SMALL), (max(1, box.width - board.look.px(_CAPTION_PADDING)), box.height)):
        # Three long names would cost the sentence its end.
        happened = teller.last_roll(picture.last_turn) or happened
    return happened or terms.series_game(setup.series) or game_name(setup.game)


def _emblems(board: Board[Any], picture: Picture[Any]) -> list[Surface]:
    """The coach's bulb; or, once the dice have been picked up, small ones that keep the last roll in sight."""
    size = board.look.px(RECALLED_DIE)
    if picture.hint and not board.caption(picture):
        return [icon("bulb", size, board.look.theme.gold)]
    entering_dice = board.setup.real_dice and picture.ask is not None
    if picture.beat or picture.state.faces or not picture.live or entering_dice:
        return []
    if not any(event.kind is Kind.ROLLED for event in picture.last_turn):
        return []
    return [die(board.tray.marks(rolled.sides)[rolled.up], size, board.tray.finish) for rolled in picture.dice]


@lru_cache(64)
def _fits(words: str, size: int, room: tuple[int, int]) -> bool:
    return len(text.wrap(words, size, room[0])) * size * text.LEADING <= room[1]


def draw_caption(frame: Frame, board: Board[Any], words: str, emblems: Sequence[Surface] = ()) -> None:
    look = board.look
    box = board.layout.caption
    padding = look.px(_CAPTION_PADDING)
    lead = len(emblems) * look.px(RECALLED_DIE) + look.px(10)
    if not emblems or not _fits(words, look.px(SMALL), (max(1, box.width - lead - padding), box.height)):
        emblems = []
        lead = 0
    room = (max(1, box.width - lead - padding), box.height)
    lines, size = text.paragraph(words, look.em(CAPTION), look.px(SMALL), room)
    wide = max(text.width(line, size) for line in lines)
    width = min(box.width, _in_steps(wide + lead + padding, look.px(_CAPTION_STEP)))
    height = max(look.px(64), min(box.height, round(len(lines) * size * text.LEADING) + look.px(8)))
    frame.put(shapes.plate((width, height), look.px(30), look.theme.panel), center=box.center)
    left = box.centerx - (wide + lead) // 2
    for index, emblem in enumerate(emblems):
        frame.put(emblem, midleft=(left + index * look.px(RECALLED_DIE), box.centery))
    spot = Rect((0, 0), room).move_to(center=(left + lead + wide // 2, box.centery))
    frame.write(words, look.em(CAPTION), look.px(SMALL), look.theme.text, spot, "caption")


class Signs:
    """Both signs stay as they are for many frames."""

    def __init__(self) -> None:
        self._banner = Kept(draw_banner)
        self._caption: tuple[object, Frame] = (None, Frame())

    def draw_banner(self, frame: Frame, board: Board[Any], picture: Picture[Any]) -> None:
        banner = banner_of(board, picture)
        self._banner(frame, board, banner, picture.progress if banner.hops else 0)

    def caption(self, board: Board[Any], picture: Picture[Any], words: str | None, teller: Teller) -> Frame:
        """`words` take the place of the usual ones."""
        if picture.ask and not words:
            # The board may have something to say of a tap that changed nothing in the picture.
            words = board.caption(picture)
        key = (board, words, picture.beat, picture.view, picture.waiting_for, picture.ask, picture.hint, picture.up)
        if key != self._caption[0]:
            self._caption = (key, Frame())
            words = words or caption_of(board, picture, teller)
            draw_caption(self._caption[1], board, words, _emblems(board, picture))
        return self._caption[1]
