"""What the next game is played for."""

from dataclasses import replace
from functools import partial

from game.people.seat import guests
from game.people.teams import has_teams
from game.play.bets import SWEETS, Amount, Bet, Cause, usual_worths
from game.ui.scenes.money.lines import shown_name
from game.ui.scenes.shared.name_entry import NameEntry
from game.ui.shell.scene import Services
from game.ui.widgets.boxes import Box, Column, Panel, Row
from game.ui.widgets.buttons import Button, choices, setting
from game.ui.widgets.page import Page
from game.words import formats, prize_night, settling, terms
from game.words.language import _, pgettext

from .covering import Covering
from .currencies import Currencies
from .number_entry import NumberEntry

_NOTHING = "nothing"
_MONEY = "money"


def _kind(worth: Amount | None) -> str:
    if worth is None:
        return _NOTHING
    return SWEETS if worth.unit == SWEETS else _MONEY


def _usual(unit: str) -> tuple[Amount, ...]:
    return usual_worths(unit, 0 if unit == SWEETS else formats.currency_places(unit))


class BetPage(Page):
    widest = 1600

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.title = _("Stakes")
        self._next_table = self.evening.table
        self._tried: dict[str, Amount | None] = {_NOTHING: None}
        """By kind, so that a look at sweets doesn't lose a typed amount."""

    @property
    def _bet(self) -> Bet:
        return self._next_table.setup.bet

    def _set_bet(self, bet: Bet) -> None:
        self._next_table.set(replace(self._next_table.setup, bet=bet))

    def _set_worth(self, worth: Amount | None) -> None:
        self._set_bet(replace(self._bet, worth=worth))

    def body(self) -> Box:
        worth = self._bet.worth
        rows = [self._kinds()]
        if worth:
            rows += [self._worths(worth), self._paying(), self._cause(), self._free(), self._host()]
        return Panel(Column(*(Panel(row, inner=True, pad=13) for row in rows), gap=8))

    def _kinds(self) -> Box:
        labels = {_NOTHING: pgettext("play for", "Just fun"), _MONEY: _("Money"), SWEETS: _("Sweets")}
        control = choices("play for", labels, _kind(self._bet.worth), self._play_for)
        worth = self._bet.worth
        currency = self._currency(worth) if worth and worth.unit != SWEETS else None
        return setting(self.look, _("Play for"), settling.only_counts(), Row(control, currency))

    def _play_for(self, kind: str) -> None:
        self._tried[_kind(self._bet.worth)] = self._bet.worth
        if kind in self._tried:
            self._set_worth(self._tried[kind])
        elif kind == SWEETS:
            self._set_worth(_usual(SWEETS)[0])
        else:
            self._set_worth(_usual(formats.system_currency())[1])

    def _worths(self, worth: Amount) -> Box:
        usual = _usual(worth.unit)
        buttons = []
        for each in usual:
            label = formats.number(int(each.value)) if each.unit == SWEETS else settling.amount(each)
            choose = partial(self._set_worth, each)
            buttons.append(
                Button(label, choose, key=f"worth {int(each.value / each.step)}", chosen=each == worth, wide=104)
            )
        typed = worth not in usual
        label = settling.amount(worth) if typed else pgettext("amount", "Other")
        read = partial(settling.read_worth, unit=worth.unit)
        title = _("A chip is worth")
        ask = self.opener(NumberEntry, title, worth, read, settling.chip_worth, self._set_worth, worth.step < 1)
        buttons.append(Button(label, ask, "pencil", key="other worth", chosen=typed))
        stakes = {player.chips for player in self._next_table.setup.players}
        about = settling.chip_worth(worth)
        if len(stakes) == 1:
            about = _("Each seat puts in {amount}.").format(amount=settling.amount(worth.times(stakes.pop())))
            if has_teams(self._next_table.setup.players):
                about += " " + _("A team shares that.")
        return setting(self.look, title, about, Row(*buttons))

    def _currency(self, worth: Amount) -> Box:
        choose = self.opener(Currencies, worth.unit, partial(self._set_currency, worth))
        return Button(worth.unit, choose, "globe", key="currency")

    def _set_currency(self, worth: Amount, currency: str) -> None:
        # Ten cents must not turn into a hundredth of a dinar unasked.
        if formats.currency_places(currency) == formats.currency_places(worth.unit):
            self._set_worth(Amount(worth.value, currency))
        else:
            self._set_worth(_usual(currency)[1])

    def _paying(self) -> Box:
        first = self._bet.collects_first
        labels = {False: _("Pay afterwards"), True: _("Collect first")}
        about = (
            _("Everyone puts in their stake before the game.")
            if first
            else _("After the games, each puts in or takes out.")
        )
        control = choices("collect", labels, first, lambda on: self._set_bet(replace(self._bet, collects_first=on)))
        return setting(self.look, _("The bowl"), about, control)

    def _cause(self) -> Box:
        cause = self._bet.cause
        title = _("A good cause")
        ask = self.opener(NameEntry, _("Who gets a share of each pot?"), cause.name if cause else "", self._name_cause)
        buttons = [Button(cause.name if cause else _("Name one"), ask, "heart", key="cause")]
        if cause:
            give = partial(self._give, cause)
            share = self.opener(NumberEntry, cause.name, cause.percent, prize_night.read_share, prize_night.share, give)
            buttons.append(Button(formats.percent(cause.percent), share, "pencil", key="share"))
            buttons.append(Button("", partial(self._set_bet, replace(self._bet, cause=None)), "cross", key="no cause"))
        return setting(self.look, title, _("It gets a share of each pot."), Row(*buttons))

    def _name_cause(self, name: str) -> None:
        self._set_bet(self._bet.giving_to(name))

    def _give(self, cause: Cause, percent: int) -> None:
        self._set_bet(replace(self._bet, cause=replace(cause, percent=percent)))

    def _free(self) -> Box:
        names = [shown_name(person) for person in guests(self._next_table.setup.players) if person.id in self._bet.free]
        # Translators: the answer to "Who plays free".
        button = Button(terms.company(names) or _("Nobody"), partial(self._cover, False), "people", key="free")
        return setting(self.look, _("Who plays free"), settling.playing_free(), button)

    def _host(self) -> Box:
        label = settling.host_name(self._bet.host)
        button = Button(label, partial(self._cover, True), "home", key="host")
        return setting(self.look, _("Who is the host"), settling.hosting(), button)

    def _cover(self, host_first: bool) -> None:
        self.open(Covering, self._next_table.setup, self._set_bet, host_first)
