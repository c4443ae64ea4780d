"""What a phone says once a game has been won."""

from game.evening.showing import Phase
from game.play import tips
from game.rules.core import Position
from game.storage.rooms import Guest
from game.words import pot
from game.words.captions import victory
from game.words.language import _
from game.words.teams import Cast

from .room import Room
from .status import Status


def result_status(room: Room, guest: Guest, seat: int | None, state: Position, cast: Cast) -> Status:
    setup = room.sight.setup
    detail = _what_comes_next(room, guest)
    if seat is not None and seat in state.winners:
        return Status("won", _own_win(room, seat, state), detail, "delighted")
    win = pot.win_told(setup, state, cast, cast.subjects, with_cause=False) or victory(state.winners, cast.subjects)
    if setup.series.is_final and tips.winnings(guest.tips, room.winners):
        return Status("won", _("You backed the winner!"), win, "delighted")
    return Status("wait", win, detail)


def _own_win(room: Room, seat: int, state: Position) -> str:
    setup = room.sight.setup
    if len(state.winners) > 1:
        return _("You share the win!")
    is_team = bool(setup.players[seat].mates)
    won = pot.winnings(setup, state)
    if won and won[0].value:
        return (_("Your team wins {amount}!") if is_team else _("You win {amount}!")).format(amount=pot.brief(won[0]))
    return _("Your team wins!") if is_team else _("You win!")


def _what_comes_next(room: Room, guest: Guest) -> str:
    sight = room.sight
    if sight.phase is not Phase.OVER or sight.setup.series.is_final:
        return ""
    if sight.night.finalists:
        if guest.holds and guest.person.id in sight.night.finalists:
            return _("You’re in the final!")
        return _("The final is next. Stay and watch!")
    return _("Your seat is kept for the next game.") if room.has_seat(guest) else ""
