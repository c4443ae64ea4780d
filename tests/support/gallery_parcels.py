"""The gallery's chapter on parcels."""

from game.evening.parcels import THINGS
from game.play.setup import Setup
from game.ui.scenes.parcels.scene import OPENS
from tests.support.driver import table_of
from tests.support.gallery_series import played_out, session_of


def after_a_game(driver, names="Mia,Grandma Christopher,Ben,bot"):
    """At its scoreboard."""
    players = tuple(seat.with_chips(1) for seat in table_of(names))
    session = session_of(driver, played_out(Setup("lcr", players)))
    driver.go.scoreboard(session)
    driver.send()
    driver.let_the_win_sink_in()
    return session


def pack(driver, things, opened=True):
    """As if earlier games had left these."""
    store = driver.evening._store.parcels
    person = driver.next_table.players[0].lead
    for thing in things:
        store.count(f"for {thing}", thing, person.id)
        if opened:
            store.open(f"for {thing}", person.id)


def unwrap(driver):
    driver.wait(OPENS + 0.8, step=0.1)


def parcels(open_game):
    """The other chapters have a parcel on the scoreboard, and lines from the past."""
    driver = open_game(pace="instant", reduced_motion=True)
    driver.set_table(Setup("lcr", table_of("Grandma Christopher,Ana,Ben")))
    pack(driver, [thing for thing in THINGS if thing not in ("cowboy", "drum")])
    pack(driver, ["cowboy"], opened=False)
    driver.press("hall", "tab found")
    yield "hall-parcels", driver
    driver.press("parcel 0")
    yield "parcel-wrapped", driver
    driver.press("main")
    yield "parcel-opened", driver
    driver.press("main", "back", "settings", "tab table")
    yield "settings-found", driver
    driver.press("back", "player Ana")
    yield "player-found", driver
