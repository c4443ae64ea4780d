"""What the phones' server refuses, and that the table plays on."""

import http.client
import json
import re
import socket
from pathlib import Path

import aiohttp
import pytest

from game.phones import limits
from game.phones.messages import Answer
from game.phones.server import site
from game.rules import Choose
from tests.phones.test_phones import roll
from tests.support.party import InThread, Party
from tests.support.rough import rough_advice

ROOT = Path(__file__).parents[2]


def fetch(party, path, method="GET", body=None, **headers):
    connection = http.client.HTTPConnection("127.0.0.1", party.port, timeout=20)
    connection.request(method, path, body, headers)
    response = connection.getresponse()
    response.body = response.read()
    connection.close()
    return response


@pytest.fixture
def nearby(launch, monkeypatch):
    """With the server in this process, where a test can lower its limits."""
    monkeypatch.setattr("game.phones.host.Supervisor", InThread)
    party = Party(launch(game="lcr", players=3, pace="instant"))
    with rough_advice():
        yield party
    party.close()


def test_a_phone_can_only_make_an_offered_move_for_its_own_seat_and_the_current_moment(party):
    driver = party.driver
    party.play("lcr", "Ana,Ben,Cy,bot", options={"wild": "win"})
    ana, ben = party.seat("Ana", "Ben")
    (watcher,) = party.newcomers("Zoe")
    stranger = party.at_the_door()
    ticket = ana.you["ticket"]
    assert ticket and not ben.you["ticket"]
    assert party.refusal(ben, do="move", ticket=ticket, move="throw", seat="0") == "wrong seat"
    assert party.refusal(watcher, do="move", ticket=ticket, move="throw") == "wrong seat"
    assert party.refusal(stranger, do="move", ticket=ticket, move="throw") == "no guest"
    assert party.refusal(party.wire(), do="move", ticket=ticket, move="throw") == "code"
    assert party.refusal(ana, do="move", ticket="0", move="throw") == "stale"
    for move in ("dice . . .", "dice W W W", "take 1", "undo", ""):
        assert party.refusal(ana, do="move", ticket=ticket, move=move) == "not offered"
    for name in ("Bolt", "Nobody"):
        assert party.refusal(stranger, do="claim", id=party.id_of(name)) == "not offered"
    assert party.refusal(ben, do="claim", id=party.id_of("Cy")) == party.refusal(ben, do="leave") == "seated"
    assert party.refusal(ben, do="sit") == "full"
    assert party.refusal(ben, do="another") == "not offered"
    assert party.refusal(watcher, do="cheer", cheer="rude words") == "not offered"
    assert party.refusal(stranger, do="join", name="\u200b ", animal="fox") == "name"
    assert not driver.moves
    driver.force("dice W . .")
    party.until(lambda: ana.you["ticket"] not in ("", ticket))
    assert party.refusal(ana, do="move", ticket=ticket, move="take 1") == "stale"
    for move in ("take 0", "throw"):
        assert party.refusal(ana, do="move", ticket=ana.you["ticket"], move=move) == "not offered"
    assert len(driver.moves) == 1


def test_the_game_checks_an_answer_again_for_itself(party):
    party.play("lcr", 3, real_dice=True)
    link = party.driver.go.phone_link
    for answer in (Answer(0, link._lookout.ticket, ("dice . . .",)), Answer(1, link._lookout.ticket, ("throw",))):
        assert not link._answer(answer, blank=False)
    assert not party.driver.moves


def test_no_phone_is_sent_anothers_cards_or_the_seed(party):
    driver = party.driver
    party.play("lama-pile", "Ana,Ben,Cy,bot")
    ana, ben = party.seat("Ana", "Ben")
    (watcher,) = party.newcomers("Zoe")
    match = driver.match
    while len(match.moves) < 30 and match.state.playing:
        party.until(lambda: driver.asks_person or not match.state.playing)
        state = match.state
        for wire, hand in ((ana, state.hands[0]), (ben, state.hands[1]), (watcher, "")):
            due = sorted(hand + state.top) if state.playing else None

            def cards(wire=wire):
                shelves = json.dumps(wire.you["shelves"])
                return sorted(chr(int(found, 16)) for found in re.findall(r"card/(\w+)", shelves))

            party.still(lambda due=due, cards=cards: due is None or cards() == due)
        if isinstance(match.prompt, Choose) and state.turn != 0:
            party.still(lambda: "card/" not in json.dumps([ana.you | {"shelves": []}, watcher.screen["table"]]))
            assert "discard " not in json.dumps(ana.you).lower().replace("discard pile", "")
        driver.key("space")
    everything = json.dumps([wire.heard for wire in (ana, ben, watcher)])
    hands = {hand for state in match.states for hand in (*state.hands, state.draw) if len(hand) > 4}
    assert not [hand for hand in hands if f'"{hand}"' in everything]
    assert "seed" not in everything and "deal" not in everything
    assert ana.token not in json.dumps(ben.heard) and len(ana.token) >= 32


