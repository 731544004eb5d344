"""AdminService.FollowResults: every result once, from a cursor."""

import asyncio
from contextlib import suppress

from google.protobuf.duration_pb2 import Duration

from hearts.v1 import errors_pb2 as reasons
from hearts.v1.admin_service_pb2 import FollowResultsRequest, FollowResultsResponse
from hearts_runtime.rpc.refusals import RefusedError
from hearts_runtime.rpc.service import Caller
from hearts_runtime.store.database import Database, rows
from hearts_scoring.cursor import Cursor
from hearts_scoring.queries.results import results_for
from hearts_scoring.schema import reading

LONGEST_WAIT_SECONDS = 30

_STAMP = "SELECT coalesce(stamp, game_id) FROM hearts.finished_games WHERE number = {}"
_NEXT = f"""
    SELECT number, ({_STAMP.format("page.number")}), result FROM (
        (SELECT number, result FROM results WHERE number = ANY(%s::bigint[]))
        UNION ALL (SELECT number, result FROM results WHERE number > %s ORDER BY number LIMIT %s)
    ) AS page
    ORDER BY number LIMIT %s
"""


class FollowingApi:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._news = asyncio.Event()
        self._closing = False

    def wake(self) -> None:
        self._news.set()
        self._news = asyncio.Event()

    def close(self) -> None:
        self._closing = True
        self.wake()

    async def FollowResults(self, request: FollowResultsRequest, caller: Caller) -> FollowResultsResponse:
        cursor, size = Cursor.parse(request.cursor), request.page_size
        now = asyncio.get_running_loop().time
        deadline = now() + _seconds(request.wait)
        while True:
            news = self._news  # taken before the read, so that a result stored during it is not slept through
            response = await self._next(cursor, size, caller)
            if response.results or self._closing or now() >= deadline:
                return response
            with suppress(TimeoutError):
                await asyncio.wait_for(news.wait(), deadline - now())

    async def _next(self, cursor: Cursor, size: int, caller: Caller) -> FollowResultsResponse:
        async with reading(self._database) as connection:
            listed = await rows(connection, _STAMP.format("%s"), [cursor.number])
            if cursor != Cursor() and listed != [(cursor.stamp,)]:
                raise RefusedError(reasons.REASON_INVALID_CURSOR)
            page = await rows(connection, _NEXT, [list(cursor.owed), cursor.number, size, size])
            results = await results_for(connection, caller, [(number, data) for number, _, data in page])
        cursors = []
        for number, stamp, _ in page:
            if (moved := cursor.after(number, stamp)) is None:
                break
            cursor = moved
            cursors.append(cursor.text)
        return FollowResultsResponse(
            results=results[: len(cursors)], cursor=cursor.text, result_cursors=cursors
        )


def _seconds(wait: Duration) -> float:
    if wait.seconds < 0 or not 0 <= wait.nanos < 10**9:
        raise RefusedError(reasons.REASON_INVALID_DURATION)
    return min(wait.seconds + wait.nanos / 10**9, LONGEST_WAIT_SECONDS)
