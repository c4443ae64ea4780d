"""Why a table can't be played, or a move made. The rules' own messages are for programmers, and stay English."""

from collections.abc import Sequence

from game.people.seat import Seat, everyone, guests
from game.people.teaming import fitted, most_people
from game.play.match import Match
from game.play.setup import Setup
from game.rules import RULE_SETS, Choose, IllegalMove, Roll, Shuffle
from game.rules.moves import Move, Verb
from game.words import formats
from game.words.language import _, ngettext

from .games.registry import TEXTS, game_name


def setup_problem(setup: Setup) -> str:
    """With a capital and no full stop; empty if the table can be played."""
    cause = setup_cause(setup)
    return cause[:1].upper() + cause[1:]


def setup_cause(setup: Setup) -> str:
    """The same, as it reads after a colon."""
    error = setup.problem()
    if error is None:
        return ""
    seats = len(setup.players)
    cause = crowd_cause(setup.game, setup.players) or seats_cause(setup.game, seats)
    return cause or _first_cause(setup.first, seats) or TEXTS[setup.game].problem(setup, error)


def _first_cause(first: int, seats: int) -> str:
    if first in range(seats):
        return ""
    return _("the first player must be a seat from 0 to {last}, not {first}").format(last=seats - 1, first=first)


def crowd_cause(game: str, players: Sequence[Seat]) -> str:
    """Why not even teams can seat everyone; empty if they can, or if all are computers."""
    seats = RULE_SETS[game].seats
    people = everyone(players)
    if not guests(players) or fitted(players, seats) is not None:
        return ""
    if len(people) > most_people(seats):
        words = _("{game} is for {most} players at most, in {seats} teams of four, not {count}")
    else:
        words = _("{game} has {seats} seats, too few for these teams while each computer has one of its own")
    return words.format(game=game_name(game), most=most_people(seats), seats=seats[-1], count=len(people))


def seats_cause(game: str, count: int) -> str:
    """Empty if the game is for this many players."""
    seats = RULE_SETS[game].seats
    if count in seats:
        return ""
    words = _("{game} needs {fewest} to {most} players, not {count}")
    return words.format(game=game_name(game), fewest=seats[0], most=seats[-1], count=count)


def move_cause(match: Match, move: str, error: IllegalMove) -> str:
    """Why the rules have just refused this move, as it reads after a colon."""
    own = TEXTS[match.setup.game].refusal(match.state, move, error)
    if own:
        return own
    prompt = match.prompt
    made = Move.parse(move) if move.strip() else Move("")
    if isinstance(prompt, Choose):
        return _("the legal moves are: {moves}").format(moves=formats.in_a_row(prompt.moves))
    if isinstance(prompt, Roll):
        return _roll_cause(prompt, made.faces)
    if not isinstance(prompt, Shuffle):
        return _("the game is over")
    if made.verb == Verb.DEAL and len(made.arguments) == 1:
        return _("a deal must be the whole deck of {count} cards").format(count=len(prompt.deck))
    return _("the cards must be dealt now")


def _roll_cause(prompt: Roll, thrown: tuple[str, ...]) -> str:
    count = len(prompt.dice)
    if len(thrown) == count:
        for number, die in enumerate(prompt.dice, 1):
            if thrown[number - 1] not in die:
                faces = " ".join(dict.fromkeys(die))
                return _("die {number} has only the faces {faces}").format(number=number, faces=faces)
    cause = ngettext("seat {seat} must roll {count} die now", "seat {seat} must roll {count} dice now", count)
    return cause.format(seat=prompt.seat, count=count)
