"""What large text does to the figures and cards at the table and to buttons, measured on the pixels that are drawn."""

import pytest

from game.play.setup import Setup
from game.ui.art.text.text import LABELS
from tests.support.driver import FAMILY, table_of
from tests.support.rough import rough_advice, unpainted

BUTTONS = {"phones", "help", "hall", "settings", "tab games", "paste", "groups", "teams", "shuffle", "team up"}
SCORES = (12, 30, 3, 0, 33, 28)


def heights(driver):
    """Of the ink of each seat's count, and of the cards that lie before each player but the one on turn."""
    driver.send()
    driver.prepare()
    sprites = driver.app.picture()[1]
    layout = driver.stage.board.layout
    figures = [ink for label, ink in driver.labels() if label.text.isdigit()]
    counts = [max(ink.height for ink in figures if place.count.collidepoint(ink.center)) for place in layout.places]
    drawn = [card.get_bounding_rect(128).move(at) for card, at in sprites if card not in LABELS] if layout.hand else []
    hands = [[ink.height for ink in drawn if box.inflate(4, 4).contains(ink)] for box in layout.holdings[1:]]
    return counts, [max(hand) for hand in hands if layout.hand]


@pytest.mark.parametrize(
    ("game", "seats", "size"),
    [
        ("lcr", 3, (1280, 800)),
        ("lcr", 5, (1920, 1080)),
        ("lcr", 8, (1024, 768)),
        ("lcr", 8, (1920, 1080)),
        ("lcr", 12, (1280, 800)),
        ("lcr", 30, (1024, 768)),
        ("lama-pile", 3, (1920, 1080)),
        ("lama-pile", 6, (1280, 800)),
        ("lama-pile", 4, (1280, 800)),
        ("lama-row", 2, (1280, 800)),
        ("lama-row", 4, (1024, 768)),
        ("lama-row", 6, (1920, 1080)),
    ],
    ids=str,
)
@rough_advice()
@unpainted()
def test_counts_and_the_others_cards_grow_at_up_to_eight_seats_and_never_shrink(game, seats, size, launch):
    def measured(text_size):
        driver = launch(
            game=game, players=",".join(FAMILY[:seats]), size=size, text_size=text_size, pace="instant", odds=seats < 9
        )
        if game != "lcr":
            driver.rig(scores=SCORES[:seats])
        return heights(driver)

    least = (1.4, 1.2) if seats <= 8 else (1, 1)
    for usual, large, times in zip(measured(100), measured(200), least, strict=True):
        assert all(now >= was * times for was, now in zip(usual, large, strict=True)), (usual, large)


@unpainted()
def test_buttons_keep_their_words_and_none_is_smaller(launch):
    def words(text_size):
        driver = launch(size=(1280, 800), text_size=text_size)
        driver.set_table(Setup("lama-row", table_of(4)))
        found = {}
        for keys in ((), ("hall",), ("back", "seats"), ("player Ana",), ("back", "teams")):
            driver.press(*keys)
            labels = driver.labels()
            for control in driver.scene.controls:
                sizes = [label.size for label, ink in labels if control.rect.contains(ink)]
                if sizes and control.key in BUTTONS:
                    found[driver.scene_name, control.key] = min(sizes)
        return found

    usual, large = words(100), words(200)
    assert {key for _scene, key in usual} == BUTTONS
    assert not [button for button, size in usual.items() if large.get(button, 0) < size]
