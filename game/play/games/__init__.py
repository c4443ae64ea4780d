"""Each game's customs: what an evening needs to know of it besides its rules."""
