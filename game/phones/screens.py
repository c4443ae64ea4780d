"""All that a phone is shown, as JSON, with every word in it. The page only lays it out."""

from functools import cached_property
from typing import Any

from game.evening.money.wording import own_sums
from game.evening.showing import Phase
from game.people.looks import ANIMALS, animal_name
from game.people.person import Person
from game.people.seat import Seat, everyone, ids_at
from game.play import tips
from game.play.director import THROW
from game.rules import Choose
from game.rules.core import Position
from game.rules.moves import Move, Verb
from game.rules.views import View
from game.storage.rooms import Guest
from game.words import pot, terms
from game.words.captions import turn_of
from game.words.games.registry import game_name
from game.words.language import N_, _, ngettext
from game.words.prizes import you_won
from game.words.teams import Cast, seat_names
from game.words.tipping import best_tipsters, prize_told

from . import pictures
from .backing import is_urged_to_back, tip_button
from .games.part import Outlook, Piece, Shelf
from .games.registry import part_for
from .messages import Vacancy
from .results import result_status
from .room import Question, Room, look_of
from .seats import RUN, acting_seat, offered, seat_of
from .status import Status
from .title import is_rolling, title_status

Json = dict[str, Any]
_THROWS = (THROW, Verb.ROLL)
_OFFERS = {
    Vacancy.NONE: N_("Watch and cheer"),
    Vacancy.SEAT: N_("Join the table"),
    Vacancy.TEAM: N_("Join a team"),
    Vacancy.LATER: N_("Ask for a seat"),
}


def _person(player: Person | Seat) -> Json:
    person = player.lead if isinstance(player, Seat) else player
    return {"id": person.id, "name": person.name, "face": pictures.face(player), "colour": player.colour}


