"""Panels and small scenes that several folders use."""
