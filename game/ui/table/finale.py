"""The win: the winners, large in the middle of the table, with the cup."""

import math
from collections.abc import Iterator, Sequence
from typing import Any

from pygame import Rect

from game.ui.art.animals import huddle
from game.ui.art.animals.animals import FIGURE_HEIGHT, FIGURE_WIDTH, figure
from game.ui.art.frame import Frame
from game.ui.art.pictures import drawing
from game.ui.art.room.room import turn_light
from game.ui.art.shapes import Point
from game.ui.art.text import names
from game.ui.art.theme import HEADING, INK, SMALL
from game.ui.table.layout import spaces
from game.ui.table.playback.picture import Picture
from game.words.pot import brief, winnings

from . import acting, effects
from .board import Board
from .lettering import draw_lettering
from .motion import between, ease, resized

ARRIVES = 0.12
"""Of the beat: by now the winner has come from their seat."""
_FIRST_FRAME = 0.006
_LARGEST_HEAD = 330
_HOPS = 7
_HOP_HEIGHT = 0.1
_LIGHT = 1.9
_CUP = 0.72
_CUP_BESIDE_A_TEAM = 0.34
_WIDEST_TEAMS = 0.64
"""Of the felt."""
_WINNINGS = 150
_WINNINGS_ROOM = 120
_TEAMS_NAMES = 44
"""They reach so far below the winners' feet."""
_ELBOW_ROOM = FIGURE_WIDTH - 1


def podium(board: Board[Any], winners: int) -> Rect:
    """Where the winners stand, side by side."""
    layout = board.layout
    signs = [sign.bottom for sign in (layout.banner, layout.caption) if sign.bottom < layout.felt.centery]
    top = max([layout.felt.top, *signs])
    bottom = layout.buttons.bottom - _room_for_winnings(board)
    reach = FIGURE_HEIGHT + _HOP_HEIGHT
    head = min(board.look.px(_LARGEST_HEAD), (bottom - top) / reach, layout.felt.width * 0.5 / winners)
    size = (max(8, head * FIGURE_WIDTH * winners), max(8, head * FIGURE_HEIGHT))
    feet = max(top + head * reach, layout.felt.centery + size[1] * 0.7)
    return Rect((0, 0), size).move_to(midbottom=(layout.felt.centerx, min(bottom, feet)))


def _room_for_winnings(board: Board[Any]) -> int:
    has_teams = any(player.mates for player in board.players)
    return board.look.px(_WINNINGS_ROOM + _TEAMS_NAMES * has_teams) if board.setup.worth else 0


def winners_box(board: Board[Any], winners: Sequence[int]) -> Rect:
    box = podium(board, len(winners))
    largest = max(len(board.players[seat].members) for seat in winners)
    if largest == 1:
        return box
    width = min(box.width * huddle.row_width(largest), board.layout.felt.width * _WIDEST_TEAMS)
    return box.move_to(width=max(box.width, round(width))).move_to(centerx=box.centerx)


def warm_up(board: Board[Any]) -> Iterator[object]:
    head = round(podium(board, 1).height / FIGURE_HEIGHT)
    yield turn_light(round(head * _LIGHT), board.look.theme)
    yield drawing("trophy", round(head * _CUP), round(head * _CUP))
    for step in range(1, 20):
        effects.confetti(Frame(), board.look, step / 20)
        effects.stars(Frame(), board.look, board.layout.tray, step / 20)
        yield None


def draw_light(frame: Frame, board: Board[Any], picture: Picture[Any]) -> None:
    box = podium(board, len(picture.winners))
    if board.still or picture.progress > ARRIVES:
        frame.put(turn_light(round(round(box.height / FIGURE_HEIGHT) * _LIGHT), board.look.theme), center=box.center)


