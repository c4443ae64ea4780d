"""Arriving and leaving: the rules, the record, and all that is worked out from them."""

import contextlib
import json
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from game.cli.main import main
from game.evening.evening import Evening
from game.evening.seat_changes import arrival, departure
from game.people.looks import seat_for
from game.people.person import Person
from game.people.seat import Seat
from game.play.match import Match
from game.play.session import Session
from game.play.setup import Setup
from game.play.story import Story
from game.rules import RULE_SETS, Choose, IllegalMove, Kind, Roll
from game.storage.records import parse_record, record_json, replay
from game.storage.upgrades.records import upgraded
from game.storage.work import finish
from game.words.log import entries
from game.words.teams import seat_names
from tests.support.driver import table_of

LCR = RULE_SETS["lcr"]
SAMPLE = Path(__file__).parents[1] / "samples" / "record-format-2-lcr.json"


def position(chips, turn=0, pot=0, **options):
    return replace(LCR.start(len(chips), turn, options), chips=tuple(chips), pot=pot)


def replayed(record):
    return replay(parse_record(upgraded(record)))


def names(players):
    return [player.name for player in players]


@pytest.mark.parametrize(
    ("chips", "turn", "move", "chips_after", "turn_after", "pot"),
    [
        ((1, 2, 4), 1, "arrive 0", (3, 1, 2, 4), 2, 0),
        ((1, 2, 4), 1, "arrive 1", (1, 3, 2, 4), 2, 0),
        ((1, 2, 4), 1, "arrive 2 5", (1, 2, 5, 4), 1, 0),
        ((1, 2, 4), 2, "arrive 3", (1, 2, 4, 3), 2, 0),
        ((1, 2, 4, 5), 2, "leave 0", (2, 4, 5), 1, 1),
        ((1, 2, 4, 5), 2, "leave 3", (1, 2, 4), 2, 5),
        ((1, 2, 0, 5), 1, "leave 1", (1, 0, 5), 2, 2),
        ((0, 2, 4, 5), 3, "leave 3", (0, 2, 4), 1, 5),
        ((1, 0, 4, 5), 0, "leave 1", (1, 4, 5), 0, 0),
    ],
)
def test_the_roller_keeps_the_dice_unless_they_leave(chips, turn, move, chips_after, turn_after, pot):
    state, events = LCR.apply(position(chips, turn), move)
    assert (state.chips, state.turn, state.pot) == (chips_after, turn_after, pot)
    assert isinstance(LCR.prompt(state), Roll) and events[-1].kind is Kind.TURN


def test_neighbours_become_each_others():
    state, _events = LCR.apply(position((3, 3, 3, 3)), "leave 1")
    state, _events = LCR.apply(state, "arrive 3 1")
    assert LCR.apply(state, "dice L R .")[0].chips == (1, 4, 3, 2)


@pytest.mark.parametrize(("ending", "winners"), [("last-holder", (2,)), ("last-chip", ()), ("dot", ())])
def test_the_end_is_checked_after_a_leave(ending, winners):
    state, _events = LCR.apply(position((2, 0, 0, 1), pot=9, ending=ending), "leave 0")
    assert state.winners == winners
    assert (state.chips, state.pot) == (((0, 0, 12), 0) if winners else ((0, 0, 1), 11))


def test_a_refill_is_for_those_at_the_table():
    state = replace(LCR.start(4, 0, {"ending": "dot"}, [1, 2, 4, 5]), chips=(1, 0, 0, 0))
    for move in ("leave 2", "arrive 1 2", "dice C", "dice C C"):
        state, _events = LCR.apply(state, move)
    assert (state.chips, state.turn) == ((1, 2, 2, 5), 2)


@pytest.mark.parametrize(
    ("state", "move", "cause"),
    [
        (position((3, 3, 3)), "leave 0", "at least 3"),
        (position((0, 2, 0, 0), 1, ending="last-chip"), "leave 1", "last chips"),
        (position((3,) * 30), "arrive 0", "30 at most"),
        (position((60, 60, 60), pot=18, wild="pot"), "arrive 0", "not 201"),
        (LCR.apply(position((3,) * 4, wild="win"), "dice W . .")[0], "arrive 0", "wild"),
        (LCR.apply(position((3,) * 4, wild="win"), "dice W . .")[0], "leave 2", "wild"),
        (LCR.apply(position((3,) * 4, wild="win"), "dice W W W")[0], "arrive 0", "over"),
        *[(position((3,) * 4), move, "a number") for move in ("leave", "leave 4", "leave -1", "leave 1 2", "leave ²")],
        *[(position((3,) * 4), move, "a number") for move in ("arrive", "arrive 5", "arrive 0 0", "arrive 0 3 3")],
    ],
)
def test_what_is_refused(state, move, cause):
    with pytest.raises(IllegalMove, match=cause):
        LCR.apply(state, move)


def test_nobody_is_dealt_into_lama_dice():
    match = Match(Setup("lama-pile", table_of(3)), 1)
    match.play(match.chance_move())
    with pytest.raises(IllegalMove):
        match.play("arrive 1")


