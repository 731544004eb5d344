"""Who may look at a tournament's games."""

from dataclasses import dataclass

from hearts.v1 import errors_pb2 as reasons
from hearts_engine.game.setup import ENTRANT_SEAT
from hearts_engine.game.state import Game
from hearts_locales import Message
from hearts_runtime import clock
from hearts_runtime.rpc.refusals import RefusedError
from hearts_runtime.store.database import Database
from hearts_runtime.tournaments import deal_not_played, entry_of, tournament_with_id
from hearts_table.games.registry import Games

_OPEN_DEALS_THAT_MAY_HAVE = """
    SELECT par_game_id::text FROM hearts.tournament_deals
    JOIN hearts.tournaments USING (tournament_id) JOIN hearts.games ON game_id = par_game_id
    WHERE (hand = ANY(%s::bigint[]) OR hand IS NULL) AND cutoff >= %s
"""
_DAILY_AND_KEY = Message("Until the cut-off, that key cannot see a daily. The operator's can.")


@dataclass(frozen=True)
class Secrecy:
    database: Database
    games: Games

    async def admit(self, player_id: str, game: Game) -> None:
        """Until the cut-off, a deal's games are open only to their players and to those who have played it.

        So is practice with its cards.
        """
        if game.origin and game.seat_of(player_id) is None:
            await self.admit_record(player_id, game)
        duplicate, query = game.duplicate, self.database.rows
        if duplicate is None or game.seat_of(player_id) is not None or clock.now() > duplicate.cutoff:
            return
        tournament = await tournament_with_id(query, duplicate.tournament_id)
        if tournament and (await entry_of(query, player_id, tournament)).has_played(duplicate.deal):
            return
        if duplicate.is_daily:
            raise RefusedError(reasons.REASON_DAILY_CLOSED, None if player_id else _DAILY_AND_KEY)
        raise deal_not_played(player_id)

    async def admit_record(self, player_id: str, record: Game) -> None:
        """A record made up around an entrant's hand would get Hops's advice on it, with no mark of a hint."""
        hands = {hand for deal in record.deals for hand in deal.dealt}
        values = [[hand.mask for hand in hands], clock.now()]
        for (par_game_id,) in await self.database.rows(_OPEN_DEALS_THAT_MAY_HAVE, values):
            par = (await self.games.latest(par_game_id)).game
            if par.deal and par.deal.dealt[ENTRANT_SEAT] in hands:
                await self.admit(player_id, par)
