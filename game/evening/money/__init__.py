"""Who owes what, and who pays whom."""
