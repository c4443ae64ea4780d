"""What phones show of a prize night."""

import json
from dataclasses import replace

from game.people.seat import ids_at
from game.play.bets import Bet
from game.play.setup import Setup
from game.storage.rooms import read_room
from tests.support.driver import table_of
from tests.support.gallery_prize_table import DOLLAR, SHELTER, before_the_final, open_the_final
from tests.support.gallery_settling import play_unseen
from tests.support.gallery_teams import teams_of


def test_phones_show_the_title_the_pot_the_cause_and_what_was_won(party):
    driver = party.driver
    driver.evening.occasion.set_title("<b>Rose</b>")
    party.play("lcr", "Ana,Ben,Cy", bet=Bet(DOLLAR, cause=SHELTER))
    ana, cy = party.seat("Ana", "Cy")
    driver.force("dice C C C")
    party.until(lambda: ana.screen["table"]["pot"] == "$3 in the pot")
    assert (ana.screen["table"]["occasion"], ana.screen["table"]["cause"]) == (
        "<b>Rose</b>",
        "$0.30 for Animal shelter",
    )
    driver.force("dice C C C")
    party.until(lambda: cy.you["headline"] == "You win $8.10!" and ana.you["headline"] == "Cy wins $8.10")
    assert ana.screen["table"]["cause"] == "$0.90 for Animal shelter"


def test_the_ending_tells_a_phone_its_prize_once_the_room_has_seen_it_and_then_its_line_of_the_bowl(party):
    driver = party.driver
    driver.evening.occasion.set_prizes(["Wine", "Tea"])
    party.play("lcr", "Ana,Ben,Cy", bet=Bet(DOLLAR))
    (cy,) = party.seat("Cy")
    for _turn in range(2):
        driver.force("dice C C C")
    party.until(lambda: cy.you["headline"] == "You win $9!")
    assert not cy.you["prize"]
    session = driver.scene.session
    driver.press("main")
    party.until(lambda: driver.scene_name == "Show" and cy.you["headline"] == "Look at the big screen!")
    assert cy.you["sums"][-1] == "Take $6.00 out of the bowl"
    while not session.crowned:
        driver.key("space", after=1.1)
    party.until(lambda: (cy.you["prize"], cy.you["sums"][-1]) == ("Your prize: Wine", "Take $6.00 out of the bowl"))


def test_each_guest_has_their_own_line_before_the_first_game_and_after_leaving(party):
    driver = party.driver
    ana, ben, *others = table_of("Ana,Ben,Cy,Dev")
    driver.set_table(Setup("lcr", (ana, ben.with_chips(5), *others), bet=Bet(DOLLAR, collects_first=True)))
    ana, ben = party.seat("Ana", "Ben")
    party.until(lambda: (ana.you["sums"], ben.you["sums"]) == (["Put $3.00 in the bowl"], ["Put $5.00 in the bowl"]))
    driver.new_game(replace(driver.next_table, bet=Bet(DOLLAR)), ready=True)
    driver.scene.change_seats("leave 1")
    party.until(lambda: ben.you["detail"] == "You’re watching" and ben.you["sums"][-1:] == ["Put $5.00 in the bowl"])
    assert "$5.00" not in json.dumps(ana.heard)


def test_watchers_of_a_final_are_led_to_back_a_finalist_and_told_if_they_won(party):
    driver = party.driver
    driver.evening.occasion.set_prizes(["Wine"])
    second = before_the_final(driver, table_of(8))
    driver.go.scoreboard(second)
    finalists = ids_at(driver.evening.next_setup(second).players)
    party.in_step()
    wires = party.seat(*(seat.name for seat in driver.next_table.players))
    players = [wire for wire in wires if wire.you["id"] in finalists]
    lucky, unlucky = (wire for wire in wires if wire not in players)
    party.until(lambda: lucky.you["detail"] == "The final is next. Stay and watch!")
    assert players[0].you["detail"] == "You’re in the final!"
    open_the_final(driver, second)
    party.until(lambda: all(wire.you["tip"] for wire in wires) and lucky.you["tip"]["urged"])
    assert lucky.you["detail"] == "This is the final. Who will win?" and not players[0].you["tip"]["urged"]
    (late,) = party.newcomers("Late")
    assert not late.you["offer"] and late.you["tip"]["urged"] and len(driver.next_table.players) == 8
    ahead = driver.match.history.begin()
    while not ahead.state.winners:
        ahead.play(ahead.chance_move())
    (won,) = ahead.state.winners
    winner, loser = (driver.match.setup.players[seat].lead.id for seat in (won, won - 1))
    for wire, backed in ((lucky, winner), (late, winner), (unlucky, loser)):
        wire.say(do="back", id=backed)
    party.until(lambda: "2 fans" in driver.words() and "1 fan" in driver.words())
    party.until(lambda: all("points" in wire.you["tip"]["label"] for wire in (lucky, late, unlucky)))
    session = driver.scene.session
    play_unseen(session)
    session.crowned = True
    driver.go.scoreboard(session)
    champion = next(wire for wire in players if wire.you["id"] == winner)
    party.until(
        lambda: lucky.you["headline"] == "You backed the winner!" and champion.you["prize"] == "Your prize: Wine"
    )
    party.until(lambda: unlucky.you["headline"].endswith("is champion!"), lambda: unlucky.you)
    assert [wire for wire in wires if wire.you["prize"]] == [champion]


def test_a_lama_final_of_teams_keeps_its_hands_and_its_backers_over_a_restart(party, launch):
    driver = party.driver
    open_the_final(driver, before_the_final(driver, teams_of([2] * 7)), "lama-pile")
    finalist, watcher = party.seat(
        driver.match.setup.players[0].name, driver.evening.watchers(driver.scene.session)[0].name
    )
    watcher.say(do="back", id=finalist.you["id"])
    party.until(lambda: any(guest.tips for guest in read_room(driver.app.folder).guests))
    driver.app.close()
    party.driver = driver = launch(pace="instant")
    driver.press("continue")
    party.until(lambda: party.host.listening)
    finalist, watcher = party.back_with(finalist.token), party.back_with(watcher.token)
    party.until(lambda: "card/" in json.dumps(finalist.you) and watcher.you["detail"] == "You’re watching the final")
    party.until(lambda: driver.scene.session.backers == {finalist.you["id"]: 1})
