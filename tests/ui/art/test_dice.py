"""Thrown dice move like solid things, lie where they should and can be read."""

import math
from functools import cache
from itertools import combinations, pairwise

import pygame
import pytest

from game.ui.art.dice.dice import DiceArt
from game.ui.art.dice.icons import posed, resting
from game.ui.art.dice.marks import INKS
from game.ui.art.dice.space import dot
from game.ui.art.dice.throw.ground import Area, FeltOval, Ground, Rest, placed
from game.ui.art.dice.throw.plan import plan_throw
from game.ui.art.frame import Frame, flatten

MARKS = ("L", "C", "R", "W", "llama", "3")
FELT = FeltOval((960, 540), (680, 400))
GROUNDS = {
    "usual": Ground(FELT, FeltOval((960, 480), (135, 75)), (), Area(600, 565, 720, 220), 150, 0.6),
    "tight": Ground(FELT, FeltOval((960, 490), (150, 82)), (), Area(690, 575, 540, 165), 150, 0.5),
    "cards": Ground(FELT, None, (Area(620, 380, 680, 150),), Area(650, 560, 620, 180), 130, 0.6),
    "small": Ground(
        FeltOval((400, 300), (280, 220)), FeltOval((400, 280), (60, 45)), (), Area(310, 330, 180, 55), 50, 0.8
    ),
}
USUAL = GROUNDS["usual"]
STEPS = 200
every_ground = pytest.mark.parametrize("ground", GROUNDS.values(), ids=GROUNDS)


def seat(ground, degrees, count=3, scale=1.0, along_rim=False):
    """Where dice wait by a roller."""
    (x, y), (across, down) = ground.felt
    angle = math.radians(degrees)
    dx, dy = (-math.sin(angle), math.cos(angle) * ground.squash) if along_rim else (1, 0)
    offsets = [(die - (count - 1) / 2) * ground.die_size * scale * 1.12 for die in range(count)]
    x += 0.8 * across * math.cos(angle)
    y += 0.85 * down * math.sin(angle)
    return [(x + offset * dx, y + offset * dy) for offset in offsets]


@cache
def throws(ground):
    """From all round the table: each throw, its starts, and its poses at every step."""
    found = []
    for seed in range(48):
        scale = (1.0, 0.5, 0.7)[seed % 3]
        starts = seat(ground, seed * 7.5, (3, 3, 3, 2, 1)[seed % 5], scale, along_rim=seed % 2)
        throw = plan_throw(seed, starts, ground, scale)
        found.append((throw, starts, [throw.at(step / STEPS) for step in range(STEPS + 1)]))
    return found


def apart(ground, a, b):
    """In die sizes, over the table."""
    return math.hypot(a[0] - b[0], (a[1] - b[1]) / ground.squash) / ground.die_size


def within(oval, point, extra):
    (x, y), (across, down) = oval
    return math.hypot((point[0] - x) / (across + extra[0]), (point[1] - y) / (down + extra[1])) < 1


def painted(sprites):
    background = pygame.Surface((1920, 1080))
    background.fill((22, 118, 78))
    return flatten(background, sprites)


def pixels(picture: pygame.Surface) -> bytes:
    return pygame.image.tobytes(picture, "RGBA")


def luminance(colour: pygame.Color) -> float:
    r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour.normalized[:3])
    return float(0.2126 * r + 0.7152 * g + 0.0722 * b)


def contrasts(blank, marked):
    """Of each pixel that a mark has changed."""
    points = [
        (x, y) for x in range(blank.width) for y in range(blank.height) if blank.get_at((x, y)) != marked.get_at((x, y))
    ]
    return sorted((luminance(blank.get_at(p)) + 0.05) / (luminance(marked.get_at(p)) + 0.05) for p in points)


@every_ground
def test_dice_never_overlap(ground):
    for _, _, moments in throws(ground):
        for poses in moments:
            for a, b in combinations(poses, 2):
                assert apart(ground, a.ground, b.ground) >= 1.04 * a.scale


@every_ground
def test_dice_cross_the_pot_and_cards_only_high_in_the_air(ground):
    half = (ground.die_size / 2, ground.die_size / 2 * ground.squash)
    blocks = [pygame.FRect(block).inflate(2 * half[0], 2 * half[1]) for block in ground.blocks]
    for _, starts, moments in throws(ground):
        if any(block.collidepoint(start) for block in blocks for start in starts):
            continue
        for poses in moments:
            for pose in poses:
                over_pot = ground.pot and within(ground.pot, pose.ground, half)
                if over_pot or any(block.collidepoint(pose.ground) for block in blocks):
                    assert pose.height > ground.die_size / 2


