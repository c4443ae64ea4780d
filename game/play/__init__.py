"""Playing: chance, the match, who acts, the series and what a game amounted to."""
