"""The phone page in WebKit, the engine of every iPhone's browser, against the real game on loopback."""

import shutil
from pathlib import Path

import pytest

from tests.support.party import PATIENCE, WiFi
from tests.support.xvfb import xvfb

webdriver = pytest.importorskip("selenium.webdriver", reason="needs Selenium")
pytestmark = pytest.mark.skipif(
    not (shutil.which("WebKitWebDriver") and shutil.which("Xvfb")), reason="needs WebKitGTK’s driver and Xvfb"
)


@pytest.fixture
def webkit(tmp_path):
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    with xvfb((500, 900)) as environment:
        environment |= {f"XDG_{kind}_HOME": str(tmp_path) for kind in ("CACHE", "CONFIG", "DATA")}
        environment |= {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "NO_AT_BRIDGE": "1", "GIO_USE_PROXY_RESOLVER": "dummy"}
        service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
        with webdriver.WebKitGTK(options, service) as browser:
            browser.set_page_load_timeout(PATIENCE)
            browser.set_window_size(400, 800)
            yield browser


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # Selenium's own doing
@pytest.mark.own_process
def test_a_guest_joins_rolls_chooses_a_card_and_comes_back_after_a_reload_a_drop_and_lost_storage(party, webkit):
    driver = party.driver
    wifi = WiFi(party.port)

    def words():
        return webkit.execute_script("return document.body.innerText")

    def shows(text):
        party.until(lambda: text in words(), words)

    def tap(selector):
        showing = "return aim.isSettled() && document.querySelector(arguments[0])?.getClientRects().length"
        party.until(lambda: webkit.execute_script(showing, selector), words)
        webkit.find_element("css selector", selector).click()

    webkit.get(f"http://127.0.0.1:{wifi.port}/?code={party.host.room.code}")
    shows("Who are you?")
    tap("#name-field")
    webkit.switch_to.active_element.send_keys("Ana")
    tap("#join-button")
    shows("You’re in!")
    party.play("lama-pile", "Ana,Ben")
    driver.rig(hands=("13445L", "112233"), pile="3")
    driver.match.chance_move = lambda: "dice 4 6 2"
    tap("#throw")
    tap("[data-move='discard 4']")
    party.until(lambda: driver.moves[-2:] == ["dice 4 6 2", "discard 4"])
    webkit.refresh()
    shows("Your turn!")
    webkit.execute_script("localStorage.clear()")
    webkit.refresh()
    tap("[data-name=Ana]")
    tap("#candidates button")
    shows("Waiting for the host")
    party.until(lambda: party.allow() or "Your cards" in words(), words)
    loaded = "return [...document.querySelectorAll('#play img[data-address]')].every(each => each.naturalWidth)"
    party.until(lambda: webkit.execute_script(loaded))
    wifi.drop()
    shows("Reconnecting")
    driver.key("escape")
    wifi.restore()
    shows("Paused")
    wifi.close()