def test_guesses_at_the_code_are_limited_and_guests_can_still_come_back(party):
    party.play("lcr", 3)
    (ana,) = party.seat("Ana")
    assert party.refusal(party.wire(), do="hello", token="a guess") == "code"
    for _guess in range(limits.WRONG_CODES.burst):
        assert party.refusal(party.wire(), do="hello", code="AAAA") == "code"
    assert party.refusal(party.wire(), do="hello", code=party.host.room.code) == "guesses"
    back = party.wire()
    back.say(do="hello", token=ana.token)
    roll(party, back)
    party.still(lambda: ana.refusals == ["elsewhere"])


def test_guesses_from_all_addresses_together_are_limited_too(nearby, monkeypatch):
    monkeypatch.setattr(limits, "ALL_WRONG_CODES", limits.Rate(2, 60))
    nearby.open()
    assert [nearby.refusal(nearby.wire(), do="hello", code="AAAA") for _guess in range(3)] == [
        "code",
        "code",
        "guesses",
    ]


@pytest.mark.own_process
def test_the_server_gives_out_its_page_and_pictures_and_nothing_else(party):
    for path in ("/", "/font.ttf", "/art/cheers/star.svg", "/painted/card/4c.png", "/painted/face/fox/bare/0.jpg"):
        response = fetch(party, path)
        policy = response.getheader("Content-Security-Policy")
        assert response.status == 200 and response.body, path
        assert policy.startswith("default-src 'none';") and "unsafe" not in policy
        assert response.getheader("X-Content-Type-Options") == "nosniff"
    for path in (
        "/phone.js", "/settings.json", "/phones/room.json", "/art/", "/../pyproject.toml", "/art/../__init__.py",
        "/%2e%2e/fonts/OFL.txt", "/painted/face/../hats/bare/0.jpg", "/painted/card/00.png", "/painted/throw/chess.png",
        "/painted/face/fox/bare/10.jpg", "/painted/", "/%00",
    ):  # fmt: skip
        assert fetch(party, path).status == 404, path
    assert fetch(party, "/", "POST").status == 405


def test_no_other_web_page_can_speak_to_the_server_nor_a_domain_name_stand_for_it(party):
    def say(**headers):
        return fetch(party, f"/say/{'0' * 32}", "POST", b'{"do": "bye"}', **headers).status

    for origin in ("http://elsewhere.test", "null", f"http://127.0.0.1:{party.port + 1}"):
        assert say(Origin=origin) == 403
    assert say() == 403 and fetch(party, f"/say/{'0' * 32}").status == 404
    for host in (
        "elsewhere.test",
        f"127.0.0.1.elsewhere.test:{party.port}",
        "localhost.test",
        "evil; script-src *",
        "",
    ):
        assert fetch(party, "/", Host=host).status == say(Host=host, Origin=f"http://{host}") == 403, host
    for host in ("192.168.1.20:8420", "10.0.0.7", "localhost:9", "[::1]:80"):
        assert fetch(party, "/", Host=host).status == say(Host=host, Origin=f"http://{host}") == 200, host


@pytest.mark.own_process
def test_nonsense_a_long_message_and_a_flood_are_each_refused_while_the_table_plays_on(party):
    party.play("lcr", 3)
    (ana,) = party.seat("Ana")
    messages = ("", "[]", "[" * 1000, '{"do": 1}', '{"do": "shout"}', b"\xff\0")
    *wires, wire = party.newcomers(*(f"Guest {number}" for number in range(len(messages) + 1)))
    for other, message in zip(wires, messages, strict=True):
        assert other.send(message)["bye"] == "nonsense"
    with pytest.raises(aiohttp.ClientResponseError, match="413"):
        wire.say(do="cheer", cheer="x" * limits.MESSAGE_BYTES)
    while not wire.closed:
        wire.say(do="cheer", cheer="star")
    assert wire.refusals == ["hasty"]
    with socket.create_connection(("127.0.0.1", party.port)) as raw:
        raw.sendall(b"\x16\x03 not HTTP\r\n\r\n")
        assert b" 400 " in raw.recv(100)
    roll(party, ana)
    assert not list(party.driver.app.folder.rglob("*.log"))


def test_an_order_that_is_sent_twice_counts_once_and_gets_the_same_reply(party):
    driver = party.driver
    party.play("lcr", "Ana,Ben,Cy")
    party.in_step()
    wire = party.at_the_door()
    claim = {"do": "claim", "id": party.id_of("Ana"), "number": "1"}
    assert wire.say(**claim)["token"] == wire.say(**claim)["token"]
    party.until(lambda: wire.you.get("ticket"))
    move = {"do": "move", "ticket": wire.you["ticket"], "move": "throw", "number": "2"}
    wire.say(**move)
    party.until(lambda: not wire.you["ticket"])
    assert wire.say(**move) == {} and wire.say(**move | {"number": "3"})["refused"] == "stale"
    party.in_step()
    assert len(driver.moves) == len(party.host.roll_call.guests) == 1


