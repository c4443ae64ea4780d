"""Each game's own words."""
