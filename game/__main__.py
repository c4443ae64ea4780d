"""`python -m game`, which does what the `dice-circle` command does."""

import sys

from game.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
