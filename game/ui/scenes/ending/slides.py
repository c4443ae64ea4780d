"""What each moment of the show puts on the stage, and in what words."""

from dataclasses import replace

from game.evening import champions
from game.evening.awards import Honour
from game.evening.evening import Evening
from game.evening.prizes import Handout, Lot
from game.evening.programme import Crowning, Moment, Raised, Winnings
from game.people.person import Person
from game.people.seat import Seat, everyone, ids_at
from game.play.bets import SWEETS
from game.play.session import Session
from game.ui.art.text.text import shown_members, shown_names
from game.ui.art.theme import SEAT_COLOURS
from game.ui.scenes.scoreboard.podium import GOLD
from game.ui.scenes.scoreboard.series_table import champion_names
from game.ui.scenes.shared.awards import shown_award
from game.words import formats, pot, prizes, terms
from game.words.language import _, ngettext

from .lot import LotDraw
from .spotlight import Billing, Spotlight, Timing
from .stage import ShowStage, Slide
from .together import GroupPhoto

_GIFT = "parcel/wrapped"
_CUP = "grand-trophy"
_AWARD = Timing(0.9, 0.7, 3.0, ((0.0, "award"), (0.2, "applause")))
_PRIZE = Timing(1.2, 0.7, 3.0, ((0.0, "unwrap"), (0.2, "applause"), (0.5, "cheer")), has_confetti=True)
_CAUSE = Timing(0.0, 2.0, 4.6, ((0.0, "pour"), (0.5, "fanfare"), (0.8, "applause")), has_confetti=True)
_CHAMPION = Timing(
    1.8, 4.0, 9.2, ((0.0, "fanfare"), (0.3, "applause"), (0.7, "cheer"), (3.7, "applause")), has_confetti=True
)
_MOST_GIFTS_HELD = 30
"""On the last screen. More would hide the faces."""
_LIGHT_RUNS = 2.6
_LIGHT_HURRIES = 1.2
_MOST_AT_LEISURE = 12
"""With more prizes than this, only the first three places keep the room waiting."""


