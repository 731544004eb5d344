"""Reading one game, which a player and a key do alike."""

from hearts.v1 import game_pb2, table_service_pb2
from hearts_client._calls.base import Calls


class RecordCalls(Calls):
    async def get_view(self, game_id: str) -> game_pb2.GameView:
        """Looks at a game once: from the player's seat, or else as a spectator."""
        request = table_service_pb2.GetGameRequest(game_id=game_id)
        found = await self._connection.call(lambda channel: channel.table.GetGame, request)
        self._connection.clock.set(found.server_time)
        return found.game

    async def replay(self, game_id: str) -> table_service_pb2.ReplayGameResponse:
        """A game's finished deals, with every hand open."""
        request = table_service_pb2.ReplayGameRequest(game_id=game_id)
        return await self._connection.call(lambda channel: channel.table.ReplayGame, request)

    async def export(self, game_id: str) -> str:
        """A game's finished deals as a game record: one line of JSON."""
        request = table_service_pb2.ExportGameRequest(game_id=game_id, with_details=True)
        return (await self._connection.call(lambda channel: channel.table.ExportGame, request)).record
