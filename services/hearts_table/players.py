"""Players' names and credentials."""

import hashlib
import secrets
import unicodedata
from collections.abc import Sequence
from uuid import uuid4

from hearts.v1 import errors_pb2 as reasons
from hearts.v1.player_service_pb2 import Player
from hearts_engine.game import Game
from hearts_engine.seats import BySeat
from hearts_runtime.database import Database
from hearts_runtime.refusals import Reason, RefusedError
from hearts_table.names import Names

MAX_NAME_LENGTH = 32

_JOINERS = "\u200c\u200d"  # Persian, Indic scripts and emoji need these
_CONTROLS = {"Cc", "Cf", "Zl", "Zp"}


def plain_name(text: str) -> str:
    """Any script, but nothing that steers a terminal or turns the text around it."""
    name = unicodedata.normalize("NFC", text).strip()
    has_controls = any(unicodedata.category(sign) in _CONTROLS and sign not in _JOINERS for sign in name)
    if has_controls or not name.strip(_JOINERS) or len(name) > MAX_NAME_LENGTH:
        raise RefusedError(reasons.REASON_INVALID_NAME)
    return name


class Players:
    def __init__(self, database: Database, bot_names: Sequence[str]) -> None:
        self._database = database
        self._bot_names = bot_names

    async def add_guest(self, name: str) -> tuple[Player, str]:
        """The guest and their credential, of which only the hash is kept."""
        credential = secrets.token_urlsafe(32)
        player = await self._player(
            "INSERT INTO hearts.players (player_id, display_name, credential_hash) VALUES (%s, %s, %s)"
            " RETURNING player_id::text, display_name",
            [uuid4(), plain_name(name), _hash(credential)],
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
            [plain_name(name), player_id],
        )

    async def erase(self, player_id: str) -> bool:
        """Whether there was such a player. No other table holds a name or a credential."""
        erase = "DELETE FROM hearts.players WHERE player_id = %s RETURNING true"
        return bool(await self._database.rows(erase, [player_id]))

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
