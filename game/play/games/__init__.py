"""Each game's traits: what an evening needs to know of it besides its rules."""
