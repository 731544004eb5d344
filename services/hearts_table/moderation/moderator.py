"""Erasing, banning, renaming, voiding and aborting. Each is safe to repeat, also if it was cut short."""

from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from hearts.internal.v1.acts_pb2 import StoredAct
from hearts.v1 import errors_pb2 as reasons
from hearts.v1.act_pb2 import ACT_KIND_ABORT, ACT_KIND_RENAME, ACT_KIND_VOID, Actor
from hearts_engine.commands import AbortGame, Leave, SeatOf
from hearts_engine.game.players import Mode
from hearts_engine.game.state import Game
from hearts_locales import Message
from hearts_runtime.auth.accounts import player_meant_by
from hearts_runtime.auth.revocations import Revocation
from hearts_runtime.rpc.refusals import RefusedError
from hearts_runtime.store.codec import UnreadableEventError
from hearts_table.games.registry import Games
from hearts_table.moderation import sanctions
from hearts_table.moderation.acts import Acts
from hearts_table.moderation.log import OpenLog
from hearts_table.store.writer import RequestKey

_UNFINISHED = "SELECT game_id::text FROM hearts.seats WHERE player_id = %s AND unfinished"
_SHUT_OUT_BUT_SEATED = """
    SELECT player_id::text, is_erased FROM (
        SELECT player_id, true AS is_erased FROM hearts.erased_players
        UNION ALL SELECT player_id, false FROM hearts.bans
    ) AS shut_out
    WHERE EXISTS (SELECT FROM hearts.seats WHERE player_id = shut_out.player_id AND unfinished)
"""
# An account whose player was erased has as yet no new one, and can be banned all the same.
_IS_KNOWN = """
    SELECT FROM hearts.players WHERE player_id = %(id)s
    UNION ALL SELECT FROM hearts.bans WHERE player_id = %(id)s
    UNION ALL SELECT FROM hearts.accounts WHERE player_id = %(id)s
"""
_NAME = "SELECT display_name, name_locked FROM hearts.players WHERE player_id = %s FOR UPDATE"
_RENAME = "UPDATE hearts.players SET display_name = %s, name_locked = %s WHERE player_id = %s"

_NOT_OVER = Message("That game is not over yet. Abort it instead.")
_PAR_STANDS = Message("A par game cannot be voided, since its deal would have no par.")


class Request(NamedTuple):
    """Who asks for an act, and why."""

    actor: Actor.ValueType
    key: RequestKey
    note: str = ""


@dataclass(frozen=True)
class Moderator:
    """The player who is `named` is looked up within the act, since a sign-in can change an account's."""

    acts: Acts
    games: Games

    async def erase(self, named: str, actor: Actor.ValueType, key: RequestKey | None = None) -> bool:
        """Whether this call found such a player."""

        async def erase_and_leave() -> bool:
            async with self.acts.recording(key) as log:
                player_id = await player_meant_by(log.rows, named)
                found = not log.is_repeat and await sanctions.erase(log, player_id, actor)
            if await self.acts.revocations.of(player_id) is Revocation.ERASED:
                await self._leave_games(player_id, for_good=True)
            return found

        return await self.games.tasks.shielded(erase_and_leave())

    async def set_banned(self, named: str, request: Request, *, banned: bool) -> str:
        """The player's id."""

        async def ban_and_leave() -> str:
            async with self.acts.recording(request.key) as log:
                player_id = await player_meant_by(log.rows, named)
                if not log.is_repeat:
                    if not await log.rows(_IS_KNOWN, {"id": player_id}):
                        raise RefusedError(reasons.REASON_PLAYER_NOT_FOUND)
                    await sanctions.set_banned(
                        log, player_id, request.actor, banned=banned, note=request.note
                    )
            if await self.acts.revocations.of(player_id):
                await self._leave_games(player_id, for_good=False)
            return player_id

        return await self.games.tasks.shielded(ban_and_leave())

    async def rename(self, named: str, name: str, locked: bool | None, request: Request) -> str:
        """The player's id."""
        name = self.acts.players.name_rules.checked(name)
        async with self.acts.recording(request.key) as log:
            player_id = await player_meant_by(log.rows, named)
            if log.is_repeat:
                return player_id
            if not (before := await log.rows(_NAME, [player_id])):
                raise RefusedError(reasons.REASON_PLAYER_NOT_FOUND)
            locked = before[0][1] if locked is None else locked
            if before != [(name, locked)]:
                act = StoredAct(kind=ACT_KIND_RENAME, actor=request.actor, player_id=player_id, locked=locked)
                await log.add(act, request.note)
                await log.connection.execute(_RENAME, [name, locked, player_id])
        return player_id

    async def void(self, game_id: str, request: Request) -> None:
        game = (await self.games.latest(game_id)).game
        if game.mode is Mode.PAR:
            raise RefusedError(reasons.REASON_PAR_MUST_FINISH, _PAR_STANDS)
        if not game.ending:
            raise RefusedError(reasons.REASON_GAME_NOT_OVER, _NOT_OVER)
        async with self.acts.recording(request.key) as log:
            await _add_once(
                log, StoredAct(kind=ACT_KIND_VOID, actor=request.actor, game_id=game_id), request.note
            )

    async def abort(self, game_id: str, request: Request) -> Game:
        async def abort_and_log() -> Game:
            ended = await self.games.perform(game_id, AbortGame(), request.key)
            async with self.acts.recording() as log:
                await _add_once(
                    log, StoredAct(kind=ACT_KIND_ABORT, actor=request.actor, game_id=game_id), request.note
                )
            return ended.game

        return await self.games.tasks.shielded(abort_and_log())

    async def unseat_those_shut_out(self) -> None:
        """Those whom a restore put back in their seats, or whose act was cut short by a crash."""
        for player_id, is_erased in await self.acts.database.rows(_SHUT_OUT_BUT_SEATED):
            await self._leave_games(player_id, for_good=is_erased)

    async def _leave_games(self, player_id: str, *, for_good: bool) -> None:
        """So that nobody waits for them. A ban may be lifted, so it spares games that are theirs alone."""
        for (game_id,) in await self.acts.database.rows(_UNFINISHED, [player_id]):
            with suppress(
                RefusedError, UnreadableEventError
            ):  # the game has just ended, or is of a later release
                game = (await self.games.latest(game_id)).game
                if for_good or game.lobby or len(game.playing) > 1:
                    await self.games.perform(game_id, Leave(SeatOf(player_id)))


async def _add_once(log: OpenLog, act: StoredAct, note: str) -> None:
    if not await log.rows(
        "SELECT FROM hearts.acts WHERE game_id = %s AND kind = %s", [act.game_id, act.kind]
    ):
        await log.add(act, note)
