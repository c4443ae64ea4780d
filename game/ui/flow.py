"""How one scene leads to another. Scenes are imported as they are needed, so that the menu opens quickly."""

import sys
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from game.play.match import Match
from game.play.setup import Setup
from game.storage.files import BadFile
from game.storage.library import Unfinished, complaint
from game.storage.records import RecordFile, open_game, read_record, replay

if TYPE_CHECKING:
    from game.play.session import Session
    from game.ui.scenes.table import Table
    from game.ui.shell.app import App


def menu(app: "App", guarded: bool = True) -> None:
    from game.ui.scenes.menu import Menu

    app.show(Menu(app, guarded))


def leave(app: "App") -> None:
    """To the menu, for someone who is already past the child lock."""
    menu(app, guarded=False)


def _session(app: "App", match: Match, file: RecordFile) -> "Session":
    from game.play.session import Session

    def keep(match: Match) -> None:
        try:
            file.save(match)
        except OSError as error:
            app.could_not_save(error)
        app.saved()

    return Session(match, keep)


def start(app: "App", setup: Setup, ready: bool = False) -> None:
    """A new game. When `ready`, the cards are dealt unseen, so that the first press plays."""
    session = _session(app, Match.new(setup, app.new_seed()), RecordFile(app.games))
    session.keep()
    table(app, session, ready)


def table(app: "App", session: "Session", ready: bool = True) -> "Table":
    from game.ui.scenes.table import Table

    app.show(scene := Table(app, session, ready))
    return scene


def scoreboard(app: "App", session: "Session", guarded: bool = True) -> None:
    from game.ui.scenes.scoreboard import Scoreboard

    scene = Scoreboard(app, session)
    scene.guarded = guarded
    app.show(scene)


def game_over(app: "App", session: "Session") -> None:
    from game.play.series import next_first

    played, remembered = session.match.setup, app.settings.table
    # The start goes round even when the next game is begun from the menu.
    if played.starts_by == "rotate" and remembered.players == played.players:
        app.change(table=replace(remembered, first=next_first(played)))
    scoreboard(app, session)


def resume(app: "App", path: Path) -> str:
    """Carries on with a saved game; gives the reason if it can't."""
    try:
        match, file = open_game(app.games, path)
    except BadFile as error:
        app.notices.add(complaint(path, error))
        return f"{path}: {error}"
    session = _session(app, match, file)
    (scoreboard if session.over else table)(app, session)
    return ""


def resume_last(app: "App", file: str = "") -> None:
    """Carries on with `file` or the last unfinished game, or else opens the menu."""
    before = app.scenes[:]
    search = Unfinished()
    for _ in () if file else search.search(app.games):
        pass
    problems = [f"{past.path}: {past.problem}" for past in search.damaged]
    for past in search.damaged[:1]:
        app.notices.add(past.complaint)
    if file or search.game:
        problems.append(resume(app, search.game.path if search.game else Path(file)))
    else:
        app.notices.add("There is no unfinished game to resume.")
    for problem in filter(None, problems):
        print(f"dice-circle: {problem}", file=sys.stderr)
    if app.scenes == before:
        menu(app)


def watch(app: "App", path: Path) -> None:
    from game.ui.scenes.watch import Watch

    try:
        app.push(Watch(app, replay(read_record(path))))
    except BadFile as error:
        app.notices.add(complaint(path, error))


def how_to_play(app: "App", game: str) -> None:
    from game.ui.scenes.watch import Demonstration

    app.push(Demonstration(app, game))
