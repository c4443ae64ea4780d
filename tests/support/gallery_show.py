"""The gallery's chapter on the show, and on the scoreboard round it."""

from dataclasses import replace
from decimal import Decimal

from game.evening.occasion import GIFT
from game.evening.prizes import Handout
from game.evening.programme import Crowning, Raised, Together, Winnings
from game.play.bets import Amount, Bet, Cause
from game.play.setup import Series, Setup
from tests.support.driver import FAMILY, table_of
from tests.support.gallery_settling import play_unseen
from tests.support.gallery_teams import teams_of

FOR_A_CAUSE = Bet(Amount(Decimal("1.00"), "USD"), cause=Cause("Animal shelter", 10, "cause:shelter"))
PRIZES = ["A weekend for two in the mountains", "Bottle of wine", "Chocolates", *[GIFT] * 9]
TITLE = "Grandma Rose’s 80th birthday"
TYPED = " ".join([*PRIZES, TITLE, "Sales"])


def win_a_game(driver, after=None):
    """As far as where the table leads."""
    session = driver.go.begin(driver.evening.next_setup(after) if after else driver.next_table)
    play_unseen(session)
    driver.go.scoreboard(session, just_won=True)
    driver.send()
    return session


def go_to(driver, is_wanted):
    """Past the moments before the first that is wanted, without drawing them."""
    show = driver.scene
    driver.evening.note_moments_seen(show.session, next(n for n, each in enumerate(show.moments) if is_wanted(each)))
    driver.go.title(show.session)
    driver.send()


def at_rest(driver):
    """Without the frames on the way."""
    while not driver.scene.can_go_on:
        driver.scene._seconds = driver.scene._slides[0].length
        driver.send(after=0.1)
    return driver


def show(open_game):
    driver = open_game()
    driver.set_table(Setup("lcr", table_of(",".join(FAMILY[:25])), series=Series(2, has_final=True), bet=FOR_A_CAUSE))
    driver.evening.occasion.set_title(TITLE)
    driver.evening.occasion.set_prizes(PRIZES)
    session = win_a_game(driver)
    yield "show-suspense", driver
    yield "show-award", at_rest(driver)
    go_to(driver, lambda moment: isinstance(moment, Winnings))
    yield "show-winnings", at_rest(driver)
    session = win_a_game(driver, session)
    driver.skip_the_show()
    yield "before-the-final", driver
    win_a_game(driver, session)
    go_to(driver, lambda moment: isinstance(moment, Crowning))
    yield "show-champion", at_rest(driver)
    driver.press("main")
    yield "show-prize", at_rest(driver)
    go_to(driver, lambda moment: isinstance(moment, Raised))
    yield "show-cause", at_rest(driver)
    driver.press("main")
    yield "show-together", at_rest(driver)
    driver.press("main", "tab prizes")
    yield "who-got-what", driver
    driver.press("tab series")
    yield "after-the-final", driver

    teams = [replace(team.with_chips(1), team_name=f"Sales {n}") for n, team in enumerate(teams_of([4] * 30), 1)]
    driver.set_table(Setup("lcr", tuple(teams)))
    driver.evening.occasion.set_prizes([GIFT] * 118)
    win_a_game(driver)
    yield "show-team-award", at_rest(driver)
    go_to(driver, lambda moment: isinstance(moment, Handout) and moment.lots)
    driver.wait(1.5, step=0.1)
    yield "show-draw", driver
    go_to(driver, lambda moment: isinstance(moment, Together))
    yield "show-together-120", at_rest(driver)
