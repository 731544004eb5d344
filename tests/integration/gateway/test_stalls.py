"""Requests that stop halfway, on each kind of port. The time limits are cut to a second or two."""

import asyncio
import json
import socket
import ssl
import struct
from contextlib import suppress

import grpc
import pytest

from tests.integration.cluster import Cluster
from tests.integration.credentials import Certificates
from tests.integration.gateway.test_gateway import (
    client_of,
    envelope,
    envelopes,
    new_game,
    path,
    sign_in,
    watch,
)
from tests.integration.guest import Guest
from tests.integration.web_socket import PATH, reason_of, watching, web_socket
from tests.servers import eventually

PATIENCE = 9
"""Far more than the planted limits, and less than any that would end a connection without them."""
GET = b"GET /healthz HTTP/1.1\r\nhost: x\r\n\r\n"


def post(target, content_type="application/json", framing="content-length: 900"):
    return f"POST {target} HTTP/1.1\r\nhost: x\r\ncontent-type: {content_type}\r\n{framing}\r\n\r\n".encode()


def frame(kind, payload=b"", length=None, stream=0):
    return struct.pack("!I", length or len(payload))[1:] + struct.pack("!BBI", kind, 0, stream) + payload


HTTP2 = b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n" + frame(4)
SETTINGS_ACK = b"\0\0\0\4\1\0\0\0\0"
LONG_HEADER = b"\x00\x01x\x7f\xff\x01"
STALLS = {
    "nothing": ("gateway", b"", b""),
    "request line": ("gateway", b"GET /hea", b""),
    "headers": ("gateway", GET[:-2], b""),
    "dripping headers": ("gateway", GET[:-2] + b"x: ", b"x"),
    "body": ("gateway", post(path("GetGame")) + b"{", b""),
    "dripping body": ("gateway", post(path("GetGame")), b" "),
    "dripping chunks": (
        "gateway",
        post(path("GetGame"), framing="transfer-encoding: chunked"),
        b"1\r\n \r\n",
    ),
    "body of a watch": (
        "gateway",
        post(path("Watch"), "application/connect+json") + envelope(b"{}")[:3],
        b"",
    ),
    "body after its answer": ("gateway", post("/healthz"), b" "),
    "second request": ("gateway", GET + GET[:-2] + b"x: ", b"x"),
    "second body": ("gateway", GET + post(path("GetGame")), b""),
    "idle": ("gateway", GET, b""),
    "upgrade": ("gateway", f"GET {PATH} HTTP/1.1\r\nhost: x\r\nupgrade: websocket\r\nx: ".encode(), b"x"),
    "no handshake": ("gateway2", b"", b""),
    "dripping handshake": ("gateway2", b"\x16\x03\x01\x02\x00", b"\x01"),
    "monitor": ("table monitor", b"", b""),
    "dripping at the monitor": ("table monitor", b"GET /livez HTTP/1.1\r\nx: ", b"x"),
    "no gRPC preface": ("table", b"", b""),
    "half a gRPC preface": ("table", HTTP2[:9], b""),
    "dripping gRPC headers": (
        "table",
        HTTP2 + SETTINGS_ACK + frame(1, LONG_HEADER, length=900, stream=1),
        b"x",
    ),
    "half of gRPC's headers": ("table", HTTP2 + frame(1, b"\x83", length=900, stream=1), b""),
}


@pytest.fixture(scope="module")
def certificates(tmp_path_factory):
    return Certificates.made_in(tmp_path_factory.mktemp("certificates"))


@pytest.fixture(scope="module")
def served(servers, tmp_path_factory, certificates):
    _, cert, key = certificates
    with Cluster(servers, tmp_path_factory.mktemp("stalls"), heartbeat_seconds=0.5) as cluster:
        cluster.plant("""
            from hearts_runtime.process import ports
            ports.HANDSHAKE_SECONDS = ports.REQUEST_SECONDS = 2
            ports.IDLE_SECONDS = 3
        """)
        cluster.start("table", "gateway")
        cluster.start("gateway2", tls_cert=cert, tls_key=key)
        yield cluster


async def answer_to(address, start, drip=b"", tls=None):
    """All that the server sends before it ends the connection, or None if it keeps it."""
    reader, writer = await asyncio.open_connection(*address.split(":"), ssl=tls)
    writer.write(start)
    answer = b""
    try:
        with suppress(ConnectionError):
            async with asyncio.timeout(PATIENCE):
                while not reader.at_eof():
                    writer.write(drip)
                    with suppress(TimeoutError):
                        answer += await asyncio.wait_for(reader.read(4096), 0.2)
    except TimeoutError:
        return None
    finally:
        writer.transport.abort()
    return answer


async def test_a_connection_is_ended_wherever_its_request_stalls(served, certificates):
    tls = ssl.create_default_context(cafile=certificates[0])
    asking = {name: answer_to(served.addresses[port], *sent) for name, (port, *sent) in STALLS.items()}
    asking["inside TLS"] = answer_to(served.addresses["gateway2"], GET[:-2], tls=tls)

    answers = dict(zip(asking, await asyncio.gather(*asking.values()), strict=True))

    assert [name for name, answer in answers.items() if answer is None] == []
    assert {answers[name][:12] for name in ("request line", "headers", "body", "inside TLS")} == {
        b"HTTP/1.1 408"
    }
    assert answers["idle"].endswith(b"\r\n\r\nok")


def test_a_connection_whose_answers_are_not_read_is_ended(served):
    with socket.socket() as client:
        client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        host, port = served.addresses["gateway"].split(":")
        client.connect((host, int(port)))
        client.sendall(GET.replace(b"/healthz", b"/messages/tr.json") * 1000)

        def is_ended():
            try:
                client.send(GET)
            except ConnectionError:
                return True
            return False

        eventually(is_ended)


async def test_a_grpc_call_whose_message_never_comes_is_ended(served):
    methods = [path("SignInAsGuest"), path("Watch"), path("GetStatistics"), "/grpc.health.v1.Health/Check"]
    async with grpc.aio.insecure_channel(served.address) as channel, asyncio.timeout(PATIENCE):
        calls = [channel.stream_stream(method)() for method in methods]

        assert {await call.code() for call in calls} == {grpc.StatusCode.DEADLINE_EXCEEDED}


def test_a_watch_outlives_the_limits(served):
    with client_of(served) as browser, watch(browser, new_game(sign_in(browser))) as stream:
        messages = envelopes(stream)

        assert all("serverTime" in json.loads(next(messages)[1]) for _ in range(12))


async def test_a_socket_outlives_the_limits_only_if_it_shows_a_good_token(served, certificates):
    tls, address = ssl.create_default_context(cafile=certificates[0]), served.addresses["gateway2"]
    async with (
        grpc.aio.insecure_channel(served.address) as channel,
        web_socket(address, (guest := await Guest.at(channel)).token, ssl=tls) as players,
        web_socket(address, ssl=tls) as silent,
        web_socket(served.addresses["gateway"], "nonsense") as strangers,
    ):
        watch = watching(await guest.new_game())
        assert [reason_of(await each.ask(watch)) for each in (players, strangers)] == [None, "TOKEN_INVALID"]

        assert await silent.ending() == (1008, "TOKEN_MISSING", "TOKEN_MISSING")
        assert (await strangers.ending()).code in (1008, 1013)
        assert "snapshot" in (await players.ask(watch))["watch"]
