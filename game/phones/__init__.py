"""Phones as controllers: the server, and what each phone is shown."""
