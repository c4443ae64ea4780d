"""Which games leave a parcel, and that nothing loses one or gives a second."""

import shutil
from dataclasses import replace
from decimal import Decimal
from itertools import pairwise

import pytest

from game.advice.bots import steady_move
from game.evening.parcels import THINGS, Sort
from game.people.looks import FOUND_HATS, as_animal, newcomer, told_apart
from game.people.seat import Seat, everyone
from game.people.teams import team_of
from game.play.bets import SWEETS, Amount, Bet
from game.play.setup import Setup
from game.play.story import Story
from game.rules import Choose
from game.storage import work
from tests.support.driver import GUESTS, table_of
from tests.support.folders import copy_of, opened


def begin(evening, players="Mia,Gran,Ben", seed=1, game="lcr", **rules):
    table = evening.guests.recognised(table_of(players) if isinstance(players, str | int) else players)
    evening.table.set(Setup(game, tuple(seat.with_chips(1) for seat in table), **rules))
    return evening.begin(evening.table.setup, seed)


def to_the_end(session):
    """Only the last move is saved."""
    match = session.match
    while not session.over:
        asks = isinstance(match.prompt, Choose)
        move = steady_move(*session.question()[:2]) if asks else match.chance_move()
        match.play(move)
    session._keep(match.setup)
    return session


def play(evening, *arguments, **rules):
    return to_the_end(begin(evening, *arguments, **rules))


def last_in(session):
    places = Story(session.match).places()
    return [session.match.setup.players[seat].lead for _place, seat in reversed(places)]


@pytest.fixture
def evening(tmp_path):
    return opened(tmp_path)


@pytest.fixture
def unsaved(evening, monkeypatch):
    """For many games."""
    monkeypatch.setattr(evening._writer, "submit", lambda key, job: None)
    return evening


def test_the_first_game_leaves_one_and_then_every_second_or_third_until_all_are_found(unsaved):
    with_one = []
    for number in range(1, 63):
        if parcel := unsaved.parcels.after(play(unsaved, seed=number)):
            unsaved.parcels.open(parcel)
            with_one.append(number)
    assert with_one[0] == 1 and {later - earlier for earlier, later in pairwise(with_one)} == {2, 3}
    assert len(with_one) == len(THINGS) == 24 and unsaved.parcels.things() == list(THINGS.values())
    assert len(unsaved.parcels.toys()) == 8


@pytest.mark.parametrize("seed", range(4))
def test_it_is_for_the_person_who_came_last_and_never_for_a_computer(unsaved, seed):
    session = play(unsaved, "Mia,bot,Gran,easy", seed)
    assert unsaved.parcels.after(session).person == next(one for one in last_in(session) if not one.is_computer)


def test_teammates_take_turns_to_open_them(unsaved):
    mia, ben, *computers = table_of("Mia,Ben,bot,easy")
    openers = []
    for seed in range(3):
        if parcel := unsaved.parcels.after(play(unsaved, (team_of([mia, ben]), *computers), seed)):
            unsaved.parcels.open(parcel)
            openers.append(parcel.person.name)
    assert openers == ["Mia", "Ben"]


@pytest.mark.parametrize("players", [9, "bot,easy,bot"])
def test_a_crowd_or_computers_neither_earn_one_nor_see_one_that_waits(unsaved, players):
    assert unsaved.parcels.after(play(unsaved, players)) is None and not unsaved.parcels.waiting()
    assert unsaved.parcels.after(play(unsaved, 8))
    assert unsaved.parcels.after(play(unsaved, players)) is None and len(unsaved.parcels.waiting()) == 1


