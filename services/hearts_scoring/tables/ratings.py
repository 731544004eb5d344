"""Everyone's rating, which depends on the order of the games."""

from collections import Counter
from collections.abc import Sequence

from hearts.v1.scoring_service_pb2 import GameResult
from hearts_runtime.store.database import Connection, rows
from hearts_scoring.rating_model import NEWCOMER, Rating, after_game
from hearts_scoring.tables.spreads import adjust_spread

_KNOWN = "SELECT player_id::text, mu, sigma, games FROM ratings WHERE player_id = ANY(%s::uuid[])"
_STORE = """
    INSERT INTO ratings VALUES (%s, %s, %s, %s, %s)
    ON CONFLICT (player_id) DO UPDATE
    SET hundredths = excluded.hundredths, mu = excluded.mu, sigma = excluded.sigma, games = excluded.games
"""
_RATED = "SELECT number, result FROM results WHERE rated AND number > %s ORDER BY number LIMIT 200"


async def rate(connection: Connection, results: Sequence[GameResult]) -> None:
    if not results:
        return
    people = list({seat.player_id for result in results for seat in result.seats if seat.player_id})
    before = {person: Rating(*rating) for person, *rating in await rows(connection, _KNOWN, [people])}
    after = dict(before)
    for result in results:
        ranks = {seat.player_id: seat.rank for seat in result.seats if seat.player_id}
        ratings = after_game([after.get(person, NEWCOMER) for person in ranks], list(ranks.values()))
        after.update(zip(ranks, ratings, strict=True))

    await connection.cursor().executemany(
        _STORE, [(person, rating.hundredths, *rating) for person, rating in after.items()]
    )
    change: Counter[tuple[object, ...]] = Counter((rating.hundredths,) for rating in after.values())
    change.subtract((rating.hundredths,) for rating in before.values())
    await adjust_spread(connection, "rating_spread", ("hundredths",), change)


async def rate_afresh(connection: Connection) -> None:
    """From the stored results, for when a game has turned up among those already rated."""
    await connection.execute("DELETE FROM ratings; DELETE FROM rating_spread")
    last = 0
    while page := await rows(connection, _RATED, [last]):
        await rate(connection, [GameResult.FromString(result) for _, result in page])
        last = page[-1][0]
