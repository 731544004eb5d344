"""Everyone's ratings, which depend on the order of the games. Each season has its own, as all time does."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from datetime import date, timedelta
from typing import NamedTuple, TypeAlias

from hearts_runtime.seasons import Season
from hearts_runtime.store.database import Connection, rows
from hearts_scoring.rated_seats import RatedSeat, Stakes
from hearts_scoring.rating_model import NEWCOMER, Rating, after_meeting
from hearts_scoring.results import Scored
from hearts_scoring.tables.spreads import adjust_spread

MEETINGS_A_WEEK = 3
"""Further games between the same two people do not move their ratings against each other."""
ERASED = "erased "
"""With a number after it, this stands for an erased player, whose games still bear on others' ratings."""
ALL_TIME = ""
"""The period that holds every game. Each other period is a season, and has its name."""

_NEXT_GAMES = """
    SELECT number, week, stakes, period, person, seat, rank, has_left, can_be_beaten, mu, sigma, games
    FROM rated_seats
    WHERE number = ANY(ARRAY(SELECT number FROM rated_seats WHERE number > %s ORDER BY number LIMIT 2000))
    ORDER BY number, seat
"""
_RATINGS_BEFORE = """
    SELECT asked.*, mu, sigma, games FROM unnest(%s::text[], %s::text[]) AS asked (person, period), LATERAL (
        SELECT mu, sigma, games FROM rated_seats
        WHERE (person, period) = (asked.person, asked.period) AND number < %s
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
_ENTER = """
    INSERT INTO rated_seats (person, period, number, week, stakes, seat, rank, has_left, can_be_beaten)
    VALUES (%s, %s, %s, %s, %s, %s, %s, %s, %s)
"""
_RATE = """
    UPDATE rated_seats SET before = %s, mu = %s, sigma = %s, games = %s
    WHERE person = %s AND period = %s AND number = %s
"""
_LISTED = "SELECT player_id::text, period, mu, sigma, games FROM ratings WHERE player_id = ANY(%s::uuid[])"
_UNLIST = "DELETE FROM ratings WHERE player_id = %s AND period = %s"
_LIST = """
    INSERT INTO ratings (player_id, period, hundredths, mu, sigma, games) VALUES (%s, %s, %s, %s, %s, %s)
"""
_AFTER_EVERY_GAME = 2**63 - 1

Key: TypeAlias = tuple[str, str]
"""A person and a period."""
Weeks: TypeAlias = defaultdict[tuple[str, date], set[int]]
"""The numbers of each person's games in each week."""


class RatedGame(NamedTuple):
    number: int
    week: date
    stakes: Stakes
    seats: dict[str, RatedSeat]
    """By person."""
    stored: dict[Key, Rating]
    """Its people's ratings after it, as they were last worked out."""


async def enter(connection: Connection, games: Sequence[Scored]) -> None:
    """Notes who played in the rated ones. `rate_from` then works out what that did."""
    seats = [
        (person, period, game.number, _week_of(game), game.stakes.value, *how_they_fared)
        for game in games
        if len(game.rated_seats) > 1
        for period in (ALL_TIME, Season.of(_day_of(game)).name)
        for person, *how_they_fared in game.rated_seats
    ]
    if seats:
        await connection.cursor().executemany(_ENTER, seats)


async def rate_from(connection: Connection, numbers: Collection[int], people: Iterable[str] = ()) -> None:
    """Rates these games, and rates again each later one that they or these people bear on."""
    if not numbers:
        return
    touched, rated, last = set(people), set[Key](), min(numbers) - 1
    while games := await _games_after(connection, last):
        due = []
        for game in games:
            if game.number in numbers or not touched.isdisjoint(game.seats):
                due.append(game)
                touched.update(game.seats)
                rated.update(game.stored)
        if due:
            await _rate_among(connection, due, games)
        last = games[-1].number
    await list_ratings(connection, [person for person in touched if not person.startswith(ERASED)], rated)


