"""The gallery's chapter on a series: changing its next game, a roll-off and the champion."""

from dataclasses import replace

from game.evening.roll_off_director import Moment
from game.play.match import Match
from game.play.setup import Series, Setup, Standing
from game.ui.scenes.scoreboard.crowning import STILL
from tests.support.driver import FAMILY, table_of


def played_out(setup, seed=1):
    match = Match(setup, seed)
    while not match.state.winners:
        match.play(match.chance_move())
    return match


def last_game(players, level, seed=1, length=3):
    """Game three of a series, after which so many seats are `level` on wins, the last game's winner among them."""
    players = tuple(replace(player, chips=1) for player in players)
    (winner,) = played_out(Setup("lcr", players), seed).state.winners
    others = [seat for seat in range(len(players)) if seat != winner][: level - 1]
    lines = tuple(
        Standing(person.name, 2, int(seat in others), 100 + seat, replace(person, chips=3))
        for seat, player in enumerate(players)
        for person in player.members
    )
    return played_out(Setup("lcr", players, series=Series(length, 3, lines)), seed)


def to_scoreboard(driver, match):
    driver.go.game_over(driver.app.saving.new_session(match))
    driver.send()
    return driver


def roll_until(driver, done):
    while not done():
        if driver.scene_name == "RollOffScene" and driver.scene.director.ask:
            driver.key("space")
        else:
            driver.send(after=0.1)


def series(open_game):
    driver = to_scoreboard(open_game(pace="instant"), last_game(table_of(",".join(FAMILY[:5])), 3, length=4))
    driver.press("change", "options", "wild win", "dice True", "main")
    yield "change", driver
    driver.press("main", "tab series")
    yield "series-changed", driver
    driver.press("stop", "yes")
    yield "roll-off", driver
    director = driver.scene.director
    roll_until(driver, lambda: len(director.shown.throws) == 2 and director.moment is Moment.READING)
    yield "roll-off-thrown", driver
    roll_until(driver, lambda: driver.scene_name == "Ceremony")
    driver.scene._seconds = STILL
    yield "ceremony", driver
    driver.wait(1.1)
    driver.press("main")
    assert driver.scene_name == "Scoreboard"
    yield "series-champion", driver
