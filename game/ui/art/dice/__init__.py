"""Dice, as solid things and as icons."""
