"""A phone belongs to a person, whatever they are called."""

import hashlib
import json
from dataclasses import replace

import pytest

from game.people.person import Person
from game.phones.room import key_of
from game.play.setup import Setup
from game.storage.rooms import read_room
from game.ui.phones.reception import OFFER_SECONDS
from tests.phones.test_phones import roll
from tests.support.driver import table_of
from tests.support.gallery import fast_forward
from tests.support.party import Party, free_port
from tests.support.rough import rough_advice


def test_a_name_typed_another_way_is_the_same_persons_seat(party):
    party.play("lcr", "Ciara O'Neil,Işık,Pia")
    wires = party.newcomers("Ciara O’Neil", "IŞIK", "Pia\ufe0f")
    assert [wire.you["id"] for wire in wires] == [seat.lead.id for seat in party.driver.match.setup.players]
    roll(party, wires[0])


def test_someone_who_left_this_evening_is_asked_and_then_seated_as_themselves(party):
    driver = party.driver
    party.play("lcr", "Ana,Ben,Cy")
    cy = driver.match.setup.players[2].lead
    driver.go.menu()
    driver.evening.table.seat(driver.next_table.players[:2])
    wire = typed(party, "cy", seat="yes")
    wire.say(do="claim", id=asked(party, wire, "Is this you, or another cy?")["people"][0]["id"])
    party.until(lambda: wire.you)
    assert driver.next_table.players[-1].lead == cy


def test_someone_from_an_earlier_evening_joins_at_once_as_themselves(party):
    cy = Person("Cy", "koala", "crown", 7)
    party.driver.evening.people.keep(cy)
    party.newcomers("Cy")
    assert party.driver.next_table.players[0].lead == cy


def test_a_phone_follows_its_guest_and_not_a_seat_that_is_given_to_someone_else(party):
    guests = party.driver.evening.guests
    party.play("lcr", 3)
    ana, ben = party.seat("Ana", "Ben")
    first, second, _third = (seat.lead for seat in party.driver.match.setup.players)
    guests.name_seat(second, replace(second, name="Robert", id="robert"))
    guests.give_seat(first, replace(first, name="Zoe", id="zoe"))
    party.until(lambda: ben.you["name"] == "Robert" and not ana.you["ticket"])
    assert (ana.you["name"], ben.you["detail"]) == ("Ana", "You’re next!")


def old_guest(name, seated, tips=()):
    look = {"avatar": "panda", "hat": "", "colour": 0, "away": False, "mates": [], "person": "", "since": 0}
    player = {"name": name, "bot": None, "chips": 3, **look, "until": None}
    return {"key": key_of(name), "player": player, "seated": seated, "tips": list(tips)}


@rough_advice()
def test_a_room_from_the_release_that_knew_guests_by_name_keeps_its_seats_and_tips(launch):
    driver = launch()
    fox = driver.next_table.players[0]
    driver.evening.table.set(Setup("lcr", (fox, *table_of("Ben,Cy,bot"))))
    driver.press("main")
    room = {
        "format": 1,
        "code": "HCWT",
        "address": "127.0.0.1",
        "port": free_port(),
        "game": hashlib.sha256(str(driver.match.seed).encode()).hexdigest()[:12],
        "switches": {"door": True, "cheers": True, "tips": True},
        "guests": [
            old_guest("Fox", True),
            old_guest("Ben", True, [{"name": "Bolt", "move": 0, "points": 44}]),
            old_guest("Cy", False),
            old_guest("Zoe", False, [{"name": "Ben", "move": 0, "points": 38}]),
        ],
    }
    driver.app.close()
    (driver.app.folder / "phones").mkdir()
    (driver.app.folder / "phones" / "room.json").write_text(json.dumps(room))
    party = Party(launch(resume="", pace="instant"))
    party.until(lambda: party.host.listening)
    fox, ben, cy, zoe = (party.back_with(token) for token in ("Fox", "Ben", "Cy", "Zoe"))
    assert (ben.you["detail"], ben.you["tip"]["label"]) == ("You’re next!", "You back Bolt for 44 points")
    assert (zoe.you["detail"], zoe.you["tip"]["label"]) == ("You’re watching", "You back Ben for 38 points")
    assert cy.you["detail"] == "The host has freed your seat."
    roll(party, fox)
    party.close()


def asked(party, wire, headline):
    party.still(lambda: wire.screen.get("headline") == headline)
    return wire.screen


def typed(party, name, **fields):
    wire = party.at_the_door()
    wire.say(do="join", name=name, animal="owl", **fields)
    return wire


def on_the_card(party, words, key):
    """Clicks a button of the request that says these words."""
    driver = party.driver
    party.until(lambda: words in driver.words())
    driver.wait(0.6)
    controls = driver.go.phone_link._card.sheet.controls
    driver.click(next(control.rect.center for control in controls if control.key == key))


