"""The room and its round table, judged by their pixels."""

import math

import pygame
import pytest
from pygame import Rect

from game.storage.settings import ROOMS
from game.ui.art import cache
from game.ui.art.animals.animals import figure_box
from game.ui.art.room.front import paint_front
from game.ui.art.room.room import chair, paint_room, turn_light
from game.ui.art.room.round_table import ARROW_RING, apron_depth, felt_of, paint_table
from game.ui.art.shapes import clear
from game.ui.art.theme import HIGH_CONTRAST, SEAT_COLOURS, WARM

SCREENS = [
    ((640, 480), Rect(70, 70, 500, 370)),
    ((1024, 768), Rect(112, 100, 800, 600)),
    ((1920, 1080), Rect(260, 170, 1400, 800)),
    ((1920, 1080), Rect(140, 150, 1640, 830)),
    ((2520, 1080), Rect(440, 160, 1640, 830)),
    ((3840, 2160), Rect(400, 320, 3040, 1620)),
]
SIZE, TABLE = SCREENS[2]


@pytest.fixture(autouse=True)
def screen():
    pygame.display.init()
    pygame.display.set_mode((64, 64))
    cache.reset((1920, 1080))


def room(size, table, theme, name="living"):
    picture = pygame.Surface(size).convert()
    list(paint_room(picture, table, theme, name))
    return picture


def luminance(colour):
    shares = [value / 255 for value in colour[:3]]
    red, green, blue = [share / 12.92 if share <= 0.04045 else ((share + 0.055) / 1.055) ** 2.4 for share in shares]
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(light, dark):
    return (luminance(light) + 0.05) / (luminance(dark) + 0.05)


def on_ellipse(box, share, degrees):
    angle = math.radians(degrees)
    x = box.centerx + share * box.width / 2 * math.cos(angle)
    y = box.centery + share * box.height / 2 * math.sin(angle)
    return (int(x), int(y))


def radius_at(box, x, y):
    return math.hypot((x - box.centerx) / (box.width / 2), (y - box.centery) / (box.height / 2))


def is_green(colour):
    return colour.g > colour.r and colour.g > colour.b


@pytest.mark.parametrize("theme", [WARM, HIGH_CONTRAST])
@pytest.mark.parametrize(("size", "table"), SCREENS)
def test_the_felt_is_an_ellipse_in_a_wooden_rim(size, table, theme):
    picture = room(size, table, theme)
    for degrees in range(0, 360, 3):
        assert is_green(picture.get_at(on_ellipse(felt_of(table), 0.985, degrees)))
        wood = picture.get_at(on_ellipse(table, 0.97, degrees))
        assert wood.r > wood.g > wood.b


@pytest.mark.parametrize("theme", [WARM, HIGH_CONTRAST])
@pytest.mark.parametrize(("size", "table"), SCREENS)
def test_words_can_be_read_all_over_the_felt(size, table, theme):
    picture = room(size, table, theme)
    step = size[1] // 160
    places = [(x, y) for x in range(0, size[0], step) for y in range(0, size[1], step)]
    colours = {tuple(picture.get_at(place)) for place in places if radius_at(table, *place) <= 0.91}
    assert contrast(theme.text, max(colours, key=luminance)) >= 4.5


@pytest.mark.parametrize("name", ROOMS)
def test_words_of_every_colour_can_be_read_anywhere_behind_a_page(name):
    picture = pygame.Surface((640, 400)).convert()
    list(paint_front(picture, name))
    colours = {tuple(picture.get_at((x, y))) for x in range(0, 640, 2) for y in range(0, 400, 2)}
    lightest = max(colours, key=luminance)
    assert min(contrast(ink, lightest) for ink in (WARM.text, WARM.soft, WARM.gold, WARM.warning)) >= 4.5


def test_the_table_alone_is_an_ellipse_with_an_apron_and_a_smooth_edge():
    picture = clear((800, 480))
    top = Rect(1, 1, 798, 457)
    list(paint_table(picture, top, WARM, ARROW_RING))
    assert picture.get_bounding_rect(128) == Rect(top.topleft, (top.width, top.height + apron_depth(top)))
    for degrees in range(185, 355):
        x, y = on_ellipse(top, 1.008, degrees)
        assert picture.get_at((min(max(0, x), 799), max(0, y))).a < 128
    for degrees in range(360):
        for share in range(0, 100, 3):
            assert picture.get_at(on_ellipse(top, share / 100, degrees)).a >= 250
    faint = pygame.mask.from_surface(picture, 20).count() - pygame.mask.from_surface(picture, 235).count()
    assert faint > top.width


@pytest.mark.parametrize("theme", [WARM, HIGH_CONTRAST])
@pytest.mark.parametrize("degrees", [0, 90, 180, 270])
def test_the_chevrons_point_clockwise(degrees, theme):
    picture = room(SIZE, TABLE, theme)
    felt = felt_of(TABLE)

    def foremost_thread(share):
        arc = [degrees + tenth / 10 for tenth in range(-50, 50)]
        return max(angle for angle in arc if picture.get_at(on_ellipse(felt, share, angle)).r > 55)

    tip = foremost_thread(ARROW_RING)
    assert tip > foremost_thread(ARROW_RING - 0.025) + 1
    assert tip > foremost_thread(ARROW_RING + 0.025) + 1


@pytest.mark.parametrize("name", ROOMS)
def test_painting_in_slices_covers_whatever_was_there(name):
    size, table = SCREENS[1]
    picture = pygame.Surface(size).convert()
    picture.fill((255, 0, 255))
    assert len(list(paint_room(picture, table, WARM, name))) > 10
    assert pygame.image.tobytes(picture, "RGB") == pygame.image.tobytes(room(size, table, WARM, name), "RGB")


def test_the_high_contrast_room_is_bare():
    picture = room(SIZE, TABLE, HIGH_CONTRAST)
    assert pygame.transform.average_color(picture, (0, 0, SIZE[0], TABLE.top - 2))[:3] == HIGH_CONTRAST.room


@pytest.mark.parametrize("theme", [WARM, HIGH_CONTRAST])
@pytest.mark.parametrize("size", [90, 400])
def test_the_turn_light_is_bright_and_fades_out_before_its_edge(size, theme):
    light = turn_light(size, theme)
    box = light.get_rect()
    assert light.size == (size, size)
    assert contrast(light.get_at(on_ellipse(box, 0.6, 45)), theme.felt) > 3
    assert box.inflate(-2, -2).contains(light.get_bounding_rect(24))


def test_each_seat_has_its_own_chair_within_the_figures_box():
    chairs = [chair(100, colour) for colour in range(len(SEAT_COLOURS))]
    assert len({tuple(each.get_at((50, 50))) for each in chairs}) == len(SEAT_COLOURS)
    assert figure_box(100, (0, 0)).contains(chairs[0].get_rect(midbottom=(0, 0)))
