"""Brings a database of version 1 up to date, in memory. There a whole game was paid for or not."""

import sqlite3
from decimal import Decimal


def upgrade(database: sqlite3.Connection, schema: str) -> None:
    tables = [name for (name,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
    database.execute("DROP INDEX games_in_order")
    for table in tables:
        database.execute(f"ALTER TABLE {table} RENAME TO old_{table}")
    database.executescript(schema)
    paid = database.execute(
        "SELECT payment, evening, person, unit, amount FROM old_nets JOIN old_games ON game = id WHERE payment"
    )
    ticks: dict[tuple[object, ...], Decimal] = {}
    for *key, amount in paid.fetchall():
        ticks[tuple(key)] = ticks.get(tuple(key), Decimal(0)) + Decimal(amount)
    database.executemany(
        "INSERT INTO ticks VALUES (?, ?, ?, ?, ?)", [(*key, f"{amount:f}") for key, amount in ticks.items() if amount]
    )
    for table in tables:
        old, new = (database.execute(f"PRAGMA table_info({name})").fetchall() for name in (f"old_{table}", table))
        if kept := ", ".join({column[1] for column in old} & {column[1] for column in new}):
            database.execute(f"INSERT INTO {table} ({kept}) SELECT {kept} FROM old_{table}")
        database.execute(f"DROP TABLE old_{table}")