@pytest.mark.parametrize(
    "rules", [{"game": "lama-row"}, {"bet": Bet(Amount(Decimal(1), SWEETS))}], ids=["lama", "sweets"]
)
def test_chips_wait_for_a_game_that_is_played_with_them(unsaved, rules):
    for seed in range(4):
        play(unsaved, seed=seed)
    play(unsaved, **rules)
    for seed in range(3):
        play(unsaved, seed=seed)
    assert [parcel.thing.sort for parcel in unsaved.parcels.waiting()] == [Sort.HAT, Sort.TOY, Sort.HAT, Sort.CHIPS]


@pytest.mark.parametrize("is_opened", [False, True])
def test_undoing_the_end_neither_takes_it_away_nor_brings_the_next_any_closer(unsaved, is_opened):
    session = play(unsaved)
    parcel = unsaved.parcels.after(session)
    if is_opened:
        unsaved.parcels.open(parcel)
    for _again in range(4):
        assert session.undo()
        to_the_end(session)
    assert unsaved.parcels.waiting() == ([] if is_opened else [parcel])
    assert unsaved.parcels.things() == ([parcel.thing] if is_opened else [])


def test_one_that_nobody_opened_waits_for_its_owner_or_for_whoever_plays_next(evening, tmp_path):
    parcel = evening.parcels.after(play(evening))
    evening = opened(tmp_path)
    assert evening.parcels.after(play(evening, seed=2)) == parcel
    others = play(evening, "Cy,Dev,Jo")
    evening.parcels.open(evening.parcels.after(others))
    assert evening.parcels.after(others) == parcel._replace(person=last_in(others)[0])


def test_copied_and_deleted_records_change_nothing(evening, tmp_path):
    parcel = evening.parcels.after(play(evening))
    record = evening.archive.path_of(evening.latest)
    for number in range(3):
        shutil.copy(record, record.with_name(f"copy-{number}.json"))
    evening = opened(tmp_path)
    work.finish(evening.archive.look_through())
    evening.archive.delete(evening.latest)
    assert opened(tmp_path).parcels.waiting() == [parcel]


def test_a_kill_between_the_record_and_the_database_loses_none(evening, tmp_path):
    session = begin(evening)
    before = {path: path.read_bytes() for path in tmp_path.glob("*.db")}
    parcel = evening.parcels.after(to_the_end(session))
    for path, saved in before.items():
        path.write_bytes(saved)
    assert opened(tmp_path).parcels.waiting() == opened(tmp_path).parcels.waiting() == [parcel]


def test_an_upgraded_folder_starts_with_its_next_game(tmp_path):
    evening = opened(copy_of("ba85596-family", tmp_path / "data"))
    assert evening.hall.ranking() and not evening.parcels.waiting()
    assert evening.parcels.after(play(evening)).thing == next(iter(THINGS.values()))


def test_it_follows_someone_who_turns_out_to_be_someone_else(evening, tmp_path):
    owner = evening.parcels.after(play(evening)).person
    cy = play(evening, "Cy,Dev,Jo").match.setup.players[0].lead
    evening.guests.join(owner, cy)
    assert [parcel.person for parcel in opened(tmp_path).parcels.waiting()] == [cy]


def test_a_found_hat_is_never_handed_out_but_stays_with_whoever_chose_it(evening, tmp_path):
    people = [*everyone(table_of(",".join([*GUESTS, *["bot"] * 30])))]
    people += [newcomer(people), as_animal(people[0], "cow", people)]
    assert not {person.hat for person in people} & set(FOUND_HATS)
    viking = replace(people[0], hat="viking")
    assert as_animal(viking, "cow", people[1:]).hat == "viking"
    assert [seat.hat for seat in told_apart([Seat.of(viking), Seat.of(replace(viking, id="twin"))])] == ["viking", ""]

    session = begin(evening)
    evening.guests.change(replace(session.match.setup.players[0].lead, hat="viking"))
    to_the_end(session)
    elsewhere = opened(tmp_path / "elsewhere")
    copy = work.finish(elsewhere.open(evening.archive.path_of(evening.latest)))
    assert copy.match.setup.players[0].hat == "viking" and not elsewhere.parcels.waiting()
