"""What PostgreSQL holds, read on a connection that passes through no proxy and no service."""

from typing import NamedTuple, TypeAlias

from hearts_engine.events import CardPlayed, CardsPassed
from hearts_engine.game.players import Author
from hearts_runtime.store.database import connect, rows
from hearts_runtime.store.reader import Reader
from hearts_scoring.finished import games_to_score
from hearts_scoring.schema import LIVE, checkpoint
from hearts_table.games.history import BEFORE_CREATION, Moment, read_after
from tests.chaos.journal import Choice

Stream: TypeAlias = list[Moment]

_ALL_GAMES = "SELECT game_id::text FROM hearts.games"


class StoredMove(NamedTuple):
    choice: Choice
    author: Author
    update_number: int
    """Of the last update that it caused."""


async def read_streams(database_url: str, game_id: str | None = None) -> dict[str, Stream]:
    """Every game's, or one's."""
    async with await connect(database_url) as connection:
        ids = [game_id] if game_id else [each for (each,) in await rows(connection, _ALL_GAMES)]
        return {each: await read_after(Reader.on(connection), each, BEFORE_CREATION) or [] for each in ids}


async def unfinished_games(database_url: str) -> int:
    async with await connect(database_url) as connection:
        return (await connection.execute("SELECT FROM hearts.streams WHERE NOT ended")).rowcount


async def unscored_games(database_url: str) -> int:
    async with await connect(database_url) as connection:
        return await games_to_score(connection, await checkpoint(connection, LIVE))


def moves_in(stream: Stream) -> list[StoredMove]:
    commits = {moment.at: moment.update for moment in stream}  # the events of one command share a time
    return [
        StoredMove(Choice(before.game.turn, event.seat, cards_of(event)), event.author, commits[moment.at])
        for before, moment in zip([BEFORE_CREATION, *stream], stream, strict=False)
        if isinstance(event := moment.event, CardPlayed | CardsPassed)
    ]


def cards_of(move: CardPlayed | CardsPassed) -> frozenset[str]:
    return frozenset([move.card.code] if isinstance(move, CardPlayed) else move.cards.codes)
