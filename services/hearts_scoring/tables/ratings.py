"""Everyone's rating, which depends on the order of the games."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from datetime import date, timedelta
from typing import NamedTuple, TypeAlias

from hearts_runtime.store.database import Connection, rows
from hearts_scoring.rated_seats import RatedSeat, Stakes
from hearts_scoring.rating_model import NEWCOMER, Rating, after_meeting
from hearts_scoring.results import Scored
from hearts_scoring.tables.spreads import adjust_spread

MEETINGS_A_WEEK = 3
"""Further games between the same two people do not move their ratings against each other."""
ERASED = "erased "
"""With a number after it, this stands for an erased player, whose games still bear on others' ratings."""

_NEXT_GAMES = """
    SELECT number, week, stakes, person, seat, rank, has_left, can_be_beaten, mu, sigma, games
    FROM rated_seats
    WHERE number = ANY(ARRAY(SELECT number FROM rated_seats WHERE number > %s ORDER BY number LIMIT 1000))
    ORDER BY number, seat
"""
_RATINGS_BEFORE = """
    SELECT asked, mu, sigma, games FROM unnest(%s::text[]) AS asked, LATERAL (
        SELECT mu, sigma, games FROM rated_seats WHERE person = asked AND number < %s
        ORDER BY number DESC LIMIT 1
    ) AS latest
    WHERE games > 0
"""
_GAMES_BY_WEEK = """
    SELECT asked.*, number FROM unnest(%s::text[], %s::date[]) AS asked (person, week), LATERAL (
        SELECT number FROM rated_seats WHERE (person, week) = (asked.person, asked.week) OFFSET 0
    ) AS played
    WHERE number < %s
"""
_RATE = (
    "UPDATE rated_seats SET before = %s, mu = %s, sigma = %s, games = %s WHERE person = %s AND number = %s"
)
_UNLIST = "DELETE FROM ratings WHERE player_id = ANY(%s::uuid[]) RETURNING hundredths"
_AFTER_EVERY_GAME = 2**63 - 1


class RatedGame(NamedTuple):
    number: int
    week: date
    stakes: Stakes
    rated_seats: list[RatedSeat]
    stored: dict[str, Rating]
    """Its people's ratings after it, as they were last worked out."""


Weeks: TypeAlias = defaultdict[tuple[str, date], set[int]]
"""The numbers of each person's games in each week."""


async def enter(connection: Connection, games: Sequence[Scored]) -> None:
    """Notes who played in the rated ones. `rate_from` then works out what that did."""
    rated_seats = [
        (person, game.number, _week_of(game), game.stakes.value, *how_they_fared)
        for game in games
        if len(game.rated_seats) > 1
        for person, *how_they_fared in game.rated_seats
    ]
    if rated_seats:
        await connection.cursor().executemany(
            "INSERT INTO rated_seats VALUES (%s, %s, %s, %s, %s, %s, %s, %s)", rated_seats
        )


async def rate_from(connection: Connection, numbers: Collection[int], people: Iterable[str] = ()) -> None:
    """Rates these games, and rates again each later one that they or these people bear on."""
    if not numbers:
        return
    touched, last = set(people), min(numbers) - 1
    while games := await _games_after(connection, last):
        due = []
        for game in games:
            if game.number in numbers or not touched.isdisjoint(game.stored):
                due.append(game)
                touched.update(game.stored)
        if due:
            await _rate_among(connection, due, games)
        last = games[-1].number
    await list_ratings(connection, [person for person in touched if not person.startswith(ERASED)])


async def list_ratings(connection: Connection, people: list[str]) -> None:
    """Brings the leaderboard level with these players' latest games."""
    if not people:
        return
    latest = await _ratings_before(connection, people, _AFTER_EVERY_GAME)
    change: Counter[tuple[object, ...]] = Counter((rating.hundredths,) for rating in latest.values())
    change.subtract(await rows(connection, _UNLIST, [people]))
    await connection.cursor().executemany(
        "INSERT INTO ratings VALUES (%s, %s, %s, %s, %s)",
        [(person, rating.hundredths, *rating) for person, rating in latest.items()],
    )
    await adjust_spread(connection, "rating_spread", ("hundredths",), change)


async def _rate_among(connection: Connection, due: list[RatedGame], games: list[RatedGame]) -> None:
    """Reads how things stood before the first of `games`, and goes through them all in memory."""
    played = {(person, game.week) for game in due for person in game.stored}
    ratings = await _ratings_before(connection, list({person for person, _ in played}), games[0].number)
    weeks: Weeks = defaultdict(set)
    for person, week, number in await rows(
        connection, _GAMES_BY_WEEK, [*map(list, zip(*played, strict=True)), games[0].number]
    ):
        weeks[person, week].add(number)

    changes, due_numbers = [], {game.number for game in due}
    for game in games:
        after = game.stored
        for person in after:
            weeks[person, game.week].add(game.number)
        if game.number in due_numbers:
            after = _ratings_after(game, ratings, weeks)
            changes += [
                (ratings.get(person, NEWCOMER).hundredths, *rating, person, game.number)
                for person, rating in after.items()
            ]
            await asyncio.sleep(0)  # calls are answered between games
        ratings.update((person, rating) for person, rating in after.items() if rating.games)
    await connection.cursor().executemany(_RATE, changes)


def _ratings_after(game: RatedGame, ratings: dict[str, Rating], weeks: Weeks) -> dict[str, Rating]:
    def counts(other: RatedSeat, against: RatedSeat) -> bool:
        is_newcomer = against.player_id not in ratings
        if game.stakes is Stakes.DECLARED:
            return True
        # A friendly game can be a player's first result, but carries nobody further.
        if game.stakes is Stakes.FRIENDLY and not is_newcomer:
            return False
        if len(weeks[other.player_id, game.week] & weeks[against.player_id, game.week]) > MEETINGS_A_WEEK:
            return False
        # A new guest costs nothing, so only another newcomer gains from one.
        return is_newcomer or other.player_id in ratings or other.rank < against.rank

    after = {}
    for own in game.rated_seats:
        opponents = [
            other
            for other in game.rated_seats
            if other is not own and other.can_be_beaten and counts(other, own)
        ]
        after[own.player_id] = (
            after_meeting(own, opponents, ratings) if opponents else ratings.get(own.player_id, NEWCOMER)
        )
    return after


async def _games_after(connection: Connection, number: int) -> list[RatedGame]:
    games: list[RatedGame] = []
    for later, week, stakes, *seat, mu, sigma, count in await rows(connection, _NEXT_GAMES, [number]):
        if not games or games[-1].number != later:
            games.append(RatedGame(later, week, Stakes(stakes), [], {}))
        games[-1].rated_seats.append(RatedSeat(*seat))
        games[-1].stored[seat[0]] = Rating(mu, sigma, count) if count else NEWCOMER
    return games


async def _ratings_before(connection: Connection, people: list[str], number: int) -> dict[str, Rating]:
    found = await rows(connection, _RATINGS_BEFORE, [people, number])
    return {person: Rating(*rating) for person, *rating in found}


def _week_of(game: Scored) -> date:
    day = game.result.end_time.ToDatetime().date()
    return day - timedelta(days=day.weekday())
