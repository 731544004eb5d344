"""What is known of one day."""

from datetime import date, datetime

from hearts_runtime.days import Calendar
from hearts_runtime.store.database import Connection, rows
from hearts_scoring.tables.dailies import ATTEMPT, Attempt

# Banned players are taken off as a board is read, so that lifting a ban puts them back.
_SPREAD = """
    SELECT points, sum(players) FROM (
        SELECT points, players FROM daily_spread WHERE date = %(date)s
        UNION ALL SELECT points, -1 FROM hearts.bans, LATERAL (
            SELECT points, counted FROM attempts WHERE player_id = bans.player_id AND date = %(date)s OFFSET 0
        ) AS attempt WHERE counted
    ) AS lines
    GROUP BY points HAVING sum(players) > 0 ORDER BY points
"""


class Spread(dict[int, int]):
    """How many counted attempts took each score, lowest first."""

    def rank(self, points: int) -> int:
        return 1 + sum(players for better, players in self.items() if better < points)


async def spread_of(connection: Connection, day: date) -> Spread:
    return Spread(await rows(connection, _SPREAD, {"date": day}))


async def cutoff_of(connection: Connection, day: date, calendar: Calendar) -> datetime:
    opened = await rows(connection, "SELECT cutoff FROM hearts.tournaments WHERE code = %s", [str(day)])
    return opened[0][0] if opened else calendar.cutoff(day)


async def first_attempt(connection: Connection, player_id: str, day: date) -> Attempt | None:
    query = f"SELECT {ATTEMPT} FROM attempts WHERE player_id = %s AND date = %s"
    found = await rows(connection, query, [player_id or None, day])
    return Attempt(*found[0]) if found else None
