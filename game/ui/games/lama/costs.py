"""What a move costs, in chips and figures, and the buttons under the hand that show it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pygame import Rect, Surface

from game.rules.cards import score_chips
from game.ui.art import cards, chips, shapes
from game.ui.art.cache import cached
from game.ui.art.frame import Frame, centred
from game.ui.art.pictures import icon
from game.ui.art.shapes import Point
from game.ui.art.text import text
from game.ui.art.theme import CAPTION, INK, RADIUS, SMALL, WHITE, Look
from game.ui.widgets.boxes import Control, Sheet
from game.ui.widgets.buttons import focus_ring

BAD = (150, 14, 24)
GOOD = (6, 88, 40)
_PATCH = (70, 160, 116)
_LIP = 7
_WIDEST = 400
_GAP = 24
_PAD = 12
_LINE = 40


@dataclass(frozen=True)
class Offer:
    key: str
    label: str
    picture: Callable[[int], Surface]
    """Of a given height."""
    action: Callable[[], object] | None
    """None for a move that is about to make itself."""
    price: str = ""
    points: int = 0
    widest: int = _WIDEST


def signed(points: int) -> str:
    return f"+{points}" if points >= 0 else f"\N{MINUS SIGN}{-points}"


def draw_points(frame: Frame, look: Look, points: int, at: Point, size: int = SMALL + 4) -> None:
    """Points taken are red, and points given back are green."""
    label = text.line(signed(points), look.px(size), WHITE)
    box = (label.width + look.px(20), look.px(size + 12))
    frame.put(shapes.plate(box, box[1] // 2, BAD if points > 0 else GOOD, WHITE, look.px(3)), center=at)
    frame.put(label, center=at)


def draw_cross(frame: Frame, size: int, at: Point) -> None:
    frame.put(shapes.plate((size, size), size // 2, BAD, WHITE, max(1, size // 14)), center=at)
    frame.put(icon("cross", size * 3 // 5, WHITE), center=at)


@cached
def chips_worth(points: int, height: int) -> Surface:
    """On a patch of felt, or white chips would be lost on a pale button."""
    stacks = [(colour, count) for colour, count in zip(("black", "white"), score_chips(points), strict=True) if count]
    width = max(4, height * 2 // 3 if points == 1 else height // 2)
    size = (max(height, len(stacks) * width + height // 4), height)
    picture = shapes.rounded(size, height // 2 if points == 1 else height // 4, _PATCH)
    for place, (colour, count) in centred(stacks):
        stack = chips.stacks(colour, count, width, (width, height * 9 // 10))
        stack = stack.subsurface(stack.get_bounding_rect())
        x = size[0] / 2 + place * width
        picture.blit(stack, stack.get_rect(center=(x, height / 2)))
    return picture


@cached
def small_cards(faces: str, height: int) -> Surface:
    width = cards.card_width(height)
    step = width // 2
    picture = shapes.clear((width + step * (len(faces) - 1), height))
    for index, face in enumerate(faces):
        picture.blit(cards.card(face, height, index < len(faces) - 1), (index * step, 0))
    return picture


@cached
def cards_to_chips(faces: str, points: int, height: int) -> Surface:
    """These cards, an arrow, and the chips that they come to."""
    parts = [small_cards(faces, height), icon("right", height // 2, INK), chips_worth(points, height)]
    picture = shapes.clear((sum(part.width for part in parts), height))
    left = 0
    for part in parts:
        left = picture.blit(part, part.get_rect(midleft=(left, height // 2))).right
    return picture


def draw_offers(sheet: Sheet, area: Rect, offers: Sequence[Offer], focus: str, places: int = 1) -> None:
    """With more `places` than offers, the first stay empty."""
    look = sheet.look
    gap = look.px(_GAP)
    places = max(places, len(offers))
    for index, offer in enumerate(offers, places - len(offers)):
        width = max(8, min(look.em(offer.widest), (area.width + gap) // places - gap))
        rect = area.move_to(width=width)
        rect.centerx = round(area.centerx + (index - (places - 1) / 2) * (width + gap))
        _draw_offer(sheet.frame, look, rect, offer, offer.key == focus)
        if offer.action:
            sheet.controls.append(Control(offer.key, rect, offer.action))


def _contents(look: Look, face: Rect, offer: Offer) -> tuple[tuple[str, ...], Surface | None]:
    """The fullest words that leave room for the picture. A narrow button has the bare figure for its price."""
    pad = look.px(_PAD)
    small = look.px(SMALL)
    height = max(8, face.height - 2 * pad)
    for size in (height, height * 2 // 3):
        picture = offer.picture(size)
        room = max(1, face.width - picture.width - 3 * pad)
        wordings: list[tuple[str, ...]]
        if offer.price:
            wordings = [(offer.label, offer.price), (offer.label, signed(offer.points))]
        else:
            wordings = [tuple(offer.label.rsplit(" ", cuts)) for cuts in (0, 1)]
        for lines in wordings:
            if all(text.width(line, small) <= room for line in lines):
                return lines, picture
    return wordings[-1], None


def _draw_offer(frame: Frame, look: Look, rect: Rect, offer: Offer, focused: bool) -> None:
    theme = look.theme
    face = rect.move_to(height=max(1, rect.height - look.px(_LIP)))
    if offer.action:
        colour = theme.gold if focused else theme.button
        frame.put(shapes.key_cap(rect.size, look.px(RADIUS), colour, look.px(_LIP)), topleft=rect.topleft)
    else:
        frame.put(shapes.plate(face.size, face.height // 2, theme.warning), topleft=rect.topleft)
    pad = look.px(_PAD)
    small = look.px(SMALL)
    lines, picture = _contents(look, face, offer)
    room = face.width - 2 * pad
    if picture:
        room -= picture.width + pad
    step = max(look.px(_LINE), face.height * 7 // 16)
    size = step - look.px(_LINE - CAPTION) if len(lines) > 1 else min(look.em(CAPTION), face.height * 5 // 8)
    labels = [text.fitted(lines[0], size, small, max(1, room), INK)]
    labels += [text.fitted(line, min(look.em(SMALL), size), small, max(1, room), INK) for line in lines[1:]]
    left = face.centerx - max(label.width for label in labels) // 2
    if picture:
        left = frame.put(picture, midleft=(left - (picture.width + pad) // 2, face.centery)).right + pad
    for place, label in centred(labels):
        frame.put(label, midleft=(left, face.centery + place * step))
    if focused:
        frame.append(focus_ring(look, rect))
