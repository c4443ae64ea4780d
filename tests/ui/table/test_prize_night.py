"""What the table shows of the pot's worth, the cause, the title and the final."""

from decimal import Decimal

import pytest

from game.people.seat import everyone, ids_at
from game.play.bets import SWEETS, Amount, Bet, Cause
from game.play.setup import Setup
from game.rules import Kind
from game.ui.scenes.table.watch import Watch
from game.words.log import entries
from game.words.teams import seat_names
from tests.support.driver import table_of
from tests.support.gallery import mid_beat
from tests.support.gallery_prize_table import DOLLAR, SHELTER, before_the_final, open_the_final
from tests.support.gallery_settling import play_unseen
from tests.support.gallery_teams import teams_of

FOR_THE_SHELTER = Bet(DOLLAR, cause=SHELTER)


def sizes(driver):
    return {label.text: label.size for label, _ink in driver.labels()}


def test_the_worth_of_the_pot_grows_to_be_the_largest_thing_on_the_table_and_the_win_says_it_all(launch):
    driver = launch()
    driver.new_game(Setup("lcr", table_of(25), bet=Bet(DOLLAR)), ready=True)
    empty = sizes(driver)["$0"]
    driver.rig(*["dice C C C"] * 23, "dice C C .", "dice C C .")
    full = sizes(driver)
    assert max(full, key=full.get) == "$73" and full["$73"] > 1.8 * empty
    driver.force("dice C")
    mid_beat(driver, [Kind.WON])
    assert {"$75", "Xavi wins $75"} <= set(sizes(driver))


@pytest.mark.parametrize(
    ("players", "bet", "options", "moves", "told"),
    [
        ("Ana,Ben,Cy", Bet(), {}, ["C C C"] * 2, "Cy takes the pot and wins with 9 chips."),
        ("Ana,Ben,Cy", Bet(Amount(Decimal(2), SWEETS)), {}, ["C C C"] * 2, "Cy wins 18 sweets."),
        ("Ana,Ben,bot", Bet(DOLLAR), {}, ["C C C"] * 2, " wins $9 for the host."),
        (teams_of([1, 1, 2]), Bet(DOLLAR), {}, ["C C C"] * 2, "Team Grandma & Cy wins $9 to share."),
        ("Ana,Ben,Cy", Bet(DOLLAR), {"ending": "last-chip"}, ["C C C"] * 3, "Cy wins $9."),
        ("Ana,Ben,Cy", Bet(DOLLAR), {"wild": "win"}, ["C C C", "W W W"], "Ben wins $6."),
        ("Ana,Ben,Cy", Bet(DOLLAR), {"wild": "pot"}, ["C C C", "W W W"], "Ben takes the pot: $3."),
        (
            "Ana,Ben,Cy",
            Bet(Amount(Decimal("0.25"), "USD"), cause=Cause("{who} & <b>", 10, "cause:a")),
            {},
            ["C C C"] * 2,
            "Cy wins $2.03 and raises $0.22 for {who} & <b>.",
        ),
        (
            "Ana,Ben,Cy",
            Bet(DOLLAR, cause=Cause("Cats", 100, "cause:a")),
            {},
            ["C C C"] * 2,
            "Cy wins and raises $9 for Cats.",
        ),
    ],
)
def test_the_announcer_and_the_log_say_what_was_won(launch, players, bet, options, moves, told):
    driver = launch(announcer=True, pace="instant")
    said = []
    driver.app.services.announcer.say = said.append
    driver.new_game(Setup("lcr", table_of(players) if isinstance(players, str) else players, options, bet=bet), True)
    match, presenter = driver.match, driver.presenter
    for move in moves:
        driver.force(f"dice {move}")
    presenter.update(0)
    assert told in said[-1]
    assert told in list(entries(match))[-1].told(seat_names)


def test_the_causes_total_follows_the_chips_through_an_undo_the_win_and_a_replay(launch):
    driver = launch()
    driver.evening.occasion.set_title("Rose is {80}")
    driver.new_game(Setup("lcr", table_of(3), bet=FOR_THE_SHELTER), ready=True)
    first = driver.scene.session
    play_unseen(first)
    driver.new_game(driver.next_table, ready=True)
    driver.force("dice C C C")
    mid_beat(driver, [Kind.POTTED])
    assert "$0.90 for Animal shelter" in sizes(driver)
    driver.rest()
    assert {"Rose is {80}", "$1.20 for Animal shelter"} <= set(sizes(driver))
    driver.key("u")
    assert "$0.90 for Animal shelter" in sizes(driver)
    driver.force("dice C C C")
    driver.rest()
    driver.force("dice C C C")
    mid_beat(driver, [Kind.ROLLED], 0.9)
    assert "$1.20 for Animal shelter" in sizes(driver)
    mid_beat(driver, [Kind.WON])
    assert {"$1.80 for Animal shelter", "$8.10"} <= set(sizes(driver))
    driver.scene.open(Watch, first.match, game_id=first.id)
    driver.send()
    assert {"Rose is {80}", "$0 for Animal shelter"} <= set(sizes(driver))


@pytest.mark.parametrize(("game", "size"), [("lcr", (960, 540)), ("lama-pile", (800, 600))])
def test_a_final_is_announced_and_everyone_else_watches_even_after_a_restart(launch, game, size):
    driver = launch(size=size)
    players = tuple(team.with_chips(1) for team in teams_of([4] * 30))
    open_the_final(driver, before_the_final(driver, players), game, ready=False)
    driver.until(lambda: "The winner is champion" in driver.words())
    driver.key("space")
    driver.rest()
    others = ids_at(driver.next_table.players) - ids_at(driver.match.setup.players)
    assert set(driver.stage.board.backdrop.audience.places) == others and len(others) == 96
    driver.app.close()
    driver = launch(size=size)
    driver.press("continue")
    assert "The final" in sizes(driver)
    assert set(driver.stage.board.places) == {person.id for person in everyone(driver.next_table.players)}
