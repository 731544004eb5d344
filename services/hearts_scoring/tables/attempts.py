"""Each player's first attempt at each tournament's deal. Spreads and scorecards follow from these."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence

from hearts_engine.game.setup import TournamentKind
from hearts_runtime.store.database import Connection, Values, rows
from hearts_scoring.attempts import Attempt, judged
from hearts_scoring.tables.scorecards import write_scorecards
from hearts_scoring.tables.spreads import adjust_spread

_COLUMNS = ", ".join(f"{name}::text" if name.endswith("_id") else name for name in Attempt._fields)
_OF_ENTRIES = f"""
    SELECT attempt.* FROM unnest(%s::uuid[], %s::uuid[]) AS asked (player, tournament), LATERAL (
        SELECT {_COLUMNS} FROM attempts WHERE (player_id, tournament_id) = (player, tournament)
        ORDER BY deal OFFSET 0
    ) AS attempt
"""
_OF_A_PLAYER = f"SELECT {_COLUMNS} FROM attempts WHERE player_id = %s"
_ADD = f"COPY attempts ({', '.join(Attempt._fields)}) FROM STDIN"
_DELETE = "DELETE FROM attempts WHERE (player_id, tournament_id, deal) = (%s, %s, %s)"


async def record_attempts(connection: Connection, attempts: Sequence[Attempt]) -> None:
    """Keeps each player's earliest, even if it could not be read until after a later one."""
    if not attempts:
        return
    known = await attempts_in(connection, {(each.player_id, each.tournament_id) for each in attempts})
    latest_first = sorted([*known, *attempts], key=lambda each: each.number, reverse=True)
    first = {(each.player_id, each.tournament_id, each.deal): each for each in latest_first}
    await _replace(connection, known, first.values())


async def void_attempt(connection: Connection, player_id: str, number: int) -> None:
    """It stays the player's first attempt, so a later one does not take its place."""
    known = await _read(connection, _OF_A_PLAYER, [player_id])
    voided = [each._replace(voided=True) if each.number == number else each for each in known]
    await _replace(connection, known, voided)


async def erase_attempts(connection: Connection, player_id: str) -> None:
    await _replace(connection, await _read(connection, _OF_A_PLAYER, [player_id]), [])


async def attempts_in(connection: Connection, entries: Collection[tuple[str, str]]) -> list[Attempt]:
    """Takes pairs of a player and a tournament."""
    return await _read(connection, _OF_ENTRIES, [*map(list, zip(*entries, strict=True))])


async def _replace(connection: Connection, old: Collection[Attempt], new: Iterable[Attempt]) -> None:
    """Takes all of a player's attempts in a tournament, since one can stop the others from counting."""
    entries: defaultdict[tuple[str, str], list[Attempt]] = defaultdict(list)
    for attempt in new:
        entries[attempt.player_id, attempt.tournament_id].append(attempt)
    entries.update({entry: judged(attempts) for entry, attempts in entries.items()})
    kept = {attempt for attempts in entries.values() for attempt in attempts}
    added, removed = kept.difference(old), set(old) - kept

    cursor = connection.cursor()
    await cursor.executemany(_DELETE, [(each.player_id, each.tournament_id, each.deal) for each in removed])
    async with cursor.copy(_ADD) as copy:
        for attempt in added:
            await copy.write_row(attempt)
    change = _spread(added)
    change.subtract(_spread(removed))
    await adjust_spread(connection, "spreads", ("tournament_id", "deal", "points"), change)
    changed = {(each.player_id, each.tournament_id): each for each in added | removed}
    await write_scorecards(connection, [(each, entries[entry]) for entry, each in changed.items()])


def _spread(attempts: Iterable[Attempt]) -> Counter[tuple[object, ...]]:
    return Counter((each.tournament_id, each.deal, each.points) for each in attempts if each.counted)


async def _read(connection: Connection, query: str, values: Values) -> list[Attempt]:
    found = [Attempt(*row) for row in await rows(connection, query, values)]
    return [attempt._replace(kind=TournamentKind(attempt.kind)) for attempt in found]
