"""Replays every stream through the rules, finished or not, and holds its head and its listing to it."""

from collections.abc import AsyncIterator, Iterator
from datetime import datetime
from typing import NamedTuple

from hearts_engine.game.audit import Breach, BrokenStreamError, audited
from hearts_engine.game.state import Game, Phase
from hearts_engine.play.refusal import Refusal
from hearts_locales import Message, Text
from hearts_runtime.store.codec import UnreadableEventError, decode
from hearts_runtime.store.database import Connection, rows
from hearts_runtime.store.packs import StoredEvent
from hearts_runtime.store.reader import Reader
from hearts_scoring.finished import BATCH
from hearts_scoring.scratch import Progress
from hearts_table.games.history import BEFORE_CREATION
from hearts_verify.commands import COPY_NOTIFICATIONS, Traces, traces
from hearts_verify.findings import Fault
from hearts_verify.listing import Listed, listings
from hearts_verify.tournaments import DealCheck

_REPLAYING = Message("Replaying streams")
_REFUSED = Message("event {event} is refused: {reason}")
_BREACHES = {
    Breach.NO_CREATION: Message("event {event} does not create a game for four"),
    Breach.UNEXPECTED: Message("event {event} follows from nothing"),
    Breach.DIFFERENT: Message("event {event} is not what the rules give"),
    Breach.MISSING: Message("event {event} is missing"),
}
_CANNOT_REPLAY = Message("cannot be replayed ({error})")
_MISNUMBERED = Message("its {number} events are not numbered 1 to {number}")
_OTHER_VERSION = Message("its head is at version {version}, but it has {number} events")
_OTHER_TIME = Message("its head's time is not that of its last event")
_HEAD_NOT_ENDED = Message("has ended, but its head says otherwise")
_HEAD_ENDED = Message("has not ended, but its head says otherwise")
_NOT_LISTED = Message("has ended, but is not in the list of finished games")
_LISTED = Message("has not ended, but is in the list of finished games")

# OFFSET 0 keeps the planner from hashing a whole list for each page.
_HEADS = f"""
    SELECT stream_id::text, version, updated_at, ended,
        EXISTS (SELECT FROM hearts.finished_games WHERE game_id = stream_id OFFSET 0)
        OR EXISTS (SELECT FROM hearts.unnumbered_games WHERE game_id = stream_id OFFSET 0)
    FROM hearts.streams WHERE kind = 'game' AND (%s::uuid IS NULL OR stream_id > %s)
    ORDER BY streams.stream_id LIMIT {BATCH}
"""


class Stream(NamedTuple):
    game_id: str
    head: int
    updated_at: datetime
    ended: bool
    listed: bool
    events: list[StoredEvent]
    listing: Listed
    traces: Traces


class StreamCheck:
    def __init__(self, connection: Connection, progress: Progress) -> None:
        self._connection = connection
        self._progress = progress
        self.games = self.events = 0

    async def faults(self) -> AsyncIterator[Fault]:
        await self._connection.execute(COPY_NOTIFICATIONS)
        deals = await DealCheck.begun(self._connection)
        async for stream in self._streams():
            for complaint in [*_against_the_head(stream), *await _against_its_events(stream, deals)]:
                yield Fault.of_game(stream.game_id, complaint)

    async def _streams(self) -> AsyncIterator[Stream]:
        [(total,)] = await rows(self._connection, "SELECT count(*) FROM hearts.streams WHERE kind = 'game'")
        last = None
        while page := await self._page_after(last):
            for stream in page:
                self.games += 1
                self.events += len(stream.events)
                last = stream.game_id
                yield stream
            self._progress(_REPLAYING, self.games, max(total, self.games))

    async def _page_after(self, game_id: str | None) -> list[Stream]:
        """One snapshot sees each head and its events at the same moment, however busy the game."""
        connection = self._connection
        async with connection.transaction():
            await connection.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
            heads = await rows(connection, _HEADS, [game_id, game_id])
            ids = [head[0] for head in heads]
            events = await Reader.on(connection).streams(ids)
            parts = events, await listings(connection, ids), await traces(connection, ids)
        return [Stream._make([*head, *(part[head[0]] for part in parts)]) for head in heads]


async def _against_its_events(stream: Stream, deals: DealCheck) -> list[Text]:
    try:
        audited(events := [decode(stored.data) for stored in stream.events])
    except BrokenStreamError as error:
        return [_against_the_rules(error)]
    except UnreadableEventError as error:
        return [error.text]
    except Exception as error:  # its text could quote a card
        return [_CANNOT_REPLAY.filled(error=type(error).__name__)]
    now = BEFORE_CREATION
    moments = [now := now.then(event, stored.at) for event, stored in zip(events, stream.events, strict=True)]
    return [
        *_against_the_ending(stream, now.game),
        *stream.listing.against(now),
        *stream.traces.against(moments),
        *await deals.against(stream.game_id, moments),
    ]


def _against_the_rules(error: BrokenStreamError) -> Text:
    event = f"{error.version} ({error.kind.__name__})" if error.kind else error.version
    if isinstance(error.breach, Refusal):
        return _REFUSED.filled(event=event, reason=error.breach.name)
    return _BREACHES[error.breach].filled(event=event)


def _against_the_head(stream: Stream) -> Iterator[Text]:
    count = len(stream.events)
    if [stored.version for stored in stream.events] != list(range(1, count + 1)):
        yield _MISNUMBERED.filled(number=count)
    elif stream.head != count:
        yield _OTHER_VERSION.filled(version=stream.head, number=count)
    elif not stream.events or stream.updated_at != stream.events[-1].at:
        yield _OTHER_TIME


def _against_the_ending(stream: Stream, game: Game) -> Iterator[Text]:
    ended = game.phase is Phase.ENDED
    if stream.ended != ended:
        yield _HEAD_NOT_ENDED if ended else _HEAD_ENDED
    if stream.listed != ended:
        yield _NOT_LISTED if ended else _LISTED