def draw_winners(frame: Frame, board: Board[Any], picture: Picture[Any]) -> None:
    winners = picture.winners
    box = winners_box(board, winners)
    head = round(box.height / FIGURE_HEIGHT)
    t = 1.0 if board.still else picture.progress
    for place, seat in enumerate(winners):
        if board.players[seat].mates:
            _draw_row(frame, board, seat, *_team_row(board, winners, seat), t)
        else:
            _draw_row(frame, board, seat, head, [(box.left + box.width * (place + 0.5) / len(winners), box.bottom)], t)
    if ease(t / ARRIVES) == 1:
        cup = round(head * _CUP)
        left = box.right - cup // 6
        if board.players[winners[-1]].mates:
            team_head, spots = _team_row(board, winners, winners[-1])
            left = round(spots[-1][0] + team_head * _CUP_BESIDE_A_TEAM)
        frame.put(drawing("trophy", cup, cup), bottomleft=(left, box.bottom))


def _team_row(board: Board[Any], winners: Sequence[int], seat: int) -> tuple[int, list[Point]]:
    """The size of a winning team's heads, and where each member stands."""
    box = winners_box(board, winners)
    width = box.width // len(winners)
    box = box.move_to(left=box.left + winners.index(seat) * width, width=width)
    members = len(board.players[seat].members)
    tallest = box.height / (FIGURE_HEIGHT + _HOP_HEIGHT)
    head = max(2, round(min(tallest, box.width / (huddle.row_width(members) + _ELBOW_ROOM))))
    return head, huddle.row_spots(members, head, box.midbottom)


def _draw_row(frame: Frame, board: Board[Any], seat: int, head: int, spots: Sequence[Point], t: float) -> None:
    """A seat's members side by side, each hopping in their own time."""
    arrived = ease(t / ARRIVES)
    grown = board.layout.head + (head - board.layout.head) * arrived
    seated = board.layout.places[seat].figure.midbottom
    for place, (member, (x, y)) in enumerate(zip(huddle.in_turn_order(board.players[seat]), spots, strict=True)):
        # A large figure is slow to draw, so each has a frame of its own. The first has everyone else's new face.
        drawn = head if t > _FIRST_FRAME * (place + 1) else board.layout.head
        whole = figure(member.avatar, member.hat, member.colour, drawn, acting.CHEERING)
        scale = grown / drawn
        hop = abs(math.sin(t * math.pi * _HOPS + place)) * (1 - t) * head * _HOP_HEIGHT
        picture = resized(whole, whole.width * scale, whole.height * scale)
        frame.put(picture, midbottom=between(seated, (x, y - hop), arrived))


def draw_winnings(frame: Frame, board: Board[Any], picture: Picture[Any]) -> None:
    """What the winner keeps, under their feet."""
    won = winnings(board.setup, picture.beat.after.state) if picture.beat else None
    if won and won[0].value and (board.still or picture.progress > ARRIVES):
        felt = board.layout.felt
        box = Rect(0, 0, felt.width * _WIDEST_TEAMS, _room_for_winnings(board))
        box.midtop = podium(board, 1).midbottom
        players = [part for place in board.layout.places for part in place.parts]
        draw_lettering(frame, board.look, brief(won[0]), board.look.px(_WINNINGS), spaces.widest(players, box))


def name_members(frame: Frame, board: Board[Any], picture: Picture[Any]) -> None:
    """At the feet of each winning team."""
    look = board.look
    for seat in picture.winners:
        if not board.players[seat].mates or not (board.still or picture.progress > ARRIVES):
            continue
        head, spots = _team_row(board, picture.winners, seat)
        room = max(1, round(head * huddle.SHOULDER_TO_SHOULDER) - look.px(20))
        for name, spot in zip(board.cast.members[seat], spots, strict=True):
            lines, size = names.name_lines(name, look.px(HEADING), look.px(SMALL), room)
            plate = Rect((0, 0), names.name_size(lines, size)).inflate(look.px(18), look.px(6)).move_to(center=spot)
            frame.plate(plate, look.px(22), board.colour(seat), INK, look.px(2))
            names.write_name(frame, lines, size, INK, "close-up", center=plate.center)
