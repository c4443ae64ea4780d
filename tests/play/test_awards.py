"""Every award is true, by a recount from the moves that shares no code with the awards."""

from collections import Counter
from itertools import groupby
from random import Random

import pytest

from game.evening.roll_off import SeriesResult
from game.folders import ASSETS
from game.play.match import Match
from game.play.setup import Series, Setup
from game.play.story import Story
from game.rules import Choose, Kind, Roll
from game.ui.scenes.scoreboard.results import Results
from tests.support import toy
from tests.support.driver import table_of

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


def check(match):
    events = [event for step in match.steps() for event in step.events]
    seats = range(match.state.seats)
    counts = [recount(match, seat, events) for seat in seats]
    story = Story(match)
    awards = story.awards()
    assert len(awards) <= 8
    if len(seats) <= 8:
        assert {award.seat for award in awards} == set(seats)
    for award, prize in zip(
        awards, Results(match, story, SeriesResult(Series(), (), False, None, ())).prizes, strict=True
    ):
        assert award.amount == counts[award.seat][award.name] > 0, award
        if award.name in CONTESTS:
            assert award.amount == max(count[award.name] for count in counts), award
        else:
            assert not any(word.endswith(("est", "ost")) for word in prize.title.lower().split()), prize.title
        assert match.setup.players[award.seat].name in prize.reason
        assert (ASSETS / "art" / "awards" / f"{prize.rosette}.svg").exists()


@pytest.mark.parametrize("game", TABLES)
def test_at_a_table_of_up_to_eight_everyone_gets_a_true_award(game, monkeypatch, launch):
    launch()
    toy.register(monkeypatch)
    for seats in TABLES[game]:
        for seed in range(6):
            check(played(game, seats, 100 * seats + seed))


def test_a_crowds_awards_are_true_too(launch):
    launch()
    check(played("lcr", 20, 1))


@pytest.mark.parametrize("seats", range(3, 9))
def test_a_game_won_with_its_first_roll_has_an_award_for_all_who_never_rolled(seats, launch):
    launch()
    match = Match(Setup("lcr", table_of(seats), {"wild": "win"}), 1)
    match.play("dice W W W")
    check(match)
