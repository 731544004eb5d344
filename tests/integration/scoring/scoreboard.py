"""The scoring service alone, on a store that the test writes."""

import asyncio
import signal
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import UTC, datetime
from uuid import uuid4

import grpc
import nats

from hearts.internal.v1.acts_pb2 import StoredAct
from hearts.v1.act_pb2 import ACT_KIND_VOID
from hearts_runtime.auth.tokens import own_token
from hearts_runtime.migrations import migrate
from hearts_runtime.store.database import Database
from hearts_table.moderation.log import open_log
from tests.integration.cluster import Cluster
from tests.integration.guest import Guest, until
from tests.integration.scoring.archive import DAY, NOON, store

CAUGHT_UP = """
    SELECT 1 FROM hearts_scoring.checkpoint
    WHERE number = (SELECT count(*) FROM hearts.finished_games) AND NOT EXISTS (TABLE hearts.unnumbered_games)
        AND erasures = (SELECT count(*) FROM hearts.erased_players)
        AND voids = (SELECT coalesce(max(number), 0) FROM hearts.voids)
"""


class Scoreboard:
    def __init__(self, cluster: Cluster, channels: dict, bus):
        self.cluster, self.url, self._channels, self.bus = (
            cluster,
            cluster.settings["database_url"],
            channels,
            bus,
        )

    def player(self, name="Ada", language="en", replica="scoring", player_id="") -> Guest:
        guest = Guest(self._channels[replica], language)
        guest.id = player_id or str(uuid4())
        guest.token = own_token(self.cluster.settings["token_key"], guest.id, datetime.now(UTC) + DAY)
        self.cluster.sql("INSERT INTO hearts.players VALUES (%s, %s)", guest.id, name)
        return guest

    def players(self, names: str) -> list[Guest]:
        return [self.player(name) for name in names.split()]

    async def erase(self, player: Guest) -> None:
        """As the table service would, and waits until scoring has dealt with it."""
        self.cluster.sql("DELETE FROM hearts.players WHERE player_id = %s", player.id)
        self.cluster.sql("INSERT INTO hearts.erased_players VALUES (%s)", player.id)
        await self.score()

    async def void(self, story) -> None:
        """As the table service would, and waits until scoring has dealt with it."""
        async with Database(self.url).opened() as database, open_log(database) as log:
            await log.add(StoredAct(kind=ACT_KIND_VOID, game_id=story.id))
        await self.score()

    def ban(self, player: Guest) -> None:
        self.cluster.sql("INSERT INTO hearts.bans VALUES (%s)", player.id)

    def operator(self, replica="scoring") -> Guest:
        return Guest(self._channels[replica], "en").as_operator(self.cluster)

    def subject(self, name: str) -> str:
        return f"{self.cluster.settings['nats_prefix']}.{name}"

    async def score(self, *stories, **details) -> None:
        """Stores them, and waits until scoring has dealt with every finished game."""
        store(self.cluster, *stories, **details)

        async def caught_up():
            await self.bus.publish(self.subject("endings"))  # again and again, which must do no harm
            # In a thread, since it may wait for a rebuild that runs on this event loop.
            return await asyncio.to_thread(self.cluster.sql, CAUGHT_UP)

        await until(caught_up)

    async def restart(self) -> None:
        await asyncio.to_thread(self.cluster.end, ["scoring"], signal.SIGKILL)
        await asyncio.to_thread(self.cluster.start, "scoring")


@asynccontextmanager
async def scoreboard_of(cluster: Cluster):
    await migrate(cluster.settings["database_url"])
    options = [("grpc.initial_reconnect_backoff_ms", 100), ("grpc.max_reconnect_backoff_ms", 200)]
    async with AsyncExitStack() as stack:
        channels = {
            name: await stack.enter_async_context(grpc.aio.insecure_channel(cluster.addresses[name], options))
            for name in ("scoring", "scoring2")
        }
        bus = await nats.connect(cluster.servers.nats_url)
        stack.push_async_callback(bus.close)
        yield Scoreboard(cluster, channels, bus)


def scoring_at_noon(cluster: Cluster, *replicas: str) -> Cluster:
    cluster.set_clock(NOON)
    cluster.start("scoring", *replicas)
    return cluster


async def every_page(call, listed="ranks", **fields) -> list:
    """The lines of a leaderboard."""
    lines, token = [], ""
    while True:
        page = await call(page_token=token, **fields)
        lines += getattr(page, listed)
        if not (token := page.next_page_token):
            assert page.total_size == len(lines)
            return lines