@every_ground
def test_dice_stay_on_the_felt(ground):
    half = (-ground.die_size / 2, -ground.die_size / 2 * ground.squash)
    for _, _, moments in throws(ground):
        for flight in zip(*moments, strict=True):
            on_felt = [within(ground.felt, pose.ground, half) for pose in flight]
            assert all(on_felt[on_felt.index(True) :])
            assert on_felt[STEPS * 2 // 5]


@every_ground
def test_a_throw_is_one_unbroken_motion_from_the_starts_to_the_rests(ground):
    for throw, starts, moments in throws(ground):
        assert all(min(math.dist(start, pose.ground) for pose in moments[0]) < 0.01 for start in starts)
        assert [pose.ground for pose in moments[-1]] == [rest.spot for rest in throw.resting]
        settling = []
        for flight in zip(*moments, strict=True):
            for a, b in pairwise(flight):
                assert apart(ground, a.ground, b.ground) < 0.25
                assert abs(a.height - b.height) < 0.25 * ground.die_size
                assert 0 <= b.scale - a.scale < 0.02
            attitudes = [pose.spin.attitude for pose in flight]
            assert all(min(map(dot, a, b)) > 0.98 for a, b in pairwise(attitudes))
            assert attitudes[-1][2] == pytest.approx((0, 0, 1))
            settling.append([pose.settled for pose in flight].index(True))
        assert len(set(settling)) == len(starts)


def test_dice_often_bounce_off_the_pot_the_rim_and_each_other_and_are_heard():
    reach = (USUAL.die_size * 0.55, USUAL.die_size * 0.44)
    hit = {"pot": set(), "rim": set(), "die": set()}
    for number, (throw, _, _) in enumerate(throws(USUAL)):
        assert list(throw.knocks) == sorted(throw.knocks)
        for t, loudness in throw.knocks:
            assert 0 < t < 1 and 0 < loudness <= 1
            low = [pose.ground for pose in throw.at(t) if 0.001 < pose.height < 0.6 * USUAL.die_size]
            if any(within(USUAL.pot, spot, reach) for spot in low):
                hit["pot"].add(number)
            if any(not within(USUAL.felt, spot, (-reach[0], -reach[1])) for spot in low):
                hit["rim"].add(number)
            if any(apart(USUAL, a, b) < 1.061 for a, b in combinations(low, 2)):
                hit["die"].add(number)
    assert all(len(numbers) >= 6 for numbers in hit.values())


@every_ground
def test_dice_lie_apart_and_turned_inside_their_box(ground):
    art = DiceArt(ground.die_size)
    for seed in range(15):
        rests = placed(3, ground, seed)
        assert all(b.spot[0] - a.spot[0] >= 1.15 * ground.die_size for a, b in pairwise(rests))
        assert len({rest.turn for rest in rests}) == 3
        if ground.rest.height > 1.3 * ground.die_size:
            heights = [rest.spot[1] for rest in rests]
            assert max(heights) - min(heights) > 0.1 * ground.die_size
        pictures = [art.draw_lying(Frame(), rest, MARKS, 0) for rest in rests]
        assert all(0 < abs(rest.turn) <= 20 for rest in rests)
        assert all(pygame.Rect(ground.rest).contains(picture) for picture in pictures)
        assert not any(a.colliderect(b) for a, b in combinations(pictures, 2))


def test_a_seed_decides_the_throw_and_its_places():
    starts = seat(USUAL, 200)
    assert plan_throw(4, starts, USUAL) == plan_throw(4, starts, USUAL)
    assert plan_throw(4, starts, USUAL).resting == placed(3, USUAL, 4) != placed(3, USUAL, 5)


@pytest.mark.parametrize(
    "starts", [[], [(900, 900)] * 3, [(960, 480), (1130, 480)], [(-200, -200)], [placed(1, USUAL, 0)[0].spot]]
)
@pytest.mark.parametrize("rest", [USUAL.rest, Area(900, 440, 100, 80), Area(0, 0, 600, 200)])
def test_dice_come_to_rest_even_on_a_table_with_no_room(starts, rest):
    ground = Ground(USUAL.felt, USUAL.pot, (), rest, 150, 0.6)
    throw = plan_throw(0, starts, ground)
    assert all(math.isfinite(sum(pose.ground)) for step in range(20) for pose in throw.at(step / 20))
    assert [pose.settled for pose in throw.at(1)] == [True] * len(starts)


def test_the_motion_is_the_same_whatever_the_faces():
    art = DiceArt(USUAL.die_size)
    throw = plan_throw(1, seat(USUAL, 40), USUAL)

    def outlines(t, side):
        frame = Frame()
        art.draw_throw(frame, throw, t, [(MARKS, side)] * 3)
        return [(picture.size, place) for picture, place in frame]

    assert all(outlines(step / 20, 0) == outlines(step / 20, 4) for step in range(21))


def test_a_throw_ends_as_the_dice_lie_and_leaves_earlier_pictures_alone():
    art = DiceArt(USUAL.die_size)
    throw = plan_throw(2, seat(USUAL, 250, scale=0.5), USUAL, 0.5)
    dice = [(MARKS, 0), (MARKS, 3), (("",) * 6, 5)]
    drawn = []
    for step in range(31):
        frame = Frame()
        art.draw_throw(frame, throw, step / 30, dice)
        drawn += [(picture, pixels(picture)) for picture, _ in frame]
    assert all(pixels(picture) == before for picture, before in drawn)
    lying = Frame()
    for rest, (marks, side) in zip(throw.resting, dice, strict=True):
        art.draw_lying(lying, rest, marks, side)
    assert pixels(painted(frame)) == pixels(painted(lying))


@pytest.mark.parametrize("side", range(6))
def test_a_die_shows_its_result_alone_before_and_after_it_settles(side):
    art = DiceArt(USUAL.die_size)
    throw = plan_throw(side, seat(USUAL, 60 * side, count=1), USUAL)
    shapes = []
    for t in (0.999, 1):
        frame = Frame()
        art.draw_throw(frame, throw, t, [(MARKS, side)])
        inks = {mark: pygame.mask.from_threshold(frame[-1][0], INKS[mark], (8, 8, 8)) for mark in MARKS}
        assert {INKS[mark] for mark in MARKS if inks[mark].count() > 50} == {INKS[MARKS[side]]}
        shapes.append(inks[MARKS[side]])
    assert shapes[0].overlap_area(shapes[1], (0, 0)) > 0.9 * shapes[1].count()


@pytest.mark.parametrize("mark", INKS)
def test_the_top_mark_is_bold_and_side_marks_are_faint(mark):
    art = DiceArt(100)
    blank = art.lying(("",) * 6, 0, 14)
    top = contrasts(blank, art.lying((mark, "", "", "", "", ""), 0, 14))
    sides = contrasts(blank, art.lying(("", *[mark] * 5), 0, 14))
    inked = [ratio for ratio in top if ratio > 2]
    assert inked[len(inked) // 2] >= 7
    assert 1.1 < sides[-1] < 1.6


def test_a_lit_die_is_ringed_with_gold_and_a_spent_one_is_dimmer():
    art = DiceArt(100)

    def drawn(**how):
        frame = Frame()
        box = art.draw_lying(frame, Rest((200, 200), 0), MARKS, 0, **how)
        return painted(frame), box

    plain, box = drawn()
    beside = (box.left - 2, box.centery)
    assert drawn(lit=True)[0].get_at(beside).r > 240 > plain.get_at(beside).r
    assert luminance(drawn(spent=True)[0].get_at(box.center)) < 0.7 * luminance(plain.get_at(box.center))


def test_a_waiting_die_wiggles_and_shows_no_single_result():
    art = DiceArt(150)
    pictures = []
    for phase in (0, 0.25, 1):
        frame = Frame()
        art.draw_waiting(frame, (200, 200), ("L", ".", "C", ".", "R", "."), 80, phase)
        pictures.append(frame[-1][0])
    assert pixels(pictures[0]) == pixels(pictures[2]) != pixels(pictures[1])
    assert all(pygame.mask.from_threshold(pictures[0], INKS[mark], (12, 12, 12)).count() > 20 for mark in "L.C")


def test_preparing_changes_no_picture():
    ground = GROUNDS["small"]
    throw = plan_throw(3, seat(ground, 10), ground)
    prepared = DiceArt(ground.die_size)
    list(prepared.prepare())
    frames = []
    for art in (prepared, DiceArt(ground.die_size)):
        frame = Frame()
        for step in range(11):
            art.draw_throw(frame, throw, step / 10, [(MARKS, 1)] * 3)
        frames.append([pixels(picture) for picture, _ in frame])
    assert frames[0] == frames[1]


@pytest.mark.parametrize("mark", INKS)
def test_marks_are_big_and_have_seven_to_one_contrast(mark: str) -> None:
    blank, marked = resting("", 100), resting(mark, 100)
    face = [(x, y) for x in range(14, 86, 2) for y in range(6, 80, 2)]
    contrast = [(luminance(blank.get_at(p)) + 0.05) / (luminance(marked.get_at(p)) + 0.05) for p in face]
    inked = sorted(ratio for ratio in contrast if ratio > 2)
    assert len(inked) > len(face) / 12
    assert inked[len(inked) // 3] >= 7  # the palest third allows for soft edges


@pytest.mark.parametrize("pose", range(3))
def test_a_posed_die_shows_three_marks(pose: int) -> None:
    picture = posed(("L", "C", "R"), 120, pose)
    assert picture.size == (120, 120)
    for mark in "LCR":
        assert pygame.mask.from_threshold(picture, INKS[mark], (12, 12, 12)).count() > 40
