"""The limit on a player's unfinished games, which holds across replicas."""

from dataclasses import dataclass

from hearts.v1 import errors_pb2 as reasons
from hearts_runtime.database import Database
from hearts_table.appends import Request
from hearts_table.limits import past

# A command that was accepted before must get its first answer, though its game now fills the last place.
_IS_AT_THE_LIMIT = """
    SELECT count(*) >= %(most)s AND NOT EXISTS (
        SELECT FROM hearts.events WHERE player_id = %(player_id)s AND request_id = %(request_id)s
    )
    FROM hearts.seats WHERE player_id = %(player_id)s AND unfinished
"""


@dataclass(frozen=True)
class OpenGames:
    database: Database
    most: int

    async def require_room(self, request: Request) -> None:
        values = {"most": self.most, "player_id": request.player_id, "request_id": request.request_id}
        if await self.database.rows(_IS_AT_THE_LIMIT, values) == [(True,)]:
            raise past("max_open_games", reasons.REASON_TOO_MANY_GAMES)
