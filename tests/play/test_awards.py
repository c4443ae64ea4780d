"""Every award is true, by a recount from the moves that shares no code with the awards."""

from collections import Counter
from itertools import chain, groupby
from random import Random

import pytest

from game.folders import ASSETS
from game.people.seat import ids_at, singles
from game.people.teams import team_of
from game.play.awards import give_awards
from game.play.match import Match
from game.play.setup import Series, Setup
from game.play.story import Story
from game.rules import Choose, Kind, Roll
from game.storage.work import finish
from game.ui.scenes.shared.awards import rosette_of
from game.words.verdicts import award_told
from tests.support import toy
from tests.support.driver import table_of
from tests.support.gallery_series import keep

TABLES = {"lcr": range(3, 9), "lama-pile": range(2, 7), "lama-row": range(2, 7), toy.NAME: range(2, 5)}
# Their titles claim a best.
CONTESTS = {
    "comeback", "generous", "survivor", "pot", "lucky", "tower", "matcher", "busiest",
    "catch-up", "shedder", "finisher", "llama", "brave", "patient", "collector",
}  # fmt: skip


def played(game, seats, seed):
    rng = Random(seed)
    options = {"ending": rng.choice(["last-holder", "last-chip", "dot"]), "wild": rng.choice(["off", "win"])}
    match = Match(Setup(game, table_of(seats), options if game == "lcr" else {}, first=rng.randrange(seats)), seed)
    while not match.state.winners:
        prompt = match.prompt
        match.play(rng.choice(prompt.moves) if isinstance(prompt, Choose) else match.chance_move())
    return match


def throws_of(match):
    prompts = [match.rules.prompt(state) for state in match.states]
    moves = zip(prompts, match.moves, strict=False)
    return [(prompt.seat, move.split()[1:]) for prompt, move in moves if isinstance(prompt, Roll)]


def recount_lcr(match, seat, events):
    turns = [match.states[0].chips]
    turns += [event.after.chips for event in events if event.kind is Kind.TURN]
    turns.append(events[-2].after.chips)
    chips = [turn[seat] for turn in turns]
    faces = Counter(face for roller, thrown in throws_of(match) if roller == seat for face in thrown)
    gifts = [event for event in events if event.kind is Kind.GAVE and event.other == seat]
    return {
        "comeback": max((held for turn, held in enumerate(chips) if 0 in chips[:turn]), default=0),
        "generous": faces["L"] + faces["R"],
        "sharer": faces["L"] + faces["R"],
        "survivor": max((len(list(run)) for held, run in groupby(chips[:-1]) if held == 1), default=0),
        "pot": faces["C"],
        "helper": faces["C"],
        "lucky": faces["."],
        "tower": max(chips),
        "keeper": min(chips),
        "bouncer": sum(gift.after.chips[seat] == 1 for gift in gifts),
    }


def recount_lama(match, seat, events):
    did = Counter(event.kind for event in events if event.seat == seat)
    gaps = [state.scores[seat] - min(state.scores) for state in match.states]
    return {
        "catch-up": max(gaps) - gaps[-1],
        "shedder": did[Kind.DISCARDED],
        "player": did[Kind.DISCARDED],
        "finisher": did[Kind.WENT_OUT],
        "out": did[Kind.WENT_OUT],
        "llama": sum(roller == seat and faces == ["L"] * 3 for roller, faces in throws_of(match)),
        "brave": did[Kind.BUST],
        "patient": did[Kind.PASSED],
        "collector": did[Kind.TOOK_CARD],
    }


def recount(match, seat, events):
    throws = throws_of(match)
    own = [faces for roller, faces in throws if roller == seat]
    winners = match.state.winners
    seats = match.state.seats
    found = {
        "matcher": sum(len(faces) > 1 and faces.count(faces[0]) == len(faces) for faces in own),
        "busiest": len(own),
        "roller": len(own),
        "champion": seat in winners,
        "runner-up": (2, seat) in Story(match).places(),
        "opener": throws[0][0] == seat,
        "closer": throws[-1][0] == seat,
        "neighbour": (seat + 1) % seats in winners or (seat - 1) % seats in winners,
        "sport": 0 if own else len(throws),
    }
    if match.setup.game == "lcr":
        return found | recount_lcr(match, seat, events)
    if match.setup.game == toy.NAME:
        return found
    return found | recount_lama(match, seat, events)


