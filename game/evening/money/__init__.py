"""The bowl: what each person puts in, or takes out."""
