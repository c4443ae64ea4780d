"""Data folders of earlier releases open whole."""

import json
import shutil
import signal
import subprocess
import sys
import time
from collections import Counter
from datetime import UTC, datetime
from decimal import Decimal
from itertools import islice
from pathlib import Path

import pytest

from game.evening.evening import Evening
from game.people.seat import everyone
from game.storage.writer import Writer
from tests.support.folders import FOLDERS, contents, copy_of, debts, editing, finish, history, opened, owed, results
from tests.support.rough import rough_advice, unpainted

NAMES = sorted(path.stem for path in FOLDERS.glob("*.json"))
FIRST, FAMILY, PARTY, DEBTS = "fb65861-family", "ba85596-family", "ba85596-party", "ba85596-debts"


@pytest.fixture(autouse=True)
def some_weeks_later(monkeypatch):
    real = time.time
    ahead = datetime(2027, 2, 1, tzinfo=UTC).timestamp() - real()
    monkeypatch.setattr(time, "time", lambda: real() + ahead)
    with unpainted(), rough_advice():
        yield


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "data"


def shown(sample):
    """The first release had no awards, so for those it is what the second made of its folder."""
    facts = json.loads((FOLDERS / f"{sample}.json").read_bytes())
    if later := facts.get("as_ba85596_shows"):
        facts["people"] = later["people"]
    return facts


def records(folder):
    return sorted((folder / "games").iterdir())


def names(table):
    return [person.name for person in everyone(table)]


def check_the_standings(driver, facts):
    expected = {line["name"]: (line["games"], line["wins"], line["points"]) for line in facts["continue"]["standings"]}
    had_points = "as_ba85596_shows" not in facts
    lines = driver.evening.archive.standings(driver.evening.waiting_game)
    assert {
        line.person.name: (line.games, line.wins, line.points if had_points else None) for line in lines
    } == expected


def hurry(driver):
    """To the end of the game, of which only the last move is seen."""
    match = driver.match
    while not match.state.winners:
        match.play(driver.sensible_move())
    match.rewind(len(match.moves) - 1)
    driver.rig()
    finish(driver)


def play_out_the_series(driver):
    """From its table or its scoreboard, until the champion is known. Gives how many games were finished."""
    games = 0
    while True:
        if driver.scene_name == "Table":
            hurry(driver)
            games += 1
        if not driver.evening.series_after(driver.scene.session).goes_on:
            break
        driver.press("main")
    if driver.evening.waiting_game == driver.evening.latest:
        driver.press("main")
        roll_off(driver)
    return games


def roll_off(driver):
    while driver.scene_name == "RollOffScene":
        driver.key("space")


@pytest.mark.parametrize("sample", NAMES)
def test_history_reads_an_old_folder_whole_and_leaves_it_as_it_is(sample, folder):
    facts = shown(sample)
    before = contents(copy_of(sample, folder))
    told = history(folder)
    assert told["people"] == [
        {key: person[key] for key in ("name", "games", "wins", "series_won")} | {"computer": bool(person["bot"])}
        for person in facts["people"]
    ]
    assert told["groups"] == facts["groups"]
    assert told["table"] == {key: facts["table"][key] for key in ("game", "options", "players")}
    assert sum(evening["games"] for evening in told["evenings"]) == facts["finished_games"]
    assert [debts(each["owed"]) for each in told["evenings"] if each["owed"]] == [debts(facts["owed"])] * bool(
        owed(told)
    )
    assert owed(told) == debts(facts["owed"]) and contents(folder) == before


