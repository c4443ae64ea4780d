"""Playing: the match, the director, the series and what a game amounted to."""
