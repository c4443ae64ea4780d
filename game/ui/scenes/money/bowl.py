"""The bowl: a line and a tick for each person, and what should be in it now."""

import time
from collections.abc import Collection, Sequence
from functools import partial

from pygame import Rect

from game.evening.money import wording
from game.evening.money.bowl import Bowl, Line, negated
from game.people.person import Person
from game.people.seat import Seat
from game.play.bets import SWEETS
from game.play.session import Session
from game.ui.art.pictures import avatar, drawing
from game.ui.art.text import text
from game.ui.art.theme import BANNER, BODY, SMALL
from game.ui.scenes.shared.confirm import Confirm
from game.ui.shell.scene import Action, Scene, Services
from game.ui.widgets.boxes import Art, Bar, Box, Column, Panel, Row, Sheet, Spring, Text, picture
from game.ui.widgets.buttons import Button, choices
from game.ui.widgets.page import MAIN, Page
from game.ui.widgets.pager import Listing, Pager
from game.words import terms
from game.words.language import _, pgettext

from .lines import BowlLine, shown_name, type_size

_SIDE = 360
_LINE_WIDTH = 400
_FEW = 6
"""So many lines stand in one column, and need no pages."""
_FEW_WIDEST = 1400
_PORTRAIT = 320
_ASIDE = 24
"""For large text, where the lines need the room."""


class BowlPage(Page):
    widest = 1880
    gated = True

    def __init__(
        self, services: Services, evenings: Sequence[str], is_for_new_game: bool = False, play: Action | None = None
    ) -> None:
        """Each evening has its own bowl, and the first is shown. With `play`, the page stands before a game."""
        super().__init__(services)
        self.title = _("The bowl")
        self.guarded = play is not None
        self._accounts = self.evening.accounts
        self._evenings = evenings
        self._number = 0
        self._is_for_new_game = is_for_new_game or self._accounts.bowl(evenings[0]).is_for_new_game
        self._is_settling = False
        """The host has said that no more is played, so a game that was left unfinished costs nothing."""
        self._play = play
        self._item = 0
        self._places: dict[str, int] = {}
        self._tick_of_all: int | None = None

    @property
    def bowl(self) -> Bowl:
        if self._is_for_new_game:
            return self._accounts.before_new_game()
        bowl = self._accounts.bowl(self._evenings[self._number])
        return self._accounts.so_far(bowl.evening) if self._is_settling or bowl.is_for_new_game else bowl

    def _lines(self, bowl: Bowl) -> Sequence[Line]:
        """What was left to do when the page opened comes first, and no tick moves a line."""
        for line in bowl.to_do_first:
            self._places.setdefault(line.person.id, len(self._places))
        return sorted(bowl.lines, key=lambda line: self._places[line.person.id])

    def lay_out(self) -> None:
        self._shown = self.bowl
        self.widest = _FEW_WIDEST if len(self._lines(self._shown)) <= _FEW else BowlPage.widest
        super().lay_out()

    def body(self) -> Box:
        lines = self._lines(self._shown)
        boxes = [self._line(line, type_size(len(lines)) if self.roomy else BODY) for line in lines]
        listing: Box = Column(self._above_lines(), *boxes or [Text(_("Nobody owes anything."), align="centre")], gap=8)
        if len(lines) > (_FEW if self.roomy else 1):
            # In pages, so that only the faces that are in sight are drawn.
            listing = Pager(Listing(boxes, _LINE_WIDTH), self._item, self._turn_to)
        if self.roomy:
            return Row(Panel(self._contents()), Panel(Column(listing, basis=_LINE_WIDTH), pad=16))
        theme = self.look.theme
        about = terms.dotted(wording.state(self._shown), wording.games_counted(self._shown, time.time()))
        holds = Text(terms.dotted(*self._holds()), BODY, theme.gold, "centre")
        return Panel(Column(Column(holds, Text(about, _ASIDE, theme.soft, "centre"), gap=0), listing), pad=16)

    def _above_lines(self) -> Box | None:
        return None

    def _turn_to(self, item: int) -> None:
        self._item = item

    def _line(self, line: Line, size: int) -> Box:
        untick = partial(self._untick, line)
        if not line.due:
            return BowlLine(line, size, untick if line.is_ticked else None)
        # A second tap wouldn't bring an earlier tick back, as it does the latest.
        question = wording.taking_back(line, shown_name(line.person))
        ask = self.opener(Confirm, question, _("Take back"), untick, "undo")
        return BowlLine(line, size, partial(self._tick, line), ask if line.last_tick else None)

    def _holds(self) -> tuple[str, str]:
        """Words, and an amount."""
        holds = self._shown.holds
        short = negated(amount for amount in holds if amount.value < 0)
        if short:
            return _("The bowl is short of"), wording.amounts_told(short)
        # Translators: the answer to "In the bowl now".
        return _("In the bowl now"), wording.amounts_told(holds) or pgettext("in the bowl", "Nothing")

    def _contents(self) -> Box:
        theme = self.look.theme
        bowl = self._shown
        words, amounts = self._holds()
        inside = [amount.unit for amount in bowl.holds if amount.value > 0]
        art = "bowl-sweets" if inside == [SWEETS] else "bowl-full" if inside else "bowl"

        def draw(sheet: Sheet, rect: Rect) -> None:
            sheet.frame.put(drawing(art, *rect.size), center=rect.center)

        def write(sheet: Sheet, rect: Rect) -> None:
            sheet.frame.write(amounts, sheet.look.px(BANNER), sheet.look.px(SMALL), theme.gold, rect)

        state = wording.state(bowl)
        return Column(
            Art((_SIDE, 230), draw),
            Text(words, BODY, align="centre"),
            Art((_SIDE, round(BANNER * text.LEADING) + 8), write),
            Text(state, BODY, align="centre") if state else None,
            Text(wording.games_counted(bowl, time.time()), SMALL, theme.soft, "centre"),
            gap=10,
            basis=_SIDE,
            grows=0,
        )

    def _tick(self, line: Line) -> None:
        self.evening.tick(self._shown, [line])
        self._tick_of_all = None

    def _untick(self, line: Line) -> None:
        self._accounts.untick(self._shown, line)
        self._tick_of_all = None

    def _tick_all(self) -> None:
        self._tick_of_all = self.evening.tick(self._shown, self._shown.due_now(self._lines(self._shown)))

    def _undo_all(self, tick: int) -> None:
        self._accounts.take_back(tick)
        self._tick_of_all = None

    def _show(self, number: int, is_for_new_game: bool) -> None:
        self._number = number % len(self._evenings)
        self._is_for_new_game = is_for_new_game
        self._is_settling = False
        self._item = 0
        self._places = {}
        self._tick_of_all = None
        self.to_top()

    def _choose(self, is_for_new_game: bool) -> None:
        self._show(self._number, is_for_new_game)
        self._is_settling = not is_for_new_game

    def _all_at_once(self) -> Box | None:
        if self._tick_of_all is not None:
            return Button(_("Undo"), partial(self._undo_all, self._tick_of_all), "undo", key="all")
        is_worth_it = len(self._shown.due_now(self._lines(self._shown))) > 1
        label = _("All have put in") if self._shown.games_ahead else _("Tick all")
        return Button(label, self._tick_all, "list", key="all") if is_worth_it else None

    def _views(self) -> list[Box]:
        views: list[Box] = []
        if len(self._evenings) > 1:
            label = _("Evening {number} of {count}").format(number=self._number + 1, count=len(self._evenings))
            following = self._accounts.bowl(self._evenings[(self._number + 1) % len(self._evenings)])
            show = partial(self._show, self._number + 1, following.is_for_new_game)
            views.append(Button(label, show, "right", key="other evening"))
        bowl = self._shown
        has_money = bowl.games or any(line.last_tick for line in bowl.lines)
        if has_money and not self._play and self._accounts.can_collect_for_new_game(bowl.evening):
            labels: dict[bool | None, str] = {False: _("Settle up"), True: _("Next game")}
            chosen = None if bowl.games_ahead and not self._is_for_new_game else self._is_for_new_game
            views.append(choices("ahead", labels, chosen, lambda ahead: self._choose(bool(ahead))))
        return views

    def footer(self) -> Box:
        main = Button(_("Done"), self.back, "check", key=MAIN, primary=True, wide=300)
        if self._play:
            label = pgettext("start the game", "Play")
            main = Button(label, partial(self.go.back, self._play), "play", key=MAIN, primary=True, wide=300)
        return Bar(Spring(), main) if self.locked else Bar(self._all_at_once(), *self._views(), Spring(), main)