@pytest.mark.parametrize("sample", NAMES)
def test_the_window_opens_an_old_folder_whole_and_play_goes_on(sample, folder, launch):
    facts = shown(sample)
    old = contents(copy_of(sample, folder))
    told = history(folder)
    driver = launch(pace="instant")
    assert driver.scene_name == "Menu" and not driver.app.notices.waiting
    check_the_table(driver, facts)
    check_the_hall(driver, facts)
    assert any(control.key == "bowl" for control in driver.scene.controls) == bool(facts["owed"])
    assert sum(len(bowl.games) for bowl in driver.evening.accounts.unpaid()) == facts.get("unpaid_games", 0)
    upgraded = contents(folder)
    assert old.items() <= upgraded.items() and history(folder) == told

    driver = launch(pace="instant")
    assert contents(folder) == upgraded
    waiting = facts["continue"]
    assert any(control.key == "continue" for control in driver.scene.controls) == bool(waiting)
    if waiting:
        assert driver.evening.waiting_game.file == waiting["file"]
        check_the_standings(driver, facts)
        driver.press("continue")
        match = driver.scene.session.match if waiting["finished"] else driver.match
        assert (driver.scene_name.lower(), len(match.moves)) == (waiting["opens"], waiting["moves"])
        # An earlier game shows people's present names.
        renamed = {} if waiting["is_latest_game"] else {"Grandpa Joe": "Pops"}
        assert names(match.setup.players) == [renamed.get(name, name) for name in waiting["players"]]
        games = waiting["series_length"] - waiting["series_number"] + (not waiting["finished"])
    else:
        driver.press("main")
        games = 1
    assert play_out_the_series(driver) == games
    after = history(folder)
    playing = names(match.setup.players) if waiting and not waiting["finished"] else facts["table"]["players"]
    if sample == PARTY:
        assert driver.next_table.players[driver.next_table.first].name == facts["table"]["first"]
    for name in playing:
        assert results(after)[name][0] == results(told).get(name, (0, 0))[0] + games
    assert results(after).keys() == results(told).keys() | set(playing)
    titles = [sum(person["series_won"] for person in each["people"]) for each in (told, after)]
    assert (titles[1] > titles[0]) == bool(waiting and waiting["series_length"] > 1)


def check_the_table(driver, facts):
    table, setup = facts["table"], driver.next_table
    assert names(setup.players) == table["players"] and [seat.chips for seat in setup.players] == table["chips"]
    assert [names([seat]) for seat in setup.players] == table.get("seats", [[name] for name in table["players"]])
    assert (setup.game, setup.options, setup.starts_by) == (table["game"], table["options"], table["starter"])
    assert (setup.open_hands, setup.series.length) == (table["open_hands"], table["series_length"])
    if "first" in table:
        # The party's is for after its unfinished game.
        assert setup.players[setup.first].name == ("Dev" if "seats" in table else table["first"])
    bet = setup.bet
    free = [driver.evening.people[each].name for each in bet.free]
    found = bet.worth and {
        "unit": bet.worth.unit,
        "chip": str(bet.worth.value),
        "host": bet.host.name or None,
        "free": free,
    }
    assert found == table.get("bet")
    for game, options in facts.get("options_by_game", {}).items():
        assert driver.evening.table.options_for(game) == options
    assert facts["settings"].items() - {("pace", facts["settings"].get("pace"))} <= vars(driver.app.settings).items()


def check_the_hall(driver, facts):
    driver.press("hall")
    hall = driver.evening.hall
    for fame, expected in zip(hall.ranking(), facts["people"], strict=True):
        awards = Counter(name for _game, name in hall.awards(fame.person).elements())
        look = {key: getattr(fame.person, key) for key in ("name", "avatar", "hat", "colour")}
        assert (look | {"awards": awards}).items() <= expected.items()
    assert facts["people"][0]["name"] in driver.words()
    assert hall.count_past_games() == facts["finished_games"] + facts["unfinished_games"]
    driver.press("main")


def test_an_upgrade_that_is_cut_short_writes_nothing_and_is_done_again(folder):
    before = contents(copy_of(DEBTS, folder))
    told = history(folder)
    for steps in (1, 12, 30, 200):
        writer = Writer()
        loading = Evening(folder, writer).load()
        assert len(list(islice(loading, steps))) == steps
        loading.close()
        writer.wait()
        assert contents(folder) == before
    # As a kill leaves it that comes just as the database is being made.
    (folder / "circle.db").touch()
    assert not opened(folder).notice and history(folder) == told


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on the size of files")
def test_a_kill_while_the_upgrade_is_half_written_loses_nothing(folder):
    old = contents(copy_of(DEBTS, folder))
    program = """if True:
        import pathlib, resource, signal, sys
        from tests.support.folders import opened
        signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_FSIZE, (30_000, 30_000))
        opened(pathlib.Path(sys.argv[1]))
    """
    told = history(folder)
    killed = subprocess.run([sys.executable, "-B", "-c", program, folder], cwd=Path(__file__).parents[2], check=False)
    assert killed.returncode == -signal.SIGXFSZ and 0 < (folder / "circle.db").stat().st_size <= 30_000
    assert not opened(folder).notice and history(folder) == told and old.items() <= contents(folder).items()


@pytest.mark.parametrize(("sample", "deleted"), [(FIRST, -2), (FAMILY, -2), (PARTY, 0), (PARTY, 1)])
def test_a_series_keeps_its_standings_without_an_earlier_games_record(sample, deleted, folder, launch):
    records(copy_of(sample, folder))[deleted].unlink()
    facts = shown(sample)
    check_the_standings(launch(), facts)
    told = history(folder)
    assert owed(told) == debts(facts["owed"])
    assert max(games for games, _wins in results(told).values()) == max(one["games"] for one in facts["people"]) - 1
    assert sum(evening["games"] for evening in told["evenings"]) == facts["finished_games"] - (not facts["owed"])