class Screens:
    """For one moment. What every phone shares is worked out once."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self._sight = room.sight
        self._setup = room.sight.setup
        self._cast = Cast(self._setup.players)
        self._names = self._cast.names(room.up)
        self._fronts = tuple(self._cast.player(seat, room.up) for seat in range(len(self._names)))
        """Whoever is up in each seat."""
        former = room.sight.shown.former if room.sight.shown else ()
        self._teller = pot.PotTeller(self._setup, self._cast, former)
        self._part = part_for(self._setup.game)
        self._unclaimed = [_person(player) for player in room.unclaimed()]
        self._winners = room.winners

    def doorstep(self) -> Json:
        """For someone who has the code, and has yet to say who they are."""
        sight = self._sight
        free = {seat["id"] for seat in self._unclaimed}
        listed = [_person(person) for person in self._room.people if person.id not in sight.spare]
        # A name that has a phone keeps its place: its guest may be back in another browser.
        # Translators: under the name of a guest who has a phone already. There is room for seven letters.
        seats = [seat if seat["id"] in free else {**seat, "note": _("joined")} for seat in listed]
        seated = {person.avatar for person in everyone(sight.roster) if person.id not in sight.spare}
        return {
            "page": "join",
            "occasion": sight.night.title,
            "seats": seats,
            "animals": [
                {"animal": animal, "name": animal_name(animal), "face": pictures.face(look_of(animal))}
                for animal in ANIMALS
            ],
            "unused": [animal for animal in ANIMALS if animal not in seated] or ANIMALS,
            "invitation": _("Not on the list?") if seats else _("Who are you?"),
            "join": _(_OFFERS[sight.vacancy]),
            "watch": _(_OFFERS[Vacancy.NONE]) if sight.vacancy in (Vacancy.TEAM, Vacancy.LATER) else "",
        }

    def question(self, question: Question) -> Json:
        name = question.stranger.name
        return {
            "page": "ask",
            "headline": _("Is this you, or another {name}?").format(name=name),
            "detail": "",
            "figure": "",
            "people": [{**_person(person), "note": _("This is me")} for person in question.candidates],
            "another": _("I’m another {name}").format(name=name),
        }

    def waiting(self, person: Person) -> Json:
        return {
            "page": "ask",
            "headline": _("Waiting for the host"),
            "detail": _("The big screen is asking whether you are {name}.").format(name=person.name),
            "figure": pictures.figure(person, "hopeful"),
            "people": [],
            "another": "",
        }

    def table(self) -> Json:
        """What every guest may know."""
        sight = self._sight
        cheers = [
            {"cheer": name, "picture": pictures.cheer(name), "label": _(label)}
            for name, label in pictures.CHEERS.items()
        ]
        tipsters = self._room.tipsters()
        worth, raised = self._money()
        return {
            "occasion": sight.night.title,
            "pot": worth,
            "cause": raised,
            "backing": _("The final: back a winner") if self._setup.series.is_final else _("Back a winner"),
            "title": terms.dotted(game_name(self._setup.game), terms.series_game(self._setup.series)),
            "players": self._contenders() or [self._player(seat) for seat in range(len(self._names))],
            "news": best_tipsters(tipsters) if tipsters else self._news(),
            "cheers": cheers if self._room.switches.cheers else [],
            "paused": sight.phase is Phase.PAUSED,
        }

    def _contenders(self) -> list[Json]:
        """Those of a roll-off, each with what they have rolled."""
        title = self._sight.title
        if title is None:
            return []
        sides = [{**_person(side), "lit": number == title.roller} for number, side in enumerate(title.sides)]
        for number, dice in title.round.dice.items():
            sides[number]["count"] = sum(dice)
        return sides

    def _player(self, seat: int) -> Json:
        sight = self._sight
        team = self._setup.players[seat]
        player = _person(self._fronts[seat])
        if team.is_team:
            # A tip is for the seat, whoever is up in it.
            player.update(id=team.lead.id, name=team.name, label=self._cast.teams[seat])
        if sight.shown:
            state = sight.shown.room.state
            player["count"] = self._setup.traits.counts(state)[seat]
            player["lit"] = seat in state.winners if self._winners else seat == state.turn
        if sight.odds and self._room.takes_tips:
            player["prize"] = prize_told(tips.prize(sight.odds[seat]))
        return player

    def _news(self) -> str:
        shown = self._sight.shown
        if shown is None or self._sight.phase is not Phase.RESTING:
            return ""
        return self._teller.summary(shown.last_turn)

    def own(self, guest: Guest) -> Json:
        """What only this guest may know."""
        sight = self._sight
        seat = seat_of(guest, self._setup.players)
        acting = acting_seat(guest, self._setup.players, self._room.up)
        moves = offered(sight.prompt, acting, self._setup.real_dice)
        if sight.title and sight.ticket and is_rolling(guest, sight.title):
            moves = (THROW,)
        status = self._status(guest, seat, moves)
        shelves = self._shelves(seat, moves)
        on_pieces = {piece.move for shelf in shelves for piece in shelf.pieces}
        others = [move for move in moves if move not in on_pieces and move not in _THROWS]
        watching = not self._room.has_seat(guest)
        return {
            **_person(guest.person),
            **status._asdict(),
            "figure": pictures.figure(guest.person, status.mood),
            "ticket": sight.ticket if moves else "",
            "throw": self._throw(moves),
            "countdown": self._countdown() if moves else "",
            "shelves": [{**vars(shelf), "pieces": [vars(piece) for piece in shelf.pieces]} for shelf in shelves],
            "buttons": [*self._play_all(seat, moves), *(self._button(seat, move) for move in others)],
            "sums": own_sums(sight.bowl, guest.person) if guest.holds else [],
            "prize": self._prize(guest),
            "tip": tip_button(self._room, guest, self._winners),
            "seats": self._unclaimed if watching else [],
            "offer": _(_OFFERS[sight.vacancy]) if self._room.may_ask_for_a_seat(guest) else "",
            "team": self._team_of(guest),
            "inPlay": sight.phase not in (Phase.LOBBY, Phase.OVER) and not watching,
            "mayLeave": sight.phase is Phase.LOBBY,
        }

    def _team_of(self, guest: Guest) -> str:
        seat = seat_of(guest, self._sight.roster)
        if seat is None or not self._sight.roster[seat].is_team:
            return ""
        return seat_names(self._sight.roster)[seat].in_full

    def _money(self) -> tuple[str, str]:
        """What the pot is worth, and what the cause has got with its share."""
        sight, setup = self._sight, self._setup
        state = sight.shown.room.state if sight.shown else None
        if state is None:
            return "", ""
        chips, raised = setup.traits.pot(state), sight.night.raised
        worth = pot.in_the_pot(setup.worth.times(chips)) if setup.worth and not self._winners else ""
        if not (setup.bet.cause and raised and (setup.worth or raised.value)):
            return worth, ""
        return worth, pot.raised_for(setup.bet.cause, pot.raised_with(setup, raised, state, chips))

    def _prize(self, guest: Guest) -> str:
        title = self._sight.title
        prize = title.prizes.get(guest.person.id) if title and guest.holds else None
        return "" if prize is None else you_won(prize)

    def _view_for(self, seat: int | None) -> View[Position]:
        assert self._sight.shown
        return self._sight.shown.view_for(seat)

    def _state_for(self, seat: int | None) -> Position:
        return self._view_for(seat).state

    def _throw(self, moves: tuple[str, ...]) -> Json | None:
        for move in moves:
            if move in _THROWS:
                picture = pictures.ORDINARY_DIE if self._sight.title else pictures.throw(self._setup.game)
                return {"move": move, "picture": picture}
        return None

    def _countdown(self) -> str:
        seconds = self._sight.countdown
        if seconds is None:
            return ""
        words = ngettext("The dice roll in {count} second", "The dice roll in {count} seconds", seconds)
        return words.format(count=seconds)

    def _play_all(self, seat: int | None, moves: tuple[str, ...]) -> list[Json]:
        run = self._part.run(self._setup, self._view_for(seat)) if moves and self._sight.prompt else ()
        if not run or run[0] not in moves:
            return []
        cards = [pictures.card(Move.parse(move).card) for move in run]
        return [{"move": RUN, "label": _("Play all"), "pictures": cards}]

    def _button(self, seat: int | None, move: str) -> Json:
        outlook = Outlook(self._setup, self._view_for(seat), seat, (move,), self._sight.chip_style)
        return {"move": move, "label": self._part.button_label(outlook, move)}

    def _shelves(self, seat: int | None, moves: tuple[str, ...]) -> list[Shelf]:
        if self._sight.shown is None or self._winners:
            return []
        state = self._state_for(seat)
        choices = moves if isinstance(self._sight.prompt, Choose) else ()
        shelves = self._part.shelves(Outlook(self._setup, self._view_for(seat), seat, choices, self._sight.chip_style))
        if not (state.faces and state.turn == seat):
            return shelves
        spent = self._part.spent_dice(state)
        dice = [
            Piece(pictures.die(self._setup.game, face), self._teller.text.face_name(face), dim=die in spent)
            for die, face in enumerate(state.faces)
        ]
        return [Shelf("dice", _("Your dice"), tuple(dice)), *shelves]

    def _status(self, guest: Guest, seat: int | None, moves: tuple[str, ...]) -> Status:
        phase = self._sight.phase
        if phase is Phase.LOBBY:
            if seat is None:
                return Status("wait", _("You’re watching"), _("The game will start on the big screen."))
            return Status("wait", _("You’re in!"), _("The game will start on the big screen."), "delighted")
        if phase is Phase.PAUSED:
            return Status("hold", _("Paused"), _("The host will carry on in a moment."), "dozing")
        if phase is Phase.UNDONE:
            return Status("hold", _("Undone"), _("The host has taken a move back."), "startled")
        title = self._sight.title
        if title and (title.champions or not self._winners):
            return title_status(guest, title, bool(moves), self._setup.series.is_final)
        if self._winners:
            return result_status(self._room, guest, seat, self._state_for(None), self._cast)
        if phase is Phase.ROUND_OVER:
            return Status("wait", _("The round is over"), _("The scores are on the big screen."))
        prompt = self._sight.prompt
        if prompt is None or prompt.seat != acting_seat(guest, self._setup.players, self._room.up):
            return self._waiting(guest, seat)
        if isinstance(prompt, Choose) and Verb.ROLL not in moves:
            return Status("turn", _("Your turn!"), self._teller.text.instruction(self._state_for(seat), prompt))
        if not moves:
            return Status("turn", _("Your turn!"), _("Throw the real dice. The host enters them."), "hopeful")
        return Status("turn", _("Your turn!"), mood="hopeful")

    @cached_property
    def _skipped(self) -> list[str]:
        state = self._state_for(None)
        return [self._part.skipped(state, seat) for seat in range(state.seats)]

    def _waiting(self, guest: Guest, seat: int | None) -> Status:
        state = self._state_for(seat)
        headline = turn_of(self._names[state.turn])
        if self._setup.series.is_final and guest.person.id not in ids_at(self._setup.players):
            urged = is_urged_to_back(self._room, guest)
            detail = _("This is the final. Who will win?") if urged else _("You’re watching the final")
            return Status("wait", headline, detail, "hopeful")
        if seat is None and guest.person.id in self._sight.offered:
            detail = _("The host can deal you in. If not, you play in the next game.")
            return Status("wait", _("Waiting for a seat"), detail, "hopeful")
        if seat is None and self._room.has_seat(guest):
            return Status("wait", headline, _("You play in the next game."))
        if seat is None and guest.person.id in ids_at(self._sight.roster):
            return Status("wait", headline, _("The host has freed your seat."))
        if seat is None:
            return Status("wait", headline, _("You’re watching"))
        if self._setup.players[seat].away:
            return Status("wait", headline, _("The computer is playing for you, until the host hands back."), "dozing")
        team = self._setup.players[seat]
        up = self._cast.place(seat, self._room.up)
        members = [member.id for member in team.members[up:] + team.members[:up] if member.id not in team.gone]
        if guest.person.id not in members:
            return Status("wait", headline, _("You’re watching"))
        mates_first = members.index(guest.person.id)
        if seat == state.turn and not mates_first:
            return Status("wait", _("Look at the big screen!"), mood="hopeful")
        if self._skipped[seat]:
            return Status("wait", headline, self._skipped[seat], "dozing")
        between = [(state.turn + step) % state.seats for step in range(1, (seat - state.turn) % state.seats)]
        turns = 0 if seat == state.turn else 1 + sum(1 for other in between if not self._skipped[other])
        # Each teammate who is before them takes a whole round of the table.
        turns += mates_first * sum(1 for other in range(state.seats) if not self._skipped[other])
        if turns == 1:
            return Status("wait", headline, _("You’re next!"), "hopeful")
        # Translators: your turn.
        words = ngettext("Yours comes in {count} turn", "Yours comes in {count} turns", turns)
        return Status("wait", headline, words.format(count=turns))
