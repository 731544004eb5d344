"""Wires the table service."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from hearts.v1 import bot_service_pb2, player_service_pb2, scoring_service_pb2, table_service_pb2
from hearts_runtime.bus import connected_bus
from hearts_runtime.jobs import MOVES, REVIEWS, JobQueue
from hearts_runtime.process import migrated_database, run
from hearts_runtime.rpc import service
from hearts_runtime.server import GRACE_SECONDS, serving
from hearts_runtime.settings import TableSettings
from hearts_runtime.store import EventStore
from hearts_runtime.tasks import Tasks, in_background, repeat
from hearts_runtime.tokens import Tokens
from hearts_table.announcer import Announcer
from hearts_table.bot_api import BotApi
from hearts_table.bots import Bots
from hearts_table.forwarding import channel_to, forwarded
from hearts_table.hints import Hints
from hearts_table.outbox import Outboxes
from hearts_table.player_api import PlayerApi
from hearts_table.players import Players
from hearts_table.reviews import Reviews
from hearts_table.table_api import TableApi
from hearts_table.tables import Tables
from hearts_table.writer import Writer

ROUND_SECONDS = 1


@asynccontextmanager
async def running(settings: TableSettings) -> AsyncIterator[None]:
    """Parts stop in the reverse order: first the calls and the bots' answers, then the work they left."""
    game_key = settings.game_key.get_secret_value().encode()
    operator_key = settings.operator_key.get_secret_value() if settings.operator_key else None
    tokens = Tokens(settings.token_key.get_secret_value(), operator_key)
    async with AsyncExitStack() as stack:
        start = stack.enter_async_context
        database = await start(migrated_database(settings))
        bus = await start(connected_bus(settings))
        queue = await JobQueue.opened(bus, MOVES)
        announcer = Announcer(bus, queue, game_key)

        writer = Writer(settings.database_url.get_secret_value(), announcer.committed)
        await start(in_background(writer.run()))
        tasks = Tasks()
        stack.push_async_callback(tasks.finish, GRACE_SECONDS)

        tables = Tables(EventStore(database), writer, tasks, settings.idle_seconds)
        bots = Bots(database, tables, announcer, queue, tasks)
        await start(bus.subscribed(bus.notices, tables.hear))
        await start(bus.subscribed(announcer.inbox, bots.hear))
        for chore in (bots.sweep, tables.check_heads, tables.forget_idle):
            await start(in_background(repeat(chore, ROUND_SECONDS)))

        players = Players(database, settings.bot_names)
        hints = Hints(tables, bus)
        reviews = Reviews(bus, await JobQueue.opened(bus, REVIEWS))
        outboxes = Outboxes(settings.heartbeat_seconds)
        services = [
            service(
                player_service_pb2.DESCRIPTOR, PlayerApi(players, tokens, settings.token_seconds), tokens
            ),
            service(
                table_service_pb2.DESCRIPTOR,
                TableApi(database, tables, players, hints, reviews, outboxes, tokens, game_key),
                tokens,
            ),
            service(bot_service_pb2.DESCRIPTOR, BotApi(bus), tokens),
            forwarded(scoring_service_pb2.DESCRIPTOR, await start(channel_to(settings.scoring_address))),
        ]
        await start(serving(settings.listen, services, end_streams=outboxes.close_all))
        yield


def main() -> None:
    run("table", TableSettings, running)
