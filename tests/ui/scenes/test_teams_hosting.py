"""Teams as a host and the guests meet them: the menu, the teams page, the table and the phones."""

import pygame
import pytest

from game.cli import main as cli
from game.evening.seat_changes import SeatChanges
from game.people.person import Person
from game.people.seat import everyone
from game.play.setup import Series, Setup
from game.rules import Kind
from tests.people.test_teams import table
from tests.support.driver import GUESTS, mouse_event
from tests.support.gallery import fast_forward
from tests.support.gallery_teams import CROWD, teams_of

pytestmark = pytest.mark.usefixtures("no_scenery")


def seats(driver):
    return [" ".join(member.name for member in seat.members) for seat in driver.next_table.players]


def with_table(launch, *teams, game="lcr"):
    driver = launch(pace="instant")
    driver.set_table(Setup(game, table(*teams)))
    driver.go.menu()
    driver.send()
    return driver


def drag(driver, key, onto):
    start, end = (driver.control(each).rect.center for each in (key, onto))
    driver.send(mouse_event(pygame.MOUSEBUTTONDOWN, start), after=0.31)
    driver.send(pygame.Event(pygame.MOUSEMOTION, pos=end, rel=(0, 0), buttons=(1, 0, 0), touch=False))
    driver.send(mouse_event(pygame.MOUSEBUTTONUP, end))


def test_a_long_list_is_offered_as_even_teams_which_survive_a_kill(launch):
    driver = launch(pace="instant")
    driver.paste("\n".join(CROWD[:45]))
    assert "Seat as 23 teams" in driver.words()
    driver.press("main")
    assert driver.scene_name == "Teams"
    assert seats(driver)[:2] == ["Ana Ben", "Grandma Cy"]
    assert [person.name for person in everyone(launch().next_table.players)] == CROWD[:45]


def test_ten_make_pairs_for_lama_dice_and_split_again_for_lcr(launch):
    driver = with_table(launch, *GUESTS[:10])
    assert "split teams" not in [control.key for control in driver.scene.controls]
    driver.press("game lama-row")
    assert "all 10 can play" in driver.words()
    driver.press("main")
    assert len(seats(driver)) == 5
    driver.press("game lcr", "split teams")
    assert seats(driver) == GUESTS[:10]


def test_a_seventh_guest_leaves_the_hosts_teams_together(launch):
    driver = with_table(launch, "Ana Tot", "Ben", "Cy Di", "Ed Flo", "Gus Hal", "Ivy Jo", game="lama-pile")
    driver.press("add player")
    driver.type("Kim")
    driver.press("main", "main")
    assert seats(driver) == ["Ana Tot", "Ben Kim", "Cy Di", "Ed Flo", "Gus Hal", "Ivy Jo"]


def test_the_thirty_first_guest_shares_a_seat(launch):
    driver = with_table(launch, *GUESTS)
    driver.press("add player")
    driver.type("Kim")
    driver.press("main")
    assert seats(driver)[0] == "Ana Kim"
    assert "Kim shares one with Ana" in driver.words()


def test_teams_are_rearranged_by_dragging_tapping_and_keys(launch):
    driver = with_table(launch, "Ana Ben", "Cy Di", "Ed Flo Gus Hal", "Ivy", "Jo")
    driver.press("teams")
    drag(driver, "member Ana", "member Di")
    assert seats(driver)[:2] == ["Di Ben", "Cy Ana"]
    drag(driver, "member Jo", "member Ivy")
    driver.press("member Ben", "join 1")
    assert seats(driver) == ["Di", "Cy Ana Ben", "Ed Flo Gus Hal", "Ivy Jo"]
    driver.press("member Hal", "own seat", "undo")
    assert seats(driver)[2] == "Ed Flo Gus Hal"
    for key in ("member Ed", "join 0"):
        while driver.scene.focused().key != key:
            driver.key("tab")
        driver.key("return")
    assert seats(driver)[0] == "Di Ed"
    driver.press("teams less")
    assert [len(seat.split()) for seat in seats(driver)] == [4, 3, 3]


