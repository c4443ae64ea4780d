"""The gallery's chapter on settling up."""

from dataclasses import replace
from decimal import Decimal

from game.people.looks import seat_for, told_apart
from game.people.seat import everyone
from game.people.teaming import in_teams
from game.play.bets import SWEETS, Amount, Bet
from game.play.setup import Series, Setup
from game.rules import Choose
from tests.support.driver import GUESTS, table_of
from tests.support.gallery_series import keep


def roomful():
    people = [seat_for(f"{title} {name}", 1) for title in ("Aunt", "Uncle", "Big", "Cousin") for name in GUESTS]
    return told_apart(in_teams(people, 30))


def play_unseen(session, done=lambda: False):
    """Saved once, at the end."""
    match = session.match
    while not session.over and not done():
        match.play(match.prompt.moves[0] if isinstance(match.prompt, Choose) else match.chance_move())
    keep(session)


def finish(driver):
    """Straight to the scoreboard, past any ceremony."""
    session = driver.scene.session
    play_unseen(session)
    session.crowned = session.match.setup.series.is_last
    driver.go.scoreboard(session)
    driver.send()
    driver.prepare()


def settling(open_game):
    driver = open_game()
    driver.set_table(Setup("lcr", table_of("Grandma Rose,Ben,Cy")))
    driver.press("options", "bet", "play for money", "free", "free Cy")
    yield "plays-free", driver
    driver.press("main", "currency")
    yield "currencies", driver
    driver.press("USD", "other worth")
    driver.type("1,5")
    yield "amount", driver
    driver.press("main")
    yield "bet", driver
    driver.new_game(replace(driver.next_table, series=Series(2)), ready=True)
    finish(driver)
    driver.go.table(driver.go.begin(driver.evening.next_setup(driver.scene.session)), ready=True)
    session = driver.scene.session
    play_unseen(session, lambda: session.match.state.pot > 2)
    driver.rig()
    yield "pot-worth", driver
    finish(driver)
    driver.press("tab sums")
    yield "sums-at-the-end", driver
    driver.new_game(driver.next_table, ready=True)
    driver.go.menu()
    yield "menu-unpaid-continue", driver
    players = roomful()
    free = frozenset(person.id for person in everyone(players) if person.name in ("Aunt Ana", "Big Cy"))
    driver.set_table(Setup("lcr", players, bet=Bet(Amount(Decimal(6), SWEETS), free)))
    session = driver.evening.begin(driver.next_table, 1)
    play_unseen(session)
    driver.go.menu()
    driver.press("unpaid")
    yield "who-pays-120", driver
    driver.press("other evening")
    yield "who-pays-earlier-evening", driver
