"""What an erasure and a ban change in the store."""

from hearts.internal.v1.acts_pb2 import StoredAct
from hearts.v1.act_pb2 import ACT_KIND_BAN, ACT_KIND_ERASE, ACT_KIND_UNBAN, Actor
from hearts_table.leagues.departures import erase_from_leagues
from hearts_table.moderation.log import OpenLog

# No other table holds a name or a credential. Scoring takes the id out of its own.
# An account may come back as a new player, who is still banned if the old one was.
_ERASE = """
    WITH player AS (DELETE FROM hearts.players WHERE player_id = %(id)s),
    words AS (UPDATE hearts.acts SET name_before = '', note = '' WHERE player_id = %(id)s),
    titles AS (UPDATE hearts.tournaments SET maker_id = NULL, name = '' WHERE maker_id = %(id)s),
    inbox AS (DELETE FROM hearts.inboxes WHERE player_id = %(id)s),
    notifications AS (DELETE FROM hearts.notifications WHERE player_id = %(id)s),
    old_ban AS (DELETE FROM hearts.bans WHERE player_id = %(id)s RETURNING banned_at),
    account AS (
        UPDATE hearts.accounts SET player_id = gen_random_uuid(), erased_at = clock_timestamp()
        WHERE player_id = %(id)s RETURNING player_id
    ),
    new_ban AS (INSERT INTO hearts.bans SELECT player_id, banned_at FROM account, old_ban)
    INSERT INTO hearts.erased_players (player_id) VALUES (%(id)s) ON CONFLICT DO NOTHING
"""
_BAN = "INSERT INTO hearts.bans VALUES (%s) ON CONFLICT DO NOTHING RETURNING true"
_UNBAN = "DELETE FROM hearts.bans WHERE player_id = %s RETURNING true"


async def erase(log: OpenLog, player_id: str, actor: Actor.ValueType) -> bool:
    """Whether there was such a player."""
    if not await log.lock_player(player_id):
        return False
    account_id = await _account_of(log, player_id)
    await log.add(StoredAct(kind=ACT_KIND_ERASE, actor=actor, player_id=player_id, account_id=account_id))
    await erase_from_leagues(log, player_id)
    await log.connection.execute(_ERASE, {"id": player_id})
    return True


async def set_banned(
    log: OpenLog, player_id: str, actor: Actor.ValueType, *, banned: bool, note: str = ""
) -> bool:
    """Whether that changed anything. If not, it is logged only for the sake of its note."""
    await log.lock_player(player_id)
    is_changed = bool(await log.rows(_BAN if banned else _UNBAN, [player_id]))
    if is_changed or note:
        kind, account_id = ACT_KIND_BAN if banned else ACT_KIND_UNBAN, await _account_of(log, player_id)
        await log.add(StoredAct(kind=kind, actor=actor, player_id=player_id, account_id=account_id), note)
    return is_changed


async def _account_of(log: OpenLog, player_id: str) -> str:
    found = await log.rows("SELECT account_id::text FROM hearts.accounts WHERE player_id = %s", [player_id])
    return found[0][0] if found else ""
