"""Playing for something, through the real scenes."""

import json
import shutil
import time
from decimal import Decimal
from unittest.mock import patch

import pygame
import pytest

from game.play.bets import SWEETS, Amount, Bet
from game.play.setup import Series, Setup
from game.rules import Kind
from game.ui.art.text.text import LABELS
from game.words import formats
from game.words.settling import read_worth
from tests.support.driver import table_of
from tests.support.gallery_settling import finish
from tests.support.hosting import keys, rename

DIME = Bet(Amount(Decimal("0.10"), "USD"))
A_WEEK = 7 * 24 * 60 * 60


pytestmark = pytest.mark.usefixtures("no_scenery")


@pytest.fixture
def open_menu(launch):
    def opened(**arguments):
        return launch(pace="instant", size=(640, 480), **arguments)

    return opened


def begin(open_menu, bet=DIME, **fields):
    driver = open_menu()
    driver.set_table(Setup("lcr", table_of("Ana,Ben,Cy"), starter="chosen", bet=bet, **fields))
    driver.press("main")
    return driver


def cy_wins(driver):
    driver.force("dice C C C")
    driver.force("dice C C C")
    driver.rest()


def sums(driver):
    driver.press("tab sums")
    return driver.words()


def debts(driver):
    """What each has yet to put in, in cents, of every evening."""
    lines = [line for bowl in driver.evening.accounts.unpaid() for line in bowl.lines]
    return sorted((line.person.name, -100 * due.value) for line in lines for due in line.due if due.value < 0)


def test_a_family_that_never_turns_it_on_sees_one_row(open_menu):
    driver = begin(open_menu, Bet())
    assert "Pot 0" in [label.text for label, _ink in driver.labels()]
    cy_wins(driver)
    assert "Sums" not in driver.words()
    assert not {"bet", "ledger"} & driver.records()[0].keys()
    driver.press("menu")
    assert "Unpaid" not in driver.words()
    driver.press("options")
    assert keys(driver) & {"prize night", "bet", "bowl", "prizes", "final", "title"} == {"prize night"}


def test_the_host_sets_a_worth_and_covers_who_plays_free(open_menu, monkeypatch):
    monkeypatch.setattr("game.words.formats.system_currency", lambda: "EUR")
    driver = open_menu()
    driver.set_table(Setup("lcr", table_of("Ana,Ben,Cy")))
    driver.press("options", "prize night", "bet", "play for money", "other worth")
    driver.type("0,125")
    driver.key("return")
    assert driver.scene_name == "NumberEntry" and "steps of €0.01" in driver.words()
    driver.key("backspace")
    driver.key("return")
    driver.press("free", "free Cy", "host tab True", "host Ben", "main")
    assert "only keeps count" in driver.words()
    driver = open_menu()
    driver.press("main")
    driver.force("dice C C C")
    assert "€0.36" in driver.words()
    driver.force("dice C C C")
    driver.rest()
    assert "+€1.08 Cy −€0.36 Ana −€0.72 Ben" in by_line(driver)
    driver.press("bowl")
    assert "Cy takes out €1.08 Ana puts in €0.36 Ben puts in €0.72" in driver.words()


def by_line(driver):
    """Each net, and then whose it is."""
    driver.press("tab sums")
    labels = driver.labels()
    nets = [(label.text, ink) for label, ink in labels if label.text[0] in "+−"]
    found = []
    for net, ink in nets:
        beside = [(at.right, label.text) for label, at in labels if abs(at.centery - ink.centery) < 5 and at != ink]
        found += [net, max(beside)[1]]
    return " ".join(found)


@pytest.mark.parametrize(
    ("typed", "unit", "value"),
    [
        ("1,5", "EUR", "1.50"),
        (".05", "USD", "0.05"),
        ("100", "JPY", "100"),
        ("0,125", "KWD", "0.125"),
        ("3", SWEETS, "3"),
    ],
)
def test_an_amount_may_have_a_comma_or_a_point(typed, unit, value):
    assert read_worth(typed, unit) == Amount(Decimal(value), unit)


@pytest.mark.parametrize(
    ("typed", "unit"), [("0", "EUR"), ("-1", "EUR"), ("1.5", "JPY"), ("1.5", SWEETS), ("²", SWEETS), ("9" * 12, "USD")]
)
def test_what_is_no_worth_is_refused(typed, unit):
    with pytest.raises(formats.BadAmount):
        read_worth(typed, unit)


def test_any_currency_can_be_had_by_its_code(open_menu):
    driver = open_menu()
    driver.press("options", "prize night", "bet", "play for money", "currency", "other currency")
    driver.type("qqq")
    driver.key("return")
    assert "No currency has the code" in driver.words()
    driver.press("other currency")
    driver.type("kwd")
    driver.key("return")
    assert driver.scene_name == "BetPage" and "KWD0.100" in driver.words()


def test_an_evening_runs_on_through_kills_a_lama_game_and_a_new_worth(open_menu):
    driver = begin(open_menu)
    cy_wins(driver)
    driver.press("change", "game lama-row", "main", "main")
    finish(driver)
    assert by_line(driver) == "+$0.60 Cy −$0.30 Ana −$0.30 Ben"
    driver.press(
        "change", "game lcr", "options", "prize night", "bet", "worth 25", "main", "main", "main", "main", "main"
    )
    driver.force("dice C C C")
    driver = open_menu(resume="")
    driver.force("dice C C C")
    driver.rest()
    assert by_line(driver) == "+$2.10 Cy −$1.05 Ana −$1.05 Ben"
    driver = open_menu()
    driver.press("bowl", "all")
    driver = open_menu()
    driver.press("main")
    cy_wins(driver)
    assert "3 games this evening" in sums(driver) and debts(driver) == [("Ana", 75), ("Ben", 75)]


