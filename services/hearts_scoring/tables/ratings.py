"""Everyone's rating, which depends on the order of the games."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from hearts_runtime.store.database import Connection, rows
from hearts_scoring.entrants import Entrant, Stakes
from hearts_scoring.rating_model import NEWCOMER, Rating, after_meeting
from hearts_scoring.results import Scored
from hearts_scoring.tables.spreads import adjust_spread

MEETINGS_A_WEEK = 3
"""Further games between the same two people do not move their ratings against each other."""
ERASED = "erased "
"""With a number after it, this stands for an erased player, whose games still bear on others' ratings."""

_NEXT_GAMES = """
    SELECT number, week, stakes, person, seat, rank, has_left, can_be_beaten FROM entrants
    WHERE number = ANY(ARRAY(SELECT number FROM entrants WHERE number > %s ORDER BY number LIMIT 1000))
    ORDER BY number, seat
"""
_RATINGS_BEFORE = """
    SELECT asked, mu, sigma, games FROM unnest(%s::text[]) AS asked, LATERAL (
        SELECT mu, sigma, games FROM entrants WHERE person = asked AND number < %s
        ORDER BY number DESC LIMIT 1
    ) AS latest
    WHERE games > 0
"""
_GAMES_THIS_WEEK = """
    SELECT * FROM (SELECT person, number FROM entrants WHERE person = ANY(%s) AND week = %s OFFSET 0) AS week
    WHERE number <= %s
"""
_RATE = "UPDATE entrants SET before = %s, mu = %s, sigma = %s, games = %s WHERE person = %s AND number = %s"
_UNLIST = "DELETE FROM ratings WHERE player_id = ANY(%s::uuid[]) RETURNING hundredths"
_AFTER_EVERY_GAME = 2**63 - 1


class RatedGame(NamedTuple):
    number: int
    week: date
    stakes: Stakes


async def enter(connection: Connection, games: Sequence[Scored]) -> None:
    """Notes who played in the rated ones. `rate_from` then works out what that did."""
    await connection.cursor().executemany(
        "INSERT INTO entrants VALUES (%s, %s, %s, %s, %s, %s, %s, %s)",
        [
            (person, game.number, _week_of(game), game.stakes.value, *how_they_fared)
            for game in games
            if len(game.entrants) > 1
            for person, *how_they_fared in game.entrants
        ],
    )


async def rate_from(connection: Connection, numbers: Collection[int], people: Iterable[str] = ()) -> None:
    """Rates these games, and rates again each later one that they or these people bear on."""
    if not numbers:
        return
    touched, last = set(people), min(numbers) - 1
    while games := await _games_after(connection, last):
        for game, entrants in games.items():
            present = {entrant.player_id for entrant in entrants}
            if game.number in numbers or touched & present:
                await _rate(connection, game, entrants)
                touched |= present
            last = game.number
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


async def _rate(connection: Connection, game: RatedGame, entrants: list[Entrant]) -> None:
    people = [entrant.player_id for entrant in entrants]
    ratings = await _ratings_before(connection, people, game.number)
    this_week: defaultdict[str, set[int]] = defaultdict(set)
    for person, number in await rows(connection, _GAMES_THIS_WEEK, [people, game.week, game.number]):
        this_week[person].add(number)

    def counts(other: Entrant, against: Entrant) -> bool:
        is_newcomer = against.player_id not in ratings
        if game.stakes is Stakes.DECLARED:
            return True
        # A friendly game can be a player's first result, but carries nobody further.
        if game.stakes is Stakes.FRIENDLY and not is_newcomer:
            return False
        if len(this_week[other.player_id] & this_week[against.player_id]) > MEETINGS_A_WEEK:
            return False
        # A new guest costs nothing, so only another newcomer gains from one.
        return is_newcomer or other.player_id in ratings or other.rank < against.rank

    changes = []
    for own in entrants:
        opponents = [
            other for other in entrants if other is not own and other.can_be_beaten and counts(other, own)
        ]
        before = ratings.get(own.player_id, NEWCOMER)
        after = after_meeting(own, opponents, ratings) if opponents else before
        changes.append((before.hundredths, *after, own.player_id, game.number))
    await connection.cursor().executemany(_RATE, changes)


async def _games_after(connection: Connection, number: int) -> dict[RatedGame, list[Entrant]]:
    games = defaultdict(list)
    for later, week, stakes, *entrant in await rows(connection, _NEXT_GAMES, [number]):
        games[RatedGame(later, week, Stakes(stakes))].append(Entrant(*entrant))
    return games


async def _ratings_before(connection: Connection, people: list[str], number: int) -> dict[str, Rating]:
    found = await rows(connection, _RATINGS_BEFORE, [people, number])
    return {person: Rating(*rating) for person, *rating in found}


def _week_of(game: Scored) -> date:
    day = game.result.end_time.ToDatetime().date()
    return day - timedelta(days=day.weekday())
