"""Every phone screen as a PNG: python -m tests.support.phone_gallery FOLDER [--size WxH] [--language de]"""

import argparse
import os
import re
import tempfile
from dataclasses import replace
from pathlib import Path

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

from game.play.bets import Bet
from game.play.setup import Setup
from game.words import language
from tests.support import pseudo
from tests.support.driver import GUESTS, Driver, table_of
from tests.support.gallery import fast_forward
from tests.support.gallery_prize_table import DOLLAR, SHELTER, before_the_final, open_the_final
from tests.support.party import Handset, Party, chromium
from tests.support.rough import rough_advice

SIZES = ((320, 450), (320, 568), (568, 320), (390, 750), (844, 390))
_YOURS_COMES = ("Yours comes in {count} turn", "Yours comes in {count} turns")


def screens(party, phone):
    """Takes one phone through them all, giving the name of each."""
    driver = party.driver
    code = party.host.room.code

    def shows(message, plural="", **fields):
        """In the phone's language. A field that isn't given may be anything."""
        with language.speaking(phone.language):
            words = language.ngettext(message, plural, fields.get("count", 2)) if plural else language._(message)
        for field, value in fields.items():
            words = words.replace(f"{{{field}}}", str(value))
        pattern = ".+".join(map(re.escape, re.split(r"\{\w+\}", words)))
        party.until(lambda: re.search(pattern, phone.words()), phone.words)

    def rig(*moves, **fields):
        # Phones are told of a position only when a move has led to it.
        driver.rig(*moves, **fields)
        driver.go.phone_link._lookout._shown = None

    driver.set_table(Setup("lcr", table_of("Ana,Ben,Grandma,Christopher,bot")))
    driver.send()
    phone.visit(party.port)
    shows("Room code")
    phone.page.keyboard.type("AAAA")
    shows("That isn’t the code. Look at the big screen.")
    yield "code"
    phone.page.keyboard.type(code.lower())
    shows("Grandma")
    yield "join"
    party.seat("Ben")
    shows("joined")
    phone.tap("[data-name=Ben]")
    shows("Is this you, or another {name}?", name="Ben")
    yield "is-this-you"
    phone.tap("#candidates button")
    shows("Waiting for the host")
    yield "claim"
    phone.tap("#cancel")
    phone.take("Ana")
    shows("You’re in!")
    yield "lobby"
    party.play("lcr", "Ana,Ben,Grandma,Christopher,bot", options={"wild": "win"})
    shows("Tap or flick to roll")
    yield "lcr-turn"
    driver.force("dice W L .")
    shows("Wild! Take a chip from anyone")
    yield "lcr-wild"
    driver.force("take 2")
    shows(*_YOURS_COMES, count=4)
    phone.tap("#tip")
    shows("earns {count} point", "earns {count} points")
    yield "tips"
    phone.tap("[data-action=back][data-name=Grandma]")
    shows("You back {name} for {count} point", "You back {name} for {count} points", name="Grandma")
    yield "lcr-wait"
    driver.key("escape")
    shows("Paused")
    yield "paused"
    driver.key("escape")
    rig(chips=(0, 3, 3, 3, 0), turn=2)
    shows("You’re still in: a neighbour can pass you a chip.")
    yield "lcr-no-chips"
    rig(chips=(1, 1, 0, 0, 0), turn=1)
    driver.force("dice C")
    shows("You win!")
    yield "won"
    yield from prize_night(party, phone, shows, rig)
    party.play("lcr", 30, first=3, options={"wild": "win"})
    shows(*_YOURS_COMES, count=27)
    yield "lcr-30-wait"
    rig(turn=0)
    driver.force("dice W . .")
    shows("Wild! Take a chip from anyone")
    yield "lcr-30-wild"
    party.play("lcr", 3, real_dice=True)
    shows("Throw the real dice. The host enters them.")
    yield "real-dice"
    party.play("lama-pile", 4)
    rig(hands=("13445L", "112233", "445566", "12345L"), pile="3")
    party.until(lambda: phone.spots("#throw") and phone.spots(".small img[alt='3']"))
    yield "pile-turn"
    driver.force("dice 4 6 2")
    shows("Play a card that fits")
    yield "pile-choice"
    driver.force("pass")
    shows("{name}’s turn", name="Ben")
    yield "pile-wait"
    fast_forward(driver, lambda: not driver.match.state.playing)
    shows("The round is over")
    yield "round"
    party.play("lama-row", 4)
    shows("Sit out")
    yield "row-turn"
    rig("roll", hands=("112233445566", "123", "456", "LL"))
    driver.force("dice L 1 2")
    shows("Choose a card to discard")
    yield "row-many"
    party.play("lama-row", 4)
    rig("roll", hands=("66", "123", "456", "LL"))
    driver.force("dice L 1 2")
    shows("No die matches your hand: take a card from the row")
    yield "row-take"
    party.host.free(party.host.roll_call.guests[-1].key)
    shows("The host has freed your seat.")
    yield "watching"
    phone.tap("#open-seats")
    yield "seats"
    phone.tap("#seats-sheet .close")
    shows("Back a winner")
    fast_forward(driver, lambda: False)
    driver.play_to_scoreboard()
    party.until(lambda: phone.spots("#tip") == [] and phone.spots("#players .lit"), phone.words)
    yield "over"
    party.host.switch(replace(party.host.roll_call.switches, door=False))
    party.host.remove(party.host.roll_call.guests[-1].key)
    shows("The host has taken you out of the room.")
    yield "removed"
    phone.tap("#again")
    shows("The host has closed the door. Ask them to open it.")
    yield "door"
    party.host.switch(replace(party.host.roll_call.switches, door=True))
    party.play("lcr", "Ben,Grandma,bot")
    party.in_step()
    phone.tap("#again")
    shows("Ask for a seat")
    phone.page.fill("#name-field", "Ρόζα")
    yield "late"
    phone.tap("#join-button")
    shows("Waiting for a seat")
    yield "waiting"
    party.host.turn_off()
    shows("The host has switched phones off.")
    yield "off"


