"""The real game with its real server on loopback, and phones to join it: Chromium, or a bare socket."""

import asyncio
import contextlib
import json
import queue
import shutil
import socket
import threading
import time
from dataclasses import replace

import aiohttp

from game.people.seat import everyone
from game.phones.server import web as server
from game.play.setup import Setup
from tests.support.driver import table_of

HOST_NAME = "table.test"
"""Chromium maps it to loopback. A page there is not a secure context, as one on a home network is not."""
PATIENCE = 30
SMALL = (320, 568)
USUAL = (390, 750)

_loop = asyncio.new_event_loop()
threading.Thread(target=_loop.run_forever, daemon=True).start()


def in_background(work):
    return asyncio.run_coroutine_threadsafe(work, _loop).result(PATIENCE)


def wait_for(condition, meanwhile=lambda: None, about=lambda: ""):
    end = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < end, f"still waiting: {about()}"
        meanwhile()
        time.sleep(0.003)
    return found


class Wire:
    """A phone with no page, which can say anything."""

    def __init__(self, port, origin=None):
        self.heard = []
        self.screen = None
        self.token = ""
        self.closed = False
        in_background(self._connect(port, origin or f"http://127.0.0.1:{port}"))

    async def _connect(self, port, origin):
        self._session = aiohttp.ClientSession()
        try:
            self._socket = await self._session.ws_connect(f"http://127.0.0.1:{port}/socket", origin=origin)
        except aiohttp.ClientError:
            await self._session.close()
            raise
        self._listening = asyncio.create_task(self._listen())

    async def _listen(self):
        async for message in self._socket:
            said = json.loads(message.data)
            if said:
                self.heard.append(said)
                self.token = said.get("token", self.token)
                self.screen = said if "page" in said else self.screen
        self.closed = True
        await self._session.close()

    def say(self, **fields):
        self.send(json.dumps(fields))

    def send(self, data):
        with contextlib.suppress(ConnectionError):
            in_background(self._socket.send_str(data) if isinstance(data, str) else self._socket.send_bytes(data))

    @property
    def you(self):
        return (self.screen or {}).get("you", {})

    @property
    def refusals(self):
        return [said.get("refused") or said["bye"] for said in self.heard if "refused" in said or "bye" in said]

    def close(self):
        in_background(self._session.close())


class Party:
    """The game's clock stands still, except while this waits."""

    def __init__(self, driver):
        self.driver = driver
        self.wires = []
        self.step = 0.02

    @property
    def host(self):
        return self.driver.go.phone_link.host

    @property
    def port(self):
        return self.host.room.port

    def open(self):
        self.driver.go.phone_link.host.open("127.0.0.1", free_port())
        self.until(lambda: self.host.listening)
        self.driver.app.notices.waiting.clear()
        return self

    def play(self, game, players, **fields):
        players = table_of(players) if isinstance(players, str | int) else players
        self.driver.new_game(replace(Setup(game, players), **fields), ready=True)
        self.driver.send()

    def until(self, condition, about=None):
        about = about or (lambda: f"{self.driver.scene_name}: {self.driver.words()}")
        return wait_for(condition, lambda: self.driver.send(after=self.step), about)

    def still(self, condition):
        """Waits without any of the game's time passing."""
        return wait_for(condition, self.driver.send)

    def wire(self, origin=None):
        self.wires.append(Wire(self.port, origin))
        return self.wires[-1]

    def at_the_door(self):
        wire = self.wire()
        wire.say(do="hello", code=self.host.room.code)
        return wire

    def back_with(self, token):
        wire = self.wire()
        wire.say(do="hello", token=token)
        self.until(lambda: wire.you)
        return wire

    def id_of(self, name):
        return next((person.id for person in everyone(self.host.roster) if person.name == name), name)

    def seat(self, *names):
        wires = [self.at_the_door() for _name in names]
        for wire, name in zip(wires, names, strict=True):
            wire.say(do="claim", id=self.id_of(name))
        self._all_in(wires)
        return wires

    def newcomers(self, *names):
        from game.people.looks import ANIMALS

        wires = [self.at_the_door() for _name in names]
        for number, (wire, name) in enumerate(zip(wires, names, strict=True)):
            wire.say(do="join", name=name, animal=ANIMALS[(number * 5 + 4) % len(ANIMALS)])
        self._all_in(wires)
        return wires

    def _all_in(self, wires):
        self.still(lambda: all(wire.you for wire in wires))
        names = {wire.you["name"] for wire in wires}
        self.still(lambda: names <= {guest.person.name for guest in self.host.roll_call.guests})

    def refusal(self, wire, **fields):
        before = len(wire.refusals)
        wire.say(**fields)
        return self.still(lambda: wire.refusals[before:])[0]

    def close(self):
        for wire in self.wires:
            wire.close()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class InThread:
    """Stands in for the supervisor of the server's process, so that the server sees what a test has patched."""

    given_up = False

    def __init__(self, role, log):
        self._to_server = queue.SimpleQueue()
        self._to_game = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._serve, daemon=True)

    def _serve(self):
        self._to_server.get()  # the function that would begin a process
        asyncio.run(server.run(self._to_server.get, self._to_game.put))

    @property
    def has_news(self):
        return not self._to_game.empty()

    def start(self):
        self._thread.start()

    def send(self, message):
        self._to_server.put(message)

    def receive(self, patience):
        return [self._to_game.get() for _message in range(self._to_game.qsize())]

    def close(self):
        self._to_server.put(None)
        self._thread.join(PATIENCE)


