"""The names of things, and small pieces of grammar."""

from collections.abc import Sequence

from game.play.setup import ENDLESS, Series, Setup
from game.storage.settings import PACES

GAMES = {
    "lcr": ("Left Center Right", "Hold on to your chips"),
    "lama-pile": ("Lama Dice", "Discard pile"),
    "lama-row": ("Lama Dice", "Llama row"),
}
_SMALL = ("none", "one", "two", "three", "four", "five", "six", "seven")


def game_name(game: str) -> str:
    title, way = GAMES[game]
    return title if game == "lcr" else f"{title}: {way.lower()}"


def plural(count: int, thing: str) -> str:
    return f"{count} {thing}{'' if count == 1 else 's'}"


def spelled(count: int) -> str:
    return _SMALL[count] if count < len(_SMALL) else str(count)


def listed(items: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(items[:-1]), *items[-1:])))


def company(names: Sequence[str]) -> str:
    return listed(names) if len(names) < 4 else f"{names[0]} and {len(names) - 1} others"


def card_name(card: str) -> str:
    return "llama" if card == "L" else card


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + "."


def percent(chance: float) -> str:
    """Only a certainty reads 0 or 100."""
    if 0 < chance < 0.01:
        return "<1%"
    return ">99%" if 0.99 < chance < 1 else f"{chance:.0%}"


def series_game(series: Series) -> str:
    if series.length == 1:
        return ""
    return f"Game {series.number}" + ("" if series.length == ENDLESS else f" of {series.length}")


def duration(seconds: float) -> str:
    minutes = max(1, round(seconds / 60))
    if minutes >= 120:
        return f"about {round(minutes / 60)} hours"
    return f"about {plural(minutes if minutes < 20 else round(minutes / 5) * 5, 'minute')}"


def game_seconds(setup: Setup, rolls: float, pace: str) -> float:
    """A guess: each roll's animation, and the time that a person takes to press or to choose."""
    shown, thought = (2.3, 1.2) if setup.game == "lcr" else (2.8, 4.0)
    speed = PACES[pace]
    return rolls * ((shown / speed if speed else 0) + thought + 5 * setup.real_dice)
