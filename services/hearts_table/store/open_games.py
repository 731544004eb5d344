"""Whether a player may take one more seat, whichever replica they ask."""

from dataclasses import dataclass
from datetime import timedelta

from hearts.v1 import errors_pb2 as reasons
from hearts_locales import Message
from hearts_runtime import clock
from hearts_runtime.rpc.refusals import RefusedError, over_limit
from hearts_runtime.store.database import Database
from hearts_table.store.writer import RequestKey

SET_ASIDE = timedelta(days=1)
"""A game that has waited this long for its people costs nothing, so a closed tab never locks anyone out."""

_TOO_MANY = Message(
    "You have {limit} unfinished games. Finish or leave one. A game also stops counting after a day's rest."
)
# A command that was accepted before must get its first answer, though its game now fills the last place.
_STANDING = """
    SELECT EXISTS (SELECT FROM hearts.players WHERE player_id = %(player_id)s),
           (SELECT count(*) FROM hearts.seats JOIN hearts.streams ON stream_id = game_id
            WHERE player_id = %(player_id)s AND unfinished AND (updated_at > %(since)s OR due_at IS NOT NULL))
    WHERE NOT EXISTS (
        SELECT FROM hearts.receipts WHERE player_id = %(player_id)s AND request_id = %(request_id)s
    )
"""


@dataclass(frozen=True)
class OpenGames:
    database: Database
    most: int

    async def require_room(self, request: RequestKey) -> None:
        values = {
            "player_id": request.player_id,
            "request_id": request.request_id,
            "since": clock.now() - SET_ASIDE,
        }
        for exists, unfinished in await self.database.rows(_STANDING, values):
            if not exists:
                raise RefusedError(reasons.REASON_PLAYER_NOT_FOUND)
            if unfinished >= self.most:
                raise over_limit(
                    "max_open_games", reasons.REASON_TOO_MANY_GAMES, _TOO_MANY.filled(limit=unfinished)
                )
