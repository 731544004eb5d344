"""Players, and their names."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from uuid import uuid4

from hearts.v1 import errors_pb2 as reasons
from hearts.v1.player_service_pb2 import Player
from hearts_engine.game.state import Game
from hearts_engine.play.seats import BySeat
from hearts_runtime.auth.accounts import Account
from hearts_runtime.auth.tokens import Claims
from hearts_runtime.rpc.refusals import RefusedError
from hearts_runtime.store.database import Database, Query
from hearts_table.accounts.display_names import NameRules
from hearts_table.views.names import Names

_NAME_CLAIMS = ("nickname", "preferred_username", "name")
_PLAYER = """
    SELECT player_id::text, display_name, account_id::text, name_locked
    FROM hearts.players LEFT JOIN hearts.accounts USING (player_id) WHERE player_id = %s
"""
# The lock keeps an erasure from coming between, which would leave the name behind.
_WELCOME = """
    INSERT INTO hearts.players (player_id, display_name)
    SELECT player_id, %s FROM hearts.accounts WHERE player_id = %s FOR SHARE
    ON CONFLICT DO NOTHING RETURNING true
"""
_RENAME = (
    "UPDATE hearts.players SET display_name = %s WHERE player_id = %s AND NOT name_locked RETURNING true"
)


class Players:
    def __init__(self, database: Database, bot_names: Sequence[str], max_name_length: int) -> None:
        self.name_rules = NameRules(max_name_length, bot_names)
        self._database = database
        self._bot_names = bot_names

    async def welcome(self, account: Account, claims: Claims) -> None:
        """Makes the account's player, unless it has one. The name that was erased does not come back."""
        name = f"Player {account.player_id[:4]}"
        for claimed in () if account.erased_at else map(claims.get, reversed(_NAME_CLAIMS)):
            if isinstance(claimed, str) and "@" not in claimed:  # many providers put the e-mail address there
                with suppress(RefusedError):
                    name = self.name_rules.checked(claimed[: self.name_rules.max_length])
        await self._database.rows(_WELCOME, [name, account.player_id])

    async def add_guest(self, name: str) -> Player:
        guest = Player(player_id=str(uuid4()), display_name=self.name_rules.checked(name))
        await self._database.rows(
            "INSERT INTO hearts.players (player_id, display_name) VALUES (%s, %s) RETURNING true",
            [guest.player_id, guest.display_name],
        )
        return guest

    async def with_id(self, player_id: str) -> Player:
        return await player_with(self._database.rows, player_id)

    async def rename(self, player_id: str, name: str) -> Player:
        is_renamed = await self._database.rows(_RENAME, [self.name_rules.checked(name), player_id])
        player = await self.with_id(player_id)
        if not is_renamed:
            raise RefusedError(reasons.REASON_NAME_LOCKED)
        return player

    async def names_of(self, player_ids: Iterable[str | None]) -> Names:
        people = await self._database.rows(
            "SELECT player_id::text, display_name FROM hearts.players WHERE player_id = ANY(%s::uuid[])",
            [list(set(filter(None, player_ids)))],
        )
        return Names(dict(people), self._bot_names)

    async def names_in(self, *games: Game) -> Names:
        awaited = [person for game in games if game.lobby for person in game.lobby.awaited]
        return await self.names_of([*awaited, *(person for game in games for person, _ in game.occupants)])

    async def names_at(self, game: Game) -> BySeat[str]:
        return (await self.names_in(game)).at(game)


async def player_with(query: Query, player_id: str) -> Player:
    for _, name, account_id, name_locked in await query(_PLAYER, [player_id]):
        return Player(player_id=player_id, display_name=name, account_id=account_id, name_locked=name_locked)
    raise RefusedError(reasons.REASON_PLAYER_NOT_FOUND)
