"""Everyone's rating, which depends on the order of the games."""

from collections import Counter
from collections.abc import Sequence
from datetime import date, timedelta
from itertools import permutations

from hearts_runtime.store.database import Connection, rows
from hearts_scoring.finished import BATCH, replayed
from hearts_scoring.rating_model import Rating, after_meeting
from hearts_scoring.results import Scored
from hearts_scoring.tables.spreads import adjust_spread

MEETINGS_A_WEEK = 3
"""Further games between the same two people do not move their ratings against each other."""

_KNOWN = "SELECT player_id::text, mu, sigma, games FROM ratings WHERE player_id = ANY(%s::uuid[])"
_STORE = """
    INSERT INTO ratings VALUES (%s, %s, %s, %s, %s)
    ON CONFLICT (player_id) DO UPDATE
    SET hundredths = excluded.hundredths, mu = excluded.mu, sigma = excluded.sigma, games = excluded.games
"""
_MEET = """
    INSERT INTO meetings SELECT *, %s, 1 FROM unnest(%s::uuid[], %s::uuid[])
    ON CONFLICT (player_id, opponent_id) DO UPDATE
    SET games = CASE WHEN excluded.week > meetings.week THEN 1 ELSE meetings.games + 1 END,
        week = greatest(excluded.week, meetings.week)
    RETURNING player_id::text, opponent_id::text, games
"""
_RATED = f"SELECT number FROM results WHERE rated AND number > %s ORDER BY number LIMIT {BATCH}"


async def rate(connection: Connection, games: Sequence[Scored]) -> None:
    games = [game for game in games if len(game.entrants) > 1]
    if not games:
        return
    people = list({entrant.player_id for game in games for entrant in game.entrants})
    before = {person: Rating(*rating) for person, *rating in await rows(connection, _KNOWN, [people])}
    after = dict(before)
    for game in games:
        after |= _moved_by(game, after, await _count_meetings(connection, game))

    await connection.cursor().executemany(
        _STORE, [(person, rating.hundredths, *rating) for person, rating in after.items()]
    )
    change: Counter[tuple[object, ...]] = Counter((rating.hundredths,) for rating in after.values())
    change.subtract((rating.hundredths,) for rating in before.values())
    await adjust_spread(connection, "rating_spread", ("hundredths",), change)


def _moved_by(
    game: Scored, ratings: dict[str, Rating], meetings: dict[tuple[str, str], int]
) -> dict[str, Rating]:
    moved = {}
    for own in game.entrants:
        is_newcomer = own.player_id not in ratings
        opponents = [
            other
            for other in game.entrants
            if other is not own
            and other.can_be_beaten
            and meetings[own.player_id, other.player_id] <= MEETINGS_A_WEEK
            # A new guest costs nothing, so only another newcomer gains from one.
            and (is_newcomer or other.player_id in ratings or other.rank < own.rank)
        ]
        # A friendly game that release 1 rated can be a player's first result, but carries nobody further.
        if opponents and (is_newcomer or not game.friendly):
            moved[own.player_id] = after_meeting(own, opponents, ratings)
    return moved


async def _count_meetings(connection: Connection, game: Scored) -> dict[tuple[str, str], int]:
    """Adds this game, and gives how often each two of its people have met this week."""
    players, opponents = zip(*permutations([each.player_id for each in game.entrants], 2), strict=True)
    week = _monday_of(game.result.end_time.ToDatetime().date())
    counted = await rows(connection, _MEET, [week, list(players), list(opponents)])
    return {(player, opponent): games for player, opponent, games in counted}


def _monday_of(day: date) -> date:
    return day - timedelta(days=day.weekday())


async def rate_afresh(connection: Connection) -> None:
    """For when a game has turned up among those already rated."""
    await connection.execute("DELETE FROM ratings; DELETE FROM rating_spread; DELETE FROM meetings")
    last = 0
    while numbers := [number for (number,) in await rows(connection, _RATED, [last])]:
        await rate(connection, (await replayed(connection, numbers)).scored)
        last = numbers[-1]
