"""Puts one picture of the game together, from the room at the back to the confetti in front."""

from collections.abc import Iterator
from typing import Any

from game.rules import Kind, Roll
from game.rules.core import Die
from game.storage.work import Work, finish
from game.ui.art.animals.acting import Act
from game.ui.art.frame import Frame
from game.ui.art.pictures import die
from game.ui.table.playback.picture import Picture
from game.ui.table.playback.playback import ALL_SEATED, SPINNER_STOPS, Interlude
from game.words import formats
from game.words.seat_changes import SEAT_EVENTS

from . import acting, effects, finale, signs
from .board import Board
from .prompts import roll_target
from .team_seats import RESTING, Front

_SITTING_DOWN = 0.16
"""Of the seating: how long each player takes to drop into their chair."""


def prepare(board: Board[Any], picture: Picture[Any]) -> Iterator[object]:
    """All that the first picture needs and is slow to draw."""
    yield from board.backdrop.paint()
    yield from board.seats.prepare()
    # In mid-game some doze, and any member of a team may be in front. The seats may have changed again meanwhile.
    if picture.kind in SEAT_EVENTS and picture.state.seats == len(board.players):
        yield from _each_player(Frame(), board, picture)
    roll_target(Frame(), board, board.setup.first, board.roll_box)
    yield None


def warm_up(board: Board[Any], moving: bool) -> Iterator[object]:
    """What later pictures will need, the soonest first."""
    if moving and not board.still:
        yield from board.tray.warm_up()
    yield formats.in_a_row(("", ""))  # loads Babel, which the first caption would wait for
    yield from board.warm_up()
    for mark in board.tray.marks(tuple(board.dice.faces)):
        yield die(mark, board.look.px(signs.RECALLED_DIE), board.tray.finish)
    if moving:
        yield from board.seats.warm_up()
        yield from finale.warm_up(board)


def draw_table(frame: Frame, board: Board[Any], picture: Picture[Any]) -> None:
    """Everything under the signs."""
    next_seat = _next_seat(board, picture)
    board.reseating.draw_room(frame, picture)
    board.draw_lights(frame, picture)
    _draw_turn_light(frame, board, picture)
    if next_seat is not None:
        board.seats.ring(frame, next_seat)
    if picture.kind is Kind.WON:
        finale.draw_light(frame, board, picture)
    board.pokes.draw(frame)
    board.draw_felt(frame, picture)
    finish(_each_player(frame, board, picture))
    board.draw_tags(frame, picture)
    if next_seat is not None:
        board.seats.tag_next(frame, next_seat)
    if picture.state.faces and picture.kind not in (Kind.ROLLED, Kind.WON):
        board.draw_dice(frame, picture)


def draw_players(frame: Frame, board: Board[Any], picture: Picture[Any]) -> None:
    """With nothing on the felt."""
    for seat in range(len(board.players)):
        board.seats.glow(frame, seat)
    finish(_each_player(frame, board, picture))


def draw_above(frame: Frame, board: Board[Any], picture: Picture[Any]) -> None:
    """Whatever passes over the signs."""
    beat = picture.beat
    t = picture.progress
    if beat is None:
        board.tray.draw_waiting(frame, picture.state.turn, _waiting_dice(board, picture), picture.pulse)
    elif beat.interlude is Interlude.SPINNER:
        if not board.still or t > SPINNER_STOPS:
            target = board.layout.seats[picture.state.turn].center
            effects.spinner(frame, board.look, finale.podium(board, 1), target, t / SPINNER_STOPS)
    elif beat.kind is Kind.ROLLED:
        board.tray.draw_roll(frame, picture)
    elif beat.kind is Kind.WON:
        finale.draw_winners(frame, board, picture)
        board.draw_flights(frame, picture)
        finale.draw_winnings(frame, board, picture)
        finale.name_members(frame, board, picture)
        if not board.still:
            effects.confetti(frame, board.look, t)
    else:
        board.draw_flights(frame, picture)
        if beat.event and beat.timing.cheers and not board.still:
            for seat in (beat.event.seat, beat.event.other):
                if seat is not None:
                    effects.stars(frame, board.look, board.layout.places[seat].figure, t)


