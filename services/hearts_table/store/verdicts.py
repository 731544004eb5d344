"""The verdicts on stored games' decisions, kept so that none is paid for twice."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import timedelta
from typing import NamedTuple

from hearts.internal.v1.bus_pb2 import Verdict
from hearts_engine.play.seats import Seat
from hearts_runtime import clock
from hearts_runtime.store.database import Database

KEPT_FOR = timedelta(days=30)
OTHER_VERSIONS_FOR = timedelta(hours=1)
"""During an upgrade, workers of two versions take turns, and must not undo each other's work."""
DELETED_AT_ONCE = 10_000

_FIND = """
    SELECT game_id::text, seat, deal, trick, verdict
    FROM unnest(%s::uuid[], %s::smallint[]) AS asked (game_id, seat)
    JOIN hearts.verdicts USING (game_id, seat)
    WHERE bot_version = coalesce(%s, bot_version) OR judged_at > %s
"""
# In the order of the key, so that two reviews of one game cannot deadlock.
_KEEP = """
    INSERT INTO hearts.verdicts (judged_at, game_id, seat, deal, trick, bot_version, verdict)
    SELECT %s, *
    FROM unnest(%s::uuid[], %s::smallint[], %s::integer[], %s::smallint[], %s::text[], %s::bytea[])
    ORDER BY 2, 3, 4, 5
    ON CONFLICT (game_id, seat, deal, trick) DO UPDATE
    SET (judged_at, bot_version, verdict) = (excluded.judged_at, excluded.bot_version, excluded.verdict)
    RETURNING true
"""
_DELETE = """
    DELETE FROM hearts.verdicts WHERE (game_id, seat, deal, trick) IN (
        SELECT game_id, seat, deal, trick FROM hearts.verdicts WHERE judged_at < %s
        LIMIT %s FOR UPDATE SKIP LOCKED
    )
    RETURNING true
"""


class Place(NamedTuple):
    """Where a decision was made."""

    game_id: str
    """Empty in a record, whose verdicts are not kept."""
    seat: Seat
    deal: int
    trick: int


@dataclass(frozen=True)
class Verdicts:
    database: Database

    async def known(self, places: Collection[Place], bot_version: str | None) -> dict[Place, Verdict]:
        """Those of this version of the bots, or without one those of any."""
        if not (seats := {(place.game_id, place.seat) for place in places if place.game_id}):
            return {}
        values = [*map(list, zip(*seats, strict=True)), bot_version, clock.now() - OTHER_VERSIONS_FOR]
        found = {Place(*place): data for *place, data in await self.database.rows(_FIND, values)}
        return {place: Verdict.FromString(found[place]) for place in places if place in found}

    async def keep(self, verdicts: Mapping[Place, Verdict]) -> None:
        rows = [
            (*place, verdict.bot_version, verdict.SerializeToString())
            for place, verdict in verdicts.items()
            if place.game_id
        ]
        if rows:
            await self.database.rows(_KEEP, [clock.now(), *map(list, zip(*rows, strict=True))])

    async def delete_old(self) -> None:
        while await self.database.rows(_DELETE, [clock.now() - KEPT_FOR, DELETED_AT_ONCE]):
            pass
