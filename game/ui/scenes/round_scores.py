"""After a round of Lama Dice: the cards left, and how they add up."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game.play.session import Session
from game.rules import Kind, PileState, RowState
from game.rules.cards import VALUE, Tally, score_chips
from game.ui.art import cards, chips, text
from game.ui.art.pictures import avatar, dimmed
from game.ui.art.theme import HEADING, SMALL
from game.ui.shell.scene import LONGEST_STEP
from game.ui.widgets.boxes import Art, Box, Column, Panel, Row, Sheet, Text, picture
from game.ui.widgets.buttons import Button
from game.ui.widgets.page import Page

if TYPE_CHECKING:
    from game.ui.shell.app import App

_UNATTENDED_SECONDS = 6


class RoundScores(Page):
    gated = guarded = True
    widest = 1760

    def __init__(self, app: "App", session: Session) -> None:
        super().__init__(app)
        state = session.match.state
        assert isinstance(state, PileState | RowState)
        self._session, self._state, self._waited = session, state, 0.0
        last = session.match.step(len(session.match.moves) - 1)
        self._returned = sum(event.amount for event in last.events if event.kind is Kind.RETURNED_CHIP)
        self.title = f"Round {state.round}"

    def header(self) -> Box:
        pile = isinstance(self._state, PileState)
        rule = (
            "Every card counts. More than 40 ends the game."
            if pile
            else "Each different card counts once. 40 ends the game."
        )
        return Row(
            Text(self.title, self.title_size), Text(f"{rule} Fewest points wins.", SMALL, align="right", basis=400)
        )

    def body(self) -> Box:
        players, theme, state = self._session.match.setup.players, self.look.theme, self._state
        tall = 104 if len(players) > 4 else 140
        rows = []
        for player, name, tally, score in zip(
            players, text.shown_names(players), state.tallies, state.scores, strict=True
        ):
            sums = " + ".join(str(VALUE[card]) for card in tally.counted)
            working = (
                f"{sums} = {tally.points}" if tally.counted[1:] else f"One card: {sums}" if sums else "No cards: 0"
            )
            returned = self._returned if not tally.hand else 0
            change = f"returns {returned}" if returned else f"plus {tally.points}"
            row = Row(
                picture(tall, partial(avatar, player)),
                Art((round(220 * self.look.text_size), round(50 * self.look.text_size)), partial(self._name, name)),
                Art((470, tall), partial(self._cards, tally)),
                Column(
                    Text(working, 34),
                    Text(f"{score - tally.points + returned} before, {change}", SMALL, theme.soft),
                    gap=0,
                    basis=330,
                ),
                Art((130, tall), partial(self._chips, score)),
                Column(Text(str(score), 60, theme.gold, "right"), basis=110, grows=0),
            )
            rows.append(Panel(row, inner=True))
        return Panel(Column(*rows, gap=8))

    @staticmethod
    def _name(name: str, sheet: Sheet, rect: Rect) -> None:
        look = sheet.look
        sheet.frame.put(
            text.fitted(name, look.em(HEADING), look.px(36), rect.width, look.theme.text), midleft=rect.midleft
        )

    @staticmethod
    def _cards(tally: Tally, sheet: Sheet, rect: Rect) -> None:
        height = min(rect.height, sheet.look.px(104))
        width, counted = cards.card_width(height), list(tally.counted)
        step = min(width + sheet.look.px(4), (rect.width - width) / max(1, len(tally.hand) - 1))
        for index, card in enumerate(tally.hand):
            face = cards.card(card, height, step < width * 0.72)
            sheet.frame.put(face if card in counted else dimmed(face), midleft=(rect.left + index * step, rect.centery))
            if card in counted:
                counted.remove(card)

    @staticmethod
    def _chips(score: int, sheet: Sheet, rect: Rect) -> None:
        width = sheet.look.px(52)
        for index, (colour, count) in enumerate(zip(("black", "white"), score_chips(score), strict=True)):
            stack = chips.stacks(colour, count, width, (width, width * 2))
            sheet.frame.put(stack, midleft=(rect.left + index * width * 1.15, rect.centery))

    def footer(self) -> Box:
        label = "Final scores" if self._state.winners else "Next round"
        return Row(Button(label, self.back, "play", key="main", primary=True, wide=420, tall=92, size=HEADING))

    def update(self, seconds: float) -> bool:
        self._waited += min(seconds, LONGEST_STEP)
        if self._waited > _UNATTENDED_SECONDS and self._session.unattended:
            self.back()
            return True
        return False

    def unlock(self) -> None:
        self.back()
        self.app.scene.unlock()
