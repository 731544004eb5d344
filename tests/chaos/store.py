"""What PostgreSQL holds, read on a connection that passes through no proxy and no service."""

from collections import defaultdict
from typing import NamedTuple, TypeAlias

from hearts_engine.events import CardPlayed, CardsPassed
from hearts_engine.game.players import Author
from hearts_runtime.store.codec import decode
from hearts_runtime.store.database import connect
from hearts_runtime.store.reader import Stored
from hearts_scoring.finished import last_finished
from hearts_scoring.schema import LIVE, checkpoint
from hearts_table.history import BEFORE_CREATION, Moment, moments_after
from tests.chaos.journal import Choice

Stream: TypeAlias = list[Moment]

_EVENTS = """
    SELECT game_id::text, data, at FROM hearts.events
    WHERE %(game)s::uuid IS NULL OR game_id = %(game)s ORDER BY game_id, version
"""


class StoredMove(NamedTuple):
    choice: Choice
    author: Author
    update_number: int
    """Of the last update that it caused."""


async def read_streams(database_url: str, game_id: str | None = None) -> dict[str, Stream]:
    """Every game's, or one's."""
    events = defaultdict(list)
    async with await connect(database_url) as connection:
        async for game, data, at in await connection.execute(_EVENTS, {"game": game_id}):
            events[game].append(Stored(decode(data), at))
    return {game: moments_after(BEFORE_CREATION, stream) for game, stream in events.items()}


async def unfinished_games(database_url: str) -> int:
    async with await connect(database_url) as connection:
        return (await connection.execute("SELECT FROM hearts.games WHERE NOT ended")).rowcount


async def unscored_games(database_url: str) -> int:
    async with await connect(database_url) as connection:
        return await last_finished(connection) - await checkpoint(connection, LIVE)


def moves_in(stream: Stream) -> list[StoredMove]:
    commits = {moment.at: moment.update for moment in stream}  # the events of one command share a time
    return [
        StoredMove(Choice(before.game.turn, event.seat, cards_of(event)), event.author, commits[moment.at])
        for before, moment in zip([BEFORE_CREATION, *stream], stream, strict=False)
        if isinstance(event := moment.event, CardPlayed | CardsPassed)
    ]


def cards_of(move: CardPlayed | CardsPassed) -> frozenset[str]:
    return frozenset([move.card.code] if isinstance(move, CardPlayed) else move.cards.codes)
