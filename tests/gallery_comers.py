"""The gallery's chapter on people who come and go."""

from game.rules import Kind
from tests.driver import FAMILY


def seats_page(driver):
    driver.key("escape")
    driver.press("seats")


def at_beat(driver, kind, share):
    playback = driver.playback
    driver.until(lambda: playback.beat.kind is kind and playback.progress >= share, step=1 / 30)


def comers(open_game):
    driver = open_game(game="lcr", players=",".join(FAMILY[:5]))
    seats_page(driver)
    yield "comers-seats", driver
    driver.press("seat 1")
    yield "comers-seat", driver
    driver.press("leaves")
    at_beat(driver, Kind.LEFT, 0.35)
    yield "comers-leaving", driver
    driver.rest()
    seats_page(driver)
    driver.press("gap 2")
    yield "comers-latecomer", driver
    driver.press("main")
    at_beat(driver, Kind.ARRIVED, 0.7)
    yield "comers-arriving", driver
    driver = open_game(game="lcr", players=",".join(FAMILY[:29]))
    seats_page(driver)
    yield "comers-seats-29", driver
    driver = open_game(game="lama-pile", players=",".join(FAMILY[:3]), pace="instant")
    seats_page(driver)
    driver.press("gap 1", "team")
    yield "comers-team", driver
    driver.press("back", "main")
    driver.app.notices.waiting.clear()
    seats_page(driver)
    driver.press("seat 0", "mind")
    yield "comers-next-game", driver
    driver.go.menu()
    driver.go.play(driver.scene.roster)
    yield "comers-minded", driver
