"""Eyes, brows, mouths and signs: small cutouts that animals share, to lay over a blank head."""

from pygame import Rect, Surface

from game.ui.art.cache import cached
from game.ui.art.cutouts import Cutout, cut_out, moved, part, placed, with_mirror_image
from game.ui.art.shapes import clear

from .acting import Gaze, Mood
from .species import Brows, Eyes, Mouth

SHUT_EYED = (Mood.DELIGHTED, Mood.DOZING)
SIGNED = (Mood.HOPEFUL, Mood.DOZING, Mood.STARTLED)

_EYES_AREA = Rect(-40, -17, 80, 48)
_BROWS_AREA = Rect(-36, -9, 72, 18)
_MOUTH_AREA = Rect(-32, -15, 74, 53)
_SIGN_AREA = Rect(56, 0, 44, 40)
_MOUTH_LINE = 2.1
# How far a pupil moves in its eye. Large pupils have less room, and half-shut eyes have less height.
_PUPIL_TRAVEL = {
    Mood.CONTENT: (2.1, 2.0),
    Mood.HOPEFUL: (1.7, 1.7),
    Mood.DISMAYED: (1.9, 0.8),
    Mood.STARTLED: (3.8, 4.2),
}
# The eyes themselves shift too, which is what shows from across a room.
_EYE_TRAVEL = 1.3
# Pupils that lie a little inwards look friendly; parallel ones stare.
_SQUINT = 0.6
# The brow on the left, from its outer end to its inner.
_BROW_LINES = {
    Mood.CONTENT: "M-4 0.5Q-0.5 -1.8 3.2 -0.6",
    Mood.HOPEFUL: "M-5 0Q-2 -3 3 -3",
    Mood.DELIGHTED: "M-4.5 0.8Q-0.5 -2.6 3.8 -0.4",
    Mood.DISMAYED: "M-7 4.2Q0 3.2 5 -1.8",
    Mood.DOZING: "M-4 4Q-0.5 2 3.2 3.2",
    Mood.STARTLED: "M-5.5 -1.4Q-1 -5.6 4.5 -2.8",
}


def eyes(style: Eyes, size: int, mood: Mood, gaze: Gaze, blink: bool) -> Surface:
    """Both eyes, with the origin between them."""
    if mood in SHUT_EYED:
        return _shut_eyes(style, size, mood.value)
    if blink:
        return _shut_eyes(style, size, "blink")
    return _open_eyes(style, size, mood, gaze)


def _on_the_left(markup: str, style: Eyes) -> str:
    return moved(markup, f"translate({-style.spread} 0) scale({style.scale})")


@cached
def _shut_eyes(style: Eyes, size: int, name: str) -> Surface:
    eye = part("eyes", f"{name}-shut", line=style.line)
    return cut_out(with_mirror_image(_on_the_left(eye, style)), _EYES_AREA, size)


@cached
def _open_eyes(style: Eyes, size: int, mood: Mood, gaze: Gaze) -> Surface:
    across, down = _PUPIL_TRAVEL[mood]
    if all(gaze):
        # An eye is round, so a pupil can't go the whole way in both directions.
        across *= 0.8
        down *= 0.8
    white = _on_the_left(part("eyes", f"{mood.value}-white", white=style.white), style)
    lid = _on_the_left(part("eyes", f"{mood.value}-lid", rim=style.rim), style)
    pupil = moved(part("eyes", f"{mood.value}-pupil"), f"translate({gaze[0] * across} {gaze[1] * down})")
    left_pupil = moved(pupil, f"translate({_SQUINT - style.spread} 0) scale({style.scale})")
    right_pupil = moved(pupil, f"translate({style.spread - _SQUINT} 0) scale({style.scale})")
    pair = with_mirror_image(white) + left_pupil + right_pupil + with_mirror_image(lid)
    shifted = moved(pair, f"translate({gaze[0] * _EYE_TRAVEL} {gaze[1] * _EYE_TRAVEL})")
    return cut_out(part("eyes", "gradients", iris=style.iris) + shifted, _EYES_AREA, size)


@cached
def peeking_eyes(style: Eyes, size: int, gaze: Gaze) -> Surface:
    """The one on the left stays shut."""
    both = clear((2 * size, 2 * size))
    for left, pair in (
        (0, _shut_eyes(style, size, Mood.DOZING.value)),
        (size, _open_eyes(style, size, Mood.CONTENT, gaze)),
    ):
        both.set_clip((left, 0, size, 2 * size))
        both.blit(*placed(pair, size, size))
    return Cutout(both, (-size, -size))


@cached
def brows(style: Brows, spread: float, size: int, mood: Mood) -> Surface:
    """Both brows, with the origin between them."""
    brow = part("eyes", "brow", brow=_BROW_LINES[mood], line=style.line, halo=style.halo)
    return cut_out(with_mirror_image(moved(brow, f"translate({-spread} 0)")), _BROWS_AREA, size)


@cached
def mouth(style: Mouth, size: int, mood: Mood) -> Surface:
    """A mouth, a beak or a trunk, with the origin at the middle of its top."""
    # A stretched mouth keeps the same weight of line as the others.
    weight = _MOUTH_LINE * 2 / (style.width + style.height)
    blanks = {"line": style.line, "inside": style.inside, "tongue": style.tongue, "weight": weight}
    markup = part("mouths", f"{style.kind}-{mood.value}", **blanks)
    if style.buck_teeth:
        markup += part("mouths", f"teeth-{mood.value}", **blanks)
    stretched = moved(markup, f"scale({style.width} {style.height})")
    return cut_out(part("mouths", "gradients") + stretched, _MOUTH_AREA, size)


@cached
def sign(size: int, mood: Mood) -> Surface:
    """The sparkles, "Zz" or "!" of a mood in SIGNED, with the origin at the head's top left corner."""
    return cut_out(part("signs", mood.value), _SIGN_AREA, size)
