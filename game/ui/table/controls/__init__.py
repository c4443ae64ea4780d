"""From presses at the table to moves."""
