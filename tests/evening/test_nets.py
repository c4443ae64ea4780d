"""Nets, against a count that follows every chip."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction
from itertools import count
from random import Random

import pytest

from game.people.looks import computer, seat_for, told_apart
from game.people.seat import everyone, guests
from game.people.teams import team_of
from game.play.bets import OUTSIDE_HOST, SWEETS, Amount, Bet, Cause
from game.play.match import Match
from game.play.nets import game_nets
from game.play.setup import Setup
from game.rules import Choose, IllegalMove, Kind
from game.storage.records import parse_record, record_json, replay

CENT = Decimal("0.01")


def random_game(seed, seen):
    """Played to its end, with what each seat paid for and holds, by its first name and from the events alone."""
    rng = Random(seed)
    numbers = count()

    def seat():
        people = [seat_for(f"Guest {next(numbers)}") for _ in range(rng.choice([1, 1, 2, 3, 4]))]
        player = rng.choice([team_of(people)] * 5 + [seat_for(people[0].name, bot="easy")])
        player = player.recast(lambda person: replace(person, id=person.name.lower()))
        if player.is_guest and rng.random() < 0.1:
            player = replace(player, bot="steady", away=True)
        return player.with_chips(rng.randint(1, 4))

    table = told_apart(seat() for _ in range(rng.randint(3, 6)))
    options = {"ending": rng.choice(["last-holder", "last-chip", "dot"]), "wild": rng.choice(["off", "win", "pot"])}
    free = frozenset(f"guest {number}" for number in range(30) if rng.random() < 0.2)
    host = rng.choice([OUTSIDE_HOST, *guests(table)])
    bet = Bet(Amount(rng.choice([1, 5, 7, 25, 10**7]) * CENT, "EUR"), free, host)
    match = Match(Setup("lcr", table, options, bet=bet), seed)
    sitting = list(table)
    paid = Counter({player: player.chips for player in table})
    held = paid.copy()
    while not match.state.winners:
        luck = rng.random() if len(match.moves) < 40 else 1
        newcomer = seat() if luck < 0.03 else None
        if newcomer:
            move = f"arrive {rng.randint(0, len(sitting))} {newcomer.chips}"
        elif luck < 0.07:
            move = f"leave {rng.randrange(len(sitting))}"
        else:
            move = rng.choice(match.prompt.moves) if isinstance(match.prompt, Choose) else match.chance_move()
        with suppress(IllegalMove):
            for event in match.play(move, newcomer).events:
                seen[event.kind] += 1
                follow(event, sitting, paid, held, newcomer)
    return match, paid, held


def follow(event, sitting, paid, held, newcomer):
    if event.kind is Kind.ARRIVED:
        sitting.insert(event.seat, newcomer)
        paid[newcomer] = held[newcomer] = newcomer.chips
    elif event.kind is Kind.LEFT:
        held[sitting.pop(event.seat)] = 0
    elif event.kind is Kind.REFILLED:
        for player in sitting:
            paid[player] += player.chips
            held[player] += player.chips
    elif event.kind in (Kind.WON, Kind.TOOK_POT):
        held[sitting[event.seat]] += sum(paid.values()) - sum(held.values())
    elif event.kind is Kind.POTTED:
        held[sitting[event.seat]] -= 1
    elif event.kind in (Kind.GAVE, Kind.STOLE):
        gain = 1 if event.kind is Kind.STOLE else -1
        held[sitting[event.seat]] += gain
        held[sitting[event.other]] -= gain


def test_nets_are_those_of_a_count_of_every_chip():
    seen = Counter()
    for seed in range(150):
        match, paid, held = random_game(seed, seen)
        bet = match.setup.bet
        cents = int(bet.worth.value / CENT)
        due = Counter()
        slack = Counter()
        for seat in paid:
            size = len(seat.members)
            for person in seat.members:
                payer = person.id if seat.is_guest and person.id not in bet.free else bet.host.id
                taker = person.id if seat.is_guest else bet.host.id
                due[payer] -= Fraction(paid[seat] * cents, size)
                due[taker] += Fraction(held[seat] * cents, size)
                for who in {payer, taker}:
                    slack[who] += Fraction(size - 1, size)
        nets = game_nets(match, bet.worth)
        assert sum(nets.values()) == 0
        assert nets.keys() == due.keys()
        for who, net in nets.items():
            assert not net % CENT and abs(int(net / CENT) - due[who]) <= slack[who], seed
        reopened = replay(parse_record(record_json(match, {})))
        assert game_nets(reopened, reopened.setup.worth) == nets
    assert all(seen[kind] for kind in (Kind.REFILLED, Kind.TOOK_POT, Kind.ARRIVED, Kind.LEFT, Kind.STOLE))


def nets_after(players, moves, worth, seed=1, options=None, **bet):
    match = Match(
        Setup("lcr", told_apart(players), options or {}, bet=Bet(Amount(Decimal(worth), SWEETS), **bet)), seed
    )
    for move in moves:
        match.play(move)
    assert match.state.winners
    names = {person.id: person.name for person in everyone(players)}
    return {names.get(who, who): net for who, net in game_nets(match, match.setup.worth).items()}


ANA, BEN, CY, DEV = (seat_for(name) for name in ("Ana", "Ben", "Cy", "Dev"))
THIRD_SEAT_WINS = ["dice C C C", "dice C C C"]


@pytest.mark.parametrize(
    ("players", "bet", "nets"),
    [
        ([ANA, BEN, CY], {}, {"Ana": -30, "Ben": -30, "Cy": 60}),
        ([ANA, BEN, CY], {"free": {ANA.lead.id}}, {"Ana": 0, "Ben": -30, "Cy": 60, "host": -30}),
        ([ANA, BEN, CY], {"free": {CY.lead.id}, "host": BEN.lead}, {"Ana": -30, "Ben": -60, "Cy": 90}),
        ([ANA, BEN, computer("easy")], {"host": ANA.lead}, {"Ana": 30, "Ben": -30}),
        (
            [ANA, BEN, team_of([CY, DEV])],
            {"free": {DEV.lead.id}},
            {"Ana": -30, "Ben": -30, "Cy": 30, "Dev": 45, "host": -15},
        ),
    ],
)
def test_the_host_covers_computers_and_those_who_play_free(players, bet, nets):
    assert nets_after(players, THIRD_SEAT_WINS, 10, **bet) == nets


def test_chips_that_stay_put_are_their_holders():
    nets = nets_after([ANA, BEN, CY], ["dice C L .", "dice W W W"], 1, options={"wild": "win"})
    assert nets == {"Ana": -2, "Ben": 2, "Cy": 0}


def test_an_odd_sweet_falls_to_each_member_about_as_often():
    paid_it = Counter()
    for seed in range(200):
        nets = nets_after([team_of([ANA, DEV]), BEN, CY], THIRD_SEAT_WINS, 1, seed)
        assert sorted([nets["Ana"], nets["Dev"]]) == [-2, -1]
        paid_it[min(nets, key=lambda name: nets[name] != -2)] += 1
    assert 80 < paid_it["Ana"] < 120


@pytest.mark.parametrize(
    ("percent", "nets"), [(10, {"Cy": 6, "cause:x": 0}), (50, {"Cy": 2, "cause:x": 4}), (100, {"Cy": -3, "cause:x": 9})]
)
def test_a_cause_gets_its_share_of_all_that_the_winner_ends_with_and_the_odd_sweet_stays(percent, nets):
    found = nets_after([ANA, BEN, CY], THIRD_SEAT_WINS, 1, cause=Cause("X", percent, "cause:x"))
    assert found == {"Ana": -3, "Ben": -3, **nets}
