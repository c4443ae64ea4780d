"""The gallery's chapter on a clicker and the countdown."""

from game.play.setup import Series, Setup
from tests.support.driver import FAMILY, table_of


def clicker(open_game):
    from tests.support.gallery import fast_forward

    driver = open_game(auto_roll=True)
    driver.press("settings")
    yield "settings-countdown", driver
    driver.press("tab table", "learn clicker")
    driver.key("right")
    driver.key("right")
    yield "clicker-same-button", driver
    driver.key("left")
    driver.key("right")
    yield "clicker-settings", driver
    driver.new_game(Setup("lcr", table_of(30), {"wild": "win"}), ready=True)
    driver.rig("dice W . .")
    driver.key("left")
    yield "clicker-wild", driver
    driver.new_game(Setup("lama-row", table_of(",".join(FAMILY[:6]))), ready=True)
    driver.key("left")
    driver.key("left")
    yield "clicker-lama", driver
    driver.new_game(Setup("lcr", table_of(4), series=Series(3)), ready=True)
    driver.rig("dice L C R")
    driver.key("left")
    driver.rest()
    driver.key("left")
    driver.key("left")
    yield "clicker-bar", driver
    driver.key("right")
    yield "clicker-undo", driver
    driver.key("right")
    driver.key("escape")
    yield "clicker-pause", driver
    driver.key("escape")
    fast_forward(driver, lambda: False)
    driver.until(lambda: driver.scene_name == "Scoreboard")
    driver.press("tab series")
    driver.key("left")
    yield "clicker-scoreboard", driver
