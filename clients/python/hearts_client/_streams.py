"""The streams that do not go through a session, and so are open to a key too."""

from __future__ import annotations

from collections.abc import AsyncGenerator
from contextlib import aclosing

from hearts.v1.notification_pb2 import Notification
from hearts.v1.player_service_pb2 import DownloadDataRequest, WatchNotificationsRequest
from hearts.v1.table_service_pb2 import WatchRequest
from hearts.v1.update_pb2 import Update
from hearts_client._errors import HeartsError, unavailable
from hearts_client._transport.connection import Connection, Request, Response, StreamMethod
from hearts_client._transport.retries import Retries


async def notifications(
    connection: Connection, request: WatchNotificationsRequest
) -> AsyncGenerator[Notification]:
    responses = _resumed(connection, lambda channel: channel.players.WatchNotifications, request, ends=False)
    async with aclosing(responses):
        async for response in responses:
            for notification in response.notifications:
                yield notification
            request.cursor = response.cursor or request.cursor


async def updates(connection: Connection, request: WatchRequest) -> AsyncGenerator[Update]:
    responses = _resumed(connection, lambda channel: channel.table.Watch, request, ends=True)
    async with aclosing(responses):
        async for response in responses:
            for update in response.updates:
                request.after_update = update.number
                request.after_update_time.CopyFrom(update.event_time)
                yield update


async def download_data(connection: Connection, player_id: str) -> str:
    async def all_parts() -> str:
        request = DownloadDataRequest(player_id=player_id)
        parts = connection.stream(lambda channel: channel.players.DownloadData, request)
        return "".join([part.text async for part in parts])

    return await connection.with_retries(all_parts)


async def _resumed(
    connection: Connection, method: StreamMethod[Request, Response], request: Request, *, ends: bool
) -> AsyncGenerator[Response]:
    """Sends `request` again after each break, so the caller keeps it up to date."""
    retries = Retries(connection)
    while True:
        try:
            async with aclosing(connection.stream(method, request)) as stream:
                async for response in stream:
                    retries.succeeded()
                    yield response
            if ends:
                return
            raise unavailable(connection.lost_message)
        except HeartsError as error:
            await retries.recover_from(error)
