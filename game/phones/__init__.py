"""Phones as controllers: the server, and what each phone is shown. docs/phones.md describes it."""
