"""A weekly or private tournament, as one caller may see it."""

from datetime import datetime
from functools import partial
from typing import NamedTuple

from hearts.v1 import errors_pb2 as reasons
from hearts_engine.game.setup import TournamentKind
from hearts_runtime.auth.access import Role
from hearts_runtime.rpc.fields import uuid_from
from hearts_runtime.rpc.refusals import RefusedError
from hearts_runtime.rpc.service import Caller
from hearts_runtime.store.database import Connection, rows
from hearts_runtime.tournaments import Entry, Tournament, deal_not_played, entry_of, tournament_with_id

_ANY_UNSCORED = """
    SELECT FROM (
        SELECT unnest(%(games)s::uuid[]) AS game_id
        UNION ALL SELECT par_game_id FROM hearts.tournament_deals
        WHERE tournament_id = %(tournament_id)s AND deal = ANY(%(deals)s::smallint[])
    ) AS game
    WHERE NOT EXISTS (
        SELECT FROM hearts.finished_games
        WHERE game_id = game.game_id AND number <= (SELECT number FROM checkpoint) OFFSET 0
    )
    LIMIT 1
"""


class TournamentView(NamedTuple):
    tournament: Tournament
    player_id: str
    entry: Entry
    shows_all: bool

    @property
    def played_deals(self) -> list[int]:
        return list(range(1, self.entry.ended_deals + 1))

    @property
    def open_deals(self) -> list[int]:
        return list(range(1, self.tournament.deal_count + 1)) if self.shows_all else self.played_deals

    def admit_to(self, deal: int) -> None:
        if not 1 <= deal <= self.tournament.deal_count:
            raise RefusedError(reasons.REASON_NO_SUCH_DEAL)
        if deal not in self.open_deals:
            raise deal_not_played(self.player_id)

    async def is_pending(self, connection: Connection, deals: list[int]) -> bool:
        """Whether scoring has yet to reach the caller's game or the par game of any of these."""
        games = [self.entry.game_ids[deal - 1] for deal in deals if self.entry.has_played(deal)]
        values = {"games": games, "tournament_id": self.tournament.tournament_id, "deals": deals}
        return bool(await rows(connection, _ANY_UNSCORED, values))


async def tournament_view(
    connection: Connection, caller: Caller, named: str, now: datetime
) -> TournamentView:
    """A day is not found, so that its own calls alone decide what is shown of it."""
    query = partial(rows, connection)
    tournament = await tournament_with_id(query, uuid_from(named, reasons.REASON_TOURNAMENT_NOT_FOUND))
    if tournament is None or tournament.kind is TournamentKind.DAILY:
        raise RefusedError(reasons.REASON_TOURNAMENT_NOT_FOUND)
    entry = await entry_of(query, caller.player_id, tournament)
    shows_all = now > tournament.cutoff or caller.role is Role.OPERATOR
    return TournamentView(tournament, caller.player_id, entry, shows_all)
