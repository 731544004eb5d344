"""The streams about one player, which that player or a key may read."""

from collections.abc import AsyncGenerator
from contextlib import aclosing

from hearts.v1.notification_pb2 import Notification
from hearts.v1.player_service_pb2 import DownloadDataRequest, WatchNotificationsRequest
from hearts_client._errors import HeartsError, unavailable
from hearts_client._transport.connection import Connection
from hearts_client._transport.retries import Retries


async def notifications(connection: Connection, player_id: str, cursor: str) -> AsyncGenerator[Notification]:
    request, retries = WatchNotificationsRequest(player_id=player_id, cursor=cursor), Retries(connection)
    while True:
        try:
            stream = connection.stream(lambda channel: channel.players.WatchNotifications, request)
            async with aclosing(stream):
                async for response in stream:
                    retries.succeeded()
                    for notification in response.notifications:
                        yield notification
                    request.cursor = response.cursor or request.cursor
            raise unavailable(connection.lost_message)
        except HeartsError as error:
            await retries.recover_from(error)


async def download_data(connection: Connection, player_id: str) -> str:
    async def all_parts() -> str:
        request = DownloadDataRequest(player_id=player_id)
        parts = connection.stream(lambda channel: channel.players.DownloadData, request)
        return "".join([part.text async for part in parts])

    return await connection.with_retries(all_parts)
