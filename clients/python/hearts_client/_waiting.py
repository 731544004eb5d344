"""Waiting for results until the scoring service has caught up with the table service."""

from __future__ import annotations

import asyncio
import time
from typing import TypeVar

from hearts.v1.scoring_service_pb2 import (
    GetDailyRequest,
    GetDailyResponse,
    ListDealResultsResponse,
    ListStandingsResponse,
)
from hearts.v1.table_service_pb2 import ListGamesRequest
from hearts_client._transport.connection import Connection, Method, Request
from hearts_client._transport.retries import LONGEST_PAUSE, SHORTEST_PAUSE

Results = TypeVar("Results", ListStandingsResponse, ListDealResultsResponse)


class _Patience:
    def __init__(self, seconds: float) -> None:
        self._give_up_at, self._pause = time.monotonic() + seconds, SHORTEST_PAUSE

    @property
    def left(self) -> float:
        return self._give_up_at - time.monotonic()

    async def pause(self) -> None:
        await asyncio.sleep(min(self._pause, self.left))
        self._pause = min(1.5 * self._pause, LONGEST_PAUSE)


async def wait_while_pending(
    connection: Connection, method: Method[Request, Results], request: Request, wait: float
) -> Results:
    patience = _Patience(wait)
    while (results := await connection.call(method, request)).pending and patience.left > 0:
        await patience.pause()
    return results


async def wait_for_daily(connection: Connection, date: str, wait: float) -> GetDailyResponse:
    patience, request = _Patience(wait), GetDailyRequest(date=date)
    while True:
        day = await connection.call(lambda channel: channel.scoring.GetDaily, request)
        if patience.left <= 0 or await _is_complete(connection, day):
            return day
        request.date = day.day.date  # midnight must not change the question
        await patience.pause()


async def _is_complete(connection: Connection, day: GetDailyResponse) -> bool:
    if not day.HasField("par"):
        return False
    if day.HasField("result"):
        return True
    # Only an attempt that has just ended can be unscored, so the newest games are enough.
    newest = await connection.call(lambda channel: channel.table.ListGames, ListGamesRequest())
    return not any(game.daily.day.date == day.day.date and game.HasField("outcome") for game in newest.games)
