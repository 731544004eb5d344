"""How many players have each score."""

from collections import Counter
from collections.abc import Sequence

from hearts_runtime.store.database import Connection


async def adjust_spread(
    connection: Connection, table: str, key: Sequence[str], change: Counter[tuple[object, ...]]
) -> None:
    """A score that nobody has any more loses its row, so the table does not depend on how it came about."""
    columns, values = ", ".join(key), ", ".join(["%s"] * len(key))
    cursor = connection.cursor()
    await cursor.executemany(
        f"INSERT INTO {table} VALUES ({values}, %s)"
        f" ON CONFLICT ({columns}) DO UPDATE SET players = {table}.players + excluded.players",
        [(*score, players) for score, players in change.items() if players],
    )
    await cursor.executemany(
        f"DELETE FROM {table} WHERE ({columns}) = ({values}) AND players = 0",
        [score for score, players in change.items() if players < 0],
    )
