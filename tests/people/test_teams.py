"""Teams without a window: who is up, how they are made, and how they are kept."""

import pytest

from game.people import teaming, teams
from game.people.looks import computer, seat_for, told_apart
from game.people.person import Person
from game.people.seat import everyone
from game.play.match import Match
from game.play.rotation import Rotation, member_up
from game.play.setup import Setup
from game.rules import RULE_SETS, Choose, Over, Roll
from game.storage.files import BadFile
from game.storage.records import parse_record, record_json, replay


def table(*seats):
    return told_apart(teams.team_of([seat_for(name) for name in seat.split()]) for seat in seats)


def crowd(count):
    return told_apart(seat_for(f"Guest {number}") for number in range(1, count + 1))


def play_on(match, moves):
    while moves and not isinstance(match.prompt, Over):
        match.play(match.prompt.moves[0] if isinstance(match.prompt, Choose) else match.chance_move())
        moves -= 1


@pytest.mark.parametrize("game", ["lcr", "lama-pile", "lama-row"])
def test_members_take_whole_turns_in_rotation(game):
    match = Match(Setup(game, table("Ana Ben Cy", "Di", "Ed Flo"), {"wild": "pot"}), 3)
    play_on(match, 150)
    turns = [[]]
    rotation = Rotation(match)
    for index in range(len(match.moves)):
        assert rotation.at(index) == Rotation(match).at(index)
        prompt = match.rules.prompt(match.states[index])
        if isinstance(prompt, Roll | Choose) and prompt.seat == 0:
            turns[-1].append(member_up(match, index, 0).name)
        if index in match.turn_ends:
            turns.append([])
    taken = [set(turn) for turn in turns if turn]
    assert len(taken) >= 3
    assert taken == [{("Ana", "Ben", "Cy")[number % 3]} for number in range(len(taken))]


def test_undo_and_a_reopened_record_agree_on_who_is_up():
    match = Match(Setup("lcr", table("Ana Ben", "Cy", "Di")), 1)
    for _turn in range(4):
        match.play("dice . . .")
    assert member_up(match, 4, 0).name == "Ana"
    match.rewind(3)
    assert member_up(match, 3, 0).name == "Ben"
    record = parse_record(record_json(match, {}))
    assert replay(record).setup == match.setup
    assert member_up(replay(record), 3, 0).name == "Ben"


def test_a_team_that_split_stays_split_in_its_record():
    earlier = record_json(Match(Setup("lcr", table("Ana Ben", "Cy", "Di")), 1), {})
    assert "mates" not in record_json(Match(Setup("lcr", table("Ana", "Cy", "Di")), 1), earlier)["players"][0]


@pytest.mark.parametrize("mates", [7, "Ben", [1, None, {}, {"name": 3}]])
def test_another_programs_mates_are_ignored(mates):
    players = [{"name": "Ana", "mates": mates}, {"name": "Cy"}, {"name": "Di"}]
    assert not teams.has_teams(
        replay(parse_record({"format": 2, "game": "lcr", "players": players, "moves": []})).setup.players
    )


def test_a_team_of_five_is_refused_by_its_size():
    players = [{"name": "Ana", "mates": [{"name": name} for name in "BCDE"]}, {"name": "Cy"}, {"name": "Di"}]
    with pytest.raises(BadFile, match="player 1: the team has 5 members"):
        replay(parse_record({"format": 2, "game": "lcr", "players": players, "moves": []}))


def test_the_next_table_and_groups_keep_teams(launch):
    players = table("Ana Ben", "Cy", "Di Ed Flo Gus")
    evening = launch().evening
    evening.table.seat(players)
    evening.groups.save("Cousins", players)
    evening = launch().evening
    assert evening.table.setup.players == evening.groups["Cousins"] == players


def test_120_people_have_names_and_looks_of_their_own():
    people = everyone(table(*["Ana Ana Ben Ana"] * 30))
    assert len({person.name for person in people}) == len({(person.avatar, person.hat) for person in people}) == 120


@pytest.mark.parametrize("game", ["lcr", "lama-row"])
def test_even_teams_seat_everyone_in_order_up_to_the_limit(game):
    seats = RULE_SETS[game].seats
    room = crowd(teaming.most_people(seats) + 1)
    for count in range(seats[-1] + 1, len(room)):
        made = teaming.even_teams(room[:count], seats)
        sizes = [len(seat.members) for seat in made]
        assert len(made) in seats and [person.name for person in everyone(made)] == [
            person.name for person in room[:count]
        ]
        assert max(sizes) <= min(4, min(sizes) + 1)
    assert teaming.even_teams(room, seats) is None


def test_a_computer_keeps_a_seat_of_its_own():
    made = teaming.even_teams(told_apart([*crowd(4), computer("easy"), *crowd(6)]), RULE_SETS["lama-pile"].seats)
    assert [len(seat.members) for seat in made] == [2, 2, 1, 2, 2, 2]
    assert made[2].bot == "easy"


def test_a_latecomer_takes_no_turn_of_the_past():
    match = Match(Setup("lcr", table("Ana Ben", "Cy", "Di")), 1)
    for _turn in range(9):
        match.play("dice . . .")
    match.change_team(0, teams.joined_by(match.setup.players[0], Person("Ed", avatar="owl")))
    match = replay(parse_record(record_json(match, {})))
    for _turn in range(6):
        match.play("dice . . .")
    assert [member_up(match, index, 0).name for index in range(0, 16, 3)] == ["Ana", "Ben", "Ana", "Ben", "Ed", "Ana"]


def test_the_rotation_keeps_its_place_when_seats_are_renumbered():
    match = Match(Setup("lcr", table("Cy", "Ana Ben", "Di", "Ed")), 1)
    for move in ("dice . . .", "dice . . .", "leave 0"):
        match.play(move)
    assert member_up(match, 3, 0).name == "Ben"