def _waiting_dice(board: Board[Any], picture: Picture[Any]) -> tuple[Die, ...]:
    if board.setup.real_dice and picture.ask is not None:
        return ()  # they are in somebody's hand
    prompt = picture.waiting_for
    return prompt.dice if isinstance(prompt, Roll) else board.waiting_dice(picture)


def plan_ahead(board: Board[Any], picture: Picture[Any]) -> Iterator[object]:
    """While the table waits, it makes what the coming turn will need, so that no frame of it is slow."""
    dice = _waiting_dice(board, picture)
    if dice:
        yield from board.tray.plan_ahead(picture.next_throw, picture.state.turn, len(dice))
    if picture.state.winners:
        return
    turn = picture.state.turn
    if board.players[turn].mates:
        yield from board.seats.prepare_rest_of_turn(turn, board.cast.place(turn, picture.up))
    # A chip may wake the neighbour, who then comes next instead.
    for seat in {board.next_seat(picture.state), (picture.state.turn + 1) % picture.state.seats}:
        signs.draw_banner(Frame(), board, signs.turn_banner(board, seat, picture.up))
        yield None
        if not board.players[seat].bot:
            roll_target(Frame(), board, seat, board.roll_box, up=picture.up)
            yield None
        if board.players[seat].mates:
            yield from board.seats.prepare_turn(seat, board.cast.place(seat, picture.up))


def _draw_turn_light(frame: Frame, board: Board[Any], picture: Picture[Any]) -> None:
    seat = board.lit_seat(picture)
    if seat is not None and picture.kind is not Kind.WON:
        arriving = picture.kind is Kind.TURN and not board.still
        board.seats.light(frame, seat, min(1.0, 0.4 + picture.progress) if arriving else 1)


def _next_seat(board: Board[Any], picture: Picture[Any]) -> int | None:
    """Not while the dice are changing who that is."""
    if picture.kind not in (None, Kind.ROLLED) or picture.interlude or picture.state.winners:
        return None
    seat = board.next_seat(picture.state)
    return None if seat == picture.state.turn else seat


def _each_player(frame: Frame, board: Board[Any], picture: Picture[Any]) -> Work[None]:
    counts = board.counts(picture)
    watching = [acting.CONTENT] * len(counts) if board.still else board.seats.watching
    acts = board.pokes.over(acting.onlookers(picture, watching) | board.reactions(picture)) | acting.at_the_win(picture)
    on_the_podium = picture.winners if picture.kind is Kind.WON else ()
    arriving = picture.interlude is Interlude.SEATING and not board.still
    reseating = picture.kind in SEAT_EVENTS and not board.still
    fronts = _fronts(board, picture)
    for seat, count in enumerate(counts):
        yield
        act = _taking_a_seat(picture, seat) if arriving else acts[seat]
        if act is None:
            board.seats.empty_chair(frame, seat)
            continue
        if board.still:
            act = acting.motionless(act)
        act = acting.laden(act, board.load(picture, seat))
        front = fronts[seat]
        if reseating:
            sprites = Frame()
            board.seats.draw(sprites, seat, act, count, front)
            frame += board.reseating.player(sprites, picture, seat)
        else:
            board.seats.draw(frame, seat, None if seat in on_the_podium else act, count, front)
    if not (arriving or reseating):
        board.seats.draw_odds(frame, picture.odds)


def _fronts(board: Board[Any], picture: Picture[Any]) -> list[Front]:
    """Who is in front in each seat."""
    fronts = [RESTING[place] for place in board.cast.places(picture.up)]
    seat = board.lit_seat(picture)
    if seat is not None and board.players[seat].mates and picture.kind is not Kind.WON and not picture.state.winners:
        stepping = picture.kind is Kind.TURN and not board.still
        fronts[seat] = Front(fronts[seat].place, picture.progress if stepping else 1)
    return fronts


def _taking_a_seat(picture: Picture[Any], seat: int) -> Act | None:
    """One after another round the table. None until their moment comes."""
    since = picture.progress - (ALL_SEATED - _SITTING_DOWN) * seat / picture.state.seats
    if since < 0:
        return None
    if since > _SITTING_DOWN:
        return acting.CONTENT
    return acting.hopping(acting.CONTENT, acting.HOP_SECONDS * (0.4 + 0.6 * since / _SITTING_DOWN))
