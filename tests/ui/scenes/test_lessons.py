"""How to play, played."""

import pytest

from game.play.setup import Setup
from game.rules import RULE_SETS, Kind
from game.rules.lama_pile import is_rescue
from game.ui.art.frame import Frame
from game.ui.art.text.text import LABELS
from game.ui.table.practice_signs import draw_tip
from game.words.games.registry import TEXTS
from tests.support.driver import table_of
from tests.support.positions import every_option

TABLES = [table for game in RULE_SETS for table in every_option(game)]
LONGEST = [
    ("lcr", {"ending": "dot", "wild": "win"}),
    ("lama-pile", {"stuck": "rescue"}),
    ("lama-row", {}),
]
STEP = 0.1


def events_of(game, options):
    rules = RULE_SETS[game]
    found = []
    for part in TEXTS[game].lesson(rules.start(rules.seats[0], 0, options)):
        state = part.position
        for line in part.lines:
            state, events = rules.apply(state, line.move)
            assert set(line.notes) <= {event.kind for event in events}
            found += events
    return found


def kinds_allowed(game, options):
    if game == "lama-pile":
        return {Kind.DEALT, Kind.DISCARDED, Kind.PASSED, Kind.TURNED_UP, Kind.WENT_OUT, Kind.ROUND_ENDED}
    if game == "lama-row":
        turns = {Kind.DISCARDED, Kind.TOOK_CARD, Kind.BUST, Kind.THREE_LLAMAS, Kind.QUIT}
        return turns | {Kind.DEALT, Kind.RETURNED_CHIP, Kind.WENT_OUT, Kind.ROUND_ENDED}
    kinds = {Kind.GAVE, Kind.POTTED, Kind.KEPT, Kind.BACK_IN}
    if options["wild"] != "off":
        kinds |= {Kind.STOLE, Kind.THREE_WILDS}
        if options["ending"] != "last-holder":
            kinds.add(Kind.WILD_LAPSED)
    if options["wild"] == "pot":
        kinds.add(Kind.TOOK_POT)
    if options["ending"] == "dot":
        kinds.add(Kind.REFILLED)
    return kinds


@pytest.mark.parametrize(("game", "options"), TABLES, ids=str)
def test_a_lesson_has_each_kind_of_event_that_its_options_allow_and_ends_with_the_learners_win(game, options):
    events = events_of(game, options)
    assert kinds_allowed(game, options) <= {event.kind for event in events}
    assert events[-1].kind is Kind.WON and events[-1].after.winners == (0,)
    if game == "lcr":
        assert {(event.other - event.seat) % 3 for event in events if event.kind is Kind.GAVE} == {1, 2}
        assert {len(event.faces) for event in events if event.kind is Kind.ROLLED} >= {2, 3}
    elif game == "lama-pile":
        discards = [event for event in events if event.kind is Kind.DISCARDED]
        assert {"33", "34", "6L", "L1"} <= {event.after.pile[-2:] for event in discards}
        assert {event.die is None for event in discards} == {True, False}
        assert any(map(is_rescue, events)) == (options["stuck"] == "rescue")
        assert any(
            all(tally.hand for tally in event.after.tallies) for event in events if event.kind is Kind.ROUND_ENDED
        )
        assert [event.seat for event in events if event.kind is Kind.DEALT] == [int(options["lead"] == "next")]
    else:
        assert {event.after.alone for event in events if event.kind is Kind.BUST} == {True, False}
        tallies = [tally for event in events if event.kind is Kind.ROUND_ENDED for tally in event.after.tallies]
        assert any(tally.hand != tally.counted for tally in tallies)


def open_lesson(launch, game, options=None, **flags):
    driver = launch(size=(480, 360), **flags)
    driver.new_game(Setup(game, table_of(4), options or {}, first=2, starter="chosen"), ready=True)
    driver.key("h")
    return driver


def await_learner(driver):
    driver.until(lambda: driver.asks_person and not driver.scene.on_card)


def follow_the_hand(driver):
    target = driver.scene.pointed_at(driver.scene.controls)
    driver.click(target.rect.center if target else driver.stage.board.roll_box.center, after=0)


