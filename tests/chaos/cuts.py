"""Cutting a connection between a commit and its reply.

The proxy holds the reply back while another connection looks in the store. A cut counts only if the events
were there by then, and the caller had not been answered.
"""

import asyncio
import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from uuid import UUID

import psycopg

from tests.chaos.journal import Choice
from tests.chaos.players import Person, Send
from tests.chaos.proxy import Link, Proxy
from tests.chaos.store import moves_in, read_streams
from tests.chaos.waiting import comes_true

CUTS_EACH = 10
AMBUSH_SECONDS = 3
"""How long to lie in wait for a move to cut."""
HOLD_SECONDS = 1
"""How long to hold a reply back for a commit that another fault may be preventing."""

_APPEND = b"hearts.append("
_RECORD = re.compile(rb"\0\0\0\x10(.{16})\0\0\0\x19\0\0\0\x04game.{48}(.{8})", re.DOTALL)
"""A game's `hearts.stream_append` in binary form: its id, and after three more fields, its time."""
_OUTCOMES = b"\0\0\0\1\0\0\0\0\0\0\0\x10"
"""How an array of booleans begins. Eight more bytes give its bounds."""
_OUTCOME = re.compile(rb"\0\0\0\x01([\0\x01])")
_READY_AND_IDLE = b"Z\0\0\0\5I"


async def cut_replies(people: Sequence[Person], database_url: str) -> int:
    """Between table and client, at each of these people's next moves. Gives how many cuts were proved."""
    return sum(await asyncio.gather(*(_cut_reply(person, database_url) for person in people)))


async def _cut_reply(person: Person, database_url: str) -> bool:
    proved: asyncio.Future[bool] = asyncio.get_running_loop().create_future()

    async def ambush(game_id: str, move: Choice, send: Send) -> int | None:
        async def is_stored() -> bool:
            with suppress(psycopg.OperationalError):
                stream = (await read_streams(database_url, game_id)).get(game_id, [])
                return any(stored.choice == move for stored in moves_in(stream))
            return False

        links = set(person.proxy.links)
        for link in links:
            link.withheld = bytearray()
        answer, committed = asyncio.ensure_future(send()), False
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(HOLD_SECONDS):
                    committed = await comes_true(is_stored, HOLD_SECONDS)
        finally:
            was_held = any(link.withheld for link in links & person.proxy.links)
            if not proved.cancelled():
                proved.set_result(committed and was_held and not answer.done())
            person.proxy.cut()
        return await answer

    person.ambush = ambush
    if await comes_true(lambda: person.ambush is None, AMBUSH_SECONDS):
        return await proved
    person.ambush = None
    return False


async def cut_commits(proxy: Proxy, database_url: str) -> int:
    """Between PostgreSQL and a table replica's writer. Gives how many cuts were proved."""
    proved = 0
    with suppress(TimeoutError):
        async with asyncio.timeout(AMBUSH_SECONDS + HOLD_SECONDS):
            while proved < CUTS_EACH:
                proved += await _cut_commit(proxy, database_url)
    return proved


async def _cut_commit(proxy: Proxy, database_url: str) -> bool:
    caught: asyncio.Future[tuple[Link, bytes]] = asyncio.get_running_loop().create_future()

    def overhear(link: Link, data: bytes) -> None:
        if _APPEND in data and not caught.done():
            link.withheld = bytearray()
            caught.set_result((link, data))

    proxy.overhear = overhear
    try:
        link, request = await caught
        await comes_true(lambda: (link.withheld or b"").endswith(_READY_AND_IDLE), HOLD_SECONDS)
        # The reply says of each append whether it won. The repeat of a cut append does not.
        outcomes = _OUTCOME.findall(bytes(link.withheld or b"").partition(_OUTCOMES)[2][8:])
        won = [append for append, wins in zip(_RECORD.findall(request), outcomes, strict=False) if any(wins)]
        if won and await _is_stored(won[0], database_url) and link in proxy.links:
            link.cut()
            return True
        return False
    finally:
        proxy.overhear = None
        for link in proxy.links:
            link.release()


async def _is_stored(append: tuple[bytes, bytes], database_url: str) -> bool:
    stream_id, micros = append
    game_id = str(UUID(bytes=stream_id))
    at = datetime(2000, 1, 1, tzinfo=UTC) + timedelta(microseconds=int.from_bytes(micros))
    with suppress(psycopg.OperationalError):
        stream = (await read_streams(database_url, game_id)).get(game_id, [])
        return any(moment.at == at for moment in stream)
    return False
