"""A phone belongs to a person, whatever they are called."""

import hashlib
import json
from dataclasses import replace

from game.phones.room import key_of
from game.play.setup import Setup
from tests.phones.test_phones import roll
from tests.support.driver import table_of
from tests.support.party import Party, free_port
from tests.support.rough import rough_advice


def test_a_name_typed_another_way_is_the_same_persons_seat(party):
    party.play("lcr", "Ciara O'Neil,Işık,Pia")
    wires = party.newcomers("Ciara O’Neil", "IŞIK", "Pia\ufe0f")
    assert [wire.you["id"] for wire in wires] == [seat.lead.id for seat in party.driver.match.setup.players]
    roll(party, wires[0])


def test_someone_who_has_played_before_is_seated_as_themselves(party):
    driver = party.driver
    party.play("lcr", "Ana,Ben,Cy")
    cy = driver.match.setup.players[2].lead
    driver.go.menu()
    driver.evening.table.seat(driver.next_table.players[:2])
    party.newcomers("cy")
    assert driver.next_table.players[-1].lead == cy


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