def test_a_parent_takes_a_toddler_who_can_be_renamed_restyled_and_taken_out(launch):
    driver = with_table(launch, "Ben", "Cy", "Ana")
    driver.press("player Ana", "team up", "main")
    driver.type("Tot")
    driver.press("main", "member Tot", "animal koala", "name")
    driver.type("Mia")
    driver.press("main")
    driver.settle()
    assert seats(driver) == ["Ben", "Cy", "Ana Mia"]
    assert driver.next_table.players[2].mates[0].avatar == "koala"
    driver.press("team up", "member Ben")
    assert seats(driver) == ["Cy", "Ana Mia Ben"]
    driver.press("member Ben", "own seat", "main", "player Ana", "remove")
    assert seats(driver) == ["Cy", "Mia", "Ben"]


def test_each_member_is_called_by_name_and_not_before_the_dice_are_done(launch):
    driver = launch()
    driver.new_game(Setup("lcr", table("Ana Tot", "Ben", "Cy")), ready=True)
    said = []
    driver.app.announcer.say = said.append
    driver.change(announcer=True)
    driver.force("dice L . .")
    driver.until(lambda: driver.playback.beat.kind is Kind.GAVE, step=0.05)
    assert "Ana’s turn" in driver.words()
    for _turn in range(2):
        driver.rest()
        driver.force("dice . . .")
    driver.rest()
    assert "Tot’s turn" in driver.words()
    assert said[-1].endswith("Tot’s turn.")
    driver.force("dice C .")
    driver.rest()
    assert "Team Ana puts" in driver.words()
    driver.key("u")
    assert "It is Tot’s turn again" in driver.words()
    assert "Tot’s turn" in launch(resume="").words()


def test_replay_names_members_and_the_winning_team(launch, capsys):
    driver = launch(pace="instant")
    driver.new_game(Setup("lcr", table("Ana Tot", "Ben", "Cy")), ready=True)
    for faces in (". . .", "C C C", ". . .", ". . .", "C C C"):
        driver.force(f"dice {faces}")
    driver.play_to_scoreboard()
    assert "Team Ana wins" in driver.words()
    assert cli.main(["replay", str(next(driver.evening.library.folder.glob("*.json")))]) == 0
    told = capsys.readouterr().out
    assert "1. Ana rolls" in told and "4. Tot (Team Ana) rolls" in told
    assert "Team Ana & Tot takes the pot and wins" in told


def test_wins_count_for_each_member_through_a_kill(launch):
    driver = launch(pace="instant")
    driver.new_game(Setup("lcr", table("Ana Tot", "Ben", "Cy Di"), series=Series(3)), ready=True)
    for faces in (". . .", "C C C", "C C C"):
        driver.force(f"dice {faces}")
    driver.play_to_scoreboard()
    driver.press("main")
    driver = launch(pace="instant", resume="")
    lines = {
        line.person.name: (line.games, line.wins) for line in driver.evening.archive.standings(driver.evening.latest)
    }
    assert lines == {"Ana": (1, 1), "Tot": (1, 1), "Ben": (1, 0), "Cy": (1, 0), "Di": (1, 0)}
    driver.key("escape")
    driver.press("leave", "hall")
    driver.settle()
    shelves = driver.words()
    assert "Ana" in shelves and "Tot" in shelves and shelves.count("1 win") == 2, shelves


@pytest.mark.parametrize(("game", "count", "sizes"), [("lcr", 120, [4] * 30), ("lama-pile", 10, [2] * 5)])
def test_with_a_game_flag_the_teams_are_made_at_once(launch, game, count, sizes):
    driver = launch(game=game, players=",".join(CROWD[:count]), pace="instant")
    assert [len(seat.members) for seat in driver.match.setup.players] == sizes


@pytest.mark.parametrize(
    ("game", "names", "cause"),
    [
        ("lcr", [*CROWD, "Kim"], "120 players at most, in 30 teams of four, not 121"),
        ("lama-row", CROWD[:25], "24 players at most"),
        ("lama-row", [*CROWD[:21], "bot"], "each computer has one of its own"),
    ],
)
def test_beyond_the_limit_the_command_line_says_why(game, names, cause, tmp_path, capsys):
    assert cli.main(["--game", game, "--players", ",".join(names), "--data-dir", str(tmp_path)]) == 2
    assert cause in capsys.readouterr().err


