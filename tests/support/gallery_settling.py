"""The gallery's chapter on prize night and the bowl."""

from decimal import Decimal

from game.people.looks import seat_for, told_apart
from game.people.seat import everyone
from game.people.teaming import in_teams
from game.play.bets import SWEETS, Amount, Bet
from game.play.setup import Setup
from game.rules import Choose
from tests.support.driver import FAMILY, GUESTS, table_of
from tests.support.gallery_series import keep

PRIZES = ("A seaside weekend for two", "Chocolates", "A golden teapot")
TYPED = " ".join([*PRIZES, "Animal shelter USD EUR"])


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


def line_key(driver, name, kind="tick"):
    (line,) = [line for line in driver.scene.bowl.lines if (line.person.name or "host") == name]
    return f"{kind} {line.person.id}"


def tick(driver, *names):
    for name in names:
        driver.press(line_key(driver, name))


def settling(open_game):
    driver = open_game()
    driver.set_table(Setup("lcr", table_of("Grandma Rose,Ben,Cy,Dev")))
    driver.press("options", "prize night")
    yield "prize-night-off", driver
    driver.press("prizes")
    yield "prizes-none", driver
    driver.paste("\n".join(PRIZES))
    driver.press("more")
    yield "prizes", driver
    driver.press("main", "final", "games less", "title")
    driver.type("Grandma Rose’s 90th birthday")
    driver.press("main", "bet", "play for money", "free", "free Cy")
    yield "plays-free", driver
    driver.press("main", "currency")
    yield "currencies", driver
    driver.press("USD", "other worth")
    driver.type("1,5")
    yield "amount", driver
    driver.press("main", "collect True", "cause")
    driver.type("Animal shelter")
    driver.press("main")
    yield "bet", driver
    driver.press("main")
    yield "prize-night", driver
    driver.press("main", "main")
    yield "menu-prize-night", driver
    driver.press("main")
    tick(driver, "Ben", "host")
    yield "collect-first", driver
    driver.press("main")
    finish(driver)
    driver.press("tab sums")
    yield "sums", driver
    driver.press("bowl")
    yield "bowl", driver
    players = table_of(",".join(FAMILY[:25]))
    driver.new_game(Setup("lcr", players, bet=Bet(Amount(Decimal("1.00"), "USD"))), ready=True)
    driver.evening.occasion.set_prizes(())
    driver.key("escape")
    driver.press("seats", "seat 0", "leaves")
    yield "bowl-leaver", driver
    tick(driver, FAMILY[0])
    driver.press("main")
    play_unseen(driver.scene.session)
    driver.go.menu()
    driver.press("bowl")
    yield "bowl-25", driver
    driver.press("main")
    players = roomful()
    free = frozenset(person.id for person in everyone(players) if person.name in ("Aunt Ana", "Big Cy"))
    driver.set_table(Setup("lcr", players, bet=Bet(Amount(Decimal(6), SWEETS), free)))
    play_unseen(driver.evening.begin(driver.next_table, 1))
    driver.new_game(driver.next_table, ready=True)
    driver.go.menu()
    yield "menu-unpaid-continue", driver
    driver.press("bowl")
    yield "bowl-120", driver