def check(match, held=None):
    """Gives the awards, each with its people. `held` is what everyone has had before."""
    events = [event for step in match.steps() for event in step.events]
    seats = range(match.state.seats)
    counts = [recount(match, seat, events) for seat in seats]
    story = Story(match)
    table = [[member.id for member in seat.members] for seat in match.setup.players]
    given = give_awards(story.feats(), match.state.winners, table, held or dict.fromkeys(chain(*table), 0), Series())
    if len(seats) <= 8:
        assert {award.seat for award, _people in given} == set(seats) and len(given) <= 8
    for award, _people in given:
        title, reason = award_told(match.setup.game, award, "Ana")
        assert award.amount == counts[award.seat][award.name] > 0, award
        if award.name in CONTESTS:
            assert award.amount == max(count[award.name] for count in counts), award
        else:
            assert not any(word.endswith(("est", "ost")) for word in title.lower().split()), title
        assert "Ana" in reason
        assert (ASSETS / "art" / "awards" / f"{rosette_of(match.setup.game, award.name)}.svg").exists()
    return given


@pytest.mark.parametrize("game", TABLES)
def test_at_a_table_of_up_to_eight_everyone_gets_a_true_award(game, monkeypatch, launch):
    launch()
    toy.register(monkeypatch)
    for seats in TABLES[game]:
        for seed in range(6):
            check(played(game, seats, 100 * seats + seed))


def test_a_crowds_awards_are_true_too_whoever_is_passed_over():
    match = played("lcr", 25, 1)
    held = {seat.lead.id: 0 for seat in match.setup.players}
    for count in (8, 8, 9):
        firsts = [person for _award, people in check(match, held) for person in people if not held[person]]
        assert len(firsts) == count
        held |= dict.fromkeys(firsts, 1)
    assert {award.name for award, _people in check(match, held)} <= CONTESTS


def finish_a_game(evening, seed, after=None):
    session = evening.begin(evening.next_setup(after) if after else evening.table.setup, seed)
    while not session.over:
        session.match.play(session.match.chance_move())
    keep(session)
    return session


def honours_of(evening, session):
    game = evening.game(session)
    finish(evening.awards.find(game.evening))
    return evening.awards.of(game, Story(session.match))


@pytest.mark.parametrize(("guests", "size"), [(25, 1), (12, 1), (30, 2), (24, 3), (5, 1)])
def test_nobody_has_a_second_award_while_a_guest_has_none_and_the_hall_has_the_same(guests, size, launch):
    driver = launch()
    evening = driver.evening
    rng = Random(guests)
    driver.set_table(Setup("lcr", table_of(guests), series=Series(3, has_final=True)))
    people = singles(evening.table.setup.players)
    held, played_in, session, seen = Counter(), set(), None, []
    for number in range(4):
        # One comes late, and the teams are drawn anew for each game.
        here = rng.sample(people[number == 0 :], guests - (number == 0))
        teams = [team_of(here[start : start + size]) for start in range(0, len(here), size)]
        evening.table.set(evening.table.setup.seating(teams))
        session = finish_a_game(evening, number, session)
        seen.append((session, honours_of(evening, session)))
        held.update(person.id for honour in seen[-1][1] for person in honour.people)
        played_in |= ids_at(session.match.setup.players)
        assert max(held.values()) == 1 or held.keys() == played_in
    assert len(held) == guests
    assert all(honours == honours_of(evening, session) for session, honours in seen)
    assert {seat.lead.id: evening.hall.awards(seat.lead).total() for seat in people} == held


def test_a_child_among_many_computers_has_an_award(launch):
    driver = launch()
    driver.set_table(Setup("lcr", table_of(",".join(["Ana"] + ["bot"] * 19))))
    honours = honours_of(driver.evening, finish_a_game(driver.evening, 1))
    assert "Ana" in [person.name for honour in honours for person in honour.people]


@pytest.mark.parametrize("seats", range(3, 9))
def test_a_game_won_with_its_first_roll_has_an_award_for_all_who_never_rolled(seats, launch):
    launch()
    match = Match(Setup("lcr", table_of(seats), {"wild": "win"}), 1)
    match.play("dice W W W")
    check(match)
