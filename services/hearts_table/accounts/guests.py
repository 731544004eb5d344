"""What becomes of a guest who signs in to an account.

Two histories are never merged, or anyone could play as many guests and then collect only the best.
Where one of the two has no games, the other takes over their leagues and tournaments.
"""

from hearts.internal.v1.acts_pb2 import StoredAct
from hearts.v1 import player_service_pb2 as api
from hearts.v1.act_pb2 import ACT_KIND_KEEP_GUEST, ACT_KIND_SET_GUEST_ASIDE, ACTOR_PLAYER
from hearts_table.accounts.credentials import Credentials
from hearts_table.leagues.departures import hand_over_leagues
from hearts_table.moderation.log import OpenLog

_PLAYER_OF = "SELECT player_id::text FROM hearts.accounts WHERE account_id = %s FOR UPDATE"
_HAS_GAMES = "SELECT FROM hearts.seats WHERE player_id = %s LIMIT 1"
_ANY_IS_BANNED = "SELECT FROM hearts.bans WHERE player_id IN (%(guest)s, %(own)s)"
_WAS_SET_ASIDE = (
    "SELECT FROM hearts.acts WHERE player_id = %(own)s AND other_player_id = %(guest)s AND kind = %(kind)s"
)
# The account's other devices go on as the guest. A name that the operator has locked stays so.
_REPLACE = (
    "UPDATE hearts.accounts SET player_id = %(guest)s WHERE player_id = %(own)s",
    "UPDATE hearts.credentials SET player_id = %(guest)s WHERE player_id = %(own)s",
    "UPDATE hearts.acts SET name_before = '', note = '' WHERE player_id = %(own)s",
    """
    WITH own AS (DELETE FROM hearts.players WHERE player_id = %(own)s RETURNING *)
    UPDATE hearts.players AS guest SET display_name = own.display_name, name_locked = true
    FROM own WHERE own.name_locked AND guest.player_id = %(guest)s
    """,
)
_TAKE_OVER_TOURNAMENTS = """
    WITH made AS (UPDATE hearts.tournaments SET maker_id = %(successor)s WHERE maker_id = %(player)s),
    listed AS (DELETE FROM hearts.tournament_players WHERE player_id = %(player)s RETURNING tournament_id)
    INSERT INTO hearts.tournament_players SELECT %(successor)s, tournament_id FROM listed
    ON CONFLICT DO NOTHING
"""


async def player_of(log: OpenLog, account_id: str) -> str:
    [(player_id,)] = await log.rows(_PLAYER_OF, [account_id])
    return str(player_id)


async def bring_guest(log: OpenLog, own_id: str, credential: str) -> api.GuestOutcome.ValueType:
    """`own_id` is the account's player."""
    guest = await Credentials(log.rows).find(credential)
    if guest is None or guest.expires_at:
        return api.GUEST_OUTCOME_UNSPECIFIED
    if guest.account_id:  # as when the call is repeated, or made on the guest's second device
        return api.GUEST_OUTCOME_KEPT if guest.player_id == own_id else api.GUEST_OUTCOME_UNSPECIFIED
    both = {"guest": guest.player_id, "own": own_id}
    if await log.rows(_ANY_IS_BANNED, both):
        return api.GUEST_OUTCOME_UNSPECIFIED
    if not await log.rows(_HAS_GAMES, [guest.player_id]):
        await _hand_over(log, guest.player_id, own_id)
        return api.GUEST_OUTCOME_NO_GAMES

    await log.lock_player(own_id)
    if await log.rows(_HAS_GAMES, [own_id]):
        kind = ACT_KIND_SET_GUEST_ASIDE
        if not await log.rows(_WAS_SET_ASIDE, both | {"kind": kind}):
            await log.add(
                StoredAct(kind=kind, actor=ACTOR_PLAYER, player_id=own_id, other_player_id=guest.player_id)
            )
        return api.GUEST_OUTCOME_SET_ASIDE

    await log.add(
        StoredAct(
            kind=ACT_KIND_KEEP_GUEST, actor=ACTOR_PLAYER, player_id=guest.player_id, other_player_id=own_id
        )
    )
    await _hand_over(log, own_id, guest.player_id)
    for statement in _REPLACE:
        await log.connection.execute(statement, both)
    return api.GUEST_OUTCOME_KEPT


async def _hand_over(log: OpenLog, player_id: str, successor: str) -> None:
    """So that an erasure of the successor also removes the names that this player typed."""
    await hand_over_leagues(log, player_id, successor)
    await log.connection.execute(_TAKE_OVER_TOURNAMENTS, {"player": player_id, "successor": successor})
