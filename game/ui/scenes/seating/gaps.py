"""A button for each gap between two players."""

from dataclasses import dataclass

from pygame import Rect, Vector2

from game.ui.art import shapes
from game.ui.art.pictures import icon
from game.ui.art.theme import INK, TARGET, WHITE, Look
from game.ui.widgets.boxes import Sheet

from .seating_plan import SeatingPlan

_DRAWN = 0.82
"""Of the button: a finger gets a little more than the eye does."""
_BEAD = 10
_BEADS_APART = 15
# The search for a free spot.
_STEP = 6
_MOST_STEPS = 60
_SIDESTEPS = (0, 1, -1, 2, -2)


@dataclass(frozen=True)
class Gap:
    box: Rect
    between: Vector2
    """Where the newcomer would sit. In a crowd the button can't be there, so beads lead to it."""

    def draw(self, sheet: Sheet) -> None:
        look = sheet.look
        centre = self.box.center
        for away in range(0, round(self.between.distance_to(centre)), look.px(_BEADS_APART)):
            spot = Vector2(centre).move_towards(self.between, away)
            sheet.frame.put(shapes.disc(look.px(_BEAD), WHITE), center=(spot.x, spot.y))
        side = round(self.box.width * _DRAWN)
        sheet.frame.put(shapes.disc(side + look.px(8), WHITE), center=centre)
        sheet.frame.put(shapes.plate((side, side), side // 2, look.theme.gold, INK, look.px(3)), center=centre)
        sheet.frame.put(icon("plus", side * 3 // 5, INK), center=centre)


def gap_buttons(look: Look, plan: SeatingPlan, area: Rect, obstacles: list[Rect]) -> list[Gap]:
    """The one after each seat: on the rim if there is room, and else as little further in as can be."""
    seats = range(len(plan.players))
    taken = [*obstacles, *map(plan.box, seats)]
    gaps = []
    for seat in seats:
        if plan.is_crowd:
            start = plan.centre(seat).lerp(plan.centre(seat + 1), 0.5)
            inward = (plan.centre(seat + 1) - plan.centre(seat)).normalize().rotate(90)
        else:
            start = plan.on_rim(plan.gap(seat))
            inward = plan.inward(start)
        box = _free_spot(look, start, inward, area, taken)
        taken.append(box)
        gaps.append(Gap(box, start if plan.is_crowd else Vector2(box.center)))
    return gaps


def _free_spot(look: Look, start: Vector2, inward: Vector2, area: Rect, taken: list[Rect]) -> Rect:
    step = inward * look.px(_STEP)
    box = Rect(0, 0, look.px(TARGET), look.px(TARGET))
    for steps in range(_MOST_STEPS):
        for aside in _SIDESTEPS:
            spot = box.move_to(center=start + step * steps + step.rotate(90) * aside).clamp(area)
            if spot.collidelist(taken) < 0:
                return spot
    return box.move_to(center=start).clamp(area)
