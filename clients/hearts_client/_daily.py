"""Waiting for a day's results until the scoring service has caught up with the table service."""

import asyncio
import time

from hearts.v1.scoring_service_pb2 import GetDailyRequest, GetDailyResponse
from hearts.v1.table_service_pb2 import ListGamesRequest
from hearts_client._transport.connection import Connection
from hearts_client._transport.retries import LONGEST_PAUSE, SHORTEST_PAUSE


async def wait_for_daily(connection: Connection, date: str, wait: float) -> GetDailyResponse:
    give_up_at, pause = time.monotonic() + wait, SHORTEST_PAUSE
    request = GetDailyRequest(date=date)
    while True:
        day = await connection.call(lambda channel: channel.scoring.GetDaily, request)
        remaining = give_up_at - time.monotonic()
        if remaining <= 0 or await _is_complete(connection, day):
            return day
        request.date = day.day.date  # midnight must not change the question
        await asyncio.sleep(min(pause, remaining))
        pause = min(1.5 * pause, LONGEST_PAUSE)


async def _is_complete(connection: Connection, day: GetDailyResponse) -> bool:
    if not day.HasField("par"):
        return False
    if day.HasField("result"):
        return True
    # Only an attempt that has just ended can be unscored, so the newest games are enough.
    newest = await connection.call(lambda channel: channel.table.ListGames, ListGamesRequest())
    return not any(game.daily.day.date == day.day.date and game.HasField("outcome") for game in newest.games)
