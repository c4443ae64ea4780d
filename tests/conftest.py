import gc
import os

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

import pygame
import pytest
from hypothesis import settings

from game.words import formats, language
from tests.support import pseudo, shortcuts
from tests.support.driver import Driver
from tests.support.rough import rough_advice

pytest.register_assert_rewrite("tests.support.evenings")
settings.register_profile("quick", derandomize=True, database=None, deadline=None, max_examples=40)
settings.load_profile("quick")


@pytest.fixture
def party(launch, request, monkeypatch):
    """The menu, with phones on. Play is instant, and the odds are rough."""
    from tests.support.party import InThread, Party

    if not request.node.get_closest_marker("own_process"):
        monkeypatch.setattr("game.phones.host.Supervisor", InThread)
    with rough_advice():
        party = Party(launch(pace="instant")).open()
        yield party
    party.close()


@pytest.fixture
def launch(tmp_path):
    """Opens the game on a data folder of its own. A second call is a restart."""
    opened = []

    def open_game(**arguments):
        opened.append(Driver(arguments.pop("folder", tmp_path / "data"), **arguments))
        return opened[-1]

    yield open_game
    for driver in opened:
        driver.app.close()
    pygame.mixer.quit()


@pytest.fixture(autouse=True)
def no_drawing_ahead(request, monkeypatch):
    """It takes half a second a table, and changes no picture."""
    if not request.node.get_closest_marker("drawing_ahead"):
        monkeypatch.setattr("game.ui.table.stage.Stage._warm_up", lambda *_: iter(()))


@pytest.fixture(autouse=True)
def painted_once(request, monkeypatch):
    if not request.node.get_closest_marker("slow_scenery"):
        monkeypatch.setattr("game.ui.shell.scenery.Scenery.behind", shortcuts.behind)
        monkeypatch.setattr("game.ui.shell.scenery.Scenery.ask", lambda *_: None)
    monkeypatch.setattr("game.ui.table.backdrop.paint_room", shortcuts.paint_room)
    for module in ("shell.app", "table.stage", "scenes.table.roll_off"):
        monkeypatch.setattr(f"game.ui.{module}.cache", shortcuts.KeptPictures)


@pytest.fixture(autouse=True)
def touch_screen(monkeypatch):
    """On a Mac too."""
    monkeypatch.setattr("game.ui.input.devices.HAS_TOUCH_SCREENS", True)


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    monkeypatch.setattr("os.fsync", lambda _: None)


@pytest.fixture(autouse=True)
def no_fading(request, monkeypatch):
    """A fade's frames are the dearest, and `Driver.screenshot` ends it anyway."""
    if not request.node.get_closest_marker("fades"):
        monkeypatch.setattr("game.ui.shell.fade.Fade.draw", lambda *_: None)


@pytest.fixture(autouse=True)
def old_hands(request, monkeypatch):
    """Every test begins in a fresh folder, and few are about the offer of a practice."""
    if not request.node.get_closest_marker("first_time"):
        monkeypatch.setattr("game.evening.hall.HallOfFame.has_begun", lambda *_: True)


@pytest.fixture(autouse=True)
def quick_sweeps():
    """As the launcher does. Otherwise each change of scene would search all that pytest holds for garbage."""
    gc.collect()
    gc.freeze()


@pytest.fixture(autouse=True)
def back_to_english():
    yield
    language.use(language.ENGLISH)
    language.use_system([])
    formats.use_country("")


@pytest.fixture(scope="session")
def stretched_folder(tmp_path_factory):
    return pseudo.write(tmp_path_factory.mktemp("languages"))


@pytest.fixture
def stretched(stretched_folder):
    """The code of a made-up language, which the game and its workers have for this test."""
    with pseudo.offered(stretched_folder):
        yield pseudo.CODE


@pytest.fixture(autouse=True)
def rough_estimates(request, monkeypatch):
    """The menu's takes up to two seconds, and few tests judge it."""
    if not request.node.get_closest_marker("full_estimate"):
        monkeypatch.setattr("game.play.length.FEWEST_GAMES", 1)


@pytest.fixture
def no_scenery(monkeypatch):
    """It is most of the time that a game takes here, and has no sums in it."""
    for painter in (
        "table.backdrop.paint_room",
        "scenes.scoreboard.scene.paint_party",
        "scenes.scoreboard.poster.paint_party",
        "scenes.ending.stage.ShowStage.paint",
        "scenes.scoreboard.podium.Podium.rehearse",
        "scenes.scoreboard.result_tabs.ResultTabs.rehearse",
        "shell.app.sweep",
    ):
        monkeypatch.setattr(f"game.ui.{painter}", lambda *_: iter(()))
    monkeypatch.setattr("game.ui.scenes.menu.scene.Menu._ask_length", lambda menu: None)
