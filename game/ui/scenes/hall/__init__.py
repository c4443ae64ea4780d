"""The hall of fame, and past games."""
