"""Phones keep in step with the big screen: never ahead of it, and never behind on a name."""

from decimal import Decimal

import pytest

from game.people.looks import ANIMALS
from game.play.bets import Amount, Bet
from game.play.setup import Setup
from tests.support.driver import table_of
from tests.support.gallery import fast_forward


def counts(wire):
    return [player["count"] for player in wire.screen["table"]["players"]]


@pytest.mark.parametrize("game", ["lama-pile", "lama-row"])
def test_a_rounds_scores_reach_a_phone_once_they_are_counted_and_no_tip_is_taken_meanwhile(game, party):
    driver = party.driver
    driver.change(pace="normal")
    party.play(game, 3)
    (ana,) = party.seat("Ana")
    party.step = 0.2
    fast_forward(driver, lambda: not driver.match.state.playing)
    party.until(lambda: driver.scene_name == "RoundScores")
    party.still(lambda: ana.you["headline"] == "The round is over")
    scores = list(driver.match.state.scores)
    assert driver.scene.counting and counts(ana) != scores
    party.until(lambda: counts(ana) == scores)
    assert not driver.scene.counting and not ana.you["tip"]["open"]
    assert party.refusal(ana, do="back", id=party.id_of("Ben")) == "no tips"


def test_a_winner_who_is_renamed_keeps_the_win_the_tips_and_the_debts_on_every_phone(party):
    driver = party.driver
    party.play("lcr", "Anna,Benn,Cyy", bet=Bet(Amount(Decimal("0.25"), "USD")))
    anna, benn = party.seat("Anna", "Benn")
    benn.say(do="back", id=party.id_of("Anna"))
    party.until(lambda: " for " in benn.you["tip"]["label"])
    for move in ("dice . . .", "dice C C C", "dice C C C"):
        driver.force(move)
    party.until(lambda: driver.scene_name == "Scoreboard" and "Your tip won" in benn.you["tip"]["label"])
    driver.press("change", "player Anna", "name")
    driver.type("Ana")
    while driver.scene_name != "Scoreboard":
        driver.press("main")
    party.until(lambda: benn.you["headline"] == "Ana wins $2.25" and anna.you["name"] == "Ana")
    assert anna.you["headline"] == "You win $2.25!" and "Your tip won" in benn.you["tip"]["label"]
    assert "Put $0.75 in the bowl" in benn.you["sums"]


def test_this_isnt_me_gives_up_a_seat_that_the_phone_added_and_no_other(party):
    driver = party.driver
    driver.set_table(Setup("lcr", table_of(3)))
    driver.send()
    (ana,) = party.seat("Ana")
    (typo,) = party.newcomers("Rsoe")
    party.until(lambda: len(driver.next_table.players) == 4)
    party.in_step()
    for wire in (ana, typo):
        wire.say(do="leave")
    party.until(lambda: not party.host.roll_call.guests and len(driver.next_table.players) == 3)
    assert driver.next_table.players[0].name == "Ana"


def test_a_newcomer_is_offered_an_unused_animal_and_the_tables_stake(party):
    players = tuple(player.with_chips(1) for player in table_of(4))
    party.driver.set_table(Setup("lcr", players))
    wire = party.at_the_door()
    unused = [animal for animal in ANIMALS if animal not in [player.avatar for player in players]]
    party.until(lambda: wire.screen and wire.screen["unused"] == unused)
    party.newcomers("Rose")
    party.until(lambda: len(party.driver.next_table.players) == 5)
    assert party.driver.next_table.players[-1].chips == 1


def test_a_guest_is_told_that_their_seat_has_been_freed(party):
    party.play("lcr", 3)
    (ben,) = party.seat("Ben")
    party.host.free(party.host.roll_call.guests[0].key)
    party.until(lambda: ben.you["detail"] != "You’re next!")
    assert ben.you["detail"] == "The host has freed your seat."


def test_each_lcr_phone_shows_its_own_chips(party):
    party.play("lcr", "Ana,Ben,Cy")
    wires = party.seat("Ana", "Ben", "Cy")
    party.driver.force("dice L L C")
    party.until(lambda: all(counts(wire) == [0, 5, 3] for wire in wires))
    shelves = [next(shelf for shelf in wire.you["shelves"] if shelf["kind"] == "chips") for wire in wires]
    assert [len(shelf["pieces"]) for shelf in shelves] == [0, 5, 3]
    assert [shelf["title"] for shelf in shelves[1:]] == ["5 chips", "3 chips"]
