"""A row of a guest list, and the reasons for which one is left out or pointed out."""

from dataclasses import dataclass, replace
from enum import Enum

from game.rules.core import CHIPS
from game.words.language import N_, _

MOST_ROWS = 2000
"""Far more than a table seats, since the host can untick, and few enough to judge at once."""


class RowReason(Enum):
    # Translators: here and below: why a line of a guest list is left out, or worth a look.
    DECLINED = N_("Declined")
    WAITING = N_("On the waiting list")
    CROSSED_OUT = N_("Crossed out")
    HIDDEN = N_("Hidden in the sheet")
    TITLE = N_("A title")
    DATE = N_("A date or time")
    EMPTY = N_("An empty slot")
    TOTAL = N_("A total or a label")
    LATER = N_("In another section")
    ADDRESS = N_("Only an address")
    REPEATED = N_("Listed twice")
    NOT_A_NAME = N_("Not a name")
    # The rest keep their tick.
    MAYBE = N_("Not sure to come")
    SILENT = N_("Has not answered")
    ANSWERED = N_("Answered “{detail}”")
    SAID_NO = N_("No under “{detail}”")
    SAID_YES = N_("Yes under “{detail}”")
    BUYER = N_("Name from “{detail}”")
    PARTLY_CROSSED_OUT = N_("Partly crossed out")
    SEVERAL = N_("More than one guest?")
    APART = N_("Might be a title")
    REMARK = N_("Wrote “{detail}”")
    BAD_STAKE = N_("“{detail}” is not a stake")
    BROKEN = N_("Check this name")


@dataclass(frozen=True)
class GuestRow:
    line: int
    name: str
    """As it would be seated, but not yet cut to length. Empty for an empty slot, which can't be ticked."""
    ticked: bool = True
    reason: RowReason | None = None
    detail: str = ""
    chips: int = CHIPS
    team: str = ""
    bot: str | None = None
    """Only `--players` can name a computer."""
    parts: tuple[str, ...] = ()
    """The guests that it can be split into."""
    address: str = ""
    """The mail address that was stripped from the name, which shows when two rows are one person."""
    aside: str = ""
    """What stood in brackets, which is put back if another guest has the same name."""
    doubt: str = ""
    """Why it can't be seated unless the host has seen it, with the cure."""

    @property
    def why(self) -> str:
        if self.reason is None:
            return ""
        return _(self.reason.value).format(detail=self.detail)

    def left_out(self, reason: RowReason) -> "GuestRow":
        """The first reason found is the one that is given."""
        if not self.ticked:
            return self
        return replace(self, ticked=False, reason=reason)

    def pointed_out(self, reason: RowReason, detail: str = "") -> "GuestRow":
        if not self.ticked:
            return self
        return replace(self, reason=reason, detail=detail)
