"""Checks that no row names a game or an event that is not there, and that the numbered lists have no gap."""

from collections.abc import AsyncIterator

from hearts_locales import Message
from hearts_runtime.store.database import Connection, rows
from hearts_runtime.store.reader import Reader
from hearts_verify.findings import Fault

_EVENTS_WITHOUT_A_HEAD = Message("has events, but no head in hearts.streams")
_LISTED_WITHOUT_A_HEAD = Message("is in hearts.{table}, but has no head in hearts.streams")
_GAP = Message("numbers {number} games from {first} to {last}")
_RECEIPT_WITHOUT_AN_EVENT = Message("has a receipt for event {event}, which it lacks")
_INBOX = Message("is behind the notifications of player {player}")

_NAMING_A_GAME = (
    "unnumbered_games",
    "finished_games",
    "games",
    "seats",
    "lobbies",
    "presence",
    "notifications",
)
_HEADLESS = """
    SELECT DISTINCT game_id::text FROM hearts.{table} AS listed
    WHERE NOT EXISTS (SELECT FROM hearts.streams WHERE stream_id = listed.game_id AND kind = 'game')
"""
_STRAY_RECEIPTS = """
    SELECT stream_id::text, receipts.version FROM hearts.receipts LEFT JOIN hearts.streams USING (stream_id)
    WHERE receipts.version NOT BETWEEN 1 AND coalesce(streams.version, 0)
"""
_INBOXES_BEHIND = """
    SELECT DISTINCT player_id::text FROM hearts.notifications LEFT JOIN hearts.inboxes USING (player_id)
    WHERE number > coalesce(last, 0)
"""
_NUMBERS = "SELECT count(*), coalesce(min(number), 1), coalesce(max(number), 0) FROM hearts.finished_games"


async def list_faults(connection: Connection) -> AsyncIterator[Fault]:
    for game_id in await Reader.on(connection).streams_without_a_head():
        yield Fault.of_game(game_id, _EVENTS_WITHOUT_A_HEAD)
    for table in _NAMING_A_GAME:
        async for (game_id,) in connection.cursor().stream(_HEADLESS.format(table=table)):
            yield Fault.of_game(game_id, _LISTED_WITHOUT_A_HEAD.filled(table=table))
    async for game_id, version in connection.cursor().stream(_STRAY_RECEIPTS):
        yield Fault.of_game(game_id, _RECEIPT_WITHOUT_AN_EVENT.filled(event=version))
    async for (player_id,) in connection.cursor().stream(_INBOXES_BEHIND):
        yield Fault.of_table("hearts.inboxes", _INBOX.filled(player=player_id))
    [(count, first, last)] = await rows(connection, _NUMBERS)
    if (first, last) != (1, count):
        yield Fault.of_table("hearts.finished_games", _GAP.filled(number=count, first=first, last=last))
