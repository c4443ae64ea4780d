"""A game's results, and a series' champion."""
