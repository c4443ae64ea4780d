"""How many prizes there are, and what each is."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.evening.occasion import GIFT, BadPrizes, counted, read_prizes
from game.people.names import LONGEST
from game.people.seat import MOST_PEOPLE, guests
from game.ui.art.pictures import drawing
from game.ui.art.text import text
from game.ui.art.theme import BODY, SMALL, TARGET, Look
from game.ui.input.intents import Do, Intent
from game.ui.scenes.shared.name_entry import NameEntry
from game.ui.shell import clipboard
from game.ui.shell.scene import Action, Services
from game.ui.widgets.boxes import Bar, Box, Column, Panel, Sheet, Spring, Text, picture
from game.ui.widgets.buttons import Button
from game.ui.widgets.page import MAIN, Page
from game.ui.widgets.pager import Listing, Pager
from game.words import formats, prize_night
from game.words.language import _, ngettext

from .number_entry import NumberEntry

_LINE_WIDTH = 760
_FEW = 7
"""So many stand in one column, and need no pages."""
_FEW_WIDEST = 1400


class _PrizeLine(Box):
    def __init__(self, number: int, prize: str, rename: Action, remove: Action) -> None:
        self._number = number
        # Translators: a prize that has no name.
        self._name = Button(prize or _("A gift"), rename, "pencil" if prize else "parcel", key=f"prize {number}")
        self._remove = Button("", remove, "trash", key=f"remove {number}") if prize else None

    def height(self, look: Look, width: int) -> int:
        return self._name.height(look, width) + look.px(4)

    def place(self, sheet: Sheet, rect: Rect) -> None:
        look = sheet.look
        size = look.em(BODY)
        left = rect.left + text.width("000", size)
        sheet.frame.put(text.line(str(self._number), size, look.theme.gold), midright=(left, rect.centery))
        name = Rect(left + look.px(12), rect.top, rect.right - left - look.px(12), rect.height)
        if self._remove:
            bin_box = rect.move_to(width=look.em(TARGET)).move_to(right=rect.right)
            name.width -= bin_box.width + look.px(6)
            self._remove.place(sheet, bin_box)
        self._name.place(sheet, name)


class PrizesPage(Page):
    widest = 1800

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.title = _("Prizes")
        self._occasion = self.evening.occasion
        self._item = 0

    @property
    def _prizes(self) -> tuple[str, ...]:
        return self._occasion.prizes

    def lay_out(self) -> None:
        self.widest = _FEW_WIDEST if len(self._prizes) <= _FEW else PrizesPage.widest
        super().lay_out()

    def header(self) -> Box:
        """The plus stays where it is, however long the list grows."""
        return Column(super().header(), self._counter())

    def body(self) -> Box:
        prizes = self._prizes
        words = _("One each, in the order of the standings. Ties are drawn by lot.")
        rule = Text(words, SMALL, self.look.theme.soft, "centre")
        if not prizes:
            gift = picture(300, lambda size: drawing("parcel/wrapped", size, size)) if self.roomy else None
            hint = Text(_("Say how many gifts there are, or list your prizes, the best first."), align="centre")
            return Panel(Column(gift, hint, rule), pad=40)
        lines = [
            _PrizeLine(index + 1, prize, partial(self._ask_name, index), partial(self._remove, index))
            for index, prize in enumerate(prizes)
        ]
        if len(lines) <= _FEW:
            return Panel(Column(*lines, rule, gap=8))
        return Panel(Pager(Listing(lines, _LINE_WIDTH, ending=rule), self._item, self._turn_to))

    def _turn_to(self, item: int) -> None:
        self._item = item

    def _counter(self) -> Box:
        count = len(self._prizes)
        ask = self.opener(NumberEntry, _("How many"), count, prize_night.read_count, prize_night.prizes, self._count)
        everyone = len(guests(self.evening.table.setup.players))
        return Bar(
            Button("", lambda: self._count(len(self._prizes) - 1), "minus", key="fewer"),
            Button(formats.number(count), ask, "pencil", key="count", wide=170),
            Button("", lambda: self._count(len(self._prizes) + 1), "plus", key="more"),
            Button(_("One for everyone"), partial(self._count, everyone), "people", key="everyone"),
        )

    def _count(self, count: int) -> None:
        count = max(0, min(MOST_PEOPLE, count))
        self._set(counted(self._prizes, count), count - 1)

    def _set(self, prizes: Sequence[str], in_sight: int) -> None:
        self._occasion.set_prizes(prizes)
        self._item = max(0, in_sight)

    def _ask_name(self, index: int) -> None:
        title = _("Prize {number}").format(number=index + 1)
        name = counted(self._prizes, index + 1)[index]
        self.open(NameEntry, title, name, partial(self._name, index), many=partial(self._paste, index))

    def _name(self, index: int, *names: str) -> None:
        self._set((*self._prizes[:index], *names, *self._prizes[index + len(names) :]), index)

    def _remove(self, index: int) -> None:
        self._set((*self._prizes[:index], *self._prizes[index + 1 :]), index - 1)

    @property
    def _first_unnamed(self) -> int:
        return (*self._prizes, GIFT).index(GIFT)

    def _paste(self, index: int, intent: Intent) -> None:
        try:
            names, shortened = read_prizes(intent.text or clipboard.text(), MOST_PEOPLE - index)
        except BadPrizes as problem:
            self.tell(str(problem))
        else:
            self._name(index, *names)
            words = ngettext(
                "{count} prize was cut to {most} letters.", "{count} prizes were cut to {most} letters.", shortened
            )
            self.tell(words.format(count=shortened, most=LONGEST) if shortened else "")
        self.lay_out()

    def handle(self, intent: Intent) -> None:
        if intent.do is Do.PASTE:
            self._paste(self._first_unnamed, intent)
        else:
            super().handle(intent)

    def footer(self) -> Box:
        before = self._occasion.last_prizes
        again = Button(_("As last time"), partial(self._set, before, 0), "again", key="again")
        name = Button(_("Name a prize"), partial(self._ask_name, self._first_unnamed), "pencil", key="name")
        paste = Button(_("Paste a list"), lambda: self.handle(Intent(Do.PASTE)), "paste", key="paste")
        return Bar(
            name if self._first_unnamed < MOST_PEOPLE else None,
            paste,
            again if before and not self._prizes else None,
            Spring(),
            Button(_("Done"), self.back, "check", key=MAIN, primary=True, wide=300),
        )
