"""The animals, and how they act."""
