"""The animals' faces, hats and bodies, judged by their pixels."""

from itertools import combinations, cycle, product

import pygame
import pytest

from game.people.looks import ALL_HATS, ANIMALS, ROBOTS
from game.ui.art import cache, pictures
from game.ui.art.animals import bodies, faces
from game.ui.art.animals.animals import FIGURE_HEIGHT, Act, Arms, Mood, draw_figure, figure, figure_box, head
from game.ui.art.frame import Frame
from game.ui.art.theme import SEAT_COLOURS

EVERYONE = (*ANIMALS, *ROBOTS.values())
GAZES = list(product((-1, 0, 1), repeat=2))
SMALL = 70
FEET = (300, 400)


@pytest.fixture(autouse=True)
def screen():
    pygame.display.init()
    pygame.display.set_mode((64, 64))
    cache.reset((1920, 1080))


def on_grey(picture):
    backed = pygame.Surface(picture.size)
    backed.fill((128, 128, 128))
    backed.blit(picture)
    return backed


def pixels_changed(first, second):
    alike = pygame.mask.from_threshold(on_grey(first), (0, 0, 0), (40, 40, 40, 255), on_grey(second))
    return first.width * first.height - alike.count()


def sprites(animal, act, size=170, hat="party"):
    frame = Frame()
    draw_figure(frame, animal, hat, 0, size, FEET, act)
    return frame


def body(animal, colour, size, arms=Arms.RESTING):
    """What shows of a figure from its raised paws down."""
    whole = figure(animal, "", colour, size, Act(arms=arms))
    return whole.subsurface(0, size * 55 // 100, whole.width, whole.height - size * 55 // 100)


def cover(some_sprites):
    boxes = [picture.get_rect(topleft=place) for picture, place in some_sprites]
    return boxes[0].unionall(boxes)


def solid_pixels(picture):
    return pygame.mask.from_surface(picture).count()


@pytest.mark.parametrize("animal", EVERYONE)
def test_small_faces_differ_in_every_mood_without_the_signs_beside_them(animal):
    face = pygame.Rect(14, 28, 42, 38)
    for first, second in combinations(Mood, 2):
        pair = [head(animal, "", SMALL, Act(mood)).subsurface(face) for mood in (first, second)]
        assert pixels_changed(*pair) > 0.05 * face.width * face.height, (first, second)


@pytest.mark.parametrize("animal", EVERYONE)
def test_every_glance_and_a_blink_show_on_a_small_face(animal):
    looks = [head(animal, "", SMALL, Act(gaze=gaze)) for gaze in GAZES]
    looks.append(head(animal, "", SMALL, Act(blink=True)))
    for first, second in combinations(looks, 2):
        assert pixels_changed(first, second) > 30


@pytest.mark.parametrize("animal", EVERYONE)
def test_a_blink_or_a_glance_redraws_the_eyes_alone(animal):
    for act in (Act(blink=True), Act(gaze=(1, -1))):
        changed = cover(set(sprites(animal, Act())) ^ set(sprites(animal, act)))
        assert changed.width * changed.height < 0.16 * 170 * 170


@pytest.mark.parametrize("hat", ALL_HATS[1:])
def test_a_hat_sits_where_it_was_drawn_and_leaves_the_eyes_in_view(hat):
    drawn = pictures.load(f"hats/{hat}", 100, 100)
    solid = pygame.mask.from_surface(drawn, 254)
    for animal in EVERYONE:
        worn = head(animal, hat, 100)
        assert solid.overlap_area(pygame.mask.from_threshold(worn, (0, 0, 0), (3, 3, 3, 255), drawn), (0, 0)) == (
            solid.count()
        )
        assert pixels_changed(worn, head(animal, hat, 100, Act(blink=True))) > 120


@pytest.mark.parametrize("animal", EVERYONE)
def test_a_dozing_animal_is_darker_but_as_solid(animal):
    awake = figure(animal, "", 0, 100, Act())
    asleep = figure(animal, "", 0, 100, Act(Mood.DOZING))
    brightness = [sum(pygame.transform.average_color(each, consider_alpha=True)[:3]) for each in (awake, asleep)]
    assert brightness[1] < 0.85 * brightness[0]
    assert solid_pixels(asleep) > 0.9 * solid_pixels(awake)


@pytest.mark.parametrize("animal", EVERYONE)
def test_a_figure_stays_within_its_box(animal):
    for mood, arms, slump in product(Mood, Arms, (0, 1)):
        assert figure_box(100, FEET).contains(cover(sprites(animal, Act(mood, arms, slump=slump), 100))), (mood, arms)


def test_a_tilted_head_is_not_clipped():
    for animal, hat in [*product(EVERYONE, [""]), *product(["bear"], ALL_HATS)]:
        picture = head(animal, hat, 100, Act(Mood.DOZING))
        assert solid_pixels(picture) == solid_pixels(picture.subsurface(1, 1, 98, 98)), (animal, hat)


def test_no_part_is_clipped_by_the_area_that_it_is_drawn_in(monkeypatch):
    def ink():
        cache.reset((1920, 1080))
        acts = [Act(mood, arms, gaze=(1, 1)) for mood, arms in zip(cycle(Mood), Arms)]
        return [solid_pixels(part) for animal in EVERYONE for act in acts for part, _ in sprites(animal, act, 100)]

    tight = ink()
    cut_out = faces.cut_out
    for module in (faces, bodies):
        monkeypatch.setattr(module, "cut_out", lambda markup, area, size: cut_out(markup, area.inflate(40, 40), size))
    assert tight == pytest.approx(ink(), abs=3)


@pytest.mark.parametrize("animal", ["fox", "owl", "robot-easy"])
def test_every_pose_of_the_arms_differs(animal):
    for first, second in combinations(Arms, 2):
        assert pixels_changed(body(animal, 0, SMALL, first), body(animal, 0, SMALL, second)) > 200


@pytest.mark.parametrize("colour", range(len(SEAT_COLOURS)))
def test_the_jumper_is_the_colour_of_the_seat(colour):
    jumper = body("bear", colour, 100).subsurface(0, 40, 132, 40)  # under the chin
    matching = pygame.mask.from_threshold(on_grey(jumper), SEAT_COLOURS[colour], (24, 24, 24, 255))
    assert matching.count() > 0.2 * solid_pixels(jumper)


def test_a_hop_lifts_the_whole_figure_and_a_slump_lowers_only_its_top():
    standing = cover(sprites("cat", Act(), 100))
    assert cover(sprites("cat", Act(lift=0.2), 100)) == standing.move(0, -20)
    slumped = cover(sprites("cat", Act(slump=1), 100))
    assert slumped.top > standing.top
    assert slumped.bottom == standing.bottom == FEET[1]
    assert figure("cat", "", 0, 100, Act(lift=0.2)).height == round(100 * FIGURE_HEIGHT) + 20


@pytest.mark.parametrize("size", [8, 33, 601])
def test_a_head_is_the_size_asked_for(size):
    assert {head("frog", "crown", size, Act(mood)).size for mood in Mood} == {(size, size)}