@pytest.mark.parametrize(("game", "options"), [("lcr", {}), *LONGEST], ids=str)
def test_following_the_hand_takes_about_a_minute_and_leaves_the_game_as_it_was(game, options, launch):
    driver = open_lesson(launch, game, options)
    lesson = driver.scene
    records = driver.records()
    began = driver.app.gate.now
    shown = set()
    assert driver.names[0] == "Grandma"
    while driver.scene is lesson:
        if lesson.tips.words not in shown:
            assert "ractice" in driver.words() and "Your game is waiting" in driver.words()
        shown.add(lesson.tips.words)
        if driver.asks_person and not lesson.on_card and lesson.tips.read:
            follow_the_hand(driver)
            assert not lesson.tips.nudging
        driver.send(after=STEP)
        assert driver.app.gate.now - began < 100
    assert driver.app.gate.now - began > 40
    for part in lesson.parts:
        written = [words for line in part.lines for words in (line.tip, *line.notes.values()) if words]
        assert {part.text(words, ("Grandma", "Cy")) for words in written} <= shown
    assert max(map(len, shown)) <= 60
    assert driver.scene_name == "Table" and driver.records() == records


@pytest.mark.parametrize("game", RULE_SETS)
@pytest.mark.parametrize(("size", "text_size"), [((800, 600), 100), ((800, 600), 200), ((1260, 540), 125)], ids=str)
def test_every_tip_is_shown_whole(game, size, text_size, launch):
    driver = launch(size=size, text_size=text_size)
    driver.press(f"game {game}", "help")
    rules = RULE_SETS[game]
    for _, options in every_option(game):
        for part in TEXTS[game].lesson(rules.start(rules.seats[0], 0, options)):
            for words in (words for line in part.lines for words in (line.tip, *line.notes.values()) if words):
                tip = part.text(words, ("Ana", "Grandma Rose"))
                frame = Frame()
                draw_tip(frame, driver.stage.board, tip, nudging=False)
                assert " ".join(LABELS[picture].text for picture, _ in frame if picture in LABELS) == tip


def test_nothing_happens_until_the_learner_moves_even_with_auto_roll(launch):
    driver = open_lesson(launch, "lcr", auto_roll=True)
    driver.wait(15, step=STEP)
    assert not driver.moves and "tap to roll" in driver.words()


def test_a_wrong_choice_gets_a_nudge_and_changes_nothing(launch):
    driver = open_lesson(launch, "lama-pile")
    await_learner(driver)
    driver.key("space")
    await_learner(driver)
    for slip in (lambda: driver.press("pass"), lambda: driver.key("4"), lambda: driver.click((20, 340))):
        slip()
        assert len(driver.moves) == 1 and "Tap where the hand points" in driver.words()
        driver.wait(3, step=STEP)
        assert "Put your 3 on the 3" in driver.words()
    driver.key("space")
    assert driver.moves[1] == "discard 3"


def test_a_card_that_cannot_be_played_says_why(launch):
    driver = open_lesson(launch, "lama-pile")
    await_learner(driver)
    driver.key("space")
    await_learner(driver)
    driver.press("table why 6")
    assert "Only a 3 or a 4 fits on a 3" in driver.words()


def test_back_goes_to_the_start_of_the_part_and_then_to_the_part_before(launch):
    driver = open_lesson(launch, "lcr")
    while driver.scene.part == 0 or not driver.moves:
        driver.key("space")
    driver.press("back")
    assert "Practice 2 of 2" in driver.words() and not driver.moves
    driver.press("back")
    assert "Practice 1 of 2" in driver.words()
    driver.press("back")
    assert driver.scene_name == "Table" and not driver.moves


def test_skip_returns_to_the_menu_or_the_rules_page_and_saves_nothing(launch):
    driver = launch(size=(480, 360))
    driver.press("game lama-pile", "help")
    assert "Nothing here counts" in driver.words()
    assert "Lucky dice" in [part.title for part in driver.scene.parts]
    driver.press("skip")
    assert driver.scene_name == "Menu" and not driver.records()
    driver.press("main")
    driver.key("escape")
    driver.press("rules", "practice", "skip")
    assert [type(scene).__name__ for scene in driver.app.scenes] == ["Table", "Pause", "Rules"]


def test_a_table_of_computers_still_has_a_seat_for_the_learner(launch):
    driver = launch(game="lcr", players="bot,bot,bot", size=(480, 360))
    driver.key("h")
    await_learner(driver)
    assert driver.names[0] == "Fox"


def test_the_announcer_reads_the_tips(launch, monkeypatch):
    said = []
    monkeypatch.setattr("game.workers.announcer.Announcer.start", lambda self: None)
    monkeypatch.setattr("game.workers.announcer.Announcer.say", lambda self, words: said.append(words))
    driver = open_lesson(launch, "lcr", announcer=True)
    driver.wait(3, step=STEP)
    assert said[-2:] == ["Practice. Your game is waiting.", "When you see your animal, tap to roll!"]
