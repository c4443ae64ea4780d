"""The line from the players' past, against a tally of the games that were played."""

import re
from collections import Counter
from random import Random

import pytest

from game.people.seat import everyone
from game.words.memories import memory_told
from tests.evening.test_parcels import begin, play, to_the_end
from tests.support.folders import opened


@pytest.fixture
def evening(tmp_path, monkeypatch):
    evening = opened(tmp_path)
    monkeypatch.setattr(evening._writer, "submit", lambda key, job: None)
    return evening


def line(evening, session):
    memory = evening.memory_for(session)
    names = {person.id: person.name for person in everyone(session.match.setup.players)}
    return memory_told(memory, names) if memory else ""


def winner(session):
    return session.match.setup.players[session.match.state.winners[0]].name


def test_strangers_and_unfinished_games_have_no_past(evening):
    begin(evening)
    assert line(evening, begin(evening)) == ""
    play(evening, "Mia,Gran,bot")
    assert line(evening, begin(evening, "Cy,Dev,bot")) == ""


def test_a_game_whose_end_was_undone_is_not_last_time(evening):
    first = play(evening)
    second = next(session for seed in range(2, 9) if winner(session := play(evening, seed=seed)) != winner(first))
    assert winner(second) in line(evening, second)
    second.undo()
    assert line(evening, begin(evening)) == f"{winner(first)} won last time"


def test_a_family_reaches_a_round_number_together(evening):
    for seed in range(9):
        play(evening, seed=seed)
    assert line(evening, begin(evening)) == "Game number 10 for everyone"
    assert line(evening, begin(evening, "Mia,Ben,Cy")) == "Game number 10 for Mia and Ben"
    assert line(evening, begin(evening, "Mia,Cy,bot")) == "Mia’s tenth game"


def test_every_line_is_true_as_people_come_and_go(evening):
    rng = Random(3)
    games, wins, won_their_last, forms = Counter(), Counter(), set(), set()
    for seed in range(50):
        names = rng.sample(["Mia", "Gran", "Ben", "Cy", "Dev", "Jo"], 3)
        session = begin(evening, ",".join(names), seed)
        said = line(evening, session)
        named = [name for name in games if name in said]
        number = int(found[0]) if (found := re.search(r"\d+", said)) else 10
        assert set(named) <= set(names) and (said or not any(wins[name] for name in names))
        for name in named:
            if "last time" in said.lower():
                assert name in won_their_last and ("first" not in said or wins[name] == 1)
            else:
                assert number == (wins[name] if "has won" in said else games[name] + 1)
        forms |= set(re.findall("won last|first win|has won|tenth", said))
        won = winner(to_the_end(session))
        games.update(names)
        wins[won] += 1
        won_their_last = won_their_last - set(names) | {won}
    assert len(forms) == 4
