"""What is known of a tournament's deals, and so of a day's."""

from collections.abc import Sequence
from typing import NamedTuple

from hearts.v1 import scoring_service_pb2 as api
from hearts_runtime.store.database import Connection, rows
from hearts_scoring.attempts import Attempt
from hearts_scoring.matchpoints import Spread
from hearts_scoring.queries.lines import NAME, NOT_BANNED
from hearts_scoring.tables.attempts import attempts_in

_DEALS = "tournament_id = %(tournament_id)s AND deal = ANY(%(deals)s::smallint[])"
_PARS = f"SELECT deal, points, game_id::text FROM pars WHERE {_DEALS} ORDER BY deal"
# Banned players are taken off as a board is read, so that lifting a ban puts them back.
_SPREADS = f"""
    SELECT deal, points, sum(players) FROM (
        SELECT deal, points, players FROM spreads WHERE {_DEALS}
        UNION ALL SELECT deal, points, -1 FROM hearts.bans, LATERAL (
            SELECT deal, points, counted FROM attempts WHERE player_id = bans.player_id AND {_DEALS} OFFSET 0
        ) AS attempt WHERE counted
    ) AS lines
    GROUP BY deal, points HAVING sum(players) > 0 ORDER BY deal, points
"""
_EVERYONE = "SELECT * FROM attempts WHERE tournament_id = %(tournament_id)s AND deal = %(deal)s"
_A_LEAGUE = f"""
    SELECT attempt.* FROM hearts.league_members AS member,
        LATERAL ({_EVERYONE} AND player_id = member.player_id OFFSET 0) AS attempt
    WHERE league_id = %(league_id)s
"""
_LEAGUE_SPREAD = f"""
    SELECT points, count(*) FROM ({_A_LEAGUE}) AS line WHERE counted AND {NOT_BANNED}
    GROUP BY points ORDER BY points
"""
_PAGE = f"""
    SELECT player_id::text, {NAME}, game_id::text, points, number FROM ({{attempts}}) AS line
    WHERE counted AND (points, number) > (%(points)s::integer, %(number)s::bigint) AND {NOT_BANNED}
    ORDER BY points, number LIMIT %(limit)s
"""


class Finisher(NamedTuple):
    player_id: str
    name: str
    game_id: str
    points: int
    number: int


class DealBoard(NamedTuple):
    """The attempts that count on one deal: everyone's, or a league's. A page costs the same however deep."""

    tournament_id: str
    deal: int = 1
    league_id: str = ""

    async def spread(self, connection: Connection) -> Spread:
        if self.league_id:
            return Spread(await rows(connection, _LEAGUE_SPREAD, self._asdict()))
        return (await spreads_of(connection, self.tournament_id, [self.deal]))[self.deal]

    async def page(
        self, connection: Connection, after: Sequence[int], size: int
    ) -> tuple[list[Finisher], tuple[int, int] | None]:
        """Takes the points and number to start after, and gives those for the next page if there is one."""
        query = _PAGE.format(attempts=_A_LEAGUE if self.league_id else _EVERYONE)
        values = self._asdict() | {"points": after[0], "number": after[1], "limit": size + 1}
        found = [Finisher(*row) for row in await rows(connection, query, values)]
        page = found[:size]
        return page, (page[-1].points, page[-1].number) if len(found) > size else None


async def spreads_of(connection: Connection, tournament_id: str, deals: list[int]) -> dict[int, Spread]:
    spreads = {deal: Spread() for deal in deals}
    for deal, points, players in await rows(
        connection, _SPREADS, {"tournament_id": tournament_id, "deals": deals}
    ):
        spreads[deal][points] = players
    return spreads


def score_counts(spread: Spread) -> list[api.ScoreCount]:
    return [api.ScoreCount(points=points, attempts=players) for points, players in spread.items()]


async def pars_of(connection: Connection, tournament_id: str, deals: list[int]) -> list[api.Par]:
    found = await rows(connection, _PARS, {"tournament_id": tournament_id, "deals": deals})
    return [api.Par(deal=deal, points=points, game_id=game_id) for deal, points, game_id in found]


async def own_attempts(connection: Connection, player_id: str, tournament_id: str) -> list[Attempt]:
    """In the order of the deals. A key has none."""
    return await attempts_in(connection, [(player_id, tournament_id)]) if player_id else []
