"""The second processes, which keep slow work away from the frames."""
