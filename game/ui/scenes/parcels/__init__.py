"""Parcels: on the scoreboard, being opened, and in the hall of fame."""
