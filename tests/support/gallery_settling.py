"""The gallery's chapter on settling up."""

from dataclasses import replace

from game.people.looks import Player, seat_all
from game.people.teaming import in_teams
from game.play.bets import SWEETS, Amount, Bet
from game.play.match import Match
from game.play.setup import Series, Setup
from game.rules import Choose
from tests.support.driver import GUESTS, table_of


def roomful():
    people = [Player(f"{title} {name}", chips=1) for title in ("Aunt", "Uncle", "Big", "Cousin") for name in GUESTS]
    return seat_all(in_teams(people, 30))


def play_unseen(session, done=lambda: False):
    """Saved once, at the end."""
    match = session.match
    while not session.over and not done():
        match.play(match.prompt.moves[0] if isinstance(match.prompt, Choose) else match.chance_move())
    session.keep()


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
    driver.change(table=Setup("lcr", table_of("Grandma Rose,Ben,Cy")))
    driver.press("options", "bet", "play for money", "free", "free Cy")
    yield "plays-free", driver
    driver.press("main", "currency")
    yield "currencies", driver
    driver.press("USD", "other worth")
    driver.type("1,5")
    yield "amount", driver
    driver.press("main")
    yield "bet", driver
    driver.go.new_game(replace(driver.app.settings.table, series=Series(2, 2)), ready=True)
    session = driver.scene.session
    play_unseen(session, lambda: session.match.state.pot > 2)
    driver.rig()
    yield "pot-worth", driver
    finish(driver)
    driver.press("tab sums")
    yield "sums-at-the-end", driver
    driver.press("main")
    yield "has-it-been-paid", driver
    driver.app.saving.mark_paid(True)
    bet = Bet(Amount(6, SWEETS), ("aunt ana", "big cy"))
    play_unseen(driver.app.saving.new_session(Match(Setup("lcr", roomful(), bet=bet), 1)))
    driver.go.settle_up(())
    yield "who-pays-120", driver
