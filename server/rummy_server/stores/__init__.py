"""Where rooms' logs are kept."""

from pathlib import Path

from rummy_server.stores.interface import Store


async def open_store(where: Path | str) -> Store:
    """A folder opens SQLite, and a URL opens Redis. Raises StoreError."""
    if isinstance(where, Path):
        from rummy_server.stores.sqlite.store import SqliteStore

        return await SqliteStore.open(where)
    # Importing redis takes a third of a second, which most commands need not pay.
    from rummy_server.stores.redis.store import RedisStore

    return await RedisStore.open(where)