class OwnLines(BowlPage):
    """For those who are just coming or going."""

    def __init__(self, services: Services, evening: str, people: Collection[Person], play: Action | None) -> None:
        super().__init__(services, [evening], play=play)
        self._people = people
        self.guarded = False

    def _above_lines(self) -> Box | None:
        if not self.roomy:
            return None
        size = _PORTRAIT if len(self._people) == 1 else _PORTRAIT // 2
        return Row(*(picture(size, partial(avatar, Seat.of(person))) for person in self._people))

    def _lines(self, bowl: Bowl) -> Sequence[Line]:
        return [bowl.line_of(person) or Line(person) for person in self._people]

    def _views(self) -> list[Box]:
        return []


def settle_with(scene: Scene, people: Collection[Person], play: Action | None = None) -> None:
    """Shows their lines if they have anything to put in or take out, and then calls `play`."""
    evening = scene.evening
    for bowl in map(evening.accounts.bowl, (evening.coming, evening.guests.present)):
        if any(line and line.due for line in map(bowl.line_of, people)):
            scene.open(OwnLines, bowl.evening, people, play)
            return
    if play:
        play()


def bowl_button(scene: Scene, session: Session) -> Button | None:
    bowl = scene.evening.bowl_of(session)
    return Button(_("The bowl"), scene.opener(BowlPage, [bowl.evening]), "bowl", key="bowl") if bowl.lines else None
