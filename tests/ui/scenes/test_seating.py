"""Arranging the seats: dragging, tapping in order, and undo."""

import pygame
import pytest
from pygame import Vector2
from pygame.event import Event

from tests.support.driver import GUESTS, mouse_event, table_of


def seating(launch, players):
    driver = launch(pace="instant", size=(854, 480))
    driver.evening.table.seat(table_of(players))
    driver.go.menu()
    driver.press("seats")
    return driver


def names(driver):
    return [player.name for player in driver.next_table.players]


def at(driver, *guests):
    """At a guest, or halfway between two."""
    middle = sum((Vector2(driver.control(f"player {name}").rect.center) for name in guests), Vector2()) / len(guests)
    return round(middle.x), round(middle.y)


def carry(driver, guest, to):
    driver.send(mouse_event(pygame.MOUSEBUTTONDOWN, at(driver, guest)), Event(pygame.MOUSEMOTION, pos=to), after=1)


def let_go(driver, to):
    driver.send(mouse_event(pygame.MOUSEBUTTONUP, to))


@pytest.mark.parametrize("count", [4, 30])
def test_a_drop_swaps_or_inserts_and_says_which_beforehand(count, launch):
    driver = seating(launch, count)
    rest = GUESTS[4:count]
    spot = at(driver, "Cy")
    carry(driver, "Ana", spot)
    assert "Ana swaps with Cy." in driver.words()
    let_go(driver, spot)
    assert names(driver) == ["Cy", "Ben", "Grandma", "Ana", *rest]
    assert driver.next_table.first == 3

    spot = at(driver, "Cy", "Ben")
    carry(driver, "Ana", spot)
    assert "Ana sits between Cy and Ben." in driver.words()
    let_go(driver, spot)
    assert names(driver) == ["Cy", "Ana", "Ben", "Grandma", *rest]

    middle = (427, 200)
    carry(driver, "Ben", middle)
    let_go(driver, middle)
    spot = at(driver, "Cy")
    carry(driver, "Ben", spot)
    driver.key("escape")
    let_go(driver, spot)
    assert driver.scene_name == "Seats"
    driver.press("undo", "undo")
    assert names(driver) == GUESTS[:count]


def test_shuffle_and_remove_are_undone_and_the_menu_offers_it_only_after_a_removal(launch):
    driver = seating(launch, 4)
    before = driver.next_table
    driver.press("shuffle", "player Ana", "remove")
    driver.key("z", mod=pygame.KMOD_CTRL)
    assert sorted(names(driver)) == sorted(GUESTS[:4]) and names(driver) != GUESTS[:4]
    driver.press("undo")
    assert driver.next_table == before
    driver.press("shuffle", "main")
    assert "undo" not in [control.key for control in driver.scene.controls]
    shuffled = driver.next_table
    driver.press("player Ana", "remove", "undo")
    assert driver.next_table == shuffled


def test_tapping_in_order_seats_the_room_and_any_tap_can_be_taken_back(launch):
    driver = seating(launch, 5)
    driver.press("in order", "player Dev", "player Ana", "player Cy", "player Ana", "player Grandma", "take back")
    assert [label.text for label, _ink in driver.labels() if label.text.isdigit()] == ["2", "1"]
    assert names(driver) == GUESTS[:5]
    driver.press("player Ben", "player Ana", "player Grandma")
    assert names(driver) == ["Dev", "Cy", "Ben", "Ana", "Grandma"]
    driver.press("undo", "take back", "player Grandma", "main")
    assert names(launch()) == ["Dev", "Cy", "Ben", "Grandma", "Ana"]


def test_the_keyboard_seats_the_room_by_initials(launch):
    driver = seating(launch, "Ana,Ben,Mo,Uma,Bea")
    driver.scene.reveal("in order")
    for key in ["return", "m", "return", "u", "return", "b", "return", "a", "return", "backspace", "b", "return"]:
        driver.key(key)
    driver.key("return")
    assert names(driver) == ["Mo", "Uma", "Ben", "Bea", "Ana"]
    assert not driver.app.settings.mute and not driver.app.blank


@pytest.mark.parametrize("count", [4, 30])
def test_a_notice_hides_nobody(count, launch):
    driver = seating(launch, count)
    driver.app.notices.add("Grandma Rose has left the table, and Undo brings her back.", urgent=True)
    driver.send(Event(pygame.WINDOWEXPOSED))
    (notice,) = [ink for label, ink in driver.labels() if label.role == "notice"]
    assert notice.collidelist([control.rect for control in driver.scene.controls]) < 0
