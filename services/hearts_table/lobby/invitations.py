"""Following an invite code to its game, within the limit on wrong guesses."""

from dataclasses import dataclass

from hearts.v1 import errors_pb2 as reasons
from hearts_engine.commands import Join
from hearts_engine.game.seating import has_expired
from hearts_runtime import clock
from hearts_runtime.rpc.refusals import RefusedError
from hearts_runtime.rpc.service import Caller
from hearts_table.accounts.limits import Limits
from hearts_table.games.registry import Found
from hearts_table.lobby.lobbies import Lobbies
from hearts_table.store.open_games import OpenGames
from hearts_table.store.writer import RequestKey


@dataclass(frozen=True)
class Invitations:
    lobbies: Lobbies
    open_games: OpenGames
    limits: Limits

    async def find(self, code: str, caller: Caller) -> Found:
        with self.limits.guessing(caller):
            if game_id := await self.lobbies.game_with(code):
                now = await self.lobbies.games.latest(game_id)
                if not has_expired(now.game, clock.now()):
                    return Found(game_id, now)
            raise RefusedError(reasons.REASON_INVITE_NOT_FOUND)

    async def accept(self, code: str, caller: Caller, key: RequestKey, by_program: bool) -> Found:
        """Someone who has a seat there already needs no room for another game."""
        return await self.lobbies.games.chosen_once(key, lambda: self._accept(code, caller, key, by_program))

    async def _accept(self, code: str, caller: Caller, key: RequestKey, by_program: bool) -> Found:
        game_id, now = await self.find(code, caller)
        if now.game.seat_of(key.player_id) is None:
            await self.open_games.require_room(key)
        join = Join(key.player_id, by_invite=True, by_program=by_program)
        return Found(game_id, await self.lobbies.games.perform(game_id, join, key))