@pytest.mark.parametrize("way", ["tap", "type"])
def test_a_guest_in_a_fresh_browser_gets_their_seat_back_with_one_press_while_play_goes_on(party, way):
    driver = party.driver
    party.play("lcr", "Ana,Cy,Ben")
    (old,) = party.seat("Cy")
    old.say(do="back", id=party.id_of("Ana"))
    new = typed(party, "cy") if way == "type" else party.at_the_door()
    if way == "tap":
        new.say(do="claim", id=party.id_of("Cy"))
    question = asked(party, new, f"Is this you, or another {'cy' if way == 'type' else 'Cy'}?")
    new.say(do="claim", id=question["people"][0]["id"])
    asked(party, new, "Waiting for the host")
    party.until(lambda: "Is Cy on a new phone?" in driver.words())
    driver.match.chance_move = lambda: "dice . . ."
    driver.key("space")
    party.until(lambda: old.you["ticket"])
    assert party.refusal(new, do="move", ticket=old.you["ticket"], move="throw") == "no guest"
    on_the_card(party, "Is Cy on a new phone?", "allow")
    assert len(driver.moves) == 1 and driver.scene_name == "Table"
    roll(party, new)
    party.until(lambda: old.closed and "new phone" not in driver.words())
    assert old.refusals == ["moved"] and "You back Ana" in new.you["tip"]["label"]
    assert driver.names == ["Ana", "Cy", "Ben"] and len(party.host.roll_call.guests) == 1


def test_another_of_the_name_gets_a_seat_of_their_own_and_other_accents_are_asked_about(party):
    driver = party.driver
    driver.set_table(Setup("lcr", table_of("Tomás,Pia,Cy")))
    driver.send()
    party.seat("Pia")
    pia = typed(party, "Pia\ufe0f")
    party.still(lambda: pia.screen.get("page") == "ask")
    pia.say(do="another")
    tomas = typed(party, "Tomas")
    (candidate,) = asked(party, tomas, "Is this you, or another Tomas?")["people"]
    assert party.refusal(tomas, do="claim", id=party.id_of("Cy")) == "not offered"
    tomas.say(do="claim", id=candidate["id"])
    party.still(lambda: tomas.you and pia.you)
    assert tomas.you["name"] == "Tomás" and pia.you["headline"] == "You’re in!"
    assert [seat.name for seat in driver.next_table.players] == ["Tomás", "Pia", "Cy", "Pia\ufe0f 2"]


def test_a_secret_hand_is_shown_to_nobody_until_the_host_allows_it_nor_after_its_seat_is_freed(party):
    driver = party.driver
    party.play("lama-pile", 3)
    party.in_step()
    nosy, ana = party.at_the_door(), party.at_the_door()
    nosy.say(do="claim", id=party.id_of("Ana"))
    party.until(lambda: "A phone asks for Ana’s cards." in driver.words())
    driver.key("y", after=0.1)  # too soon to have been meant for it
    driver.wait(0.6)
    driver.key("n")
    party.still(lambda: nosy.closed and "asks for" not in driver.words())
    assert nosy.refusals[-1] == "declined" and "card/" not in json.dumps(nosy.heard)
    ana.say(do="claim", id=party.id_of("Ana"))
    party.until(lambda: "A phone asks for Ana’s cards." in driver.words())
    driver.rig(hands=("13445L", "112233", "445566"), pile="3")
    driver.force("dice 4 6 2")
    driver.settle()
    assert driver.now.state.hands[0] == "??????" and "card/" not in json.dumps(ana.heard)
    driver.key("escape")
    driver.press("phones", "allow")
    party.until(lambda: "card/" in json.dumps(ana.you) and "Allow" not in driver.words())
    driver.press("guest Ana", "free")
    party.until(lambda: not party.host.roll_call.guests[0].holds)
    driver.send()
    assert driver.words().split().count("Ana") == 1
    driver.press("main", "main")
    driver.settle()
    assert driver.now.state.hands[0] == "??????"


@pytest.mark.parametrize("asked_at_the_table", [False, True])
def test_a_secret_hand_taken_in_the_menu_waits_for_the_host_when_its_game_goes_on(party, asked_at_the_table):
    driver = party.driver
    (ben,) = party.newcomers("Ben")
    party.play("lama-pile", driver.next_table.players)
    party.until(lambda: "card/" in json.dumps(ben.you))
    nosy = party.at_the_door()
    other = next(seat.lead for seat in driver.match.setup.players if seat.is_guest and seat.name != "Ben")
    if asked_at_the_table:
        nosy.say(do="claim", id=other.id)
        party.until(lambda: party.host.roll_call.claims)
    driver.go.menu()
    driver.settle()
    party.in_step()
    if not asked_at_the_table:
        nosy.say(do="claim", id=other.id)
    party.until(lambda: nosy.you)
    driver.press("continue")
    party.until(lambda: f"A phone asks for {other.name}’s cards." in driver.words() and "card/" in json.dumps(ben.you))
    assert "card/" not in json.dumps(nosy.heard)
    driver.wait(0.6)
    driver.key("y")
    party.until(lambda: "card/" in json.dumps(nosy.you))


