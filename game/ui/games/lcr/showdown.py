"""The last two who hold chips: the room dims, and they get the stage."""

from pygame import Rect

from game.people.teams import Up
from game.rules import Kind, LcrState
from game.ui.art import shapes
from game.ui.art.animals import huddle
from game.ui.art.animals.acting import Act
from game.ui.art.animals.animals import FIGURE_HEIGHT, PLATE_OVERLAP, draw_figure
from game.ui.art.frame import Frame
from game.ui.art.text import names
from game.ui.art.theme import INK, WHITE
from game.ui.table import acting
from game.ui.table.board import Board
from game.ui.table.layout import spaces
from game.ui.table.motion import ease
from game.ui.table.playback.picture import Picture
from game.ui.table.seats import badge

_FINALISTS = 2
_HEADS = (200, 170, 145, 124)
_LARGER_BY = 1.25
"""A close-up is worth its room only if it is this much larger than the player in their seat."""
_PLATE = 52
_FADE_SHARE = 0.5


def is_on(state: LcrState) -> bool:
    return len(state.holders) <= _FINALISTS


def dimness(picture: Picture[LcrState]) -> float:
    """It follows each whole roll, and not the chips that pass to and fro within one."""
    beats = [*picture.done, picture.beat] if picture.beat else []
    if not beats:
        return float(is_on(picture.state))
    was = float(is_on(beats[0].before.state))
    for beat in beats:
        if beat.kind in (Kind.LAST_TWO, Kind.LAST_HOLDER, Kind.LAST_CHIP, Kind.TURN):
            now = float(is_on(beat.after.state))
            if beat is picture.beat:
                return was + (now - was) * ease(picture.progress / _FADE_SHARE)
            was = now
    return was


class CloseUps:
    """At a large table the two are far apart and small, so each is shown again beside the pot."""

    def __init__(self, board: Board[LcrState]) -> None:
        self._board = board
        self._boxes = self._find_room()

    def _find_room(self) -> list[Rect]:
        layout = self._board.layout
        look = self._board.look
        taken = [*layout.taken, layout.middle, layout.tray, layout.banner, layout.caption]
        for head in (look.px(units) for units in _HEADS):
            if head < layout.head * _LARGER_BY:
                break
            box = Rect(0, 0, head * 1.3, head * (FIGURE_HEIGHT - PLATE_OVERLAP) + look.px(_PLATE))
            box.topright = (layout.tray.left, layout.caption.bottom)
            left = spaces.nearest_free(box, look.px(4), layout.felt, taken, box)
            if left:
                return [left, left.move_to(left=2 * layout.felt.centerx - left.right)]
        return []

    def draw(
        self, frame: Frame, finalists: tuple[int, ...], counts: tuple[int, ...], acts: dict[int, Act], up: Up
    ) -> None:
        seats = self._board.layout.seats
        left_to_right = sorted(finalists, key=lambda seat: seats[seat].centerx)
        for seat, box in zip(left_to_right, self._boxes, strict=False):
            self._close_up(frame, seat, box, counts[seat], acts.get(seat, acting.HOPING), up)

    def _close_up(self, frame: Frame, seat: int, box: Rect, count: int, act: Act, up: Up) -> None:
        board = self._board
        look = board.look
        player = board.players[seat]
        head = round(box.width / 1.3)
        lines, size = names.name_lines(board.cast.teams[seat], look.px(42), look.px(30), box.width - look.px(20))
        wide, tall = names.name_size(lines, size)
        plate = Rect(0, 0, max(head, wide + look.px(24)), max(look.px(_PLATE), tall)).move_to(midbottom=box.midbottom)
        feet = (box.centerx, box.bottom - look.px(_PLATE) + round(head * PLATE_OVERLAP))
        frame.put(shapes.glow(box.size, look.theme.gold, 150, 0.5), center=box.center)
        if player.mates:
            members = huddle.at_the_table(player, board.cast.place(seat, up))
            huddle.draw_team(frame, members, round(box.width / huddle.stance(len(members)).width), feet, act)
        else:
            draw_figure(frame, player.avatar, player.hat, player.colour, head, feet, act)
        frame.plate(plate, look.px(26), board.colour(seat), INK, look.px(2))
        names.write_name(frame, lines, size, INK, "close-up", center=plate.center)
        tag = Rect(0, 0, head * 0.36, head * 0.36).move_to(bottomright=(box.right, plate.top))
        if player.mates:
            tag.move_ip(tag.width // 2, tag.height // 4)  # clear of the last member's face
        badge(frame, look, str(count), round(tag.height * 0.76), tag, WHITE, look.theme.panel)
