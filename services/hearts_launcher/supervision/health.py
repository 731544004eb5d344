"""Asks a server or a service whether it works. Each check returns what is wrong, or None."""

import asyncio
import re
import ssl
import urllib.request
from contextlib import suppress
from dataclasses import dataclass
from http.client import HTTPException
from typing import Any

import grpc
import nats.errors
import psycopg
from grpc_health.v1.health_pb2 import HealthCheckRequest, HealthCheckResponse
from grpc_health.v1.health_pb2_grpc import HealthStub
from nats.aio.client import Client

from hearts_launcher.errors import NO_ANSWER
from hearts_locales import Language, Message, Text, Verbatim
from hearts_runtime.messaging.login import login_options
from hearts_runtime.messaging.work_stream import require_jetstream
from hearts_runtime.setting_errors import BadSettingError
from hearts_runtime.settings import NatsAccessSettings, StartupError, from_environment
from hearts_runtime.store.database import with_defaults
from hearts_runtime.urls import database_url_from, nats_urls_from

TIMEOUT_SECONDS = 3

_ITS_URL = Message("its URL {complaint}")


@dataclass(frozen=True)
class _Clause:
    """A sentence without its full stop, to go inside another."""

    sentence: Text

    def say(self, language: Language, /) -> str:
        return self.sentence.say(language).removesuffix(".")


@dataclass(frozen=True)
class Refused:
    """The server is up and says no, so waiting will not help."""

    cause: str

    def say(self, language: Language, /) -> str:
        return self.cause


class WrongPassword(Refused):
    pass


def fault(name: str, target: str) -> Text | None:
    """`target` is a server's or the gateway's URL, or another service's HOST:PORT."""
    checks = {"postgres": _postgres_fault, "nats": _nats_fault, "gateway": _gateway_fault}
    return checks.get(name, _service_fault)(target)


def _postgres_fault(url: str) -> Text | None:
    try:
        psycopg.connect(with_defaults(database_url_from(url), connect_timeout=TIMEOUT_SECONDS)).close()
    except BadSettingError as error:
        return _ITS_URL.filled(complaint=error)
    except psycopg.Error as error:
        first_line = str(error).partition("\n")[0].removeprefix("connection failed: ")
        cause = re.sub(r"FATAL: +", "", first_line)
        if "password authentication failed" in cause:
            return WrongPassword(cause)
        # While it starts or recovers, it says "the database system is ...".
        is_refusal = "FATAL:" in first_line and "the database system is" not in cause
        return Refused(cause) if is_refusal else Verbatim(cause)
    return None


def _nats_fault(urls: str) -> Text | None:
    try:
        login = login_options(nats_urls_from(urls), from_environment(NatsAccessSettings))
    except BadSettingError as error:
        return _ITS_URL.filled(complaint=error)
    except StartupError as error:
        return _Clause(error)
    return asyncio.run(_ask_nats(login))


async def _ask_nats(login: dict[str, Any]) -> Text | None:
    faults: list[Exception] = []

    async def note(error: Exception) -> None:
        faults.append(error)

    client = Client()
    try:
        async with asyncio.timeout(TIMEOUT_SECONDS * len(login["servers"])):
            await client.connect(
                **login,
                error_cb=note,
                connect_timeout=1,
                max_reconnect_attempts=1,
                reconnect_time_wait=0,
            )
            await require_jetstream(client)
    except (OSError, ValueError, nats.errors.Error) as error:
        if client.is_connected:
            return Message("JetStream does not answer (start nats-server with --jetstream)")
        cause = str(faults[0] if faults else error).removeprefix("nats: ")
        return Verbatim(cause) if cause else NO_ANSWER
    finally:
        with suppress(OSError, nats.errors.Error):
            await client.close()
    return None


def _gateway_fault(url: str) -> Text | None:
    # Its certificate is for its public name, and this asks on loopback only whether it is alive.
    unverified = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    unverified.check_hostname, unverified.verify_mode = False, ssl.CERT_NONE
    opener = urllib.request.build_opener(
        urllib.request.ProxyHandler({}), urllib.request.HTTPSHandler(context=unverified)
    )
    try:
        opener.open(f"{url}/healthz", timeout=TIMEOUT_SECONDS).close()
    except (OSError, HTTPException):
        return NO_ANSWER
    return None


def _service_fault(address: str) -> Text | None:
    with grpc.insecure_channel(address, options=[("grpc.enable_http_proxy", 0)]) as channel:
        check = HealthStub(channel).Check  # type: ignore[attr-defined]  # the stubs omit it
        try:
            reply = check(HealthCheckRequest(), timeout=TIMEOUT_SECONDS)
        except grpc.RpcError:
            return NO_ANSWER
    return None if reply.status == HealthCheckResponse.SERVING else Message("it is not serving")
