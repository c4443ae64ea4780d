"""Short cuts for the monkey, by the real buttons, to the pages that random presses would seldom reach."""

from dataclasses import replace
from decimal import Decimal

from game.people.seat import Seat
from game.play.bets import Amount, Bet
from game.play.setup import Setup
from game.ui.scenes.seating.naming import ask_who_joins, rename
from tests.support.gallery_series import last_game, played_out, session_of, to_scoreboard
from tests.support.gallery_teams import teams_of

_BET = ("options", "bet", "play for money")
# Where each way starts, and the keys of the buttons to press from there.
WAYS = {
    "Teams": ("menu", "teams"),
    "Seats": ("menu", "seats", "in order"),
    "TeamUp": ("menu", "player Ana", "team up"),
    "BetPage": ("menu", *_BET),
    "AmountEntry": ("menu", *_BET, "other worth"),
    "Currencies": ("menu", *_BET, "currency"),
    "Covering": ("menu", *_BET, "free"),
    "LearnClicker": ("menu", "settings", "tab table", "learn clicker"),
    "About": ("menu", "settings", "about"),
    "Minded": ("minded", "main"),
    "TableSeats": ("pause", "seats"),
    "SeatPage": ("pause", "seats", "seat 0"),
    "Latecomer": ("pause", "seats", "gap 1"),
    "PickTeam": ("pause", "seats", "gap 1", "team"),
    "Change": ("tie", "change"),
    "SettleUp": ("tie", "tab sums", "settle up"),
    "RollOffScene": ("tie", "main"),
    "Show": ("champion", "main"),
    "Hall": ("menu", "hall"),
    "SamePerson": ("new name", "main"),
    "WhoIsThis": ("seated name", "main"),
    "AddPlayer": ("gone home", "add player"),
}


def open_page(driver, page, rng):
    start, *keys = WAYS[page]
    players = teams_of([2, *(rng.randint(1, 4) for _seat in range(rng.randint(3, 4)))])
    bet = Bet(Amount(Decimal("0.25"), "EUR"), frozenset([players[0].members[1].id]))
    if start == "minded":
        players = tuple(replace(seat, bot="steady", away=True) for seat in players[:2]) + players[2:]
    driver.app.blank = False
    # First, since no page expects the table to change beneath it.
    driver.go.menu(guarded=False)
    driver.change(child_lock=False)
    driver.set_table(Setup("lcr", players))
    if start == "pause":
        driver.new_game(Setup(rng.choice(["lcr", "lama-pile", "lama-row"]), players, bet=bet), ready=True)
        driver.scene.pause()
    elif start in ("tie", "champion"):
        match = last_game(players, 3 if start == "tie" else 1, rng.getrandbits(32))
        match.setup = replace(match.setup, bet=bet)
        to_scoreboard(driver, match)
    else:
        driver.go.menu(guarded=False)
    if start in ("new name", "seated name", "gone home"):
        session_of(driver, played_out(Setup("lcr", players), rng.getrandbits(32)))
        driver.go.menu(guarded=False)
    if start == "gone home":
        driver.evening.table.seat(driver.next_table.players[1:])
    elif start == "new name":
        rename(driver.scene, driver.next_table.players[0].lead)
        driver.type("".join(rng.sample("cdfghjkmpqrstvwxyz", 8)))
    elif start == "seated name":
        ask_who_joins(driver.scene, lambda person: driver.evening.table.add(Seat.of(person)))
        driver.type("Ben")
    driver.send()
    for key in keys:
        # Not a click, which a notice or a finger that the monkey has left down could swallow.
        driver.control(key).action()
        driver.scene.lay_out()
        driver.send()
    driver.until(lambda: driver.scene_name == page, step=0, limit=2000)
