"""What becomes of a player's leagues when they are erased, or sign in and go on as another player."""

from hearts.internal.v1 import leagues_pb2 as events
from hearts.internal.v1.leagues_pb2 import LeagueEvent
from hearts_table.leagues.league import MAX_LEAGUES, League
from hearts_table.leagues.rows import count_leagues, lock_leagues, lock_player, record
from hearts_table.moderation.log import OpenLog

# Whoever named a league may have left it since.
_JOINED_OR_NAMED = """
    league_id IN (
        SELECT league_id FROM hearts.league_members WHERE player_id = %(id)s
        UNION SELECT league_id FROM hearts.leagues WHERE named_by = %(id)s
    )
"""


async def erase_from_leagues(log: OpenLog, player_id: str) -> None:
    erased = LeagueEvent(kind=events.LEAGUE_EVENT_KIND_ERASED, player_id=player_id)
    for league in await _leagues_of(log, player_id):
        await record(log.connection, league, erased)


async def hand_over_leagues(log: OpenLog, player_id: str, successor: str) -> None:
    """If the two are in too many between them, the player leaves those that they joined last."""
    left = LeagueEvent(kind=events.LEAGUE_EVENT_KIND_LEFT, player_id=player_id)
    replaced = LeagueEvent(
        kind=events.LEAGUE_EVENT_KIND_REPLACED, player_id=player_id, other_player_id=successor
    )
    await lock_player(log.rows, successor)
    leagues = await _leagues_of(log, player_id)
    new_to_them = [each for each in leagues if player_id in each.members and successor not in each.members]
    room = MAX_LEAGUES - await count_leagues(log.rows, successor)
    too_many = sorted(new_to_them, key=lambda each: each.members[player_id])[room:]
    for league in leagues:
        rest = await record(log.connection, league, left) if league in too_many else league
        if rest.members and player_id in (*rest.members, rest.named_by):
            await record(log.connection, rest, replaced)


async def _leagues_of(log: OpenLog, player_id: str) -> list[League]:
    await lock_player(log.rows, player_id)
    return await lock_leagues(log.rows, _JOINED_OR_NAMED, {"id": player_id})