def busy_game(seed):
    """A game in which people keep coming and going, to its end."""
    rng = Random(seed)
    options = {key: rng.choice(values) for key, values in LCR.options.items()}
    match = Match(Setup("lcr", table_of(rng.randint(3, 6)), options, first=rng.randrange(3)), seed)
    while not match.state.winners and len(match.moves) < 150:
        prompt = match.prompt
        move = rng.choice(prompt.moves) if isinstance(prompt, Choose) else match.chance_move()
        if rng.random() < 0.2 and len(match.moves) < 40:
            seat = rng.randrange(match.state.seats)
            change = rng.choice([arrival(seat, rng.randint(1, 4)), departure(seat)])
            with contextlib.suppress(IllegalMove):
                match.play(change, Seat.of(Person(f"Guest {len(match.moves)}", "owl")))
        else:
            match.play(move)
    return match


@pytest.mark.parametrize("seed", range(25))
def test_chips_and_people_are_all_accounted_for(seed):
    match = busy_game(seed)
    for index, step in enumerate(match.steps()):
        after = match.states[index + 1]
        brought = sum(event.amount for event in step.events if event.kind is Kind.ARRIVED)
        refilled = sum(sum(after.stakes) for event in step.events if event.kind is Kind.REFILLED)
        assert sum(after.chips) + after.pot == sum(step.before.chips) + step.before.pot + brought + refilled
        assert tuple(player.chips for player in match.players_at(index + 1)) == after.stakes
        assert after.chips[after.turn] or after.winners or after.wilds
    assert sorted(names(match.entrants)) == sorted(names(match.setup.players + match.leavers))
    assert all(entry.told(seat_names) and entry.player for entry in entries(match))
    if match.state.winners:
        story = Story(match).read()
        assert sorted(seat for _place, seat in story.places()) == list(range(match.state.seats))
        assert story.rolled.total() == sum(len(move.split()) - 1 for move in match.moves if move.startswith("dice"))
        assert all(len(feat.amounts) == len(story.cast) for feat in story.feats())


@pytest.mark.parametrize("seed", range(25))
def test_the_record_holds_it_all_and_undo_takes_it_all_back(seed):
    match = busy_game(seed)
    opening = match.setup_at(0)
    session = Session(match)
    record = {}
    while True:
        record = json.loads(json.dumps(record_json(match, record)))
        assert [entry["name"] for entry in record["players"]] == names(opening.players)
        if len(match.moves) % 10 == 0 or match.state.winners:
            again = replayed(record)
            assert (again.state, again.setup, again.leavers) == (match.state, match.setup, match.leavers)
        if not session.undo():
            break
    assert match.setup == opening and not match.leavers and "newcomers" not in record


def core_record(version, *moves):
    players = [{"name": name} for name in ("Ana", "Ben", "Cy")]
    return {"format": version, "game": "lcr", "players": players, "moves": list(moves)}


@pytest.mark.parametrize("newcomers", [None, 7, [7], [{"name": 7}], [{"name": "Ana"}]])
def test_a_record_need_not_say_who_came(newcomers):
    record = core_record(2, "arrive 1", "leave 1", "arrive 0 5", "arrive 0")
    match = replayed(record if newcomers is None else {**record, "newcomers": newcomers})
    assert len(set(names(match.entrants))) == 6 and match.state.chips == (3, 5, 3, 3, 3)


def test_a_latecomer_is_not_praised_for_a_comeback():
    moves = ("dice C C C", "arrive 3", "dice C C C", "dice C C C")
    story = Story(replayed(core_record(2, *moves)))
    assert story.timeline.lines[3] == (0, 0, 3, 3, 3)
    assert not next(feat for feat in story.feats() if feat.name == "comeback").earned_by(3)


@pytest.mark.parametrize("starter", ["rotate", "chosen"])
def test_when_the_first_player_leaves_the_next_in_line_starts_the_next_game(starter, tmp_path):
    evening = Evening(tmp_path, None)
    finish(evening.load())
    evening.table.set(Setup("lcr", table_of(4), first=1, starter=starter))
    session = evening.begin(evening.table.setup, 1)
    session.play("leave 1")
    session.play("arrive 0", seat_for("Zoe"))
    coming = evening.next_setup(session)
    assert names(coming.players) == ["Zoe", "Ana", "Grandma", "Cy"]
    assert coming.players[coming.first].name == "Grandma"


def test_replay_tells_who_came_and_went(capsys):
    assert main(["replay", str(SAMPLE)]) == 0
    told = capsys.readouterr().out
    assert "with Ana, Ben, Cy and Dev" in told.replace("Cy, and", "Cy and")
    assert "Zoe is dealt in with 3 chips" in told and "Zoe rolls C, dot, dot" in told
    assert "Dev leaves, and 4 chips go to the pot" in told and "Chips: Ana 1, Zoe 2, Ben 4, Cy 3; pot 5" in told
    assert main(["replay", str(SAMPLE), "--json", "--odds"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert len(found.pop("odds")) == 4
    assert found == {"winners": [], "turn": 2, "next": "dice", "chips": [1, 2, 4, 3], "pot": 5}
