"""The results of a large party stay whole and apart."""

from decimal import Decimal
from itertools import combinations
from unittest.mock import patch

import pygame

from game.evening.money.bowl import Bowl, Line
from game.people.seat import everyone
from game.play.bets import Amount
from game.play.setup import Setup
from game.ui.art.text.text import LABELS
from game.ui.scenes.money.sums_picture import TALLEST, with_sums
from game.ui.scenes.scoreboard.poster import PAGE
from tests.support.gallery_series import played_out, to_scoreboard
from tests.support.gallery_settling import roomful
from tests.support.gallery_teams import teams_of


def test_the_picture_is_one_page_when_120_people_each_pay_another_sum(launch):
    theme = launch().app.look.theme
    payee, *payers = everyone(roomful())
    debts = {payer: Decimal(-cents).scaleb(-2) for cents, payer in enumerate(payers, 1)}
    nets = {payee: -sum(debts.values()), **debts}
    bowl = Bowl(games=("game",), lines=tuple(Line(one, due=(Amount(net, "EUR"),)) for one, net in nets.items()))
    with patch("game.ui.scenes.money.sums_picture.flatten", lambda *drawn: drawn):
        page, sprites = with_sums(pygame.Surface(PAGE), bowl, theme, 0)
    assert page.height <= TALLEST
    assert all(page.get_rect().contains(picture.get_rect(topleft=at)) for picture, at in sprites)
    words = " ".join(LABELS[picture].text for picture, _at in sprites if picture in LABELS)
    assert all(payer.name in words for payer in payers)


def test_stacked_accents_clear_the_name_above_them_on_a_podium(launch):
    names = [f"{title} {name}" for title in ("Big", "Young", "Happy") for name in ("Mateo", "Nguyễn")]
    driver = to_scoreboard(launch(pace="instant"), played_out(Setup("lcr", teams_of([2] * 3, names))))
    inks = [ink for label, ink in driver.labels() if label.text in names]
    assert len(inks) == len(names)
    assert not any(one.colliderect(other) for one, other in combinations(inks, 2))
