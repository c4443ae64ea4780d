"""The gallery's pictures of teams."""

from game.play.players import Player, seat_all
from game.play.setup import Setup
from game.play.teams import team_of
from game.rules import Kind
from tests.driver import FAMILY, GUESTS

CROWD = [*GUESTS, *FAMILY, *(f"{name} {initial}" for initial in "KT" for name in GUESTS)]


def teams_of(sizes, names=CROWD):
    waiting = iter(names)
    return seat_all(team_of([Player(next(waiting)) for _ in range(size)]) for size in sizes)


def team_tables(open_game):
    from tests.gallery import fast_forward

    driver = open_game()
    driver.go.new_game(Setup("lcr", teams_of([4, 2, 1], FAMILY[:4] + GUESTS)), ready=True)
    for _turn in range(3):
        driver.force("dice . . .")
    driver.rest()
    yield "teams-3", driver
    driver.go.new_game(Setup("lcr", teams_of([4] * 30)), ready=True)
    fast_forward(driver, lambda: len(driver.moves) >= 70)
    yield "teams-30", driver
    if mid_beat_at_the_end(driver):
        yield "teams-win", driver
    driver.until(lambda: driver.scene_name == "Scoreboard")
    for tab in ("awards", "places"):
        driver.press(f"tab {tab}")
        yield f"teams-{tab}", driver
    driver.go.new_game(Setup("lama-row", teams_of([3, 2, 2, 1])), ready=True)
    fast_forward(driver, lambda: len(driver.moves) > 12 and not driver.match.state.faces)
    yield "teams-lama-row", driver
    driver.go.new_game(Setup("lama-pile", teams_of([4] * 6, FAMILY)), ready=True)
    fast_forward(driver, lambda: len(driver.moves) > 20 and driver.match.state.faces)
    yield "teams-lama-pile", driver
    fast_forward(driver, lambda: not driver.match.state.playing)
    driver.until(lambda: driver.scene_name == "RoundScores")
    driver.key("space")
    yield "teams-round", driver
    driver.key("space")
    fast_forward(driver, lambda: False)
    driver.play_to_scoreboard()
    yield "teams-lama-result", driver


def mid_beat_at_the_end(driver):
    from tests.gallery import mid_beat

    while not driver.match.state.winners:
        driver.playback.finish()
        driver.force(driver.sensible_move())
    return mid_beat(driver, [Kind.WON], 0.3)


def team_pages(open_game):
    driver = open_game()
    driver.press(f"player {driver.app.settings.table.players[0].name}", "team up")
    yield "team-up", driver
    driver.press(f"member {driver.app.settings.table.players[1].name}")
    yield "team-player", driver
    driver.press("main")
    yield "menu-pair", driver
    driver.paste("\n".join(FAMILY[:10]))
    driver.press("main", "game lama-pile")
    yield "menu-teams-offered", driver
    driver.press("main")
    yield "menu-teams", driver
    driver.press("teams", "member Aunt Linda")
    yield "teams-picked", driver
    driver.press("main", "game lcr")
    yield "menu-split-offered", driver
    driver.paste("\n".join(CROWD[:45]))
    yield "guests-as-teams", driver
    driver.press("main")
    yield "teams-45", driver
    driver.press("main")
    driver.paste("\n".join(CROWD))
    driver.press("main")
    yield "teams-120", driver
    driver.press("main")
    yield "menu-120", driver
    driver.press("seats")
    yield "seats-120", driver