async def list_ratings(connection: Connection, people: list[str], rated: Iterable[Key] = ()) -> None:
    """Brings the leaderboards level with these players' latest games: those that list them, and `rated`."""
    if not people:
        return
    listed = _by_key(await rows(connection, _LISTED, [people]))
    keys = listed.keys() | {(person, period) for person, period in rated if not person.startswith(ERASED)}
    latest = await _ratings_before(connection, keys, _AFTER_EVERY_GAME)
    old, new = listed.items() - latest.items(), latest.items() - listed.items()
    cursor = connection.cursor()
    await cursor.executemany(_UNLIST, [key for key, _ in old])
    await cursor.executemany(_LIST, [(*key, rating.hundredths, *rating) for key, rating in new])
    change: Counter[tuple[object, ...]] = Counter((period, rating.hundredths) for (_, period), rating in new)
    change.subtract((period, rating.hundredths) for (_, period), rating in old)
    await adjust_spread(connection, "rating_spread", ("period", "hundredths"), change)


async def _rate_among(connection: Connection, due: list[RatedGame], games: list[RatedGame]) -> None:
    """Reads how things stood before the first of `games`, and goes through them all in memory."""
    ratings = await _ratings_before(connection, {key for game in due for key in game.stored}, games[0].number)
    played = {(person, game.week) for game in due for person in game.seats}
    weeks: Weeks = defaultdict(set)
    for person, week, number in await rows(connection, _GAMES_BY_WEEK, [*_columns(played), games[0].number]):
        weeks[person, week].add(number)

    changes, due_numbers = [], {game.number for game in due}
    for game in games:
        after = game.stored
        for person in game.seats:
            weeks[person, game.week].add(game.number)
        if game.number in due_numbers:
            after = _ratings_after(game, ratings, weeks)
            changes += [
                (ratings.get(key, NEWCOMER).hundredths, *rating, *key, game.number)
                for key, rating in after.items()
            ]
            await asyncio.sleep(0)  # calls are answered between games
        ratings.update((key, rating) for key, rating in after.items() if rating.games)
    await connection.cursor().executemany(_RATE, changes)


def _ratings_after(game: RatedGame, ratings: dict[Key, Rating], weeks: Weeks) -> dict[Key, Rating]:
    """Who counts against whom goes by all time, so a new season makes nobody a newcomer again."""
    newcomers = {person for person in game.seats if (person, ALL_TIME) not in ratings}

    def counts(other: RatedSeat, against: RatedSeat) -> bool:
        is_newcomer = against.player_id in newcomers
        if game.stakes is Stakes.DECLARED:
            return True
        # A friendly game can be a player's first result, but carries nobody further.
        if game.stakes is Stakes.FRIENDLY and not is_newcomer:
            return False
        if len(weeks[other.player_id, game.week] & weeks[against.player_id, game.week]) > MEETINGS_A_WEEK:
            return False
        # A new guest costs nothing, so only another newcomer gains from one.
        return is_newcomer or other.player_id not in newcomers or other.rank < against.rank

    after = {}
    for person, period in game.stored:
        own = game.seats[person]
        opponents = [
            other
            for other in game.seats.values()
            if other is not own and other.can_be_beaten and counts(other, own)
        ]
        before = {each: ratings.get((each, period), NEWCOMER) for each in game.seats}
        after[person, period] = after_meeting(own, opponents, before) if opponents else before[person]
    return after


async def _games_after(connection: Connection, number: int) -> list[RatedGame]:
    games: list[RatedGame] = []
    found = await rows(connection, _NEXT_GAMES, [number])
    for later, week, stakes, period, person, *how_they_fared, mu, sigma, count in found:
        if not games or games[-1].number != later:
            games.append(RatedGame(later, week, Stakes(stakes), {}, {}))
        games[-1].seats[person] = RatedSeat(person, *how_they_fared)
        games[-1].stored[person, period] = Rating(mu, sigma, count) if count else NEWCOMER
    return games


async def _ratings_before(connection: Connection, keys: Collection[Key], number: int) -> dict[Key, Rating]:
    return _by_key(await rows(connection, _RATINGS_BEFORE, [*_columns(keys), number]))


def _by_key(found: Iterable[tuple[str, str, float, float, int]]) -> dict[Key, Rating]:
    return {(person, period): Rating(mu, sigma, games) for person, period, mu, sigma, games in found}


def _columns(pairs: Collection[tuple[object, object]]) -> list[list[object]]:
    return [[first for first, _ in pairs], [second for _, second in pairs]]


def _day_of(game: Scored) -> date:
    return game.result.end_time.ToDatetime().date()


def _week_of(game: Scored) -> date:
    day = _day_of(game)
    return day - timedelta(days=day.weekday())
