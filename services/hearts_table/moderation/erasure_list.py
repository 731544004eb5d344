"""The list of erasures and bans that is kept apart from the database, so that a restore cannot undo one."""

import asyncio
from collections.abc import Iterable
from datetime import datetime, timedelta
from pathlib import Path
from typing import NamedTuple
from uuid import UUID

from hearts.v1.act_pb2 import ACT_KIND_BAN, ACT_KIND_ERASE, ACT_KIND_UNBAN, ACTOR_RESTORE
from hearts_runtime.auth.accounts import account_with
from hearts_runtime.erasure_file import UNUSABLE, Entry, Kind, append_entries, read_entries
from hearts_runtime.settings import StartupError
from hearts_runtime.store.acts import read_acts
from hearts_runtime.store.database import Database
from hearts_table.moderation import sanctions
from hearts_table.moderation.log import open_log

_KINDS: dict[int, Kind] = {ACT_KIND_ERASE: "erase", ACT_KIND_BAN: "ban", ACT_KIND_UNBAN: "unban"}
_SLOWEST_COMMIT = timedelta(minutes=1)

_OWN_ACTS = f"kind IN ({', '.join(map(str, _KINDS))}) AND actor <> {ACTOR_RESTORE}"
_ERASED_BEFORE_THE_LOG = f"""
    SELECT player_id, erased_at FROM hearts.erased_players AS erased
    WHERE NOT EXISTS (SELECT FROM hearts.acts WHERE player_id = erased.player_id AND kind = {ACT_KIND_ERASE})
"""
_LAST_SANCTIONS = f"""
    SELECT player_id, max(at) FROM hearts.acts WHERE player_id = ANY(%s) AND {_OWN_ACTS} GROUP BY player_id
"""
_ERASED = "SELECT player_id FROM hearts.erased_players WHERE player_id = ANY(%s)"
_PLAYER_THEN = """
    SELECT player_id::text FROM hearts.accounts JOIN hearts.players USING (player_id)
    WHERE account_id = %s AND created_at < %s
"""
_NEVER_AGAIN = "INSERT INTO hearts.erased_players (player_id) VALUES (%s) ON CONFLICT DO NOTHING"
# The backup may not know the account, or may still be keeping the erased id for its return.
_ACCOUNT_WAS_ERASED = """
    INSERT INTO hearts.accounts AS old VALUES (%(account_id)s, gen_random_uuid(), %(time)s)
    ON CONFLICT (account_id) DO UPDATE SET
        erased_at = greatest(old.erased_at, excluded.erased_at),
        player_id = CASE WHEN old.player_id = %(player_id)s THEN excluded.player_id ELSE old.player_id END
"""


class Applied(NamedTuple):
    erasures: int
    bans: int
    unbans: int


class ErasureList:
    def __init__(self, database: Database, path: Path) -> None:
        self._database = database
        self._path = path
        self._listed: set[Entry] = set()
        """Those in the file that the next look at the log may find again."""
        self._since: datetime | None = None
        self._one_writer = asyncio.Lock()

    async def reconcile(self) -> Applied:
        """Gives the database and the file each what only the other has."""
        try:
            append_entries(self._path, [])
            self._listed = read_entries(self._path)
            applied = await _apply(self._database, self._listed)
            erased = {entry.player_id for entry in self._listed if entry.act == "erase"}
            append_entries(
                self._path,
                (
                    Entry(act="erase", player_id=player_id, time=at)
                    for player_id, at in await self._database.rows(_ERASED_BEFORE_THE_LOG)
                    if player_id not in erased
                ),
            )
            await self.catch_up()
        except OSError as error:
            raise StartupError(UNUSABLE.filled(path=self._path, cause=error.strerror)) from None
        return applied

    async def catch_up(self) -> None:
        """Adds what any replica has done since the last time."""
        async with self._one_writer:
            [(now,)] = await self._database.rows("SELECT now()")
            logged = await read_acts(
                self._database.rows, f"{_OWN_ACTS} AND at > coalesce(%s::timestamptz, 'epoch')", [self._since]
            )
            recent = {
                Entry(
                    act=_KINDS[act.kind],
                    player_id=UUID(act.player_id),
                    account_id=UUID(act.account_id) if act.account_id else None,
                    time=at,
                )
                for _, at, act, *_ in logged
            }
            if new := recent - self._listed:
                await asyncio.to_thread(append_entries, self._path, new)
            self._listed, self._since = recent, now - _SLOWEST_COMMIT


async def apply_lists(database_url: str, paths: Iterable[Path]) -> Applied:
    """Repeats whatever these lists have and the database lacks."""
    entries = {entry for path in paths for entry in read_entries(path)}
    async with Database(database_url).opened() as database:
        return await _apply(database, entries)


async def _apply(database: Database, entries: set[Entry]) -> Applied:
    """Erasures go first, so that an account's ban falls on whoever it is afterwards."""
    in_order = sorted(entries, key=lambda entry: entry.time)
    erasures = await _erase_again(database, [entry for entry in in_order if entry.act == "erase"])
    changes = await _ban_again(database, [entry for entry in in_order if entry.act != "erase"])
    return Applied(erasures, changes.count("ban"), changes.count("unban"))


async def _erase_again(database: Database, entries: list[Entry]) -> int:
    done = {
        player_id for (player_id,) in await database.rows(_ERASED, [[each.player_id for each in entries]])
    }
    count = 0
    for entry in (entry for entry in entries if entry.player_id not in done):
        async with open_log(database) as log:
            # When the backup was taken, the account may not yet have had this player.
            for (player_id,) in [
                (str(entry.player_id),),
                *await log.rows(_PLAYER_THEN, [entry.account_id, entry.time]),
            ]:
                count += await sanctions.erase(log, player_id, ACTOR_RESTORE)
            await log.connection.execute(_NEVER_AGAIN, [entry.player_id])
            if entry.account_id:
                await log.connection.execute(_ACCOUNT_WAS_ERASED, entry.model_dump())
    return count


async def _ban_again(database: Database, entries: list[Entry]) -> list[Kind]:
    """Each player's last entry counts, unless the database knows of a later one."""
    latest: dict[UUID, Entry] = {}
    for entry in entries:
        latest[entry.player_id] = entry
        if entry.account_id:
            latest[UUID((await account_with(database, str(entry.account_id))).player_id)] = entry
    known: dict[UUID, datetime] = dict(await database.rows(_LAST_SANCTIONS, [list(latest)]))
    erased = {player_id for (player_id,) in await database.rows(_ERASED, [list(latest)])}
    changes: list[Kind] = []
    for player_id, entry in latest.items():
        if player_id not in erased and (player_id not in known or known[player_id] < entry.time):
            async with open_log(database) as log:
                if await sanctions.set_banned(log, str(player_id), ACTOR_RESTORE, banned=entry.act == "ban"):
                    changes.append(entry.act)
    return changes
