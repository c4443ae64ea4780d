"""The table, live or watched, and the pages that lie over it."""
