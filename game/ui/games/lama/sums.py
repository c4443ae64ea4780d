"""After a round of Lama Dice: each hand turns over and is counted, and its animal walks toward the limit."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import pygame
from pygame import Rect, Surface

from game.people.seat import Seat
from game.rules import Event, Kind
from game.rules.cards import HIDDEN, VALUE, L, LamaState, leaders
from game.ui.art import cards, shapes
from game.ui.art.cache import cached
from game.ui.art.frame import Frame
from game.ui.art.pictures import dimmed
from game.ui.art.text import text
from game.ui.art.text.text import shown_names
from game.ui.art.theme import BODY, CAPTION, HEADING, HIGH_CONTRAST, INK, SMALL, Colour, Look, Size
from game.ui.table.game_view import RoundSums
from game.ui.table.motion import resized
from game.ui.widgets.people import seat_lines, write_from_left
from game.words.games.lama import LamaText
from game.words.games.lama_guide import CountLine
from game.words.language import _, ngettext
from game.words.terms import listed

from .costs import draw_points
from .fan import TUCKED_BELOW
from .track import Walk, draw_track

# Seconds at normal pace.
_OPENING = 0.6
_FLIP = 0.4
_A_CARD = 0.4
_TWINS = 0.9  # there is more to read
_WALK = 0.8
_NEXT_STARTS = 0.4  # into the last player's walk
# Shares of a lane's width.
_NAME = 0.15
_CARDS = 0.33
_TEAM_NAME = 0.24
_TEAM_CARDS = 0.28
_SUM = 0.07
_TALLEST_LANE = 200
_SEEN_THROUGH = 76  # of 255
_MESSAGE = 84


@dataclass(frozen=True)
class _Lane:
    player: Seat
    name: str
    hand: str
    lines: tuple[CountLine, ...]
    before: int
    after: int
    starts: float
    counted_at: tuple[float, ...]
    """When each line is reached."""
    walks: float


def round_sums(players: Sequence[Seat], words: LamaText[L], events: Sequence[Event[L]]) -> RoundSums:
    state = events[-1].after
    names = shown_names(players)
    returned = {event.seat: event.amount for event in events if event.kind is Kind.RETURNED_CHIP}
    lanes = []
    sounds = []
    clock = _OPENING
    for seat, tally in enumerate(state.tallies):
        lines = words.guide.count_up(state, seat)
        starts = clock
        clock += _FLIP
        counted_at = []
        for line in lines:
            counted_at.append(clock)
            clock += _A_CARD if len(line.cards) == 1 else _TWINS
        after = state.scores[seat]
        before = after - tally.points + returned.get(seat, 0)
        lanes.append(
            _Lane(players[seat], names[seat], tally.hand, lines, before, after, starts, tuple(counted_at), clock)
        )
        sounds += [(starts, "card"), *((when, "tick") for when in counted_at), (clock, "chip")]
        clock += _NEXT_STARTS
    seconds = clock + _WALK - _NEXT_STARTS
    reason = words.guide.round_end(state, names)
    if any(event.kind is Kind.BUST for event in events):
        reason = _("No die matched, so {name} took the whole row and the round is over.").format(name=names[state.turn])
    scene = _Scene(tuple(lanes), state, seconds, words.scoring(state), _outcome(words, state, names))
    return RoundSums(_("Round {round}").format(round=state.round), reason, seconds, tuple(sounds), scene.draw)


def _outcome(words: LamaText[L], state: L, names: Sequence[str]) -> str:
    if state.winners:
        return words.guide.game_end(state, names)
    ahead = [names[seat] for seat in leaders(state.scores)]
    # Translators: the form goes by how many people {who} names.
    leads = ngettext("{who} leads, with the fewest points.", "{who} lead, with the fewest points.", len(ahead))
    return leads.format(who=listed(ahead))


@dataclass(frozen=True)
class _Scene:
    lanes: tuple[_Lane, ...]
    state: LamaState
    seconds: float
    rule: str
    outcome: str

    def draw(self, frame: Frame, look: Look, area: Rect, clock: float, still: bool) -> None:
        theme = look.theme
        gap = look.px(8)
        done = clock >= self.seconds
        message = area.move_to(height=min(look.em(_MESSAGE), area.height // 6))
        height = max(8, min(look.px(_TALLEST_LANE), (area.height - message.height) // len(self.lanes)))
        top = area.centery - (height * len(self.lanes) + message.height) // 2
        for seat, lane in enumerate(self.lanes):
            box = Rect(area.left, top + seat * height, area.width, max(4, height - gap))
            leads = done and seat in leaders(self.state.scores)
            edge = theme.gold if leads else theme.edge
            frame.put(_glass(box.size, look, edge), topleft=box.topleft)
            self._draw_lane(frame, look, box.inflate(-4 * gap, -1.5 * gap), lane, clock, still, leads)
        message.top = top + height * len(self.lanes)
        fill = theme.panel
        ink = theme.text
        if done:
            fill = theme.warning if self.state.winners else theme.button
            ink = INK
        frame.plate(message, look.px(22), fill)
        words = self.outcome if done else self.rule
        frame.write(words, look.em(CAPTION), look.px(SMALL), ink, message.inflate(-4 * gap, 0))

    def _draw_lane(
        self, frame: Frame, look: Look, box: Rect, lane: _Lane, clock: float, still: bool, leads: bool
    ) -> None:
        teams = any(other.player.mates for other in self.lanes)
        name = box.move_to(width=round(box.width * (_TEAM_NAME if teams else _NAME)))
        hand = box.move_to(left=name.right, width=round(box.width * (_TEAM_CARDS if teams else _CARDS)))
        total = box.move_to(left=hand.right, width=round(box.width * _SUM))
        track = box.move_to(left=total.right, width=box.right - total.right)
        lines, size = seat_lines(
            lane.player, lane.name, look.em(HEADING), look.px(SMALL), (name.width - look.px(10), name.height)
        )
        write_from_left(frame, lines, size, look.theme.text, name.midleft)
        reached = sum(1 for when in lane.counted_at if clock >= when)
        _draw_hand(frame, look, hand, lane, clock, reached, still)
        if clock >= lane.walks:
            draw_points(frame, look, lane.after - lane.before, total.center, HEADING)
        elif reached:
            draw_points(frame, look, lane.lines[reached - 1].so_far, total.center, HEADING)
        walked = min(1.0, max(0.0, (clock - lane.walks) / _WALK))
        if still:
            walked = math.ceil(walked)
        draw_track(frame, look, track, Walk(lane.player, lane.before, lane.after, walked), self.state.limit, leads)


@cached
def _glass(size: Size, look: Look, edge: Colour) -> Surface:
    """A lane, through which the room shows."""
    radius, line = look.px(22), look.px(4)
    picture = shapes.plate(size, radius, look.theme.panel, edge, line).copy()
    if look.theme is not HIGH_CONTRAST:
        clearing = shapes.rounded((size[0] - 2 * line, size[1] - 2 * line), radius - line, (0, 0, 0))
        picture.blit(
            shapes.tinted(clearing, (0, 0, 0), _SEEN_THROUGH), (line, line), special_flags=pygame.BLEND_RGBA_SUB
        )
    return picture


def _draw_hand(frame: Frame, look: Look, box: Rect, lane: _Lane, clock: float, reached: int, still: bool) -> None:
    theme = look.theme
    if not lane.hand:
        # Translators: one short line.
        words = _("No cards: 0") if lane.after == lane.before else _("No cards left, and a chip goes back")
        line = text.fitted(words, look.em(BODY), look.px(SMALL), box.width, theme.gold)
        frame.put(line, midleft=box.midleft)
        return
    size = max(look.px(SMALL), min(look.em(CAPTION), box.height // 4))
    height = max(8, box.height - round(size * text.LEADING) - look.px(2))
    width = cards.card_width(height)
    step = min(width + look.px(6), (box.width - width - look.px(10)) / max(1, len(lane.hand) - 1))
    flip = min(1.0, max(0.0, (clock - lane.starts) / _FLIP))
    if still:
        flip = math.ceil(flip)
    counting = clock < lane.walks
    place = 0
    for number, count in enumerate(lane.lines, 1):
        for copy, card in enumerate(count.cards):
            tucked = step < width * TUCKED_BELOW and place < len(lane.hand) - 1
            picture = cards.card(card if flip > 0.5 else HIDDEN, height, tucked)
            spot = Rect(box.left + place * step, box.top + look.px(4), width, height)
            if number <= reached and copy >= len(count.counted):
                picture = dimmed(dimmed(picture))
            elif number == reached and counting:
                halo = spot.inflate(look.px(10), look.px(10))
                frame.put(shapes.plate(halo.size, height // 10, theme.gold), center=spot.center)
            frame.put(resized(picture, width * abs(math.cos(math.pi * flip)), height), center=spot.center)
            place += 1
    if reached:
        words = lane.lines[reached - 1].words if counting else _working(lane, look.px(SMALL), box.width)
        line = text.fitted(words, size, look.px(SMALL), box.width, theme.gold if counting else theme.soft)
        frame.put(line, midleft=(box.left, box.bottom - size * 0.55))


def _working(lane: _Lane, size: int, room: int) -> str:
    """The sum, and why some cards are missing from it. The reason matters more, if there isn't room for both."""
    values = [str(VALUE[card]) for line in lane.lines for card in line.counted]
    reasons = [line.words for line in lane.lines if line.counted != line.cards]
    if len(values) == 1:
        return lane.lines[0].words
    working = f"{' + '.join(values)} = {lane.lines[-1].so_far}"
    if len(reasons) > 1:
        reasons = [_("Cards that are alike count once")]
    both = " · ".join([*reasons, working])
    return reasons[0] if reasons and text.width(both, size) > room else both