def test_a_restart_between_the_menu_and_the_game_is_no_way_round_the_host(party, launch):
    party.play("lama-pile", "Ana,Ben")
    (ben,) = party.seat("Ben")
    party.driver.go.menu()
    party.in_step()
    (nosy,) = party.seat("Ana")
    party.until(lambda: len(read_room(party.driver.app.folder).guests) == 2)
    party.driver.app.close()
    party.driver = driver = launch(pace="instant")
    driver.press("continue")
    party.until(lambda: party.host.listening)
    ben, nosy = party.back_with(ben.token), party.back_with(nosy.token, lambda wire: wire.screen)
    party.until(lambda: "A phone asks for Ana’s cards." in driver.words() and "card/" in json.dumps(ben.you))
    assert "card/" not in json.dumps(nosy.heard)


def test_a_toddler_cannot_answer_a_request_under_the_child_lock(party):
    driver = party.driver
    party.play("lama-pile", 3)
    party.in_step()
    driver.change(child_lock=True)
    party.at_the_door().say(do="claim", id=party.id_of("Ben"))
    party.until(lambda: "asks for Ben’s cards" in driver.words())
    driver.wait(0.6)
    driver.key("y")
    party.in_step()
    assert party.host.roll_call.claims and "Allow" not in driver.words()


@pytest.mark.parametrize(
    ("game", "seats"), [("lcr", ["Ana", "Ben", "Cy", "Zoe"]), ("lama-row", ["Ana Zoe", "Ben", "Cy"])]
)
def test_a_latecomer_is_dealt_in_with_one_press_or_else_plays_next_game_without_asking_again(party, game, seats):
    driver = party.driver
    party.play(game, "Ana,Ben,Cy")
    zoe = typed(party, "Zoe", seat="yes")
    party.until(lambda: zoe.you.get("headline") == "Waiting for a seat")
    (max_,) = party.newcomers("Max")
    assert (max_.you["detail"], max_.you["offer"]) == ("You’re watching", "Ask for a seat")
    max_.say(do="sit")
    on_the_card(party, "Zoe asks for a seat.", "allow")
    assert [" ".join(one.name for one in seat.members) for seat in driver.match.setup.players] == seats
    party.until(lambda: "Max asks for a seat." in driver.words() and zoe.you["detail"].startswith("Yours comes"))
    driver.wait(OFFER_SECONDS, step=5)
    party.until(lambda: max_.you["detail"] == "You play in the next game.")
    assert "asks for a seat" not in driver.words()
    fast_forward(driver, lambda: False)
    driver.play_to_scoreboard()
    driver.press("main")
    assert driver.names == ["Ana", "Ben", "Cy", "Zoe", "Max"]


@pytest.mark.parametrize("is_older", [False, True])
def test_whoever_joins_in_the_menu_plays_after_the_game_that_is_continued(party, is_older):
    driver = party.driver
    party.play("lcr", 3)
    path = driver.evening.archive.path_of(driver.evening.latest)
    if is_older:
        party.play("lcr", 4)
    driver.go.menu()
    driver.send()
    (zoe,) = party.newcomers("Zoe")
    driver.go.resume(path)
    party.until(lambda: zoe.you["detail"] == "You play in the next game.")
    driver.key("space")
    assert [seat.name for seat in driver.next_table.players] == [*driver.names, "Zoe"]


def test_guests_replace_the_stock_players_that_nobody_has_touched_and_get_colours_that_are_free(party):
    driver = party.driver
    _fox, panda, _frog, _bolt = driver.next_table.players
    driver.evening.guests.change(replace(panda.lead, hat="crown"))
    wire = party.at_the_door()
    party.until(lambda: wire.screen and [seat["name"] for seat in wire.screen["seats"]] == ["Panda"])
    for name in ("Ana", "Ben", "Cy", "Dev"):
        typed(party, name)
        party.until(lambda name=name: name in [seat.name for seat in driver.next_table.players])
    players = driver.next_table.players
    assert [seat.name for seat in players] == ["Ana", "Panda", "Ben", "Bolt", "Cy", "Dev"]
    assert len({seat.colour for seat in players}) == len({(seat.avatar, seat.hat) for seat in players}) == 6
