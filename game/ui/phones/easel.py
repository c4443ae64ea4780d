"""The painter, without the wait for its imports: after a restart, guests' seats come before their pictures."""


def paint(name: str) -> bytes | None:
    from . import painter  # for the server's start-up time

    return painter.paint(name)
