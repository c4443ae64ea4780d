"""Which language is used when, in the window, on the command line and on phones."""

import http.client
import io
import json
import os
import shutil
import subprocess
import sys
from datetime import datetime
from decimal import Decimal

import pygame
import pytest

from game.play.match import Match
from game.play.setup import Setup
from game.rules import IllegalMove
from game.ui.art.text import fonts, text
from game.ui.input.locales import follow_the_system
from game.words import formats, language
from game.words.problems import move_cause
from game.words.teams import team_name
from tests.cli.test_cli import CASES, GOOD, ROOT, run
from tests.support import gallery, pseudo
from tests.support.driver import table_of
from tests.support.party import InThread, Party
from tests.support.pseudo import english_in, stretch
from tests.support.rough import rough_advice, unpainted

OWN_NAMES = {*map(language.name_of, language.codes()), *pseudo.NAMES}


@pytest.fixture(autouse=True)
def quickly():
    with rough_advice(), unpainted():
        yield


@pytest.fixture
def system(monkeypatch):
    """Sets the system's languages, as SDL would tell them, and has the game take them up."""

    def set_to(*tags):
        locales = [{"language": tag[:2], "country": tag[3:] or None} for tag in tags]
        monkeypatch.setattr("game.ui.input.locales.get_pref_locales", lambda: locales)
        follow_the_system()

    return set_to


def seated(driver):
    return [player.name for player in driver.next_table.players]


