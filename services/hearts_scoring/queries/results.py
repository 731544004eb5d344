"""Stored results, with the parts that can change after their games."""

from collections.abc import Iterable

from hearts.v1.scoring_service_pb2 import GameResult, RatingChange
from hearts_runtime.auth.access import KEYS
from hearts_runtime.rpc.service import Caller
from hearts_runtime.store.database import Connection, rows
from hearts_scoring.rating_model import Rating
from hearts_scoring.tables.ratings import ALL_TIME

_CHANGES = """
    SELECT number, seat, before, mu, sigma FROM rated_seats WHERE number = ANY(%s::bigint[]) AND period = %s
"""
_ACCOUNTS = "SELECT player_id::text, account_id::text FROM hearts.accounts WHERE player_id = ANY(%s::uuid[])"


async def results_for(
    connection: Connection, caller: Caller, stored: Iterable[tuple[int, bytes]]
) -> list[GameResult]:
    """Takes each result with its game's number."""
    results = {number: GameResult.FromString(data) for number, data in stored}
    for number, seat, before, mu, sigma in await rows(connection, _CHANGES, [list(results), ALL_TIME]):
        fared, after = results[number].seats[seat], Rating(mu, sigma).hundredths
        if fared.player_id:
            change = RatingChange(before=before / 100, after=after / 100, change=(after - before) / 100)
            fared.rating_change.CopyFrom(change)
    if caller.role in KEYS:
        people = [seat for result in results.values() for seat in result.seats if seat.player_id]
        accounts: dict[str, str] = dict(
            await rows(connection, _ACCOUNTS, [[seat.player_id for seat in people]])
        )
        for person in people:
            person.account_id = accounts.get(person.player_id, "")
    return list(results.values())
