"""What the game remembers: who is here, the next table, the games, the series and the money."""
