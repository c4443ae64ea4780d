"""The gallery's chapter on people who come and go."""

from tests.support.driver import FAMILY


def comers(open_game):
    driver = open_game(game="lcr", players=",".join(FAMILY[:30]), pace="instant")
    driver.key("escape")
    driver.press("seats", "seat 1")
    yield "comers-seat", driver
    driver.press("leaves")
    driver.key("escape")
    driver.press("seats")
    yield "comers-seats-29", driver
    driver.press("gap 2")
    yield "comers-latecomer", driver
    driver = open_game(game="lama-pile", players=",".join(FAMILY[:3]), pace="instant")
    driver.key("escape")
    driver.press("seats", "gap 1", "team")
    yield "comers-team", driver
    driver.press("back", "main")
    driver.app.notices.waiting.clear()
    driver.scene.director.hand_over(0)
    driver.key("escape")
    driver.press("seats")
    yield "comers-next-game", driver
    driver.go.menu()
    driver.go.play()
    yield "comers-minded", driver
