"""The gallery's chapter on people whom the game knows."""

from dataclasses import replace
from decimal import Decimal

from game.people.person import new_id
from game.play.bets import SWEETS, Amount, Bet
from game.play.setup import Setup
from tests.support.driver import FAMILY, table_of
from tests.support.gallery_series import played_out, session_of
from tests.support.gallery_teams import teams_of

LONG_NAMES = ["Grandma Christopher", "Cousin Maggie Hannah", "Uncle Christopher", "Aunt Wendy Lucia"]


def having_played(driver, names):
    players = tuple(seat.with_chips(1) for seat in table_of(",".join(names)))
    session_of(driver, played_out(Setup("lcr", players, bet=Bet(Amount(Decimal(1), SWEETS)))))


def faces(open_game):
    driver = open_game(pace="instant")
    having_played(driver, FAMILY[:6])
    driver.evening.table.seat(driver.next_table.players[:3])
    driver.go.menu()
    yield "menu-unpaid", driver
    driver.press("add player")
    yield "faces-few", driver
    driver.type(FAMILY[3])
    driver.press("main")
    yield "faces-is-this-you", driver
    driver.press("back")
    driver.paste("\n".join([*FAMILY[:4], "Zoe"]))
    yield "faces-guests", driver
    driver.go.menu()

    having_played(driver, FAMILY[6:])
    driver.set_table(Setup("lcr", table_of(",".join(FAMILY[:3]))))
    driver.go.menu()
    driver.press("add player")
    yield "faces-24", driver
    driver.paste("\n".join([*FAMILY[:26], "Zoe", "Yuki"]))
    yield "faces-guests-28", driver
    driver.press("known", "new 1")
    yield "faces-guests-known", driver
    driver.press("back", "hall")
    yield "faces-hall", driver
    driver.press("back", f"player {FAMILY[0]}", "name")
    driver.type(FAMILY[8])
    driver.press("main")
    yield "faces-namesake", driver
    driver.go.menu()

    for person in list(driver.evening.people)[:3]:
        driver.evening.people.keep(replace(person, name=FAMILY[0], id=new_id()))
    driver.press("add player")
    driver.type(FAMILY[0])
    driver.press("main")
    yield "faces-which-of-four", driver
    driver.new_game(Setup("lcr", teams_of([4, 1, 1, 1], [*LONG_NAMES, *FAMILY[1:4]])), ready=True)
    driver.key("escape")
    driver.press("seats", "seat 0")
    yield "faces-team-seat", driver
    driver.press("back", "gap 1")
    yield "faces-latecomer", driver
