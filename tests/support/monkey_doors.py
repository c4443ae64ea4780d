"""Short cuts for the monkey, by the real buttons, to the pages that random presses would seldom reach."""

from dataclasses import replace
from decimal import Decimal

from game.evening.occasion import GIFT
from game.people.seat import Seat
from game.play.bets import Amount, Bet
from game.play.setup import Setup
from game.play.story import Story
from game.storage.work import finish
from game.ui.scenes.seating.naming import ask_who_joins, rename
from tests.support.gallery_series import last_game, played_out, session_of, to_scoreboard
from tests.support.gallery_teams import teams_of

_PRIZE_NIGHT = ("options", "prize night")
_BET = (*_PRIZE_NIGHT, "bet", "play for money")
# Where each way starts, and the keys of the buttons to press from there.
WAYS = {
    "Teams": ("menu", "teams"),
    "Seats": ("menu", "seats", "in order"),
    "TeamUp": ("menu", "player Ana", "team up"),
    "PrizeNight": ("menu", *_PRIZE_NIGHT),
    "PrizesPage": ("menu", *_PRIZE_NIGHT, "prizes"),
    "BetPage": ("menu", *_BET),
    "NumberEntry": ("menu", *_BET, "other worth"),
    "Currencies": ("menu", *_BET, "currency"),
    "Covering": ("menu", *_BET, "free"),
    "LearnClicker": ("menu", "settings", "tab table", "learn clicker"),
    "About": ("menu", "settings", "about"),
    "Minded": ("minded", "main"),
    "TableSeats": ("pause", "seats"),
    "SeatPage": ("pause", "seats", "seat 0"),
    "OwnLines": ("bowl", "seats", "seat 0", "leaves"),
    "Latecomer": ("pause", "seats", "gap 1"),
    "PickTeam": ("pause", "seats", "gap 1", "team"),
    "Change": ("tie", "change"),
    "BowlPage": ("tie", "tab sums", "bowl"),
    "RollOffScene": ("tie", "main"),
    "Show": ("champion",),
    "Hall": ("menu", "hall"),
    "SamePerson": ("new name", "main"),
    "WhoIsThis": ("seated name", "main"),
    "AddPlayer": ("gone home", "add player"),
}


def _into_the_show(driver, match, rng):
    """At any of its moments, as after a kill, since each must be waited for."""
    evening = driver.evening
    session = session_of(driver, match)
    finish(evening.awards.find())
    evening.note_moments_seen(session, rng.randrange(len(evening.programme(session, Story(session.match)))))
    driver.go.title(session)


def open_page(driver, page, rng):
    start, *keys = WAYS[page]
    players = teams_of([2, *(rng.randint(1, 4) for _seat in range(rng.randint(3, 4)))])
    # Never the same worth twice, or an earlier tick would leave nothing to pay.
    worth = Amount(Decimal(rng.randrange(25, 100_000)).scaleb(-2), "EUR")
    bet = Bet(worth, frozenset([players[0].members[1].id]), collects_first=rng.random() < 0.5)
    bet = rng.choice([bet, bet.giving_to("{Shelter}")])
    if start == "minded":
        players = tuple(replace(seat, bot="steady", away=True) for seat in players[:2]) + players[2:]
    driver.app.blank = False
    # First, since no page expects the table to change beneath it.
    driver.go.menu(guarded=False)
    driver.change(child_lock=False)
    driver.set_table(Setup("lcr", players))
    driver.evening.occasion.set_prizes(rng.choice([[], ["Wine", "{0}", GIFT, GIFT]]))
    if start in ("pause", "bowl"):
        game = "lcr" if start == "bowl" else rng.choice(["lcr", "lama-pile", "lama-row"])
        driver.new_game(Setup(game, players, bet=bet), ready=True)
        driver.scene.pause()
    elif start in ("tie", "champion"):
        match = last_game(players, 3 if start == "tie" else 1, rng.getrandbits(32))
        match.setup = replace(match.setup, bet=bet)
        to_scoreboard(driver, match) if start == "tie" else _into_the_show(driver, match, rng)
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
