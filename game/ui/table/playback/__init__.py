"""From moves to a frozen picture for every frame."""
