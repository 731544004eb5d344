"""A service's HTTP port for its operators: /livez, /readyz and /metrics."""

import asyncio
import math
import socket
from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple, TypeVar

from prometheus_client import CONTENT_TYPE_LATEST, Gauge, disable_created_metrics, generate_latest

from hearts_runtime.process.ports import REQUEST_SECONDS, bound_socket
from hearts_runtime.telemetry import metrics

T = TypeVar("T")

TIMEOUT_SECONDS = 2


class Probes(NamedTuple):
    """How the monitor checks and measures a service that has started."""

    dependencies: Mapping[str, Callable[[], Awaitable[object]]]
    """By name, a call to each server that it cannot work without."""
    gauges: Mapping[Gauge, Callable[[], Awaitable[float]]]
    """Gauges that are worked out only when someone asks."""


class Monitor:
    def __init__(self) -> None:
        self.probes: Probes | None = None
        """None while the service starts or stops."""

    async def answer(self, path: str) -> tuple[HTTPStatus, bytes]:
        """Runs on the event loop, so that a stuck loop fails /livez."""
        match path.partition("?")[0]:
            case "/livez":
                return HTTPStatus.OK, b"alive\n"
            case "/readyz":
                if cause := await self._why_not_ready():
                    return HTTPStatus.SERVICE_UNAVAILABLE, f"{cause}\n".encode()
                return HTTPStatus.OK, b"ready\n"
            case "/metrics":
                gauges = self.probes.gauges.items() if self.probes else ()
                metrics.TASKS.set(len(asyncio.all_tasks()))
                measuring = asyncio.gather(*(_measure(*each) for each in gauges))
                cause, _ = await asyncio.gather(self._why_not_ready(), measuring)
                metrics.READY.set(not cause)
                return HTTPStatus.OK, generate_latest()
        return HTTPStatus.NOT_FOUND, b"There is /livez, /readyz and /metrics.\n"

    async def _why_not_ready(self) -> str:
        if self.probes is None:
            return "starting or stopping"
        dependencies = self.probes.dependencies
        outcomes = await asyncio.gather(*map(_with_timeout, dependencies.values()), return_exceptions=True)
        silent = [
            name
            for name, outcome in zip(dependencies, outcomes, strict=True)
            if isinstance(outcome, Exception)
        ]
        return f"cannot reach {' or '.join(silent)}" if silent else ""

    @contextmanager
    def serving(self, address: str | None) -> Iterator[None]:
        if address is None:
            yield
            return
        disable_created_metrics()  # type: ignore[no-untyped-call]
        answer, loop = self.answer, asyncio.get_running_loop()

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self) -> None:
                status, body = asyncio.run_coroutine_threadsafe(answer(self.path), loop).result()
                self.send_response(status)
                self.send_header("content-type", CONTENT_TYPE_LATEST)
                self.send_header("content-length", str(len(body)))
                self.end_headers()
                self.wfile.write(body)

            def handle(self) -> None:
                with suppress(Exception):  # the client has gone, or the service has stopped
                    # A socket's own timeout would start again with each byte.
                    loop.call_soon_threadsafe(loop.call_later, REQUEST_SECONDS, _cut_off, self.connection)
                    super().handle()

            def log_message(self, *_: object) -> None:
                """Probes come too often to be worth a line."""

        server = ThreadingHTTPServer(("", 0), Handler, bind_and_activate=False)
        server.socket.close()
        server.timeout = 0
        with bound_socket(address) as server.socket:
            loop.add_reader(server.socket, server.handle_request)  # which hands each to a thread
            try:
                yield
            finally:
                loop.remove_reader(server.socket)


def _cut_off(connection: socket.socket) -> None:
    with suppress(OSError):  # it has been answered and closed
        connection.shutdown(socket.SHUT_RDWR)


async def _with_timeout(call: Callable[[], Awaitable[T]]) -> T:
    """Does not wait for the cancelled call to end, because psycopg is slow to if the server is silent."""
    task = asyncio.ensure_future(call())
    if not (await asyncio.wait([task], timeout=TIMEOUT_SECONDS))[0]:
        task.cancel()
        task.add_done_callback(lambda _: task.cancelled() or task.exception())
        raise TimeoutError
    return task.result()


async def _measure(gauge: Gauge, measure: Callable[[], Awaitable[float]]) -> None:
    try:
        gauge.set(await _with_timeout(measure))
    except Exception:
        gauge.set(math.nan)
