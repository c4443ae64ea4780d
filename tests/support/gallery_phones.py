"""The big screen's pages for phones, as a chapter of the gallery. The guests are made up, and nothing listens."""

from dataclasses import replace
from unittest.mock import Mock, patch

from game.people.looks import ANIMALS
from game.phones.messages import Claim, RollCall
from game.phones.room import look_of
from game.play.setup import Setup
from game.storage.rooms import Guest, Switches
from tests.support.driver import GUESTS, table_of


def invite(driver, count, door=True):
    host = driver.go.phone_link.host
    guests = [Guest(player.name, player.lead) for player in host.roster[:count]]
    for number in range(len(guests), count):
        name = f"{GUESTS[number % len(GUESTS)]} {number // len(GUESTS) + 1}"
        guests.append(Guest(name, replace(look_of(ANIMALS[number % len(ANIMALS)]), name=name)))
    connected = frozenset(guest.key for number, guest in enumerate(guests) if number % 7 != 2)
    host.roll_call = RollCall(tuple(guests), connected, Switches(door=door), reached=count > 0)
    host.listening = True
    host.room = replace(host.room, address="192.168.178.102", code="WQMK")
    driver.send()


def claim(driver, seat, is_held):
    host = driver.go.phone_link.host
    claims = () if seat is None else (Claim("new", host.roster[seat].lead, is_held),)
    host.roll_call = host.roll_call._replace(claims=claims)
    driver.send()
    driver.send()


def phones(open_game):
    no_server = Mock(given_up=False, **{"receive.return_value": []})
    with patch("game.phones.host.Supervisor", lambda role, log: no_server):
        driver = open_game()
        driver.set_table(Setup("lcr", table_of(6)))
        driver.press("phones")
        invite(driver, 0)
        yield "phones-0", driver
        driver.wait(31, step=0.1)
        yield "phones-nobody", driver
        invite(driver, 4)
        yield "phones-4", driver
        claim(driver, 2, is_held=True)
        yield "phones-claim", driver
        driver.set_table(Setup("lcr", table_of(24)))
        driver.send()
        invite(driver, 20)
        yield "phones-20", driver
        invite(driver, 120, door=False)
        yield "phones-120", driver
        driver.press("options")
        yield "phones-options", driver
        driver.key("escape")
        invite(driver, 1)
        driver.press("guest Ana")
        yield "phones-guest", driver
        driver.key("escape")
        with patch("game.phones.addresses.candidates", list):
            driver.go.phone_link.host.try_next_address()
        driver.send()
        yield "phones-no-network", driver
        driver.press("try again")
        driver.new_game(Setup("lama-pile", table_of(4)), ready=True)
        driver.send()
        invite(driver, 4)
        driver.rig(hands=("13445L", "112233", "445566", "12345L"), pile="3")
        driver.force("dice 4 6 2")
        driver.rest()
        yield "phones-private-hand", driver
        claim(driver, 1, is_held=False)
        yield "phones-cards-claimed", driver
        claim(driver, None, is_held=False)
        driver.new_game(Setup("lcr", table_of(6)), ready=True)
        link = driver.go.phone_link
        driver.send()
        driver.labels()  # the request keeps clear of the seats as they were last drawn
        link._reception.seat(replace(look_of("koala"), name="Christopher"), link._showing)
        driver.send()
        yield "phones-latecomer", driver
        session = driver.scene.session
        while not session.over:
            driver.force(driver.sensible_move())
        driver.playback.finish()
        driver.go.phone_link.host.listening = False
        session.tipsters = ((session.match.setup.players[2].lead, 120),)
        driver.go.scoreboard(session)
        driver.settle()
        yield "phones-best-tipster", driver