def test_only_the_member_who_is_up_can_roll_from_a_phone(party):
    party.play("lcr", table("Ana Tot", "Ben", "Cy"))
    ana, tot = party.seat("Ana", "Tot")
    party.until(lambda: ana.you["throw"])
    party.still(lambda: tot.you["headline"] == "Ana’s turn")
    assert (tot.you["throw"], tot.you["detail"]) == (None, "Yours comes in 3 turns")
    assert tot.you["shelves"][0]["title"] == "3 chips" and tot.you["team"] == "Team Ana & Tot"
    assert party.refusal(tot, do="move", move="throw", ticket=ana.you["ticket"]) == "wrong seat"
    for _turn in range(3):
        party.driver.force("dice . . .")
    party.until(lambda: tot.you["throw"] and not ana.you["throw"])
    tot.say(do="move", move="throw", ticket=tot.you["ticket"])
    party.until(lambda: len(party.driver.moves) == 4)

    # A latecomer takes the turn that would have been Ana's again.
    party.play("lcr", table("Ana", "Ben", "Cy"))
    for _turn in range(3):
        party.driver.force("dice . . .")
    party.until(lambda: ana.you["throw"])
    SeatChanges(party.driver.evening, party.driver.scene.session).join_team(
        0, party.driver.evening.guests.identify(Person("Tot")).person
    )
    party.until(lambda: tot.you["throw"] and not ana.you["throw"])

    # Teammates share a hand, and one without a phone plays it on the screen.
    party.play("lama-pile", table("Ana Ben Tot", "Cy"))
    session = party.driver.scene.session
    party.until(lambda: ana.you["throw"] and tot.you["shelves"] == ana.you["shelves"] and session.on_phones)
    fast_forward(party.driver, lambda: session.match.setup.players[0].mates[0].id in party.driver.presenter.up)
    party.until(lambda: not session.on_phones)


def test_at_a_full_table_a_newcomer_joins_a_team_or_watches(party):
    driver = party.driver
    driver.set_table(Setup("lama-row", teams_of([2, 1, 1, 1, 1, 1])))
    driver.send()
    kim = party.at_the_door()
    party.still(lambda: kim.screen and kim.screen["join"] == "Join a team")
    kim.say(do="join", name="Kim", animal="owl", seat="yes")
    party.still(lambda: kim.you and kim.you["team"] == "Team Grandma & Kim")
    (lee,) = party.newcomers("Lee")
    assert lee.you["headline"] == "You’re watching" and lee.you["offer"] == "Join a team"
    lee.say(do="sit")
    party.still(lambda: seats(driver)[2] == "Cy Lee")


def test_one_member_goes_home_and_the_team_plays_on_with_its_chips(launch):
    driver = launch(pace="instant")
    driver.new_game(Setup("lcr", table("Ana Tot Di", "Ben", "Cy")), ready=True)

    def a_round():
        for _turn in range(3):
            driver.force("dice . . .")
        driver.rest()

    def tap(place):
        driver.key("escape")
        driver.press("seats", "seat 0", f"member {place}")

    a_round()
    tap(1)
    assert "Di’s turn" in driver.words()
    driver.app.notices.waiting.clear()
    driver.rest()
    assert "Team Ana with Di" in driver.words() and "Tot" not in driver.words()
    tap(1)
    assert "Tot’s turn" in driver.words()
    tap(0)
    driver = launch(pace="instant", resume="")
    assert driver.match.state.chips == (3, 3, 3) and "Your changes" not in driver.words()
    for name in ("Tot", "Di", "Tot"):
        assert f"{name}’s turn" in driver.words()
        a_round()
    while driver.moves:
        driver.key("u")
    assert "Ana’s turn" in driver.words()
    tap(0)
    assert "Tot’s turn" in driver.words()
    for faces in (". . .", "C C C", "C C C"):
        driver.force(f"dice {faces}")
    driver.play_to_scoreboard()
    assert "Team Ana wins" in driver.words()
    driver.press("main")
    assert [person.name for person in everyone(driver.match.setup.players)] == ["Tot", "Di", "Ben", "Cy"]
