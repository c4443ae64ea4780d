"""Sizes, overlap and contrast, from the layout and from rendered pixels."""

from dataclasses import replace
from itertools import combinations, pairwise

import numpy as np
import pygame
import pytest
from pygame import Rect

from game.people.looks import computer, told_apart
from game.rules import Kind
from game.storage.work import finish
from game.ui.art import cards
from game.ui.art.frame import flatten
from game.ui.art.pictures import avatar, dimmed
from game.ui.art.text import fonts
from game.ui.art.text.text import LABELS
from game.ui.art.theme import CARD_COLOURS, Look
from game.ui.shell import corners
from game.ui.table.layout.layout import Needs, table_layout
from game.words.teams import seat_names
from tests.support import gallery
from tests.support.driver import FAMILY, GUESTS, table_of
from tests.support.gallery_teams import CROWD
from tests.support.rough import rough_advice

SIZES = [(800, 600), (1024, 768), (1280, 800), (1366, 768), (1920, 1080), (2560, 1080), (3840, 2160)]
# Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB.
BLINDNESS = {
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritanopia": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}
_LINEAR = np.array(
    [value / 12.92 if value <= 0.04045 else ((value + 0.055) / 1.055) ** 2.4 for value in np.arange(256) / 255]
)


def luminance(rgb, blindness=None):
    linear = _LINEAR[np.asarray(rgb)]
    return (np.clip(linear @ np.array(BLINDNESS[blindness]).T, 0, 1) if blindness else linear) @ [
        0.2126,
        0.7152,
        0.0722,
    ]


def contrast(a, b):
    return (np.maximum(a, b) + 0.05) / (np.minimum(a, b) + 0.05)


def ink_of_hg(size):
    return fonts.font(fonts.OWN, size).render("hg", True, "white").get_bounding_rect(128).height


def laid_out(look, names, needs, odds, teams=None):
    written = [("", members) for members in teams or [(name,) for name in names]]
    return finish(table_layout(look, seat_names((), written), needs, odds))


def layouts(size):
    """Every kind of table, with short names and with long ones."""
    for names in (GUESTS, FAMILY):
        for count in range(3, 31):
            needs = Needs(cards=False, middle=(290, 160), buttons=count % 3 == 0 or names is FAMILY)
            yield laid_out(Look(size), tuple(names[:count]), needs, odds=count % 2 == 0)
        for count in range(2, 7):
            for middle in ((560, 170), (830, 128)):
                yield laid_out(Look(size), tuple(names[:count]), Needs(True, middle, buttons=True), odds=True)
    for count, size_of_teams in ((2, 4), (3, 4), (4, 3), (5, 2), (6, 4), (8, 4), (12, 3), (23, 2), (30, 4)):
        teams = [tuple(CROWD[seat::30][:size_of_teams]) for seat in range(count)]
        for needs in (Needs(False, (290, 160), True), Needs(True, (830, 128), True))[count < 3 : 1 + (count <= 6)]:
            yield laid_out(Look(size), GUESTS[:count], needs, count % 2 == 0, teams)
    for count in (6, 7, 12, 30):
        prize_night = Needs(False, (600, 224), buttons=count == 7, rich=True, bunting=1, backers=count == 6)
        yield laid_out(Look(size), tuple(FAMILY[:count]), prize_night, odds=False)
    for text_size in (1.25, 2):
        for count in (2, 3, 4, 5, 6, 7, 8, 10, 12, 24):
            for needs in (Needs(False, (290, 160), True), Needs(True, (830, 128), True))[: 1 + (count <= 6)]:
                yield laid_out(Look(size, text_size=text_size), tuple(FAMILY[:count]), needs, odds=False)


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_seats_go_clockwise_round_the_rim_without_touching_each_other_or_the_middle(size, launch):
    launch()
    look, screen, found = Look(size), Rect((0, 0), size), []
    for layout in layouts(size):
        count = len(layout.places)
        things = [place.parts for place in layout.places] + [[holding] for holding in layout.holdings]
        things += [[box] for box in (layout.banner, layout.caption, layout.middle, layout.tray, layout.buttons)]
        things += [[box] for box in (*layout.backers, layout.bunting) if box]
        things.append(list(corners.reserved(look)))
        if not all(screen.contains(box) for thing in things for box in thing):
            found.append(f"{count}: off the screen")
        for (one, a), (other, b) in combinations(enumerate(things), 2):
            if any(box.inflate(-2, -2).collidelist(b) >= 0 for box in a):
                found.append(f"{count}: {one} touches {other}")
        assert layout.die_size >= look.px(80), count
        assert 0.45 <= layout.table.height / layout.table.width <= 0.81
        spokes = [pygame.Vector2(place.figure.center) - layout.table.center for place in layout.places]
        assert count == 2 or all(a.cross(b) > 0 for a, b in pairwise([*spokes, spokes[0]]))
    assert not found


def seats_shown(driver):
    if driver.scene_name == "Seats":
        return sum(control.key.startswith("player ") for control in driver.scene.controls)
    if driver.scene_name == "RollOffScene":
        return len(driver.scene.director.shown.sides)
    if driver.scene_name == "TableSeats":
        return sum(control.key.startswith("seat ") for control in driver.scene.controls)
    return len(driver.names)


def without_accents(label, ink):
    """The accent of a capital rises between the tails of the line above, which does no harm."""
    if not any(letter.isupper() and not letter.isascii() for letter in label.text):
        return ink
    accent = label.size // 5
    return Rect(ink.left, ink.top + accent, ink.width, ink.height - accent)


def layout_faults(driver):
    """Those that can be told without looking at a pixel."""
    look = driver.app.look
    screen, labels = Rect((0, 0), look.size), [one for one in driver.labels() if one[1]]
    yield from (f"{label.text!r} is cut off" for label, ink in labels if not screen.contains(ink))
    bodies = [(label, without_accents(label, ink)) for label, ink in labels]
    yield from (f"{a.text!r} overlaps {b.text!r}" for (a, x), (b, y) in combinations(bodies, 2) if x.colliderect(y))
    for label, _ in labels if look.size == (1920, 1080) else ():
        seats = seats_shown(driver) if label.role == "name" else 0
        least = {"banner": 64, "name": 32 if seats <= 12 else 26 if seats <= 24 else 22}.get(label.role, 26)
        if ink_of_hg(label.size) < least:
            yield f"{label.text!r} is {ink_of_hg(label.size)} px tall"
    controls = [control for control in driver.scene.controls if not control.key.startswith("table ")]
    # A pixel of a 13-inch screen; none is wider than 16:9.
    millimetres = 330.2 / pygame.Vector2(min(screen.width, screen.height * 16 / 9), screen.height).length()
    yield from (f"{one.key} is too small to touch" for one in controls if min(one.rect.size) * millimetres < 9)
    yield from (f"{one.key} is cut off" for one in controls if one.rect.left < 0 or one.rect.right > screen.right)


def faults(driver, least_contrast):
    """Whatever is wrong with the screen as it stands."""
    background, sprites = driver.app.picture()
    screen = Rect((0, 0), driver.app.look.size)
    yield from layout_faults(driver)
    if driver.scene_name == "Table" and not driver.resting:
        return  # things in flight pass over the words
    behind = pygame.surfarray.array3d(flatten(background, [one for one in sprites if one[0] not in LABELS]))
    for picture, at in sprites:
        if picture in LABELS and screen.contains(picture.get_bounding_rect(128).move(at)):
            xs, ys = np.nonzero(pygame.surfarray.array_alpha(picture) > 128)
            label, under = LABELS[picture], behind[xs + at[0], ys + at[1]]
            for blindness in (None, *BLINDNESS) if len(xs) else ():
                worst = np.percentile(contrast(luminance(under, blindness), luminance(label.colour, blindness)), 2)
                if worst < (4.5 if blindness else least_contrast):
                    yield f"{label.text!r} has a contrast of {worst:.1f} with {blindness or 'full colour vision'}"
                    break


@pytest.mark.parametrize("chapter", gallery.CHAPTERS, ids=lambda chapter: chapter.__name__)
@pytest.mark.parametrize(
    ("size", "text_size", "high_contrast"),
    [((1920, 1080), 100, False), ((800, 600), 100, True), ((1280, 800), 200, True), ((1260, 540), 150, False)],
    ids=str,
)
@rough_advice()
def test_every_scene_can_be_read_and_touched(chapter, size, text_size, high_contrast, tmp_path):
    found = []
    for name, driver in gallery.scenes(chapter, tmp_path, 7, size, text_size=text_size, high_contrast=high_contrast):
        found += [f"{name}: {fault}" for fault in faults(driver, 7 if high_contrast else 4.5)]
    assert not found, "\n".join(found[:25])


@pytest.mark.parametrize("seats", [12, 13, 24, 25, 30])
def test_even_the_longest_names_keep_their_size(seats, launch):
    driver = launch(
        game="lcr", players=",".join(["Wolfeschlegelsteinhausen"] * seats), size=(1920, 1080), pace="instant"
    )
    assert not list(faults(driver, 4.5))


def test_large_text_doubles_the_captions_and_the_menus_and_adds_a_little_to_the_banner(launch):
    def sizes(text_size):
        driver = launch(
            game="lcr",
            players="Al,Ben,Cy,Dev,Eve,Finn,Gus,Hal,Ivy",
            size=(1920, 1080),
            text_size=text_size,
            pace="instant",
        )
        found = {label.text: label.size for label, _ in driver.labels()}
        driver.key("escape")
        found |= {label.text: label.size for label, _ in driver.labels()}
        return np.array([found[words] for words in ("Al’s turn", "Left Center Right", "Save and leave")])

    assert list(sizes(200) / sizes(100)) == pytest.approx([1.25, 2, 2], abs=0.02)


@pytest.mark.parametrize("face", "123456")
def test_a_cards_number_stands_out_even_when_dimmed(face, launch):
    launch()
    picture = dimmed(cards.card(face, 200))
    greys = luminance(pygame.surfarray.array3d(picture.subsurface(40, 70, 62, 60)))
    assert contrast(*np.percentile(greys, [5, 95])) >= 4.5
    assert contrast(luminance(CARD_COLOURS[face]), luminance(cards.PAPER)) >= 7


@pytest.mark.parametrize(
    "players", [table_of(30), told_apart(computer("steady") for _ in range(30))], ids=["people", "computers"]
)
def test_thirty_players_differ_without_colour(players, launch):
    launch()
    greys = [luminance(pygame.surfarray.array3d(avatar(replace(player, team_colour=0), 70))) for player in players]
    assert min(np.mean(np.abs(a - b) > 0.1) for a, b in combinations(greys, 2)) > 0.04


@pytest.mark.parametrize("pace", ["fast", "instant"])
def test_nothing_flashes_more_than_three_times_a_second(pace, launch):
    """A flash is a pair of opposite changes in light over a quarter of a ninth of the screen."""
    driver, lights = launch(game="lcr", players=",".join(["bot"] * 12), pace=pace, size=(640, 480)), []
    while len(lights) < 360 and driver.scene_name == "Table":
        driver.send(after=1 / 60)
        lights.append(luminance(pygame.surfarray.array3d(pygame.transform.smoothscale(driver.screenshot(), (6, 6)))))
    assert len(lights) > 60
    for patch in np.array(lights).reshape(len(lights), -1).T:
        turns, peak, rising = [], patch[0], None
        for frame, light in enumerate(patch):
            if abs(light - peak) >= 0.1 and (light > peak) != rising:
                turns, rising = [*turns, frame], light > peak
                peak = light
            elif rising is not None and (light > peak) == rising:
                peak = light
        assert all(later - earlier >= 60 for earlier, later in zip(turns, turns[7:], strict=False))


def test_with_reduced_motion_nothing_moves_within_a_beat(launch):
    driver = launch(game="lcr", players=3, reduced_motion=True)
    for kind in (Kind.ROLLED, Kind.GAVE, Kind.WON):
        assert gallery.mid_beat(driver, [kind], 0.1)
        first = driver.screenshot()
        gallery.mid_beat(driver, [kind], 0.45)
        assert pygame.image.tobytes(first, "RGB") == pygame.image.tobytes(driver.screenshot(), "RGB")
