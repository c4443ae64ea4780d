"""A host's steps through the real screens, and what the evening then remembers of each person."""

import time
from decimal import Decimal

from game.people.seat import everyone
from game.play.bets import Amount, Bet
from game.play.setup import Series, Setup
from tests.support.driver import table_of
from tests.support.gallery_series import keep

QUICK = {"pace": "instant", "size": (480, 360)}
QUARTER = Bet(Amount(Decimal("0.25"), "USD"))


def begin(launch, players="Ana,Ben,Cy", games=1, bet=QUARTER):
    """In the first game. Without `players`, the stock seats play: Fox, Panda and Frog."""
    driver = launch(**QUICK)
    table = table_of(players) if isinstance(players, str) else players or driver.next_table.players[:3]
    driver.evening.table.set(Setup("lcr", table, starter="chosen", series=Series(games), bet=bet))
    driver.scene.lay_out()
    driver.press("main")
    return driver


def wins(driver, name):
    """Everyone else rolls their chips into the pot. It ends on the scoreboard."""
    session = driver.scene.session
    match = session.match
    (seat,) = [number for number, each in enumerate(match.setup.players) if name in (one.name for one in each.members)]
    while not match.state.winners:
        state = match.state
        match.play("dice " + " ".join(("." if state.turn == seat else "C") * min(3, state.chips[state.turn])))
    keep(session)
    driver.go.scoreboard(session, just_won=True)
    driver.send()
    driver.skip_the_show()


def enter(driver, name):
    driver.type(name)
    driver.key("return")


def rename(driver, old, new, *answers):
    """From a page with the players on it. Fails unless exactly so many questions are asked."""
    driver.press(f"player {old}", "name")
    enter(driver, new)
    for answer in answers:
        assert driver.scene_name in ("SamePerson", "WhoIsThis")
        driver.press(answer if answer != "is" else thats_me(driver))
    assert driver.scene_name == "PlayerPage"
    driver.press("main")


def thats_me(driver):
    """The key of the one person whom "Is this you?" offers."""
    (key,) = [control.key for control in driver.scene.controls if control.key.startswith("is ")]
    return key


def keys(driver):
    driver.prepare()
    return {control.key for control in driver.scene.controls}


def seated(driver):
    """At the next table."""
    return [person.name for person in everyone(driver.next_table.players)]


def hall(driver):
    """(name, wins, games). A list, so that two of one name show."""
    return sorted((fame.person.name, fame.wins, fame.games) for fame in driver.evening.hall.ranking())


def standings(driver):
    """(name, wins, games), on the scoreboard."""
    lines = driver.evening.series_after(driver.scene.session).standings
    return sorted((line.person.name, line.wins, line.games) for line in lines)


def owed(driver):
    """For each unpaid evening, the latest first, what each person has yet to take out, or to put in."""
    return [
        sorted((line.person.name, float(sum(amount.value for amount in line.due))) for line in bowl.lines)
        for bowl in driver.evening.accounts.unpaid()
    ]


def move_the_clock(monkeypatch, hours):
    clock = time.time
    monkeypatch.setattr(time, "time", lambda: clock() + hours * 60 * 60)
