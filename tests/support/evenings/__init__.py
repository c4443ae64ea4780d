"""Whole evenings: a `host` who plays them on the real screens, and a `model` of what should come of it."""
