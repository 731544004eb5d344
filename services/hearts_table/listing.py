"""A player's games, from the heads of their streams."""

from datetime import UTC, datetime, timedelta
from uuid import UUID

from hearts.v1.game_pb2 import GameSummary
from hearts.v1.table_service_pb2 import ListGamesRequest, ListGamesResponse
from hearts_runtime.database import Database
from hearts_runtime.fields import Pages
from hearts_wire.times import timestamp

_EPOCH = datetime.fromtimestamp(0, UTC)
_MICROSECOND = timedelta(microseconds=1)
_PAGES = Pages("!q16s", first=((datetime(9999, 1, 1, tzinfo=UTC) - _EPOCH) // _MICROSECOND, bytes(16)))

_GAMES = """
    SELECT taken_at, game_id, seat, updated_at, summary
    FROM hearts.seats JOIN hearts.games USING (game_id)
    WHERE player_id = %s AND (taken_at, game_id) < (%s, %s) AND NOT (%s AND ended)
    ORDER BY taken_at DESC, game_id DESC
    LIMIT %s
"""


async def list_games(database: Database, player_id: str, request: ListGamesRequest) -> ListGamesResponse:
    (micros, last_id), size = _PAGES.asked_by(request)
    before = _EPOCH + micros * _MICROSECOND
    rows = await database.rows(
        _GAMES, [player_id, before, UUID(bytes=last_id), request.unfinished_only, size + 1]
    )
    page = ListGamesResponse()
    for _, game_id, seat, updated_at, summary in rows[:size]:
        line = GameSummary(game_id=str(game_id), seat=seat, update_time=timestamp(updated_at))
        line.MergeFromString(summary)
        page.games.append(line)
    if len(rows) > size:
        taken_at, game_id, *_ = rows[size - 1]
        page.next_page_token = _PAGES.token(((taken_at - _EPOCH) // _MICROSECOND, game_id.bytes))
    return page
