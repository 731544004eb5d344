"""Checks what each command left beside its events: a receipt, and notifications."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from hearts_engine.events import MoveEvent
from hearts_locales import Message, Text
from hearts_runtime.store.database import Connection, rows
from hearts_runtime.store.reader import Reader
from hearts_table.games.history import BEFORE_CREATION, Moment
from hearts_table.notifications.causes import notifications
from hearts_verify.scores import FRESH

_NO_RECEIPT = Message("event {event} is a person's move, but has no receipt")
_NOT_CAUSED = Message("has a notification that its events do not give")

# The live table cannot be searched by game.
COPY_NOTIFICATIONS = f"""
    CREATE UNLOGGED TABLE {FRESH}.notifications AS TABLE hearts.notifications;
    CREATE INDEX ON {FRESH}.notifications (game_id)
"""
_NOTIFICATIONS = f"""
    SELECT game_id::text, at, player_id::text, kind, turn, rematch_of::text
    FROM {FRESH}.notifications WHERE game_id = ANY(%s::uuid[])
"""
_RECEIPTS = """
    SELECT stream_id::text, version, player_id::text FROM hearts.receipts WHERE stream_id = ANY(%s::uuid[])
"""


@dataclass
class Traces:
    receipts: set[tuple[int, str | None]] = field(default_factory=set)
    """Each one's version and player. A packed one does not say whose it is."""
    told: set[tuple[object, ...]] = field(default_factory=set)

    def against(self, moments: Sequence[Moment]) -> Iterator[Text]:
        ends = {moment.at: moment for moment in moments}  # the events of one command share a time
        for moment in moments:
            if isinstance(move := moment.event, MoveEvent) and not move.author.bot:
                version, person = ends[moment.at].version, moment.game.occupants[move.seat].player_id
                if self.receipts.isdisjoint([(version, person), (version, None)]):
                    yield _NO_RECEIPT.filled(event=moment.version)
                    break
        if self.told and not self.told <= {
            (after.at, *news)
            for before, after in pairwise([BEFORE_CREATION, *ends.values()])
            for news in notifications(before.game, after.game)
        }:
            yield _NOT_CAUSED


async def traces(connection: Connection, game_ids: list[str]) -> dict[str, Traces]:
    found: dict[str, Traces] = defaultdict(Traces)
    for game_id, version, player_id in await rows(connection, _RECEIPTS, [game_ids]):
        found[game_id].receipts.add((version, player_id))
    for game_id, versions in (await Reader.on(connection).packed_requests(game_ids)).items():
        found[game_id].receipts.update((version, None) for version in versions)
    for game_id, *news in await rows(connection, _NOTIFICATIONS, [game_ids]):
        found[game_id].told.add(tuple(news))
    return found
