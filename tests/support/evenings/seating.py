"""Who sits where: at the next table, and in the game in play."""

from contextlib import contextmanager

from game.people.seat import everyone

from .model import spelling
from .model_game import LAMA, LCR, Guest
from .playing import MOST_SEATS
from .screen import is_called


class Seating:
    # The next table

    def anyone(self, guests=None):
        return self.luck.choice([guest for guest in guests or self.model.table if not guest.computer])

    @contextmanager
    def page_of(self, guest):
        beneath = self.page
        (seat,) = [seat for seat in self.driver.next_table.players if guest in map(self.guest, seat.members)]
        self.press(f"player {seat.name}")
        if seat.mates:
            self.press(f"member {guest.name}")
        yield
        self.back_to(beneath)
        self.meet_everyone()

    def _add(self, name, by_face=False):
        beneath = self.page
        self.press(*(["players"] if beneath == "Change" else []), "add player")
        key, guest = self.known_face("player ", self.model.seated) if by_face and self.page == "AddPlayer" else (0, 0)
        if key:
            self.press(key)
        else:
            self.press(*(["main"] if self.page == "AddPlayer" else []))
            guest = self.type_newcomer(name, self.model.seated)
        self.model.table.append(guest)
        self.back_to(beneath)
        self.meet_everyone()

    def _remove(self, guest):
        with self.page_of(guest):
            self.press("remove")
            self.model.table.remove(guest)
            self.settle_with([guest])

    def add(self, name, by_face=False):
        with self.next_table():
            self._add(name, by_face)

    def add_the_computer(self):
        self.to_menu()
        if not any(guest.computer for guest in self.model.table):
            self.press("add computer")
            person = self.driver.next_table.players[-1].lead
            if person.id not in {guest.id for guest in self.model.known}:
                self.model.add(Guest(person.name, True, True, person.id))
            self.model.table.append(self.guest(person))

    def remove(self, guest=None):
        with self.next_table():
            self._remove(guest or self.luck.choice(self.model.table))
            while sum(not guest.computer for guest in self.model.table) < 2:
                self._add(self.some_name())

    def rename(self, guest=None, name=None, same=None):
        with self.next_table():
            guest = guest if guest in self.model.table else self.anyone()
            with self.page_of(guest):
                self.press("name")
                self.type_over(guest, name or self.new_name_for(guest), same)

    def swap_names(self):
        with self.next_table():
            one, other = self.anyone(), self.anyone()
            for guest, name in ((one, "Zed"), (other, one.name), (None, other.name)):
                guest = guest or next((each for each in self.model.table if is_called(each.name, "Zed")), None)
                if guest in self.model.table:
                    with self.page_of(guest):
                        self.press("name")
                        self.type_over(guest, name, same=True)

    def swap_animals(self):
        with self.next_table():
            people = [person for person in everyone(self.driver.next_table.players) if not person.is_computer]
            one, other = self.luck.choice(people), self.luck.choice(people)
            for person, animal in ((one, "owl"), (other, one.avatar)):
                guest = self.guest(person)
                with self.page_of(guest):
                    before = self.driver.evening.people.now(person).avatar
                    self.press(f"animal {animal}")
                    if guest.stock and before != animal:
                        guest.name = animal.title()

    def team_up(self):
        with self.next_table(), self.page_of(self.anyone()):
            if "own seat" in self.keys() and self.maybe(0.3):
                self.press("own seat")
            elif "team up" in self.keys():
                self.press("team up")
                if self.keys("member ") and self.maybe():
                    self.press(self.luck.choice(self.keys("member ")))
                else:
                    self.press("main")
                    self.model.table.append(self.type_newcomer(self.some_name(), self.model.seated))

    def paste(self, names):
        self.to_menu()
        self.log.append(f"pastes {names}")
        self.driver.paste("\n".join(names))
        self.press("main")
        seated = []
        for name, person in zip(names, everyone(self.driver.next_table.players), strict=True):
            # A name that comes twice is two people. Of several who have it, a list may mean any.
            again = any(spelling(name) == spelling(earlier) for earlier in names[: len(seated)])
            known = [guest for guest in self.model.called(person.name if again else name) if guest not in seated]
            seated.append(self.guest(person) if known else self.model.add(Guest(name)))
            assert not known or seated[-1] in known
        self.model.table = seated
        self.back_to("Menu")
        self.meet_everyone()

    # Coming and going

    def _open_seat(self, seat):
        """Those who wait for the next game sit between the players."""
        key = f"rename {self.driver.match.setup.players[seat].name}"
        self.press(f"seat {seat}")
        while key not in self.keys():
            seat += 1
            self.press("back", f"seat {seat}")

    def arrive(self, name, in_a_team=False, by_face=False):
        with self.seats() as game:
            model = self.model
            waiting = set(model.table) - set(game.seated) if game.kind == LAMA else set()
            if not self.keys("gap ") or len(game.now.chairs) >= MOST_SEATS[game.kind] or waiting:
                return
            place = self.luck.randint(1, len(game.now.chairs))
            self.press(f"gap {place}")
            key, guest = self.known_face("known ", game.seated) if by_face and game.kind == LCR else (None, None)
            if not key:
                self.press("name")
                guest = self.type_newcomer(name, game.seated)
            if in_a_team and not key and "team" in self.keys():
                self.press("team")
                seat = int(self.luck.choice(self.keys("team ")).split()[1])
                self.press(f"team {seat}")
                model.move(game.with_team(seat, members=(*game.now.chairs[seat].members, guest)))
            elif game.kind == LAMA:
                self.press("main")
                model.table.append(guest)
            else:
                self.press(key or "main")
                seat = self.driver.match.setup.players[place]
                # A team that has left comes back as one.
                mates = [self.guest(mate) for mate in seat.mates]
                assert not mates or any({guest, *mates} <= set(chair.members) for chair in game.now.left)
                model.move(game.with_arrival(place, [guest, *mates], seat.chips))
                self._moves += 1
                self.meet_everyone()
                if game.bet.collects_first:
                    self.settle_with([guest, *mates])

    def leave(self, seat=None):
        with self.seats() as game:
            chairs = game.now.chairs
            if game.kind == LCR and len(chairs) > 3:
                teams = [seat for seat, chair in enumerate(chairs) if len(chair.members) > 1]
                if seat is None:
                    seat = self.luck.choice(teams if teams and self.maybe(0.8) else range(len(chairs)))
                self._open_seat(seat)
                self.press("leaves")
                self.model.move(game.with_departure(seat))
                self._moves += 1
                self.note_the_result()
                self.settle_with([guest for guest in chairs[seat].members if not guest.computer])

    def change_a_team(self):
        """A member goes home or comes back, or a latecomer is taken out again."""
        with self.seats() as game:
            teams = [seat for seat, chair in enumerate(game.now.chairs) if len(chair.members) > 1]
            if not teams:
                return
            seat = self.luck.choice(teams)
            chair = game.now.chairs[seat]
            self._open_seat(seat)
            key = self.luck.choice(self.keys("member ") + self.keys("unjoin "))
            names = [f"unjoin {person.name}" for person in self.driver.match.setup.players[seat].members]
            self.press(key)
            if key in names:
                guest = chair.members[names.index(key)]
                members = tuple(member for member in chair.members if member is not guest)
                self.model.move(game.with_team(seat, members=members, gone=chair.gone - {guest}))
            else:
                guest = chair.members[int(key.split()[1])]
                self.model.move(game.with_team(seat, gone=chair.gone ^ {guest}))
                self.settle_with({guest} - chair.gone)

    def rename_in_play(self, guest=None, name=None, same=None, answer=None):
        with self.seats() as game:
            guest = guest or self.anyone(game.seated)
            (seat,) = [seat for seat, chair in enumerate(game.now.chairs) if guest in chair.members]
            self._open_seat(seat)
            self.press(self.keys("rename ")[game.now.chairs[seat].members.index(guest)])
            self.type_over(guest, name or self.new_name_for(guest), same, answer)
