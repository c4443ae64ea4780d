"""The server listens only when it is asked to, and then keeps listening."""

import asyncio
import os
import socket
import struct
import sys
import time
from types import SimpleNamespace

import pygame
import pytest

from game.phones import addresses
from game.storage.files import room_file
from game.storage.rooms import read_room
from tests.phones.test_guards import fetch
from tests.support.driver import real_addresses
from tests.support.party import InThread, Party

HOUR = 60 * 60


@pytest.fixture
def network(monkeypatch):
    """The addresses that this computer is said to have. Whichever is asked for, it listens on loopback."""
    made_up = SimpleNamespace(addresses=["192.168.1.20"], asked=[])

    def listen(address, port):
        made_up.asked.append((address, port))
        return socket.create_server(("127.0.0.1", 0))

    monkeypatch.setattr(addresses, "candidates", lambda: list(made_up.addresses))
    monkeypatch.setattr(addresses, "listen", listen)
    monkeypatch.setattr("game.phones.host.Supervisor", InThread)
    return made_up


def test_the_likely_wifi_comes_first_and_an_address_that_no_phone_can_reach_is_left_out(monkeypatch):
    adapters = {
        "lo": ["127.0.0.1", ("::1", 0, 0)],
        "docker0": ["172.17.0.1"],
        "VirtualBox Host-Only Ethernet Adapter": ["192.168.56.1"],
        "bridge100": ["192.168.64.1"],
        "en0": ["192.0.0.2"],
        "eth1": ["169.254.3.4"],
        "eth0": ["10.0.0.7"],
        "wlan1": ["192.168.0.9"],
        "Intel(R) Wi-Fi 6 AX201": ["192.168.1.20"],
    }
    found = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip) for ip in ips]) for name, ips in adapters.items()
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: found)
    monkeypatch.setattr(addresses, "_is_up", lambda adapter, address: adapter != "wlan1")
    assert real_addresses() == ["192.168.1.20", "10.0.0.7", "192.168.56.1", "192.168.64.1", "172.17.0.1"]


def test_an_adapter_is_down_if_the_system_will_not_bind_to_it(monkeypatch):
    def refuse(*_arguments):
        raise OSError(10049, "The requested address is not valid in its context")

    assert addresses._is_up("lo", "127.0.0.1")
    monkeypatch.setattr(socket.socket, "bind", refuse)
    assert not addresses._is_up("lo", "127.0.0.1")


def test_the_host_can_choose_another_address_which_is_kept_only_if_guests_have_used_it(launch, network):
    network.addresses.append("10.0.0.7")
    driver = launch()
    party = Party(driver)
    driver.press("phones")
    party.until(lambda: "192.168.1.20:" in driver.words())
    port = party.port
    driver.press("options", "address", "main")
    party.until(lambda: "10.0.0.7:" in driver.words() and read_room(driver.app.folder).address == "10.0.0.7")
    assert network.asked == [("192.168.1.20", 8420), ("10.0.0.7", port)]
    party.host.open()
    party.until(lambda: "192.168.1.20:" in driver.words())
    driver.press("options", "address", "main")
    party.until(lambda: "10.0.0.7:" in driver.words())
    party.newcomers("Zoe")
    party.until(lambda: read_room(driver.app.folder).guests)
    party.close()
    party.host.open()
    assert party.host.room.address == "10.0.0.7"
    network.addresses.clear()
    driver.press("options", "address", "main")
    assert "isn’t on a network" in driver.words()


@pytest.mark.parametrize("address", ["", addresses.EVERY_ADDRESS])
def test_resuming_listens_again_only_the_same_evening_and_at_the_same_address(launch, network, address):
    party = Party(launch(game="lcr", players=3))
    folder = party.driver.app.folder
    party.host.open(address)
    party.until(lambda: read_room(folder).game)
    party.driver.app.close()
    for hours, now_at, listens in ((720, "1.20", False), (-7, "1.20", False), (1, "178.5", False), (1, "1.20", True)):
        os.utime(room_file(folder), (time.time() - hours * HOUR,) * 2)
        network.addresses = [f"192.168.{now_at}"]
        driver = launch(resume="")
        assert driver.scene_name == "Table" and driver.go.phone_link.host.on == listens
        driver.app.close()


def test_a_phone_that_drops_while_it_connects_does_not_end_the_listening(launch, network, monkeypatch):
    """Windows reports such a drop as a failure to accept. It is planted as well, since a real one is a race."""
    failures = [OSError(22, "The specified network name is no longer available", None, 64)]
    owner = asyncio.IocpProactor if sys.platform == "win32" else socket.socket
    accept = owner.accept

    def fail_once(*arguments):
        if not failures:
            return accept(*arguments)
        if sys.platform != "win32":
            raise failures.pop()
        failed = asyncio.get_running_loop().create_future()
        failed.set_exception(failures.pop())
        return failed

    party = Party(launch()).open()
    monkeypatch.setattr(owner, "accept", fail_once)
    for _phone in range(50):
        with socket.create_connection(("127.0.0.1", party.port)) as dropped:
            abruptly = struct.pack("hh" if sys.platform == "win32" else "ii", 1, 0)
            dropped.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, abruptly)
    assert fetch(party, "/").status == 200 and not failures


def test_the_table_says_what_to_try_only_if_nobody_has_reached_the_page(launch, network):
    party = Party(launch(game="lcr", players=3, pace="instant")).open()
    driver = party.driver
    driver.wait(29, step=0.1)
    assert "firewall" not in driver.words()
    driver.wait(2, step=0.1)
    assert "firewall" in driver.words()
    driver.key("escape")
    driver.press("phones")
    assert "hotspot" in driver.words()
    fetch(party, "/")
    party.until(lambda: "hotspot" not in driver.words())


@pytest.mark.own_process
def test_phones_are_told_that_they_are_switched_off_and_until_then_the_laptop_stays_awake(party):
    driver = party.driver
    party.play("lcr", 3)
    (ana,) = party.seat("Ana")
    for move in ("dice . . .", "dice C C C", "dice C C C"):
        driver.force(move)
    party.until(lambda: driver.scene_name == "Scoreboard")
    assert not pygame.display.get_allow_screensaver()
    driver.go.menu()
    driver.press("phones", "options", "off")
    assert pygame.display.get_allow_screensaver()
    party.still(lambda: ana.closed)
    assert ana.heard[-1] == {"bye": "off", "words": "The host has switched phones off."}
    with pytest.raises(ConnectionRefusedError):
        fetch(party, "/")
    party.host.close()
    assert read_room(driver.app.folder).code == ""
