"""The lesson, reviews and practice."""

from uuid import uuid4

from hearts.v1 import game_pb2, table_service_pb2
from hearts_client import _reviews
from hearts_client._calls.base import PlayerCalls
from hearts_client._game.game import Game, follow


class LearningCalls(PlayerCalls):
    async def start_lesson(self) -> Game:
        """One practice deal that was chosen to teach the rules. Each `Turn.hint` explains the next step."""
        request = table_service_pb2.CreateGameRequest(request_id=uuid4().hex, lesson=True)
        created = await self._connection.call(lambda channel: channel.table.CreateGame, request)
        return await follow(self._session, created.game)

    async def try_again(
        self,
        game_id: str = "",
        *,
        record: str = "",
        deal: int,
        trick: int,
        seat: int | None = None,
        level: game_pb2.Level.ValueType = game_pb2.LEVEL_UNSPECIFIED,
    ) -> Game:
        """One practice deal from a decision in a game's or a record's finished deal. Trick 0 is the pass.

        By default it is the player's own seat, against the game's level of bots.
        """
        request = table_service_pb2.TryAgainRequest(
            request_id=uuid4().hex, deal=deal, trick=trick, seat=seat, level=level
        )
        _name_the_game(request, game_id, record)
        created = await self._connection.call(lambda channel: channel.table.TryAgain, request)
        return await follow(self._session, created.game)

    async def review(
        self,
        game_id: str = "",
        *,
        record: str = "",
        seat: int | None = None,
        deal: int | None = None,
        last_deal: int | None = None,
        timeout: float = 300.0,
    ) -> table_service_pb2.ReviewGameResponse:
        """Judges a seat's decisions in a game's or a record's finished deals. Slow, so never retried.

        `deal` picks one, or with `last_deal` the first of several. `timeout` is for each 50 deals.
        """
        request = table_service_pb2.ReviewGameRequest(seat=seat, deal=deal, last_deal=last_deal)
        _name_the_game(request, game_id, record)
        return await _reviews.review(self._connection, request, timeout)

    async def mistakes(
        self, max_games: int = 10, *, on_progress: _reviews.OnProgress | None = None, timeout: float = 300.0
    ) -> table_service_pb2.ListMistakesResponse:
        """The kinds of mistake in the player's last games. The first time, that can take a minute.

        `on_progress` gets each partial answer. After `timeout` seconds, a partial one is returned.
        """
        return await _reviews.mistakes(self._connection, max_games, on_progress, timeout)


def _name_the_game(
    request: table_service_pb2.ReviewGameRequest | table_service_pb2.TryAgainRequest,
    game_id: str,
    record: str,
) -> None:
    if bool(game_id) == bool(record):
        raise ValueError("give either a game's id or a record")
    if game_id:
        request.game_id = game_id
    else:
        request.record = record
