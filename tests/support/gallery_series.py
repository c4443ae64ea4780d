"""The gallery's chapter on a series: changing its next game, a roll-off and the champion."""

import time
from dataclasses import replace

from game.evening.roll_off_director import Moment
from game.people.person import new_id
from game.play.match import Match
from game.play.scores import Score
from game.play.setup import Series, Setup
from game.storage.game_store import Game
from tests.support.driver import FAMILY, table_of


def played_out(setup, seed=1):
    match = Match(setup, seed)
    while not match.state.winners:
        match.play(match.chance_move())
    return match


def last_game(players, level, seed=1, length=3):
    """Game three of a series, after which so many seats are `level` on wins, the last game's winner among them."""
    players = tuple(player.with_chips(1) for player in players)
    match = played_out(Setup("lcr", players, series=Series(length, 3, new_id())), seed)
    match.earlier_winners = [seat for seat in range(len(players)) if seat not in match.state.winners][: level - 1]
    return match


def session_of(driver, match):
    """Keeps a match that was played aside as the evening's latest game, after any that `last_game` made up."""
    evening = driver.evening
    history = match.history
    driver.set_table(history.setup)
    setup = replace(evening.table.setup, series=history.setup.series)
    if hasattr(match, "earlier_winners"):
        _make_up_two_games(evening, setup, match.earlier_winners)
    session = evening.begin(setup, match.seed)
    for _move in history.moves:
        history.play_next(session.match)
    keep(session)
    return session


def keep(session):
    """Saves moves that were made on its match."""
    session._keep(session.match.setup)


def _make_up_two_games(evening, setup, winners):
    games = evening._games
    night = evening.archive.evening_for(setup.players, time.time()) or setup.series.id
    for number, game_id in enumerate((setup.series.id, new_id()), 1):
        series = replace(setup.series, number=number)
        scores = [
            Score(person.id, seat, number == 1 and seat in winners, 100 + seat if number == 1 else 0)
            for seat, player in enumerate(setup.players)
            for person in player.members
        ]
        games.save(Game(game_id, night, setup.game, "", time.time(), series, finished=True), latest=True)
        games.save_players(game_id, scores, {})
    evening.table.follow(game_id, setup, is_own=True)


def to_scoreboard(driver, match):
    driver.go.scoreboard(session_of(driver, match), just_won=True)
    driver.send()
    driver.skip_the_show()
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
    roll_until(driver, lambda: driver.scene_name == "Show")
    driver.wait(11, step=0.1)
    yield "ceremony", driver
    driver.press("main")
    assert driver.scene_name == "Scoreboard"
    yield "series-champion", driver
