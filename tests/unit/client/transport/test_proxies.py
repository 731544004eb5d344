"""A proxy that answers in place of the server, with an HTTP status and no word of gRPC."""

import asyncio
from contextlib import asynccontextmanager, suppress

import pytest

from hearts.v1.player_service_pb2 import GetPlayerRequest
from hearts.v1.table_service_pb2 import SessionCommand
from hearts_client import UnavailableError
from hearts_client._settings import Settings
from hearts_client._transport.connection import Connection
from hearts_client._transport.session import Session

PREFACE_BYTES = 24
DATA, HEADERS, SETTINGS = 0, 1, 4
END_STREAM, END_HEADERS, ACK = 1, 4, 1


def frame(kind, flags, stream=bytes(4), payload=b""):
    return len(payload).to_bytes(3) + bytes([kind, flags]) + stream + payload


def header(name, value):
    return bytes([0, len(name), *name.encode(), len(value), *value.encode()])


@asynccontextmanager
async def proxy(status, page):
    """Just enough HTTP/2. Gives its address, and a list that grows with each request."""
    headers, requests = header(":status", str(status)) + header("content-type", "text/html"), []

    async def serve(reader, writer):
        with suppress(asyncio.IncompleteReadError, ConnectionError):
            await reader.readexactly(PREFACE_BYTES)
            writer.write(frame(SETTINGS, 0) + frame(SETTINGS, ACK))
            while head := await reader.readexactly(9):
                await reader.readexactly(int.from_bytes(head[:3]))
                if head[3] == HEADERS:
                    requests.append(stream := head[5:])
                    writer.write(frame(HEADERS, END_HEADERS | END_STREAM * (not page), stream, headers))
                    writer.write(frame(DATA, END_STREAM, stream, page) if page else b"")
        writer.close()

    async with await asyncio.start_server(serve, "127.0.0.1", 0) as server:
        yield f"127.0.0.1:{server.sockets[0].getsockname()[1]}", requests


@pytest.mark.parametrize("page", [b"", b"<html><body>Try later.</body></html>"], ids=["bare", "with a page"])
@pytest.mark.parametrize("status", [429, 502, 503, 504])
async def test_a_call_and_a_move_are_sent_again(status, page):
    async with proxy(status, page) as (address, requests):
        connection = Connection(Settings(address, None, "en", patience=0.1, timeout=5, on_outage=None))
        try:
            await connection.connect()
            with pytest.raises(UnavailableError):
                await connection.call(lambda channel: channel.players.GetPlayer, GetPlayerRequest())
            with pytest.raises(UnavailableError):
                await Session(connection).command(SessionCommand())
        finally:
            await connection.close()
    assert len(requests) >= 4
