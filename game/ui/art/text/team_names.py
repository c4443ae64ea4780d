"""Every name of a team, on as many lines as they need. No name is broken between two."""

from functools import lru_cache

from game.ui.art.theme import Size

from . import names, text


def _packed(members: tuple[str, ...], size: int, width: int) -> list[str]:
    lines = [members[0]]
    for name in members[1:]:
        longer = f"{lines[-1]} · {name}"
        if text.width(longer, size) <= width:
            lines[-1] = longer
        else:
            lines.append(name)
    return lines


@lru_cache(256)
def team_lines(members: tuple[str, ...], size: int, smallest: int, room: Size) -> tuple[tuple[str, ...], int]:
    """The lines and their size: as large as fits. Only at the smallest do names lose their ends."""
    width, height = room
    while True:
        lines = tuple(_packed(members, size, width))
        wide, tall = names.name_size(lines, size)
        if wide <= width and tall <= height:
            return lines, size
        if size <= smallest:
            break
        size = max(smallest, size * 15 // 16)
    if tall > height:
        # Two to a line, so that each keeps a beginning.
        half = max(1, (width - text.width(" · ", size)) // 2)
        short = [text.fit(name, size, size, half)[0] for name in members]
        lines = tuple(" · ".join(short[start : start + 2]) for start in range(0, len(short), 2))
    return tuple(text.fit(line, size, size, width)[0] for line in lines), size


@lru_cache(256)
def named_team_lines(
    name: str, members: tuple[str, ...], size: int, smallest: int, room: Size
) -> tuple[tuple[str, ...], int] | None:
    """Its name, and its members under that. None unless they all fit whole."""
    width, height = room
    while True:
        heading, _size = names.name_lines(name, size, size, width)
        lines = (*heading, *_packed(members, size, width))
        wide, tall = names.name_size(lines, size)
        if wide <= width and tall <= height and "…" not in "".join(heading):
            return lines, size
        if size <= smallest:
            return None
        size = max(smallest, size * 15 // 16)
