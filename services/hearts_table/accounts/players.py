"""Players' names and credentials."""

import hashlib
import secrets
from collections.abc import Mapping, Sequence
from contextlib import suppress
from uuid import uuid4

from hearts.v1 import errors_pb2 as reasons
from hearts.v1.player_service_pb2 import Player
from hearts_engine.game.state import Game
from hearts_engine.play.seats import BySeat
from hearts_runtime.rpc.refusals import Reason, RefusedError
from hearts_runtime.store.database import Database
from hearts_table.accounts.display_names import NameRules
from hearts_table.views.names import Names

_NAME_CLAIMS = ("nickname", "preferred_username", "name")


class Players:
    def __init__(self, database: Database, bot_names: Sequence[str], max_name_length: int) -> None:
        self._database = database
        self._bot_names = bot_names
        self._name_rules = NameRules(max_name_length, bot_names)

    async def welcome(self, player_id: str, claims: Mapping[str, object]) -> None:
        """Makes a player of someone from the operator's own sign-in, unless they have been here before."""
        name = f"Player {player_id[:4]}"
        for claimed in map(claims.get, reversed(_NAME_CLAIMS)):
            if isinstance(claimed, str) and "@" not in claimed:  # many providers put the e-mail address there
                with suppress(RefusedError):
                    name = self._name_rules.checked(claimed[: self._name_rules.max_length])
        await self._database.rows(
            "INSERT INTO hearts.players (player_id, display_name) VALUES (%s, %s)"
            " ON CONFLICT DO NOTHING RETURNING true",
            [player_id, name],
        )

    async def add_guest(self, name: str) -> tuple[Player, str]:
        """The guest and their credential, of which only the hash is kept."""
        credential = secrets.token_urlsafe(32)
        player = await self._player(
            "INSERT INTO hearts.players (player_id, display_name, credential_hash) VALUES (%s, %s, %s)"
            " RETURNING player_id::text, display_name",
            [uuid4(), self._name_rules.checked(name), _hash(credential)],
        )
        return player, credential

    async def with_credential(self, credential: str) -> Player:
        return await self._player(
            "SELECT player_id::text, display_name FROM hearts.players WHERE credential_hash = %s",
            [_hash(credential)],
            otherwise=reasons.REASON_CREDENTIAL_INVALID,
        )

    async def with_id(self, player_id: str) -> Player:
        return await self._player(
            "SELECT player_id::text, display_name FROM hearts.players WHERE player_id = %s", [player_id]
        )

    async def rename(self, player_id: str, name: str) -> Player:
        return await self._player(
            "UPDATE hearts.players SET display_name = %s WHERE player_id = %s"
            " RETURNING player_id::text, display_name",
            [self._name_rules.checked(name), player_id],
        )

    async def names_in(self, *games: Game) -> Names:
        people = await self._database.rows(
            "SELECT player_id::text, display_name FROM hearts.players WHERE player_id = ANY(%s::uuid[])",
            [list({person for game in games for person, _ in game.occupants if person})],
        )
        return Names(dict(people), self._bot_names)

    async def names_at(self, game: Game) -> BySeat[str]:
        return (await self.names_in(game)).at(game)

    async def _player(
        self, query: str, values: Sequence[object], otherwise: Reason = reasons.REASON_PLAYER_NOT_FOUND
    ) -> Player:
        for player_id, display_name in await self._database.rows(query, values):
            return Player(player_id=player_id, display_name=display_name)
        raise RefusedError(otherwise)


def _hash(credential: str) -> bytes:
    return hashlib.sha256(credential.encode()).digest()
