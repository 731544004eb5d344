"""Replays every stream through the rules, finished or not, and holds its head to it."""

from collections.abc import AsyncIterator, Iterator
from datetime import datetime
from typing import NamedTuple

from hearts_engine.game.audit import BrokenStreamError, audited
from hearts_engine.game.state import Game, Phase
from hearts_runtime.store.codec import UnreadableEventError, decode
from hearts_runtime.store.database import Connection
from hearts_scoring.draft import Progress
from hearts_scoring.finished import BATCH
from hearts_scoring.schema import rows
from hearts_scoring.verify.days import DayCheck
from hearts_scoring.verify.fault import Fault

# One statement sees a head, its events and its place in the list at one moment, however busy the game.
# OFFSET 0 keeps the planner from hashing the whole list for each page.
_STREAMS = f"""
    SELECT game_id::text, version, updated_at, ended,
        EXISTS (SELECT FROM hearts.finished_games WHERE game_id = head.game_id OFFSET 0), stream.*
    FROM (
        SELECT * FROM hearts.games WHERE %s::uuid IS NULL OR game_id > %s ORDER BY game_id LIMIT {BATCH}
    ) AS head, LATERAL (
        SELECT coalesce(array_agg(version ORDER BY version), '{{}}'),
            coalesce(array_agg(data ORDER BY version), '{{}}'),
            (array_agg(at ORDER BY version DESC))[1]
        FROM hearts.events WHERE game_id = head.game_id
    ) AS stream
    ORDER BY head.game_id
"""


class Stream(NamedTuple):
    game_id: str
    head: int
    updated_at: datetime
    ended: bool
    listed: bool
    versions: list[int]
    events: list[bytes]
    last_at: datetime | None


class StreamCheck:
    def __init__(self, connection: Connection, progress: Progress) -> None:
        self._connection = connection
        self._progress = progress
        self.games = self.events = 0

    async def faults(self) -> AsyncIterator[Fault]:
        days = await DayCheck.begun(self._connection)
        async for stream in self._streams():
            complaints = list(_against_the_head(stream))
            try:
                game = audited([decode(data) for data in stream.events])
            except (BrokenStreamError, UnreadableEventError) as error:
                complaints.append(str(error))
            except Exception as error:  # its text could quote a card
                complaints.append(f"cannot be replayed ({type(error).__name__})")
            else:
                complaints += _against_the_ending(stream, game)
                complaints += await days.against(stream.game_id, game)
            for complaint in complaints:
                yield Fault(f"game {stream.game_id}", complaint)

    async def _streams(self) -> AsyncIterator[Stream]:
        [(total,)] = await rows(self._connection, "SELECT count(*) FROM hearts.games")
        last = None
        # Planned each time, so that the first page's condition does not keep the later ones off the index.
        while page := await (
            await self._connection.execute(_STREAMS, [last, last], binary=True, prepare=False)
        ).fetchall():
            for stream in map(Stream._make, page):
                self.games += 1
                self.events += len(stream.events)
                last = stream.game_id
                yield stream
            self._progress("Replaying streams", self.games, max(total, self.games))


def _against_the_head(stream: Stream) -> Iterator[str]:
    count = len(stream.versions)
    if stream.versions != list(range(1, count + 1)):
        yield f"its {count} events are not numbered 1 to {count}"
    elif stream.head != count:
        yield f"its head is at version {stream.head}, but it has {count} events"
    elif stream.updated_at != stream.last_at:
        yield "its head's time is not that of its last event"


def _against_the_ending(stream: Stream, game: Game) -> Iterator[str]:
    ended = game.phase is Phase.ENDED
    state = "has ended" if ended else "has not ended"
    if stream.ended != ended:
        yield f"{state}, but its head says otherwise"
    if stream.listed != ended:
        yield f"{state}, but is {'in' if stream.listed else 'not in'} the list of finished games"
