"""A TCP proxy on loopback: a load balancer without stickiness, and a place to cut or partition them."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from random import Random

from hearts_launcher.ports import LOOPBACK

CHUNK_BYTES = 1 << 18


class Link:
    """One connection."""

    def __init__(self, upstream: str, caller: asyncio.StreamWriter, server: asyncio.StreamWriter) -> None:
        self.upstream = upstream
        self.withheld: bytearray | None = None
        """Unless it is None, what the server sends gathers here and does not reach the caller."""
        self._caller = caller
        self._server = server

    def release(self) -> None:
        withheld, self.withheld = self.withheld, None
        self.reply(bytes(withheld or b""))

    def request(self, data: bytes) -> None:
        if not self._server.is_closing():
            self._server.write(data)

    def reply(self, data: bytes) -> None:
        if self.withheld is not None:
            self.withheld += data
        elif not self._caller.is_closing():
            self._caller.write(data)

    def cut(self) -> None:
        self._caller.close()
        self._server.close()


class Proxy:
    """Each connection goes to a random upstream that accepts it, as a paused process still does."""

    address: str

    def __init__(self, upstreams: Sequence[str], random: Random) -> None:
        self.links: set[Link] = set()
        self.overhear: Callable[[Link, bytes], None] | None = None
        """Called with what a caller sends, before the server has it."""
        self._upstreams = upstreams
        self._random = random
        self._next: str | None = None
        self._is_passable = asyncio.Event()
        self._is_passable.set()

    @asynccontextmanager
    async def listening(self) -> AsyncIterator["Proxy"]:
        async with await asyncio.start_server(self._serve, LOOPBACK, 0) as server:
            self.address = f"{LOOPBACK}:{server.sockets[0].getsockname()[1]}"
            try:
                yield self
            finally:
                self._is_passable.set()
                self.cut()

    @property
    def is_settled(self) -> bool:
        """Whether the caller has come back since it was moved."""
        return self._next is None

    def cut(self) -> None:
        for link in self.links:
            link.cut()

    @contextmanager
    def partitioned(self) -> Iterator[None]:
        """Nothing gets through, not even a close. Afterwards it all arrives, late."""
        self._is_passable.clear()
        try:
            yield
        finally:
            self._is_passable.set()

    def move_to(self, upstream: str) -> None:
        """Has the caller connect again if it is anywhere else. Later connections are random once more."""
        if {link.upstream for link in self.links} != {upstream}:
            self._next = upstream
            self.cut()

    async def _serve(self, requests: asyncio.StreamReader, caller: asyncio.StreamWriter) -> None:
        await self._is_passable.wait()
        first, self._next = self._next or self._random.choice(self._upstreams), None
        for upstream in sorted(self._upstreams, key=lambda upstream: upstream != first):
            try:
                replies, server = await asyncio.open_connection(*upstream.split(":"))
            except OSError:
                continue
            await self._carry(Link(upstream, caller, server), requests, replies)
            break
        caller.close()

    async def _carry(self, link: Link, requests: asyncio.StreamReader, replies: asyncio.StreamReader) -> None:
        def request(data: bytes) -> None:
            if self.overhear:
                self.overhear(link, data)
            link.request(data)

        async def pump(source: asyncio.StreamReader, deliver: Callable[[bytes], None]) -> None:
            with suppress(OSError):
                while data := await source.read(CHUNK_BYTES):
                    await self._is_passable.wait()
                    deliver(data)
            await self._is_passable.wait()
            link.cut()

        self.links.add(link)
        # asyncio would log the cancellation of a connection's handler as an error.
        with suppress(asyncio.CancelledError):
            await asyncio.gather(pump(requests, request), pump(replies, link.reply))
        self.links.remove(link)
