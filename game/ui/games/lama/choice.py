"""What a person presses in Lama Dice: the cards themselves, and the buttons under them."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import Rect

from game.people.seat import Seat
from game.rules.cards import CARDS, DISCARD_MOVES, L, kinds
from game.rules.moves import Move, Verb
from game.ui.art import shapes
from game.ui.art.frame import Frame
from game.ui.art.pictures import avatar, drawing, icon
from game.ui.art.shapes import Point
from game.ui.art.text import text
from game.ui.art.theme import BODY, INK, SEAT_COLOURS, SMALL, TARGET, Look
from game.ui.table.buttons import RUN, Answers
from game.ui.table.layout.growth import word_size
from game.ui.widgets.boxes import Control, Sheet
from game.words.games.lama import LamaText
from game.words.language import _

from .costs import Offer, cards_to_chips, chips_worth, draw_offers, small_cards
from .fan import Held

_POINTER = 80
_TICK = 50
_WITH_CARDS = 560


def card_controls(sheet: Sheet, move: str, parts: Sequence[Rect], play: Callable[[], object]) -> None:
    """One for the move, large enough for any finger, and over it one for each card that makes the move."""
    whole = parts[0].unionall(parts)
    least = sheet.look.px(TARGET)
    whole.inflate_ip(max(0, least - whole.width), max(0, least - whole.height))
    sheet.controls.insert(0, Control(move, whole, play))
    sheet.controls += [Control(f"table {move}", part, play) for part in parts]


def hand_controls(
    sheet: Sheet, fan: Sequence[Held], moves: Sequence[str], answers: Answers, explain: Callable[[str], None]
) -> None:
    for card in kinds("".join(held.card for held in fan)):
        parts = [held.showing for held in fan if held.card == card]
        move = DISCARD_MOVES.get(card, "")
        if move in moves:
            card_controls(sheet, move, parts, partial(answers.play, move))
        elif move:
            sheet.controls += [Control(f"table why {card}", part, partial(explain, card)) for part in parts]


def draw_pointer(frame: Frame, look: Look, card: Rect) -> None:
    """The hand of the roll target, which says "press here" without a word."""
    size = min(look.px(_POINTER), card.height * 3 // 5)
    spot = (card.centerx + size // 8, card.bottom - size // 5)
    frame.put(shapes.plate((size, size), size // 2, look.theme.gold, INK, look.px(3)), center=spot)
    frame.put(drawing("hand", size * 4 // 5, size * 4 // 5), center=spot)


def mark_cards(frame: Frame, look: Look, fan: Sequence[Held], moves: Sequence[str]) -> None:
    """A hand points at the one card that the highlighted press would play. Of several, each is ticked."""
    left = list(moves)
    for held in fan:
        move = DISCARD_MOVES.get(held.card)
        if move not in left:
            continue
        left.remove(move)
        if len(moves) == 1:
            draw_pointer(frame, look, held.showing)
        else:
            size = look.px(_TICK)
            spot = (held.showing.centerx, held.box.bottom - size * 3 // 4)
            frame.put(shapes.plate((size, size), size // 2, look.theme.gold, INK, look.px(3)), center=spot)
            frame.put(icon("check", size * 2 // 3, INK), center=spot)


def run_offer(run: tuple[str, ...], play_run: Callable[[tuple[str, ...]], None]) -> Offer:
    faces = "".join(Move.parse(move).card for move in run)
    return Offer(RUN, _("Play all"), partial(small_cards, faces), partial(play_run, run))


def plain_offer(words: LamaText[L], state: L, move: str, action: Callable[[], object] | None) -> Offer:
    """For a move that plays no card."""
    label = words.move_label(Move.parse(move))
    price = words.guide.price(state, move)
    if price and price.cards:
        picture = partial(cards_to_chips, price.cards, price.points)
        return Offer(move, label, picture, action, price.words, price.points, _WITH_CARDS)
    if price:
        return Offer(move, label, partial(chips_worth, price.points), action, price.words, price.points)
    emblem = "check" if move == Verb.DONE else "dice"
    return Offer(move, label, lambda height: icon(emblem, height * 3 // 4, INK), action)


def draw_star(frame: Frame, look: Look, size: int, at: Point, bright: bool = True) -> None:
    """The token of the turn's free card. It is round, as no card is."""
    theme = look.theme
    fill = theme.gold if bright else theme.well
    frame.put(shapes.plate((size, size), size // 2, fill, INK, max(1, size // 18)), center=at)
    frame.put(icon("star", size * 2 // 3, INK if bright else theme.edge), center=at)


def draw_owner(frame: Frame, look: Look, area: Rect, player: Seat, name: str) -> None:
    """Whose cards these are."""
    face = word_size(look, 64)
    room = max(1, area.width - 2 * face)
    words = _("{name}’s cards").format(name=name)
    if text.width(words, look.px(SMALL)) > room:
        words = name
    label = text.fitted(words, word_size(look, BODY), look.px(SMALL), room, INK)
    plate = Rect(0, 0, label.width + face * 3 // 2, word_size(look, 56)).move_to(midtop=area.move(0, look.px(6)).midtop)
    colour = SEAT_COLOURS[player.colour]
    frame.pill(plate, colour, INK, look.px(2))
    frame.put(avatar(player, max(8, face)), midleft=plate.midleft)
    frame.put(label, midleft=(plate.left + face + look.px(6), plate.centery))


def warm_up(look: Look, area: Rect) -> Iterator[object]:
    """Each button, alone and beside another, with the highlight and without."""
    for card in CARDS:
        offer = run_offer((DISCARD_MOVES[card],) * 2, lambda moves: None)
        for offers in ([offer], [offer, offer]):
            for focus in (RUN, ""):
                draw_offers(Sheet(look), area, offers, focus)
                yield None
    draw_pointer(Frame(), look, area.move_to(height=look.px(2 * _POINTER)))
