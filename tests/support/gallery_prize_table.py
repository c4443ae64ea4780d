"""The gallery's chapter on the table of a prize night: the pot, the title, the cause and the final."""

from decimal import Decimal

from game.play.bets import SWEETS, Amount, Bet, Cause
from game.play.setup import Series, Setup
from tests.support.driver import FAMILY, table_of
from tests.support.gallery_settling import play_unseen
from tests.support.gallery_teams import teams_of

DOLLAR = Amount(Decimal("1.00"), "USD")
SHELTER = Cause("Animal shelter", 10, "cause:a")
SCHOOL = Cause("Förderverein der Grundschule am Mühlberg", 50, "cause:b")
TITLE = "Office party"
LONG_TITLE = "Die große Weihnachtsfeier der Müllers 🎄"
TYPED = " ".join((SHELTER.name, SCHOOL.name, TITLE, LONG_TITLE))


def before_the_final(driver, players, bet=None):
    """Plays a series of two, unseen. Gives its second game."""
    driver.set_table(Setup("lcr", players, series=Series(2, has_final=True), bet=bet or Bet()))
    first = driver.go.begin(driver.next_table)
    play_unseen(first)
    second = driver.go.begin(driver.evening.next_setup(first))
    play_unseen(second)
    return second


def open_the_final(driver, after, game="lcr", ready=True):
    driver.evening.table.pick(game)
    driver.go.table(driver.go.begin(driver.evening.next_setup(after)), ready)
    driver.send()


def with_holders(driver, setup, holders):
    driver.new_game(setup, ready=True)
    session = driver.scene.session
    play_unseen(session, lambda: len(session.match.state.holders) <= holders)
    driver.rig()


def prize_table(open_game):
    driver = open_game()
    with_holders(driver, Setup("lcr", table_of(25), bet=Bet(DOLLAR)), 2)
    yield "pot-25", driver
    driver.evening.occasion.set_title(LONG_TITLE)
    with_holders(
        driver, Setup("lcr", table_of(",".join(FAMILY[:7])), bet=Bet(Amount(Decimal(2), SWEETS), cause=SCHOOL)), 3
    )
    yield "pot-sweets-long-signs", driver
    with_holders(driver, Setup("lcr", table_of(",".join(FAMILY[:6])), bet=Bet(DOLLAR, cause=SHELTER)), 0)
    driver.presenter.show_last_roll()
    driver.playback.skip()
    driver.playback.advance(3.9, 1)
    yield "winnings", driver
    driver.evening.occasion.set_title(TITLE)
    players = tuple(team.with_chips(1) for team in teams_of([4] * 30))
    open_the_final(driver, before_the_final(driver, players, Bet(DOLLAR, cause=SHELTER)), ready=False)
    driver.playback.skip_beat()
    driver.playback.advance(1.5, 1)
    yield "final-announced", driver
    driver.scene.session.backers = {
        seat.lead.id: 1 + 9 * place for place, seat in enumerate(driver.match.setup.players)
    }
    driver.playback.finish()
    yield "final-120", driver
    open_the_final(driver, before_the_final(driver, table_of(14)), "lama-row")
    yield "final-lama", driver
