"""What a game is played for, and who pays whom."""
