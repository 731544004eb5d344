"""Players' names and credentials."""

import hashlib
import secrets
import unicodedata
from collections.abc import Mapping, Sequence
from contextlib import suppress
from uuid import uuid4

from hearts.v1 import errors_pb2 as reasons
from hearts.v1.player_service_pb2 import Player
from hearts_engine.game.state import Game
from hearts_engine.play.seats import BySeat
from hearts_locales import Message
from hearts_runtime.rpc.refusals import Reason, RefusedError
from hearts_runtime.store.database import Database
from hearts_table.accounts.limits import over_limit
from hearts_table.views.names import Names

_JOINERS = "\u200c\u200d"  # Persian, Indic scripts and emoji need these
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"  # letters and symbols that draw nothing
_CONTROLS = {"Cc", "Cf", "Cs", "Zl", "Zp"}
_TOO_LONG = Message("A name has at most {limit} characters.")
_NAME_CLAIMS = ("nickname", "preferred_username", "name")

# The provider's next token would bring a deleted player's name back, so their row stays, without one.
_ERASE = """
    WITH guest AS (
        DELETE FROM hearts.players WHERE player_id = %(id)s AND credential_hash IS NOT NULL RETURNING true
    ), member AS (
        UPDATE hearts.players SET display_name = ''
        WHERE player_id = %(id)s AND credential_hash IS NULL AND display_name <> ''
        RETURNING true
    )
    TABLE guest UNION ALL TABLE member
"""


def plain_name(text: str, max_length: int) -> str:
    """Any script, but nothing that steers a terminal or turns the text around it."""
    name = unicodedata.normalize("NFC", text[: 8 * max_length]).strip()
    if len(name) > max_length or len(text) > 8 * max_length:
        raise over_limit("max_name_length", reasons.REASON_INVALID_NAME, _TOO_LONG.filled(limit=max_length))
    has_controls = any(
        unicodedata.category(character) in _CONTROLS and character not in _JOINERS for character in name
    )
    shows = any(
        unicodedata.category(character)[0] not in "CMZ" and character not in _BLANKS for character in name
    )
    if has_controls or not shows:
        raise RefusedError(reasons.REASON_INVALID_NAME)
    return name


class Players:
    def __init__(self, database: Database, bot_names: Sequence[str], max_name_length: int) -> None:
        self._database = database
        self._bot_names = bot_names
        self._max_name_length = max_name_length

    async def welcome(self, player_id: str, claims: Mapping[str, object]) -> None:
        """Makes a player of someone from the operator's own sign-in, unless they have been here before."""
        name = f"Player {player_id[:4]}"
        for claimed in map(claims.get, reversed(_NAME_CLAIMS)):
            if isinstance(claimed, str) and "@" not in claimed:  # many providers put the e-mail address there
                with suppress(RefusedError):
                    name = plain_name(claimed[: self._max_name_length], self._max_name_length)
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
            [uuid4(), plain_name(name, self._max_name_length), _hash(credential)],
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
            [plain_name(name, self._max_name_length), player_id],
        )

    async def erase(self, player_id: str) -> bool:
        """Whether there was such a player. No other table holds a name or a credential."""
        return bool(await self._database.rows(_ERASE, {"id": player_id}))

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
