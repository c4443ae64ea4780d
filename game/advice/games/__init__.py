"""How computers play each game. Shared code finds a game's Strategy in `registry`."""
