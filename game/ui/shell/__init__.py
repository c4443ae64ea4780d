"""What every scene runs in: the loop, the window, notices and sound."""