@pytest.mark.parametrize("deleted", [slice(-1, None), slice(4, None), slice(None)])
def test_a_debt_outlives_its_games_record(deleted, folder):
    for path in records(copy_of(DEBTS, folder))[deleted]:
        path.unlink()
    (bowl,) = opened(folder).accounts.unpaid()
    assert owed(history(folder)) == debts(shown(DEBTS)["owed"]) and len(bowl.games) == 5
    assert datetime.fromtimestamp(bowl.played, UTC).day == 26


@pytest.mark.parametrize("content", [None, b"", b'{"format": 1, "eve', b'{"format": 1, "games": 7}'])
def test_without_its_list_of_sums_the_last_evening_is_unpaid_and_no_other(content, folder):
    sums = copy_of(DEBTS, folder) / "evening.json"
    sums.unlink() if content is None else sums.write_bytes(content)
    opened(folder)
    assert owed(history(folder)) == debts(shown(DEBTS)["owed"])


def test_sync_copies_count_once_even_from_mid_game(folder):
    told = history(copy_of(DEBTS, folder))
    for path in records(folder):
        shutil.copy(path, path.with_stem(f"{path.stem} (conflicted copy)"))
        with editing(shutil.copy(path, path.with_stem(path.stem[:17]))) as early:
            del early["moves"][5:], early["result"], early["ledger"]["nets"]
    assert opened(folder).waiting_game is None and history(folder) == told


def test_a_roll_off_goes_on_from_its_last_throw(folder, launch):
    paths = records(copy_of(FAMILY, folder))
    for path in [*paths[4:], folder / "settings.json"]:
        path.unlink()
    with editing(paths[3]) as record:
        throws = record["roll_off"]
        record["roll_off"] = throws[:1]
        del record["champions"]
    assert not any(person["series_won"] for person in history(folder)["people"])
    driver = launch(resume="", pace="instant")
    session = driver.scene.session
    assert driver.scene_name == "RollOffScene"
    assert driver.evening.series_after(session).roll_off.throws == [tuple(throws[0])]
    roll_off(driver)
    assert driver.evening.series_after(session).roll_off.throws == list(map(tuple, throws))
    assert [person["name"] for person in history(folder)["people"] if person["series_won"]] == ["Bob"]


def test_a_game_that_was_stopped_after_a_latecomer_joined_a_team_goes_on_with_them(folder, launch):
    first, *later = records(copy_of(PARTY, folder))
    for path in later:
        path.unlink()
    with editing(first) as record:
        (since,) = (mate["since"] for seat in record["players"] for mate in seat.get("mates", ()) if "since" in mate)
        nets = [
            (line["name"], "USD", Decimal(line["net"]) / 100) for line in record["ledger"].pop("nets") if line["net"]
        ]
        del record["moves"][since + 3 :], record["result"]
        record.pop("next", None)
    with editing(folder / "evening.json") as sums:
        sums["games"] = [{key: sums["games"][0][key] for key in ("game", "file")}]
    (folder / "settings.json").unlink()
    driver = launch(resume="", pace="instant")
    assert not history(folder)["people"] and not owed(history(folder))
    assert "Mina" not in names(driver.match.players_at(since - 1)) and "Mina" in names(driver.match.players_at(since))
    hurry(driver)
    assert owed(history(folder)) == sorted(nets) and results(history(folder))["Mina"][0] == 1


@pytest.mark.parametrize("language", ["de", "en"])
def test_a_stock_name_in_german_is_nobodys_own(language, folder, launch):
    first, second, *later = records(copy_of(FAMILY, folder))
    for path in later:
        path.unlink()
    with editing(first) as record:
        record["players"][0]["name"] = "Fuchs"
    # Someone typed their name over the fox's, some days later.
    with editing(second) as record:
        record["players"][0] |= {"name": "Ute", "person": "fuchs", "avatar": "fox"}
    (folder / "settings.json").write_text(json.dumps({"format": 1, "language": language}))
    told = history(folder)
    assert results(told)["Ute"][0] == results(told)["Fox"][0] == 1
    people = {fame.person.name: fame.person for fame in launch().evening.hall.ranking()}
    assert people["Fuchs" if language == "de" else "Fox"].is_stock and history(folder)["people"] == told["people"]