def test_pages_are_told_to_hold_their_cheers_only_when_more_wait_than_can_be_shown(nearby, monkeypatch):
    monkeypatch.setattr("game.phones.server.web._BETWEEN_CHEERS", 600)
    monkeypatch.setattr(limits, "CHEERS_WAITING", 1)
    ana, ben = nearby.open().seat("Ana", "Ben")
    assert ana.say(do="cheer", cheer="star") == {}
    assert ben.say(do="cheer", cheer="star") == {"crowded": "yes"}


def test_a_late_request_from_before_a_reload_does_not_push_out_the_new_page(party):
    party.play("lcr", 3)
    (old,) = party.seat("Ana")
    old.closed = True
    old.say(do="bye")
    new = party.back_with(old.token)
    assert "bye" in old.say(do="look")
    roll(party, new)


@pytest.mark.own_process
def test_250_guests_get_in_and_pages_past_the_limit_are_refused_unless_they_are_a_guests(party):
    party.play("lcr", 3)
    (ana,) = party.seat("Ana")
    party.newcomers(*(f"Guest {number}" for number in range(limits.GUESTS - 1)))
    party.still(lambda: len(party.host.roll_call.connected) == limits.GUESTS > 120)
    assert party.refusal(party.at_the_door(), do="join", name="Zoe", animal="fox") == "full"
    while len(party.wires) < limits.PAGES:
        party.wire().say(do="cancel", code=party.host.room.code)
    with pytest.raises(aiohttp.ClientResponseError, match="503"):
        party.wire().say(do="look", code=party.host.room.code)
    roll(party, party.back_with(ana.token))


@pytest.mark.parametrize("limit", ["CONNECTIONS", "CONNECTIONS_PER_ADDRESS"])
def test_connections_past_the_limit_are_refused_and_silent_ones_are_closed(nearby, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 4)
    monkeypatch.setattr(limits, "IDLE_SECONDS", 1.5)
    monkeypatch.setattr(limits, "BODY_SECONDS", 1.5)
    host = f"127.0.0.1:{nearby.open().port}"
    idle = [socket.create_connection(("127.0.0.1", nearby.port), timeout=20) for _each in range(5)]
    headers = f"POST /say/{'0' * 32} HTTP/1.1\r\nHost: {host}\r\nOrigin: http://{host}\r\nContent-Length: 9\r\n\r\n"
    idle[0].sendall(headers.encode())
    assert idle.pop().recv(100).startswith(b"HTTP/1.1 503")
    for connection in idle:
        assert connection.recv(100) == b""
    roll(nearby, *nearby.seat("Ana"))


def test_a_stranger_takes_no_page_and_a_silent_guest_is_soon_away(nearby, monkeypatch):
    monkeypatch.setattr(limits, "PAGES", 1)
    assert nearby.refusal(nearby.open().wire(), do="look") == "code"
    (ana,) = nearby.seat("Ana")
    nearby.still(lambda: nearby.host.roll_call.connected)
    ana.closed = True
    monkeypatch.setattr(limits, "AWAY_SECONDS", 0)
    nearby.still(lambda: not nearby.host.roll_call.connected)
    assert nearby.host.roll_call.guests[0].holds


def test_requests_past_the_limit_are_refused(nearby, monkeypatch):
    monkeypatch.setattr(limits, "REQUESTS", limits.Rate(3, 600))
    nearby.open()
    assert [fetch(nearby, "/").status for _each in range(4)] == [200, 200, 200, 429]


def test_a_stranger_at_the_same_address_cannot_use_up_a_guests_requests(nearby, monkeypatch):
    monkeypatch.setattr(limits, "REQUESTS", limits.Rate(5, 600))
    (ana,) = nearby.open().seat("Ana")
    assert 429 in [fetch(nearby, "/").status for _each in range(5)]
    roll(nearby, ana)


def test_the_page_has_no_words_of_its_own():
    page = (ROOT / "assets/phone/index.html").read_text(encoding="utf-8")
    assert not re.findall(r">\s*[A-Za-z][^<]*<|(?:aria-label|placeholder|alt)=\"[A-Za-z]", page)
    assert set(re.findall(r"\$(\w+)", page)) == {*site.page_words(), "script", "style"}


def test_the_docs_state_the_limits():
    stated = (ROOT / "docs/files.md").read_text(encoding="utf-8")
    for words in (
        f"| Guests | {limits.GUESTS}",
        f"| Open pages | {limits.PAGES}",
        f"| Connections | {limits.CONNECTIONS:,}, and {limits.CONNECTIONS_PER_ADDRESS} from one address",
        f"| A message | {limits.MESSAGE_BYTES:,} bytes",
        f"| Messages | {limits.MESSAGES.burst} at once",
        f"| Requests | {limits.REQUESTS.burst:,} at once",
        f"| Wrong codes | {limits.WRONG_CODES.burst} a minute from one address",
        f"and {limits.ALL_WRONG_CODES.burst} in all",
    ):
        assert words in stated