class Slides:
    def __init__(self, stage: ShowStage, evening: Evening, session: Session, instant: bool) -> None:
        self._stage = stage
        self._evening = evening
        self._session = session
        self._instant = instant
        self._series = evening.series_after(session)
        self._prizes = evening.prizes_after(session)
        sides = [side for placing in evening.placings(session) for side in placing.sides]
        people = {person.id: person for person in everyone([*sides, *evening.watchers(session)])}
        self._everyone = [Seat.of(person) for person in people.values()]
        self._names = dict(zip(people, shown_names(self._everyone), strict=True))

    def of(self, moment: Moment) -> list[Slide]:
        """Each but the last leads on by itself."""
        if isinstance(moment, Honour):
            return [self._award(moment)]
        if isinstance(moment, Handout):
            return [*(self._draw(moment, lot) for lot in moment.lots), self._prize(moment)]
        if isinstance(moment, Winnings):
            return [self._winnings(moment)]
        if isinstance(moment, Crowning):
            return [self._crowning(moment.champions)]
        if isinstance(moment, Raised):
            return [self._raised(moment)]
        return [self._together()]

    def _called(self, people: tuple[Person, ...]) -> str:
        return terms.listed([self._names[person.id] for person in people])

    def _spotlight(self, billing: Billing, timing: Timing, *said: str) -> Slide:
        on_stage = ids_at(billing.stars)
        others = [seat for seat in self._everyone if seat.lead.id not in on_stage]
        return Spotlight(self._stage, billing, timing, others, terms.sentences(filter(None, said)))

    def _award(self, honour: Honour) -> Slide:
        award = shown_award(self._session.match.setup, honour)
        billing = Billing(
            [Seat.of(person) for person in honour.people],
            f"awards/{award.rosette}",
            award.title,
            award.reason,
            self._called(honour.people),
            SEAT_COLOURS[honour.people[0].colour],
            (award.title, _("And the award goes to…")),
        )
        timing = replace(_AWARD, suspense=0) if self._instant else _AWARD
        return self._spotlight(billing, timing, award.title, award.reason)

    def _is_hurried(self, handout: Handout) -> bool:
        return self._instant or (len(self._prizes.handouts) > _MOST_AT_LEISURE and handout.place not in (1, 2, 3))

    def _why(self, handout: Handout) -> str:
        setup = self._session.match.setup
        in_final = setup.series.is_final and handout.people[0].id in ids_at(setup.players)
        return prizes.place_told(handout.place, setup.series, in_final)

    def _draw(self, handout: Handout, lot: Lot) -> Slide:
        called = [
            names.name if side.is_team else self._names[side.lead.id]
            for side, names in zip(lot.sides, shown_members(lot.sides), strict=True)
        ]
        if handout.side.mates and handout.side not in lot.sides:
            why = _("A draw within {team}").format(team=shown_members([handout.side])[0].subject)
        else:
            why = _("They are level, so it is drawn by lot")
        prize = prizes.prize_name(handout.prize)
        runs = _LIGHT_HURRIES if self._is_hurried(handout) else _LIGHT_RUNS
        return LotDraw(self._stage, lot, called, (prize, why), runs, terms.sentences([prize, why]))

    def _prize(self, handout: Handout) -> Slide:
        prize = prizes.prize_name(handout.prize, len(handout.people))
        why = self._why(handout)
        team = shown_names([handout.side])[0] if handout.side.team_name else ""
        who = self._called(handout.people)
        billing = Billing(
            [Seat.of(person) for person in handout.people],
            _GIFT,
            prize,
            terms.dotted(team, why, _("Drawn by lot") if handout.lots else ""),
            who,
            GOLD if handout.place == 1 else SEAT_COLOURS[handout.people[0].colour],
            (prize, why),
            one_each=True,
        )
        is_known = bool(handout.lots) or handout.place == 1
        timing = replace(_PRIZE, suspense=0) if is_known or self._is_hurried(handout) else _PRIZE
        return self._spotlight(billing, timing, who, prize, why)

    def _winnings(self, won: Winnings) -> Slide:
        amount = pot.brief(won.kept)
        headline = _("{who} wins {amount}!").format(who=shown_members([won.winner])[0].subject, amount=amount)
        stars = [Seat.of(person) for person in won.winner.members]
        art = "bowl-sweets" if won.kept.unit == SWEETS else "bowl-full"
        about = terms.series_game(self._session.match.setup.series)
        return self._spotlight(
            Billing(stars, art, headline, about, amount, GOLD), replace(_PRIZE, suspense=0), headline
        )

    def _crowning(self, side: Seat) -> Slide:
        teaser = ngettext("And the champion is…", "And the champions are…", len(side.members))
        headline = champions.champion_told(champion_names(side))
        billing = Billing(
            [Seat.of(person) for person in side.members],
            _CUP,
            headline,
            champions.title_told(self._series),
            self._called(side.members),
            GOLD,
            (teaser, ""),
        )
        return self._spotlight(billing, _CHAMPION, headline)

    def _raised(self, raised: Raised) -> Slide:
        total = pot.brief(raised.total)
        # Translators: over the sum that the evening's games gave to a charity.
        why = _("Raised together. Thank you!")
        billing = Billing([], "cause", raised.cause, why, total, GOLD)
        return self._spotlight(billing, _CAUSE, raised.cause, total, why)

    def _together(self) -> Slide:
        won = self._prizes.won if len(self._prizes.won) <= _MOST_GIFTS_HELD else {}
        things = dict.fromkeys(won, _GIFT) | {person.id: _CUP for person in self._series.champions}
        thanks = _("Thank you for playing!")
        title = self._evening.title_of(self._session)
        left_over = prizes.left_over(self._prizes.left_over)
        ribbon = (title, left_over or thanks) if title else (thanks, left_over or formats.day(self._played))
        people = [(seat, self._names[seat.lead.id]) for seat in self._everyone]
        return GroupPhoto(self._stage, people, things, ribbon, terms.sentences(filter(None, (left_over, thanks))))

    @property
    def _played(self) -> float:
        return self._evening.game(self._session).played
