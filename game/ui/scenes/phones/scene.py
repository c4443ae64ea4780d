"""The pages for phones: the code to scan with who has joined, the host's switches, and one guest."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import Rect

from game.people.seat import Seat, find
from game.phones.host import Host
from game.phones.seats import people_of, seat_of
from game.storage.files import cause
from game.storage.rooms import Guest
from game.ui.art import shapes
from game.ui.art.frame import Frame
from game.ui.art.pictures import avatar, icon
from game.ui.art.text.text import shown_names
from game.ui.art.theme import BODY, HEADING, PAD, RADIUS, SMALL
from game.ui.scenes.shared.apology import with_llama
from game.ui.shell.companion import Companion
from game.ui.shell.scene import Services
from game.ui.widgets.boxes import Art, Bar, Box, Column, Panel, Row, Sheet, Spring, Text, picture
from game.ui.widgets.buttons import Button, setting, switch
from game.ui.widgets.page import MAIN, Page
from game.words.language import _, ngettext

from .guest_wall import Entry, GuestWall, Presence, presence_words
from .invitation import Invitation
from .request import first_claim, request_row


def _presence(host: Host, guest: Guest) -> Presence:
    if guest.key not in host.roll_call.connected:
        return Presence.AWAY
    if not guest.holds and find(host.roster, guest.person.id):
        return Presence.NO_PHONE
    return Presence.WATCHING if seat_of(guest, host.roster) is None else Presence.PLAYING


class _HostPage(Page):
    """It lays itself out again whenever the room changes."""

    def __init__(self, services: Services, host: Host) -> None:
        super().__init__(services)
        self._host = host
        self._as_shown: object = None

    def _news(self) -> object:
        host = self._host
        return host.roll_call, host.roster, host.listening, host.problem, host.link, host.nobody_came

    def lay_out(self) -> None:
        self._as_shown = self._news()
        super().lay_out()

    def update(self, seconds: float) -> bool:
        if self._news() == self._as_shown:
            return False
        self.lay_out()
        return True


class PhonesPage(_HostPage):
    keeps_awake = True
    widest = 1860

    def __init__(self, services: Services, host: Host) -> None:
        super().__init__(services, host)
        self.title = _("Play from your phone")
        self._page = 0
        self._invitation = Invitation("", "", "")
        self._wall = GuestWall((), 0, self._turn_to)

    def draw_companion(self, companion: Companion, frame: Frame) -> None:
        companion.draw(frame, self._wall.places, self.code_box)

    @property
    def code_box(self) -> Rect:
        return self._invitation.code_box

    def body(self) -> Box:
        host = self._host
        if host.problem:
            return with_llama(Text(host.problem, HEADING))
        self._invitation = Invitation(host.link if host.listening else "", host.address, host.room.code)
        self._wall = GuestWall(self._entries(), self._page, self._turn_to)
        count = len(host.roll_call.connected)
        heading = ngettext("{count} phone connected", "{count} phones connected", count).format(count=count)
        if host.nobody_came:
            heading = _("Can’t connect?")
        elif not count:
            heading = _("Join the same Wi-Fi as this computer")
        guests: list[Box | None] = [Art((1, 64 * round(self.look.text_size)), partial(self._draw_heading, heading))]
        if claim := first_claim(host):
            guests.append(Panel(request_row(claim), inner=True))
        if host.nobody_came:
            guests.append(Art((1, 270), self._draw_help, fills=True))
        # Someone who is not connected may yet hold a seat that the host needs to free.
        if host.roll_call.guests or not host.nobody_came:
            guests.append(self._wall)
        column = Column(*guests, basis=round(820 / self.look.text_size), grows=3)
        return Row(Panel(self._invitation), Panel(column), gap=24)

    def _draw_heading(self, words: str, sheet: Sheet, rect: Rect) -> None:
        look = sheet.look
        sheet.frame.write(words, look.em(HEADING), look.px(SMALL), look.theme.gold, rect)

    def _draw_help(self, sheet: Sheet, rect: Rect) -> None:
        look = sheet.look
        advice = (
            ("lock", _("Allow Dice Circle through this computer’s firewall, and turn off any VPN.")),
            ("cross", _("Guest and hotel Wi-Fi keep devices apart.")),
            ("phone", _("A phone’s hotspot works. Join it, then choose Another address in Options.")),
        )
        height = rect.height // len(advice)
        for index, (emblem, words) in enumerate(advice):
            line = Rect(rect.left, rect.top + index * height, rect.width, height - look.px(12))
            sheet.frame.put(shapes.plate(line.size, look.px(RADIUS), look.theme.well), center=line.center)
            mark = icon(emblem, min(line.height, look.px(72)), look.theme.gold)
            left = sheet.frame.put(mark, midleft=(line.left + look.px(PAD), line.centery)).right + look.px(PAD)
            room = Rect(left, line.top, line.right - left - look.px(PAD), line.height)
            sheet.frame.write(words, look.em(BODY + 4), look.px(SMALL), look.theme.text, room)

    def _entries(self) -> list[Entry]:
        """The newest guest first, so that they see themselves arrive."""
        host = self._host
        guests = host.roll_call.guests
        entries = [
            Entry(Seat.of(guest.person), _presence(host, guest), partial(self._open, guest)) for guest in guests[::-1]
        ]
        held = {guest.person.id for guest in guests}
        for player in people_of(host.roster):
            if player.id not in held:
                entries.append(Entry(Seat.of(player), Presence.NO_PHONE))
        return entries

    def _turn_to(self, page: int) -> None:
        self._page = page

    def _open(self, guest: Guest) -> None:
        self.open(GuestPage, self._host, guest)

    def footer(self) -> Box:
        host = self._host
        done = Button(_("Done"), self.back, "check", key=MAIN, primary=True, wide=300)
        if host.problem:
            return Row(Button(_("Try again"), host.try_next_address, "again", key="try again"), done)
        switches = host.roll_call.switches
        label = _("Close the door") if switches.door else _("Open the door")
        toggle = partial(host.switch, replace(switches, door=not switches.door))
        door = Button(label, toggle, "door" if switches.door else "lock", key="door", chosen=not switches.door)
        options = Button(_("Options"), self._options, "sliders", key="options")
        note = None if switches.door or not self.roomy else Text(_("Nobody new can join."))
        return Bar(options, door, note, Spring(), done)

    def _options(self) -> None:
        self.open(PhoneOptions, self._host)


class PhoneOptions(_HostPage):
    def __init__(self, services: Services, host: Host) -> None:
        super().__init__(services, host)
        self.title = _("Phone options")

    def body(self) -> Box:
        host = self._host
        look = self.look
        switches = host.roll_call.switches
        cheers = switch("cheers", switches.cheers, lambda on: host.switch(replace(switches, cheers=on)))
        tips = switch("tips", switches.tips, lambda on: host.switch(replace(switches, tips=on)))
        other = Button(_("Another address"), self._next_address, "shuffle", key="address")
        off = Button(_("Turn phones off"), self._turn_off, "cross", key="off")
        return Panel(
            Column(
                # Translators: hearts and smileys that guests send from their phones.
                setting(look, _("Cheers"), _("Pictures that rise from the guests’ seats."), cheers),
                # Translators: friendly bets on the winner, for points.
                setting(look, _("Tips"), _("Guests back a winner, and the scoreboard names the best."), tips),
                setting(look, host.address, _("For a computer that is on more than one network."), other),
                setting(
                    # Translators: asked of the host, beside "Turn phones off".
                    look,
                    _("Finished?"),
                    _("The code and the guests are forgotten. Players keep their seats."),
                    off,
                ),
                gap=28,
            )
        )

    def _next_address(self) -> None:
        before = self._host.room.address
        self._host.try_next_address()
        if self._host.room.address == before:
            self.notices.add(_("This computer has no other address."), urgent=True)

    def _turn_off(self) -> None:
        try:
            self._host.turn_off()
        except OSError as error:
            self.notices.add(_("Phones are off, but that couldn’t be saved: {cause}.").format(cause=cause(error)))
        self.back()
        self.back()


class GuestPage(_HostPage):
    widest = 1300

    def __init__(self, services: Services, host: Host, guest: Guest) -> None:
        super().__init__(services, host)
        self.title = shown_names([Seat.of(guest.person)])[0]
        self._guest = guest

    def body(self) -> Box:
        host = self._host
        look = self.look
        player = Seat.of(self._guest.person)
        status = Text(presence_words(_presence(host, self._guest)), align="centre")
        rows: list[Box] = [picture(180, partial(avatar, player)), status]
        if seat_of(self._guest, host.roster) is not None:
            free = Button(_("Free the seat"), partial(self._do, host.free), "people", key="free")
            rows.append(setting(look, _("A new phone?"), _("Another phone can then take the seat."), free))
        remove = Button(_("Remove"), partial(self._do, host.remove), "trash", key="remove")
        explanation = _("Their phone is shut out. Close the door too, or they can scan again.")
        return Panel(Column(*rows, setting(look, _("Not invited?"), explanation, remove), gap=24))

    def _do(self, order: Callable[[str], None]) -> None:
        order(self._guest.key)
        self.back()
