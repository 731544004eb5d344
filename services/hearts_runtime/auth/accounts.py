"""Which player a user of the identity provider is."""

from datetime import datetime
from typing import NamedTuple

from hearts.v1 import errors_pb2 as reasons
from hearts_runtime.rpc.fields import uuid_from
from hearts_runtime.store.database import Database, Query

# An id that has been erased is never used again, even if the account was not known then.
_ADD = """
    INSERT INTO hearts.accounts
    SELECT id, CASE WHEN erased_at IS NULL THEN id ELSE gen_random_uuid() END, erased_at
    FROM (SELECT %s::uuid AS id) AS new LEFT JOIN hearts.erased_players ON player_id = id
    ON CONFLICT DO NOTHING RETURNING true
"""
_FIND = "SELECT account_id::text, player_id::text, erased_at FROM hearts.accounts WHERE account_id = %s"


class Account(NamedTuple):
    account_id: str
    player_id: str
    erased_at: datetime | None
    """When its last player was erased."""


async def account_with(database: Database, account_id: str) -> Account:
    """It exists from the first time that it is asked for."""
    while not (found := await database.rows(_FIND, [account_id])):
        await database.rows(_ADD, [account_id])
    return Account(*found[0])


async def player_meant_by(query: Query, text: str) -> str:
    """A studio knows its users by their accounts' ids, so either kind of id will do."""
    given = uuid_from(text, reasons.REASON_INVALID_PLAYER_ID)
    found = await query(_FIND, [given])
    return Account(*found[0]).player_id if found else given


async def players_meant_by(database: Database, text: str) -> list[str]:
    """The same player, and then the id as it was given, which may be that of the account's erased player."""
    given = uuid_from(text, reasons.REASON_INVALID_PLAYER_ID)
    return list(dict.fromkeys([await player_meant_by(database.rows, given), given]))
