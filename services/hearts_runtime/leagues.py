"""Who is in a league, as the table service and scoring both ask it."""

from hearts.v1 import errors_pb2 as reasons
from hearts_runtime.rpc.fields import uuid_from
from hearts_runtime.rpc.refusals import RefusedError
from hearts_runtime.store.database import Query

_HAS_MEMBER = """
    SELECT FROM hearts.league_members
    WHERE league_id = %(league_id)s AND player_id = coalesce(%(player_id)s::uuid, player_id) LIMIT 1
"""


async def own_league_id(query: Query, named: str, player_id: str) -> str:
    """Refused unless the player is in that league. A key, which has no player, may name any."""
    league_id = uuid_from(named, reasons.REASON_LEAGUE_NOT_FOUND)
    if not await query(_HAS_MEMBER, {"league_id": league_id, "player_id": player_id or None}):
        raise RefusedError(reasons.REASON_LEAGUE_NOT_FOUND)
    return league_id
