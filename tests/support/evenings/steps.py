"""What can happen next in an evening."""

from .model import HOUR
from .model_game import ENDLESS, LAMA, LCR
from .naming import NAMES
from .prize_night import WORTHS
from .screen import is_called

COLLEAGUES = ["Olga", "Priya", "Quinn", "Rosa", "Sam", "Uma", "Vic", "Wendy", "Xavi", "Yuki"]
JUMPS = [-0.9 * HOUR, -0.9 * HOUR, 0.9 * HOUR, 7 * HOUR, 7 * HOUR, 7 * 24 * HOUR, -30 * HOUR]
STEPS = []


def step(action):
    STEPS.append(action)
    return action


@step
def play_a_game(host):
    host.finish()


@step
def roll(host):
    host.to_table()
    if host.model.open.kind == LCR:
        host.roll("CLR.")


@step
def undo(host):
    if host.page == "Menu":
        host.to_table()
    host.undo_after_a_restart() if host.maybe(0.4) else host.undo()


@step
def arrive(host):
    host.arrive(host.some_name() if host.maybe(0.8) else None, host.maybe(0.4), host.maybe(0.3))


@step
def leave(host):
    host.to_table()
    if len(host.model.open.now.chairs) == 3:
        host.arrive(host.some_name())
    if host.maybe():
        host.arrive(host.some_name(), in_a_team=True)
    host.leave()
    if host.page == "Table" and host.model.open.now.left and host.maybe(0.7):
        leaver = host.model.open.now.left[-1].members[0]
        host.arrive(None if leaver.stock else leaver.name, host.maybe(0.4))
        host.finish()


@step
def come_back_under_another_name(host):
    with host.next_table():
        guest = host.anyone()
    name = guest.name
    host.rename(guest, "Robert", same=False)
    host.finish()
    for robert in [one for one in host.model.table if is_called(one.name, "Robert")][:1]:
        host.rename(robert, name, same=True)


@step
def change_a_team(host):
    host.to_table()
    if len(host.model.open.seated) == len(host.model.open.now.chairs):
        host.arrive(host.some_name(), in_a_team=True)
    host.change_a_team()
    if host.maybe():
        host.undo_after_a_restart()


@step
def rename_in_play(host):
    host.rename_in_play()


@step
def rename(host):
    host.rename()


@step
def swap(host):
    host.swap_names() if host.maybe() else host.swap_animals()


@step
def add_or_remove(host):
    if host.maybe(0.7):
        host.remove()
    if host.maybe(0.8):
        host.add(host.some_name() if host.maybe(0.8) else None, host.maybe(0.3))


@step
def team_up(host):
    host.team_up()


@step
def paste_a_party(host):
    host.paste(host.luck.sample(host.luck.choice([NAMES, COLLEAGUES]), host.luck.choice([4, 4, 8])))
    if host.maybe():
        host.begin()


@step
def change_the_game(host):
    if host.maybe(0.3):
        host.pick_game(LAMA)
    else:
        host.play_for(*host.luck.choice([*WORTHS, ("nothing",)]))


@step
def change_the_series(host):
    if host.page == "Scoreboard" and host.model.open.goes_on:
        host.stop_series()
    else:
        host.set_length(host.luck.choice([1, 2, 3, ENDLESS]))


@step
def use_the_bowl(host):
    host.use_the_bowl()


@step
def change_the_bet(host):
    host.change_the_bet()
    if host.maybe():
        host.use_the_bowl()


@step
def host_without_playing(host):
    host.add(host.some_name())
    guest = host.model.table[-1]
    host.make_host(guest)
    host.remove(guest)
    host.finish()
    if host.maybe():
        host.make_host()


@step
def collect_and_wait(host):
    """The game may turn out to be another evening's, or never be played."""
    host.to_menu()
    host.collect_first()
    host.collect_for_a_new_game()
    host.luck.choice([host.restart, host.remove, host.rename, host.settle_up])()
    host.let_time_pass(host.luck.choice([0, 7 * HOUR]))
    host.check()
    if host.maybe():
        host.begin()


@step
def change_the_occasion(host):
    host.luck.choice([host.list_prizes, host.switch_the_final])()
    host.give_a_title()


@step
def play_for_prizes(host):
    host.add_the_computer()
    host.set_length(1)
    host.list_prizes()
    host.begin()
    host.finish()
    host.check()
    host.undo()


@step
def hold_a_prize_night(host):
    if host.maybe():
        host.paste(host.luck.sample(COLLEAGUES, 8))
    host.team_up()
    host.play_for(*host.luck.choice(WORTHS))
    host.collect_first()
    host.set_length(2)
    if not host.driver.next_table.series.has_final and host.maybe(0.8):
        host.switch_the_final()
    host.list_prizes()
    host.to_menu()
    host.begin()
    while not (host.model.open.over and host.model.open.is_last):
        host.check()
        if host.page == "Table":
            host.finish()
        else:
            host.remove() if host.maybe(0.3) else host.begin()
            host.to_table()
    host.see_the_ending()
    host.settle_up()


@step
def visit_the_hall(host):
    host.visit_the_hall()
    if host.maybe():
        host.resume(host.luck.choice(host.model.games[-7:]))


@step
def leave_or_restart(host):
    host.luck.choice([host.restart, host.finish_and_be_killed, host.to_menu])()


@step
def copy_a_record(host):
    if host.maybe():
        host.to_table()
    host.copy_record(host.model.open or host.luck.choice(host.model.games))
    if host.page == "Table":
        host.finish()
    elif host.page == "Scoreboard" and host.maybe():
        host.undo()


@step
def set_the_clock(host):
    if host.page == "Table":
        host.finish()
    host.let_time_pass(host.luck.choice(JUMPS))
    if host.maybe():
        host.to_menu()
        host.begin()
    host.finish()
    host.look_at_past_games()