def saved(driver):
    return json.loads((driver.app.folder / "settings.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    ("tags", "code", "country"),
    [("de_AT", "de", "AT"), ("ja fr_CH de_DE", "fr", "CH"), ("ja_JP", "en", "JP"), ("", "en", "")],
)
def test_the_window_follows_the_system(tags, code, country, system):
    system(*tags.split())
    assert (language.for_the_window(""), formats.current_country()) == (code, country)


@pytest.mark.skipif(sys.platform != "linux", reason="only there does LANG set the system's language")
def test_the_command_asks_the_system_before_it_opens_the_window(monkeypatch, tmp_path, capsys):
    monkeypatch.setenv("LANG", "es_MX.UTF-8")
    monkeypatch.setattr("game.ui.launch.launch", lambda request: 0)
    assert run(capsys, "--data-dir", tmp_path)[0] == 0
    assert (language.current(), formats.number(1.5, 1)) == ("es", "1.5")


def test_settings_switch_at_once_and_for_good_and_the_animals_follow(stretched, system, launch):
    system(f"{stretched}_BG")
    driver = launch()
    assert not english_in(driver.words()) and seated(driver)[0] == stretch("Fox")
    driver.press("add player")
    driver.type("Ana")
    driver.press("main", "settings", "tab language")
    assert all(name in driver.words() for name in ("English", "Deutsch", "Español", "Français"))
    driver.press("language en")
    assert "Settings" in driver.words() and pygame.display.get_caption()[0] == "Dice Circle"
    driver.key("escape")
    assert not any(letter.isalpha() and not letter.isascii() for letter in driver.words())
    assert seated(driver) == ["Fox", "Panda", "Frog", "Bolt", "Ana"]
    assert "Hall of fame" in launch().words()


@pytest.mark.parametrize("game", ["lcr", "lama-pile", "lama-row"])
def test_a_switch_in_the_middle_of_a_game_leaves_no_old_words(game, stretched, launch):
    driver = launch(game=game, players=3, pace="instant", coach=True)
    gallery.fast_forward(driver, lambda: len(driver.moves) > 4)
    driver.settle()
    assert english_in(driver.words())
    driver.key("escape")
    driver.press("settings", "tab language", f"language {stretched}")
    for scene in ("SettingsPage", "Pause", "Table"):
        assert (driver.scene_name, english_in(driver.words(), OWN_NAMES)) == (scene, set())
        driver.key("escape")


def test_the_flag_holds_for_one_run_and_a_released_settings_file_opens_whole(stretched, launch, tmp_path):
    (tmp_path / "data").mkdir()
    shutil.copy(ROOT / "tests/samples/settings-format-1.json", tmp_path / "data/settings.json")
    first = launch()
    before = (first.next_table, dict(first.evening.groups))
    driver = launch(language=stretched)
    assert not english_in(" ".join(driver.app.notices.waiting)) and stretch("Dice Circle") in driver.words()
    driver.change(volume=10)
    assert not saved(driver)["language"]
    driver = launch()
    assert "Dice Circle" in driver.words()
    assert (driver.next_table, dict(driver.evening.groups)) == before


def test_animals_seated_in_one_run_are_named_in_the_next_ones_language_and_stay_the_same_people(stretched, launch):
    driver = launch(language=stretched)
    driver.press("add computer")
    people = [player.lead.id for player in driver.next_table.players]
    driver = launch()
    assert seated(driver)[:3] == ["Fox", "Panda", "Frog"]
    assert [player.lead.id for player in driver.next_table.players] == people


def test_a_saved_language_that_has_gone_gives_way_to_the_systems(launch):
    launch().change(language="tlh")
    driver = launch()
    assert "Hall of fame" in driver.words() and not driver.app.notices.waiting


def test_subcommands_stay_english_unless_asked_and_json_never_changes(stretched, system, capsys):
    system(f"{stretched}_BG")
    record = CASES / "pile-whole-game-1.json"
    known = [str(record), *(player["name"] for player in json.loads(record.read_text())["players"])]
    assert "discards" in run(capsys, "replay", record)[1]
    before = run(capsys, "--language", stretched, "replay", record)
    assert before == run(capsys, "replay", record, f"--language={stretched}")
    assert before[0] == 0 and not english_in(before[1], known)
    for command in (["replay", record, "--json"], ["simulate", "--games", 1500, "--seed", 1, "--json"]):
        assert run(capsys, *command, "--language", stretched)[1] == run(capsys, *command)[1]
    status, _out, err = run(capsys, "--language", "xx")
    assert status == 2 and "'xx'" in err and "de" in err


@pytest.mark.parametrize("arguments", ["--game lcr --resume", "--column 1", "guests x"])
def test_our_own_complaints_are_in_the_language(arguments, stretched, capsys):
    status, _out, err = run(capsys, "--language", stretched, *arguments.split())
    assert status == 2 and not english_in(err, ["dice-circle --game --resume --column --players-file"])


def test_help_is_in_the_language(stretched, capsys):
    out = " ".join(run(capsys, "guests", "--help", "--language", stretched)[1].split())
    assert stretch("the heading or number of the column of names") in out


def test_a_console_that_lacks_a_letter_shows_its_code(stretched, monkeypatch, capsys):
    console = io.TextIOWrapper(io.BytesIO(), encoding="ascii")
    monkeypatch.setattr(console, "isatty", lambda: True, raising=False)
    with monkeypatch.context() as patched:
        patched.setattr(sys, "stdout", console)
        assert run(capsys, "replay", CASES / "lcr-dot-wins.json", "--language", stretched)[0] == 0
    assert b"\\xe9" in console.buffer.getvalue()


@pytest.mark.parametrize(
    ("game", "made", "move"),
    [
        *(("lcr", [], move) for move in ("", "dice L", "dice L C 7", "arrive 9", "arrive 1 0", "leave 9", "leave 0")),
        *(("lcr", ["dice W . ."], move) for move in ("take 0", "arrive 1")),
        ("lcr", ["dice C C C", "dice C C C"], "dice ."),
        *(("lama-pile", [], move) for move in ("pass", "deal 123")),
    ],
    ids=str,
)
def test_an_illegal_move_is_explained_as_the_rules_do_and_in_the_language(game, made, move, stretched):
    match = Match(Setup(game, table_of(3), {"wild": "win"}), 1)
    for each in made:
        match.play(each)
    with pytest.raises(IllegalMove) as refusal:
        match.play(move)
    assert move_cause(match, move, refusal.value) == str(refusal.value)
    language.use(stretched)
    assert not english_in(move_cause(match, move, refusal.value), ["take"])


def test_a_bad_file_is_explained_in_the_language(stretched, tmp_path, capsys):
    path = tmp_path / "game.json"
    for change in ({"first": 3}, {"moves": ["dice L"]}):
        path.write_text(json.dumps(GOOD | change))
        err = run(capsys, "replay", path, path / "x", "--language", stretched)[2]
        assert err.count("\n") == 2 and not english_in(err, [str(path), "dice-circle"])


def test_two_phones_at_one_table_each_have_their_own_language_or_else_the_windows(stretched, launch, monkeypatch):
    monkeypatch.setattr("game.phones.host.Supervisor", InThread)
    party = Party(launch(game="lcr", players=3, pace="instant")).open()

    def page(wishes):
        connection = http.client.HTTPConnection("127.0.0.1", party.port, timeout=20)
        connection.request("GET", "/", headers={"Accept-Language": wishes})
        with connection.getresponse() as response:
            return response.read().decode()

    def phone(name, wishes):
        wire = party.wire()
        wire.say(do="hello", code=party.host.room.code, languages=wishes, written="en", shown="en")
        wire.say(do="claim", id=party.id_of(name))
        party.still(lambda: wire.you)
        return wire

    assert f'lang="{stretched}"' in page(f"ja,en;q=0.5,{stretched}-BG;q=0.8")
    assert all('lang="en"' in page(wishes) for wishes in ("ja", f"{stretched};q=0", ";;q=x,*,../de", ""))
    ana = phone("Ana", f"{stretched}-BG")
    ben = phone("Ben", "en-US")
    grandma = phone("Grandma", "ja")
    assert ana.you["headline"] == stretch("Your turn!")
    assert ben.you["headline"] == grandma.you["headline"] == "Ana’s turn"
    party.refusal(ana, do="leave")
    # A new screen may follow the refusal at any moment, so it need not be the last thing heard.
    refusals = [said["words"] for said in ana.heard if "refused" in said]
    assert refusals == [stretch("During a game, only the host can free a seat.")]
    party.driver.change(language=stretched)
    party.still(lambda: grandma.you["headline"] != "Ana’s turn")
    assert ben.you["headline"] == "Ana’s turn" and f'lang="{stretched}"' in page("ja")
    assert any(said.get("translations", {}).get("Close") == stretch("Close") for said in grandma.heard)
    party.close()


@pytest.mark.parametrize(
    ("code", "written"),
    [
        ("en", "Ana, Ben and Cy|12,345.5|50%|24 December 2026|−€1,234.50"),
        ("de", "Ana, Ben und Cy|12.345,5|50\xa0%|24. Dezember 2026|−1.234,50\xa0€"),
        ("es", "Ana, Ben y Cy|12.345,5|50\xa0%|24 de diciembre de 2026|−1.234,50\xa0€"),
        ("fr", "Ana, Ben et Cy|12\u202f345,5|50\xa0%|24 décembre 2026|−1\u202f234,50\xa0€"),
    ],
)
def test_lists_numbers_dates_and_money_follow_the_language(code, written):
    language.use(code)
    noon = datetime(2026, 12, 24, 12).timestamp()
    parts = [formats.listed(["Ana", "Ben", "Cy"]), formats.number(12345.5, 1), formats.percent(50), formats.day(noon)]
    assert "|".join([*parts, formats.money(Decimal("-1234.50"), "EUR")]) == written
    for amount in map(Decimal, ("0.01", "0.50", "1000", "1234.56")):
        assert formats.parse_money(formats.money(amount, "EUR"), "EUR") == amount
    assert formats.parse_money("0,5", "EUR") == formats.parse_money(".5", "EUR") == Decimal("0.5")
    for typed in ("", "-1", "1e9", "0.125", "nan", "1.2.3", "9" * 5000):
        with pytest.raises(formats.BadAmount):
            formats.parse_money(typed, "EUR")


@pytest.mark.parametrize(("last", "word"), [("Inés", "e"), ("Hilda", "e"), ("Íñigo", "e"), ("Iago", "y"), ("Eva", "y")])
def test_spanish_joins_names_as_they_sound(last, word):
    language.use("es")
    assert formats.listed(["Ana", last]) == f"Ana {word} {last}"
    assert team_name(["Ana", last]) == f"Equipo Ana {word} {last}"


def test_the_currency_is_the_countrys(system):
    system("de_CH")
    assert formats.system_currency() == "CHF"


def test_lines_break_at_no_no_break_space_and_the_font_has_the_letters(launch):
    launch()
    words = "Qui gagne\u202f? «\xa0Ana\xa0» 50\xa0%"
    room = text.width("«\xa0Ana\xa0»", 40) + text.width("gagne", 40) // 2
    assert text.wrap(words, 40, room) == ("Qui", "gagne\u202f?", "«\xa0Ana\xa0»", "50\xa0%")
    assert all(fonts._has(fonts.OWN, letter) for letter in fonts.OWN_LETTERS)
    assert [run.path for run in fonts.runs("ẞœ«»„“¿¡\u202f€")] == [fonts.OWN]


def test_the_first_frame_in_english_waits_for_neither_babel_nor_a_catalogue(tmp_path):
    script = (
        "import sys, pathlib; import game.cli.main; from game.words import language; from game.ui import launch;"
        "from game.ui.flow import Flow; from game.workers.adviser import Adviser;"
        "request = launch.Launch(pathlib.Path(sys.argv[1])); app = launch.open_app(request, Adviser(request.folder));"
        "launch.first_scene(app, Flow(app, 1), request); app.step((), 0); app.close();"
        "assert 'babel' not in sys.modules and language.catalogue.cache_info().currsize == 1"
    )
    subprocess.run([sys.executable, "-c", script, tmp_path], cwd=ROOT, env=os.environ, check=True)
