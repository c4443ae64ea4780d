"""Planning a throw of dice, without pygame."""
