"""One game: the match, the director, its history, a practice and what it amounted to."""