def prize_night(party, phone, shows, rig):
    driver = party.driver
    occasion = driver.evening.occasion
    driver.go.menu()
    driver.set_table(
        Setup("lcr", table_of(5), bet=Bet(DOLLAR, cause=replace(SHELTER, name="<b>Καταφύγιο</b>"), collects_first=True))
    )
    occasion.set_title("<i>Grandma Rose</i> 80 & 祝い 🎂 Χρόνια")
    shows("Put {amount} in the bowl")
    yield "collecting"
    assert "<i>Grandma Rose</i>" in phone.words()
    occasion.set_prizes(["<b>Κρασί</b>"])
    driver.new_game(replace(driver.next_table, first=1), ready=True)
    driver.force("dice C C C")
    shows("{amount} in the pot")
    yield "pot"
    rig(chips=(1, 1, 0, 0, 0), pot=13, turn=1)
    driver.force("dice C")
    driver.scene.session.crowned = True
    shows("Your prize: {prize}", prize="<b>Κρασί</b>")
    yield "won-money"
    ana = driver.next_table.players[0]
    second = before_the_final(driver, table_of(",".join(GUESTS[1:7])))
    driver.evening.table.add(ana)
    open_the_final(driver, second)
    shows("The final: back a winner")
    yield "final"
    phone.tap("[data-action=back]")
    shows("You’re watching the final")
    yield "final-backed"
    occasion.set_title("")


@rough_advice()
def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--size", action="append", type=lambda text: tuple(map(int, text.split("x"))))
    parser.add_argument("--language", default=language.ENGLISH, choices=[*language.codes(), pseudo.NAME])
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, pseudo.if_named(args.language) as code, chromium() as browser:
        driver = Driver(Path(folder), pace="instant")
        phone = Handset(browser, language=code)
        party = Party(driver).open()
        try:
            for number, name in enumerate(screens(party, phone)):
                for width, height in args.size or SIZES:
                    phone.resize((width, height))
                    phone.pictures_loaded()
                    phone.page.screenshot(path=args.folder / f"{width}x{height}-{number:02}-{name}.png")
        finally:
            party.close()
            driver.app.close()


if __name__ == "__main__":
    main()
