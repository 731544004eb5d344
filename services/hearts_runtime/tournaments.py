"""A tournament as it is stored, and how far a player has come in it. A daily is a tournament of one deal."""

from collections.abc import Sequence
from datetime import date, datetime
from itertools import takewhile
from typing import NamedTuple

from hearts.internal.v1.events_pb2 import TournamentOpened
from hearts.v1 import errors_pb2 as reasons
from hearts.v1 import game_pb2
from hearts_engine.game.players import Level
from hearts_engine.game.setup import Duplicate, TournamentKind
from hearts_engine.play.rules import STANDARD, Rules
from hearts_locales import Message
from hearts_runtime.rpc.refusals import RefusedError
from hearts_runtime.store.database import Query, Values
from hearts_runtime.store.ids import derived_id
from hearts_wire.enums import LEVELS
from hearts_wire.rules import rules_from, rules_message
from hearts_wire.times import timestamp

MAX_DEALS = 32

_NOT_FOR_A_KEY = Message("Until a tournament closes, that key cannot see its games. The operator's can.")

_COLUMNS = """
    tournament_id::text, kind, code, date, cutoff, key, created_at, deal_count, rules, level,
    coalesce(league_id::text, ''), coalesce(maker_id::text, ''), name
"""
_ENDED = "SELECT stream_id::text, ended FROM hearts.streams WHERE stream_id = ANY(%s::uuid[])"


class Tournament(NamedTuple):
    tournament_id: str
    kind: TournamentKind
    code: str
    date: date
    cutoff: datetime
    key: bytes
    created_at: datetime
    deal_count: int = 1
    rules: Rules = STANDARD
    level: Level = Level.HARD
    league_id: str = ""
    maker_id: str = ""
    name: str = ""

    def game_id(self, player_id: str, deal: int) -> str:
        """Two devices that start a deal at once race for one stream, so a player has only one attempt."""
        return derived_id(self.key, player_id if deal == 1 else f"{player_id} {deal}")

    def duplicate(self, deal: int, *, practice: bool = False) -> Duplicate:
        return Duplicate(
            self.tournament_id, self.kind, self.date, self.cutoff, deal, self.deal_count, practice
        )

    def event(self) -> TournamentOpened:
        return TournamentOpened(
            kind=self.kind,
            code=self.code,
            date=self.date.isoformat(),
            cutoff_time=timestamp(self.cutoff),
            deal_count=self.deal_count,
            rules=rules_message(self.rules),
            level=LEVELS.numbers[self.level],
            key=self.key,
            maker_id=self.maker_id,
            league_id=self.league_id,
        )


class Entry(NamedTuple):
    """One player's games in a tournament. They are played in order, so only the last can be unfinished."""

    game_ids: list[str]
    ended_deals: int

    def has_played(self, deal: int) -> bool:
        return deal <= self.ended_deals


def deal_not_played(player_id: str) -> RefusedError:
    """A key has no player, and so is not told to play the deal first."""
    return RefusedError(reasons.REASON_DEAL_NOT_PLAYED, None if player_id else _NOT_FOR_A_KEY)


async def read_tournaments(query: Query, clauses: str, values: Values) -> list[Tournament]:
    """`clauses` is the SQL that follows the WHERE of a query on hearts.tournaments."""
    found = await query(f"SELECT {_COLUMNS} FROM hearts.tournaments WHERE {clauses}", values)
    return [
        Tournament._make(
            [tournament_id, TournamentKind(kind), *facts, _rules_in(rules), Level(level), league, maker, name]
        )
        for tournament_id, kind, *facts, rules, level, league, maker, name in found
    ]


def _rules_in(stored: bytes) -> Rules:
    return rules_from(game_pb2.Rules.FromString(stored))


async def tournament_with_id(query: Query, tournament_id: str) -> Tournament | None:
    return next(iter(await read_tournaments(query, "tournament_id = %s", [tournament_id])), None)


async def entries_of(query: Query, player_id: str, tournaments: Sequence[Tournament]) -> list[Entry]:
    """From the games' own streams, so it never lags as scoring can."""
    ids = [[each.game_id(player_id, deal + 1) for deal in range(each.deal_count)] for each in tournaments]
    ended: dict[str, bool] = dict(await query(_ENDED, [[game_id for games in ids for game_id in games]]))
    begun = [list(takewhile(ended.__contains__, games)) for games in ids]
    return [Entry(games, sum(ended[game_id] for game_id in games)) for games in begun]


async def entry_of(query: Query, player_id: str, tournament: Tournament) -> Entry:
    [entry] = await entries_of(query, player_id, [tournament])
    return entry