class WiFi:
    """Carries a phone's bytes to the game. When it drops, it goes silent and closes nothing, as the real thing does."""

    def __init__(self, port):
        self._game_port = port
        self._up = True
        self._era = 0
        self._writers = []
        self.bytes_to_phone = 0
        self._server = in_background(asyncio.start_server(self._carry, "127.0.0.1", 0))
        self.port = self._server.sockets[0].getsockname()[1]

    def drop(self):
        self._up = False
        self._era += 1

    def restore(self):
        """Connections from before stay dead."""
        self._up = True

    async def _carry(self, from_phone, to_phone):
        self._writers.append(to_phone)
        if not self._up:
            return
        era = self._era

        async def pump(reader, writer):
            with contextlib.suppress(OSError):
                while (data := await reader.read(65536)) and era == self._era:
                    self.bytes_to_phone += len(data) if writer is to_phone else 0
                    writer.write(data)
            if era == self._era:
                writer.close()

        with contextlib.suppress(OSError):
            from_game, to_game = await asyncio.open_connection("127.0.0.1", self._game_port)
            self._writers.append(to_game)
            await asyncio.gather(pump(from_phone, to_game), pump(from_game, to_phone))

    def close(self):
        for thing in (self._server, *self._writers):
            _loop.call_soon_threadsafe(thing.close)


def find_chromium():
    return shutil.which("chromium") or shutil.which("chromium-browser")


@contextlib.contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    # Every other name fails to resolve, so the browser can reach nothing else.
    rules = f"--host-resolver-rules=MAP {HOST_NAME} 127.0.0.1, MAP * ~NOTFOUND"
    flags = [rules, "--no-proxy-server", "--disable-gpu", "--disable-quic", "--disable-features=HttpsUpgrades"]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=flags)
        yield browser
        browser.close()


class Handset:
    """Chromium at a phone's size, with storage of its own, worked by touch."""

    def __init__(self, browser, size=USUAL, scale=1, hasty=False, motion="reduce", language="en"):
        """On a `hasty` one, two taps are never close enough to be a double tap."""
        viewport = {"width": size[0], "height": size[1]}
        self.context = browser.new_context(
            viewport=viewport,
            is_mobile=True,
            has_touch=True,
            device_scale_factor=scale,
            reduced_motion=motion,
            locale=language,
        )
        if hasty:
            self.context.add_init_script(
                "{const now = performance.now.bind(performance); performance.now = () => now() * 1e3}"
            )
        self.language = language
        self.errors = []
        self.received = []
        self.taps = 0
        self.new_tab()

    def new_tab(self):
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note_violation)
        self.page.on("websocket", lambda line: line.on("framereceived", lambda data: self.received.append(data)))

    def _note_violation(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)

    def visit(self, port, code=""):
        self.page.goto(f"http://{HOST_NAME}:{port}/" + (f"?code={code}" if code else ""))
        return self

    def words(self):
        return self.page.evaluate("document.body.innerText")

    def spots(self, selector):
        """The middle of each such thing that is showing, after scrolling to the first."""
        return self.page.evaluate(
            """selector => {
                const found = [...document.querySelectorAll(selector)].filter(each => each.getClientRects().length);
                if (found.length) found[0].scrollIntoView({block: "center"});
                return found.map(each => each.getBoundingClientRect())
                            .map(box => [box.x + box.width / 2, box.y + box.height / 2]);
            }""",
            selector,
        )

    def tap(self, selector):
        self.taps += 1
        self.page.touchscreen.tap(*wait_for(lambda: self.spots(selector), about=self.words)[0])

    def take(self, name):
        self.tap(f"[data-action=claim][data-name={json.dumps(name)}]")
        self.wait("#play")
        return self

    def wait(self, selector):
        wait_for(lambda: self.spots(selector), about=self.words)

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})

    def pictures_loaded(self):
        wait_for(lambda: self.page.evaluate("[...document.images].every(each => each.complete)"))
        self.page.evaluate("document.fonts.ready")

    def close(self):
        self.context.close()
