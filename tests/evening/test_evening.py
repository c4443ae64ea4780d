"""One whole evening, as a host runs it, with a phone on loopback and a kill in the middle."""

import pygame

from game.phones import host as phone_host
from game.play.bets import OUTSIDE_HOST
from game.ui.scenes.money.sums_picture import TALLEST
from game.ui.scenes.scoreboard.poster import PAGE
from tests.support.gallery import fast_forward
from tests.support.gallery_settling import line_key
from tests.support.hosting import standings
from tests.support.party import InThread, Party
from tests.support.rough import rough_advice
from tests.ui.input.test_two_buttons import FORWARD, choose
from tests.ui.scenes.test_teams_hosting import drag

WINDOW = {"pace": "instant", "size": (640, 360), "seed": 3}
GUESTS = "Ana\nTot\nBen\nCyy\nDi\nEd\nFlo\nGus"
WINNERS = ("Cy", "Ana", "Tot", "Ed")
GAMES = dict.fromkeys([*WINNERS, "Ben", "Di", "Zoe"], 3) | {"Flo": 1, "Gus": 1}


def seated(driver):
    return ["+".join(member.name for member in seat.members) for seat in driver.match.setup.players]


def at_the_seats(driver, *keys):
    driver.key("escape")
    driver.press("seats", *keys)


def everyone_else_loses(driver, winner):
    while not driver.match.state.winners:
        state = driver.match.state
        face = "." if seated(driver)[state.turn] == winner else "C"
        driver.force("dice " + " ".join(face * min(3, state.chips[state.turn])))
    driver.play_to_scoreboard()


def test_a_whole_evening(launch, monkeypatch):
    monkeypatch.setattr(phone_host, "Supervisor", InThread)
    with rough_advice():
        party = Party(launch(**WINDOW)).open()
        try:
            set_the_table(party.driver)
            phone = begin_the_first_game(party)
            # Nothing is told to save: the next window finds only what is on the disk already.
            party.host.close()
            party.driver = driver = launch(**WINDOW)
            driver.press("continue")
            party.until(lambda: party.host.listening)
            token = phone.token
            phone = party.wire()
            phone.say(do="hello", code=party.host.room.code, token=token)
            finish_the_first_game(party, phone)
            play_the_second_game(driver)
            play_lama_dice(driver)
            champions = roll_off(driver)
            settle_up(party, phone)
        finally:
            party.close()
        check_the_hall(launch(**WINDOW), champions)


def set_the_table(driver):
    driver.paste(GUESTS)
    driver.press("main", "player Ana", "team up", "member Tot", "main")
    driver.press(
        "seats",
        "in order",
        *(f"player {name}" for name in ("Ana", "Cyy", "Ben", "Di", "Ed", "Flo", "Gus")),
        "shuffle",
        "undo",
    )
    drag(driver, "player Flo", "player Gus")
    driver.press("main", "options", "games 3", "prize night", "bet", "play for money", "worth 25", "free", "free Tot")
    driver.press("main", "main", "main", "main", "main")
    assert seated(driver) == ["Ana+Tot", "Cyy", "Ben", "Di", "Ed", "Gus", "Flo"]


def begin_the_first_game(party):
    driver = party.driver
    (phone,) = party.seat("Ana")
    party.until(lambda: phone.you["throw"])
    phone.say(do="move", move="throw", ticket=phone.you["ticket"])
    party.until(lambda: driver.moves and driver.asks_person)
    driver.key("u")
    at_the_seats(driver, "gap 2", "name")
    driver.type("Zoe")
    driver.press("main", "main")
    driver.rest()
    at_the_seats(driver, "seat 3", "leaves", "main")
    driver.rest()
    driver.key("u")
    at_the_seats(driver, "seat 7", "leaves", "main")
    driver.rest()
    return phone


def finish_the_first_game(party, phone):
    driver = party.driver
    assert seated(driver) == ["Ana+Tot", "Cyy", "Zoe", "Ben", "Di", "Ed", "Gus"]
    assert "$0.75" in driver.words()
    party.until(lambda: phone.you.get("throw"))
    at_the_seats(driver, "seat 6", "mind", "main", "main")
    everyone_else_loses(driver, "Cyy")


def play_the_second_game(driver):
    driver.press("change", "player Cyy", "name")
    driver.type("Cy")
    driver.press("main")
    driver.settle()
    driver.press("main", "main", "main")
    assert "Is Gus back?" in driver.words()
    choose(driver, "leave out")
    assert "Gus puts in $0.75" in driver.words()
    choose(driver, "main")
    assert seated(driver) == ["Ana+Tot", "Cy", "Zoe", "Ben", "Di", "Ed"]
    everyone_else_loses(driver, "Ana+Tot")


def play_lama_dice(driver):
    driver.press("change", "game lama-row", "main", "main")
    assert driver.match.setup.game == "lama-row"
    fast_forward(driver, lambda: False)
    driver.play_to_scoreboard()
    assert "Ed wins" in driver.words()


def roll_off(driver):
    """By clicker, from here to the end. Gives the champions' names."""
    session = driver.scene.session
    series = driver.evening.series_after(session)
    assert standings(driver) == sorted((name, int(name in WINNERS), GAMES[name]) for name in GAMES)
    ranks = [(line.wins, line.points) for line in series.standings]
    assert ranks == sorted(ranks, reverse=True) and len(set(ranks)) > 4
    driver.key(FORWARD)
    assert sorted(len(side.members) for side in series.roll_off.sides) == [1, 1, 2]
    while driver.scene_name == "RollOffScene":
        driver.key(FORWARD)
    champions = [champion.name for champion in driver.evening.series_after(session).champions]
    driver.wait(8, step=0.1)
    assert all(name in driver.words() for name in champions) and "champion" in driver.words()
    while driver.scene_name == "Show":
        driver.key(FORWARD, after=1)
    return champions


def settle_up(party, phone):
    driver = party.driver
    bowl = driver.evening.bowl_of(driver.scene.session)
    nets = {line.person.name: sum(100 * amount.value for amount in line.due) for line in bowl.lines}
    assert sum(nets.values()) == 0
    # Each seat staked 75 cents: eight in the first game, and six in the second. The host paid for Tot.
    assert nets["Ana"] + nets["Tot"] + nets[OUTSIDE_HOST.name] == -75 + 5 * 75
    assert nets["Tot"] == 6 * 75 / 2
    assert (nets["Cy"], nets["Flo"], nets["Gus"], nets["Zoe"]) == (7 * 75 - 75, -75, -75, -150)
    ana = nets["Ana"]
    party.until(lambda: f"${ana / 100:.2f}" in str(phone.you))
    choose(driver, "picture")
    (picture,) = driver.app.folder.glob("pictures/*.png")
    assert PAGE[1] < pygame.image.load(picture).height <= TALLEST
    choose(driver, "bowl")
    choose(driver, line_key(driver, "Zoe"))
    assert "In the bowl now $1.50" in driver.words()
    choose(driver, "all")
    assert "Nothing All ticked" in driver.words()
    choose(driver, "main")
    assert driver.scene_name == "Scoreboard"


def check_the_hall(driver, champions):
    assert "Continue" not in driver.words()
    driver.press("hall", "tab everyone")
    driver.settle()
    assert driver.words().count("1 win") == len(WINNERS) and "Cyy" not in driver.words()
    hall = {fame.person.name: (fame.games, fame.wins, fame.series_won) for fame in driver.evening.hall.ranking()}
    assert hall == {name: (GAMES[name], int(name in WINNERS), int(name in champions)) for name in GAMES}
