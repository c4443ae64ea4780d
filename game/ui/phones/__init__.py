"""Phones, as the window sees them. Nothing here is imported until the host asks for them."""
