"""Who gets which prize."""

from collections import Counter
from dataclasses import replace

from game.evening.occasion import GIFT
from game.evening.placings import Placing
from game.evening.prizes import hand_out
from game.people.seat import everyone, ids_at
from game.people.teams import team_of
from game.play.setup import Series, Setup
from game.play.story import Story
from tests.play.test_awards import finish_a_game
from tests.support.driver import table_of

ANA, BEN, GRAN, CY, DEV, ELENA, BOT = table_of("Ana,Ben,Gran,Cy,Dev,Elena,bot")


def told(prizes):
    return [("+".join(person.name for person in each.people), each.prize) for each in prizes.handouts]


def test_prizes_go_down_the_places_one_each_past_computers_and_the_rest_are_left_over():
    placings = [Placing(1, (BOT,)), Placing(2, (team_of([ANA, BEN]),)), Placing(3, (CY,)), Placing(0, (DEV,))]
    prizes = hand_out(placings, ["Wine", "Wine", "Soap", "Socks", "Mug"], 1)
    assert told(prizes) == [("Ana+Ben", "Wine"), ("Cy", "Soap"), ("Dev", "Socks")]
    assert prizes.left_over == ("Mug",) and not any(each.lots for each in prizes.handouts)


def test_those_who_are_level_draw_only_while_it_matters_and_the_draw_is_fair():
    level = [Placing(1, (ANA, BEN, CY))]
    assert not any(each.lots for each in hand_out(level, [GIFT] * 3, 1).handouts)
    assert [len(each.lots) for each in hand_out(level, ["Wine", GIFT, GIFT], 1).handouts] == [1, 0, 0]
    drawn = [hand_out(level, [GIFT] * 2, seed).handouts for seed in range(600)]
    assert all([len(each.lots[0].sides) for each in handouts] == [3, 2] for handouts in drawn)
    assert all(each.lots[0].sides[each.lots[0].drawn] == each.side for handouts in drawn for each in handouts)
    assert all(360 < gifts < 440 for gifts in Counter(each.side for two in drawn for each in two).values())


def test_a_team_stays_together_and_its_members_draw_where_the_prizes_run_out():
    level = [Placing(1, (team_of([ANA, BEN, GRAN]), team_of([CY, DEV, ELENA])))]
    lucky = set()
    for seed in range(40):
        first, second = hand_out(level, [GIFT] * 4, seed).handouts
        assert first.people == first.side.members and first.lots[0].sides == level[0].sides
        assert everyone(second.lots[0].sides) == second.side.members != first.side.members
        lucky.update(second.people)
    assert len(lucky) == 6


def test_twelve_gifts_go_to_twelve_people_the_finalists_first_and_a_restart_changes_nothing(launch):
    driver = launch()
    evening = driver.evening
    driver.set_table(Setup("lcr", table_of(25), series=Series(2, has_final=True)))
    evening.occasion.set_prizes(["Cup"] + [GIFT] * 11)
    session = None
    for seed in range(3):
        assert not (session and evening.prizes_after(session).handouts)
        session = finish_a_game(evening, seed, session)
    prizes = evening.prizes_after(session)
    finalists = session.match.setup.players
    assert len(prizes.won) == 12 and ids_at(finalists) == set(list(prizes.won)[:6])
    assert prizes.won[finalists[session.match.state.winners[0]].lead.id] == "Cup"
    evening.guests.change(replace(prizes.handouts[0].people[0], name="Renamed"))
    driver = launch(resume="")
    again = driver.evening.prizes_after(driver.scene.session)
    assert again.won == prizes.won and told(again)[0] == ("Renamed", "Cup")


def test_a_single_game_hands_them_out_by_its_places(launch):
    driver = launch()
    driver.set_table(Setup("lcr", table_of(5)))
    driver.evening.occasion.set_prizes(["Wine", "Soap"])
    session = finish_a_game(driver.evening, 1)
    first, second = (session.match.setup.players[seat].name for _place, seat in Story(session.match).places()[:2])
    assert told(driver.evening.prizes_after(session)) == [(first, "Wine"), (second, "Soap")]