def test_undoing_the_end_and_continuing_count_a_game_once(open_menu):
    driver = begin(open_menu, series=Series(3))
    cy_wins(driver)
    driver.key("u")
    assert debts(driver) == []
    for move in ("dice . . .", "dice C C C"):
        driver.force(move)
    driver.rest()
    for _restart in range(2):
        driver = open_menu()
        driver.press("continue", "change", "options", "dice True", "dice False", "main", "main")
    assert by_line(driver) == "+$0.60 Ben −$0.30 Ana −$0.30 Cy"


def test_a_game_that_has_been_paid_for_stands(open_menu):
    driver = begin(open_menu)
    cy_wins(driver)
    driver.press("bowl", "all", "main")
    driver.key("u")
    assert driver.scene_name == "Scoreboard"
    assert debts(driver) == []


def test_the_picture_has_the_bowl(open_menu):
    driver = begin(open_menu)
    cy_wins(driver)
    with patch("game.ui.scenes.money.sums_picture.flatten", return_value=pygame.Surface((1, 1))) as flatten:
        driver.press("picture")
    picture, frame = flatten.call_args.args
    assert "The bowl Cy takes out $0.60 Ana puts in $0.30 Ben puts in $0.30" in " ".join(
        LABELS[one].text for one, _at in frame if one in LABELS
    )
    assert all(picture.get_rect().contains(one.get_rect(topleft=at)) for one, at in frame)
    assert list(driver.app.folder.glob("pictures/*.png"))


def test_last_weeks_debts_are_neither_dropped_nor_added_to(open_menu, monkeypatch):
    driver = begin(open_menu)
    cy_wins(driver)
    today = formats.day(time.time())
    clock = time.time
    monkeypatch.setattr(time, "time", lambda: clock() + A_WEEK)
    driver = open_menu()
    driver.press("main")
    cy_wins(driver)
    assert "1 game this evening" in sums(driver)
    driver.press("menu", "bowl", "all", "other evening")
    assert f"1 game, on {today}" in driver.words() and "Ana puts in $0.30" in driver.words()
    assert debts(driver) == [("Ana", 30), ("Ben", 30)]


@pytest.mark.parametrize(
    "mishap", ["record deleted", "database damaged", "database deleted", "database behind", "record copied"]
)
def test_a_debt_outlasts_a_mishap(open_menu, mishap):
    driver = begin(open_menu, series=Series(3))
    database = driver.app.folder / "circle.db"
    before = database.read_bytes()
    cy_wins(driver)
    (record,) = driver.evening.library.folder.glob("*.json")
    driver.app.close()
    {
        "record deleted": record.unlink,
        "database damaged": lambda: database.write_text("{"),
        "database deleted": database.unlink,
        "database behind": lambda: database.write_bytes(before),
        "record copied": lambda: (shutil.copy(record, record.with_stem("again")), database.unlink()),
    }[mishap]()
    assert debts(open_menu(resume="")) == [("Ana", 30), ("Ben", 30)]


def test_a_result_and_its_money_stay_together_when_the_end_never_reached_the_record(open_menu):
    driver = begin(open_menu)
    (record,) = driver.evening.library.folder.glob("*.json")
    before = record.read_bytes()
    cy_wins(driver)
    record.write_bytes(before)
    driver = open_menu()
    assert debts(driver) == [("Ana", 30), ("Ben", 30)]
    assert driver.evening.hall.ranking()[0].wins == 1


def test_a_latecomer_can_be_let_play_free_and_a_leaver_stays_in_the_list(open_menu):
    driver = begin(open_menu, Bet(Amount(Decimal(1), SWEETS)))
    session = driver.scene.session
    session.play("arrive 3", table_of(5)[4])
    session.play("leave 0")
    driver.go.resume()
    driver.key("escape")
    driver.press("seats", "free", "free Dev", "main", "main", "main")
    cy_wins(driver)
    assert by_line(driver) == "+12 sweets Dev −3 sweets The host −3 sweets Ana −3 sweets Ben −3 sweets Cy"
    assert open_menu().next_table.bet.free == {session.match.setup.players[-1].lead.id}


def test_a_corrected_name_keeps_its_debt_and_its_free_play(open_menu):
    driver = begin(open_menu)
    driver.key("escape")
    driver.press("seats", "free", "free Ben", "main", "main", "main")
    cy_wins(driver)
    driver.press("change")
    rename(driver, "Ana", "Anna")
    rename(driver, "Ben", "Benn")
    driver.press("main")
    assert "Anna" in by_line(driver)
    driver.press("main")
    cy_wins(driver)
    assert debts(driver) == [("", 60), ("Anna", 60)]


def test_a_phone_shows_the_pot_and_its_own_sums_but_not_before_the_big_screen(party):
    driver = party.driver
    party.play("lcr", "Ana,Ben,Cy", bet=DIME)
    ana, cy = party.seat("Ana", "Cy")
    driver.force("dice C C C")
    party.until(lambda: ana.screen["table"]["pot"] == "$0.30 in the pot")
    driver.change(pace="normal")
    driver.force("dice C C C")
    party.until(lambda: driver.playback.beat and driver.playback.beat.kind is Kind.POTTED)
    assert "evening" not in json.dumps(ana.heard)
    party.step = 0.3
    party.until(lambda: ana.you["sums"] == ["Your evening: −$0.30", "Put $0.30 in the bowl"])
    party.until(lambda: cy.you["sums"] == ["Your evening: +$0.60", "Take $0.60 out of the bowl"])
