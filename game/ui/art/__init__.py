"""Pictures of things, at any size."""
