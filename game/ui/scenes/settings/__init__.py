"""The settings, and About."""
