"""The gallery's chapter on settling up."""

from game.play.bets import SWEETS, Amount, Bet
from game.play.players import Player, seat_all
from game.play.setup import Series, Setup
from game.play.teaming import in_teams
from game.rules import Choose
from tests.driver import GUESTS, table_of


def roomful():
    people = [Player(f"{first} {last}") for last in ("Diaz", "Lund", "Okoro", "Park") for first in GUESTS]
    return seat_all(in_teams(people, 30))


def play_unseen(session, done=lambda: False):
    """Saved once, at the end."""
    match = session.match
    while not session.over and not done():
        match.play(match.prompt.moves[0] if isinstance(match.prompt, Choose) else match.chance_move())
    session.keep()


def finish(driver):
    session = driver.scene.session
    play_unseen(session)
    driver.go.game_over(session)
    driver.send()
    driver.prepare()


def settling(open_game):
    driver = open_game()
    driver.change(table=Setup("lcr", table_of("Grandma Rose,Ben,Cy"), series=Series(2)))
    driver.go.menu()
    driver.press("options", "bet", "play for money", "free", "free Cy")
    yield "plays-free", driver
    driver.press("main", "currency")
    yield "currencies", driver
    driver.press("USD", "other worth")
    driver.type("1,5")
    yield "amount", driver
    driver.press("main")
    yield "bet", driver
    driver.press("main")
    yield "options-with-a-bet", driver
    driver.press("main", "main")
    session = driver.scene.session
    play_unseen(session, lambda: session.match.state.pot > 2)
    driver.rig()
    yield "pot-worth", driver
    finish(driver)
    driver.press("tab sums")
    yield "sums", driver
    driver.press("main")
    finish(driver)
    driver.press("tab sums")
    yield "sums-at-the-end", driver
    driver.press("main")
    yield "has-it-been-paid", driver
    driver.press("paid")
    bet = Bet(Amount(2, SWEETS), ("ana diaz", "cy park"))
    driver.go.new_game(Setup("lcr", roomful(), series=Series(2, 2), bet=bet), ready=True)
    session = driver.scene.session
    play_unseen(session, lambda: session.match.state.pot > 20)
    driver.rig()
    yield "pot-worth-120", driver
    finish(driver)
    driver.press("tab sums")
    yield "sums-120", driver
    driver.press("settle up")
    yield "who-pays-120", driver
