"""Evenings that a short random run seldom meets, each played against the model."""

import pytest

from tests.support.evenings.host import Host
from tests.support.evenings.model import HOUR
from tests.support.evenings.model_game import LAMA
from tests.support.evenings.prize_night import WORTHS
from tests.support.evenings.steps import COLLEAGUES


@pytest.fixture
def host():
    host = Host()
    yield host
    host.close()


def test_a_copy_does_not_bring_back_an_end_that_was_undone(host):
    host.play_for(*WORTHS[0])
    host.finish()
    host.copy_record(host.model.open)
    host.undo()
    host.to_menu()
    assert host.model.hall() == []
    host.check()


def test_a_game_in_which_nobody_rolled_has_a_scoreboard(host):
    host.paste(["Ana", "Ben", "Cy", "Dev", "Gus", "Olga"])
    host.pick_game(LAMA)
    host.finish()
    assert not host.driver.scene.session.match.rolls
    assert {honour.award.seat for honour in host.driver.scene.results.honours} == set(range(6))


def test_whoever_names_a_stock_seat_keeps_its_game_and_money(host):
    host.play_for(*WORTHS[0])
    host.finish()
    host.rename(host.model.table[1], "Ana")
    assert "Ana" in [name for name, *_record in host.model.hall()]
    host.check()


def test_a_newcomer_who_takes_the_offered_name_inherits_nothing(host):
    host.play_for(*WORTHS[0])
    host.finish()
    host.remove(host.model.table[0])
    host.add(None)
    host.finish()
    host.check()


def host_who_does_not_play(host):
    """Olga pays for the computer."""
    host.play_for(*WORTHS[0])
    host.add("Olga")
    olga = host.model.table[-1]
    host.make_host(olga)
    host.remove(olga)
    host.finish()
    host.make_host()
    return olga


def test_a_host_who_never_played_keeps_their_line_through_a_restart(host):
    olga = host_who_does_not_play(host)
    host.restart()
    assert (olga, "USD") in host.model.nets(host.model.coming)
    host.check()


def test_what_a_host_paid_for_follows_them_when_two_names_are_joined(host):
    host.add("Ana")
    host.finish()
    host.remove(host.model.table[-1])
    olga = host_who_does_not_play(host)
    host.add("Olga")
    host.finish()
    host.rename(olga, "Ana", same=True)
    assert olga not in host.model.known
    host.check()


def test_the_host_pays_at_once_for_a_seat_that_goes_to_someone_who_plays_free(host):
    host.paste(["Ana", "Ben", "Cy", "Dev"])
    ana, ben, *_others = host.model.table
    host.collect_first()
    host.let_play_free(ana)
    host.finish()
    host.remove(ana)
    host.begin()
    host.rename_in_play(ben, "Ana", same=False, answer=ana)
    host.check()


def test_stakes_for_a_game_that_is_never_played_are_handed_back_for_good(host):
    host.collect_first()
    host.finish()
    host.to_menu()
    host.collect_for_a_new_game()
    host.settle_up()
    host.let_time_pass(7 * HOUR)
    assert not host.driver.evening.accounts.unpaid()
    host.check()


def test_last_weeks_unfinished_game_does_not_pay_for_a_new_one(host):
    host.collect_first()
    host.collect_for_a_new_game()
    host.begin()
    host.to_menu()
    host.let_time_pass(7 * 24 * HOUR)
    host.press("main")
    assert host.page == "BowlPage" and not host.driver.scene.bowl.holds


def test_whoever_left_a_game_that_was_abandoned_owes_nothing(host):
    host.paste(["Ana", "Ben", "Cy", "Dev"])
    host.play_for(*WORTHS[0])
    host.begin()
    host.leave(0)
    host.paste(COLLEAGUES[:4])
    host.begin()
    host.finish()
    assert not any(host.driver.evening.accounts.so_far(host.model.games[0].evening).to_come)
    host.check()


def test_a_series_keeps_its_bowl_when_most_of_the_guests_come_late(host):
    host.collect_first()
    host.set_length(3)
    host.finish()
    host.paste(COLLEAGUES[:5])
    host.resume()
    assert host.driver.evening.bowl_of(host.driver.scene.session).games_ahead == 2
    host.begin()
    host.check()


def test_taking_back_tonights_stake_leaves_last_nights_debt_paid(host):
    host.collect_first(on=False)
    host.finish()
    host.to_menu()
    host.collect_first()
    host.collect_for_a_new_game()
    host.let_time_pass(7 * HOUR)
    host.press("bowl")
    loser = next(guest for guest in host.model.table if guest not in host.model.latest.winners)
    host.toggle(f"tick {loser.id}")
    host.back_to("Menu")
    assert not host.driver.evening.accounts.so_far(host.model.latest.evening).to_come
    host.check()


def test_two_who_were_level_and_turn_out_to_be_one_need_no_roll_off(host):
    host.paste(["Ana", "Ben", "Cy"])
    ana = host.model.table[0]
    host.set_length(2)
    host.let_win(ana)
    host.rename(ana, "Robert", same=False)
    (robert,) = host.model.called("Robert")
    host.let_win(robert)
    host.rename(robert, "Ana", same=True)
    host.resume()
    assert "Ana wins the series" in host.driver.words()
    host.see_the_ending()
    assert ("Ana", 2, 2, 1) in host.model.hall()
    host.check()


def test_the_stakes_of_an_abandoned_game_can_be_handed_back(host):
    host.collect_first()
    host.collect_for_a_new_game()
    host.begin()
    host.to_menu()
    host.press("bowl", "ahead False")
    assert "Fox takes out $0.10" in host.driver.words()


def test_one_of_a_new_party_who_has_paid_and_is_removed_gets_it_back(host):
    host.finish()
    host.paste(COLLEAGUES[:4])
    host.collect_first()
    host.collect_for_a_new_game()
    host.press("player Olga", "remove")
    assert "Olga takes out $0.10" in host.driver.words()
