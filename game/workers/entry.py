"""How a second process begins.

A frozen program has no Python to start but itself, so it starts itself with `FLAG` and a role.
"""

import os
import sys

FLAG = "--dice-circle-worker"
ADVISER = "adviser"
ANNOUNCER = "announcer"


def command(role: str) -> list[str]:
    """What starts a worker in this role."""
    if getattr(sys, "frozen", False):
        return [sys.executable, FLAG, role]
    # -P keeps a folder called "game" in the player's working directory from standing in for ours.
    return [sys.executable, "-P", "-m", __name__, FLAG, role]


def run_if_worker() -> None:
    """Returns at once, unless this process was started as a worker. Then it never does."""
    arguments = sys.argv[1:]
    if arguments not in ([FLAG, ADVISER], [FLAG, ANNOUNCER]):
        return

    # Imported late, because every start of the game passes through this function.
    import traceback

    from game.workers import advising, speaking
    from game.workers.channel import Channel

    work = advising.serve if arguments[1] == ADVISER else speaking.serve
    try:
        work(Channel())
    except BaseException:
        # The game logs what is printed. Left uncaught, a frozen program would put an error box over the table.
        traceback.print_exc()
        os._exit(1)
    os._exit(0)


if __name__ == "__main__":
    run_if_worker()
