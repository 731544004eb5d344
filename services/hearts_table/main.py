"""Wires the table service."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import timedelta

from hearts.v1 import (
    admin_service_pb2,
    bot_service_pb2,
    player_service_pb2,
    scoring_service_pb2,
    table_service_pb2,
)
from hearts_runtime.bus import connected_bus
from hearts_runtime.days import Calendar
from hearts_runtime.jobs import MOVES, REVIEWS, JobQueue
from hearts_runtime.process import migrated_database, run
from hearts_runtime.rpc import joined, service
from hearts_runtime.server import GRACE_SECONDS, serving
from hearts_runtime.settings import TableSettings
from hearts_runtime.store import EventStore
from hearts_runtime.tasks import Tasks, in_background, logging_failure, repeat
from hearts_runtime.tokens import Tokens
from hearts_table.admin_api import AdminApi
from hearts_table.announcer import Announcer
from hearts_table.bot_api import BotApi
from hearts_table.bots import Bots
from hearts_table.dailies import Dailies
from hearts_table.day_answers import DayAnswers
from hearts_table.forwarding import channel_to, forwarded
from hearts_table.hints import Hints
from hearts_table.listing import Listing
from hearts_table.lobbies import Lobbies
from hearts_table.outages import Outages
from hearts_table.outbox import Outboxes
from hearts_table.player_api import PlayerApi
from hearts_table.players import Players
from hearts_table.replay_api import ReplayApi
from hearts_table.reviews import Reviews
from hearts_table.seating_api import SeatingApi
from hearts_table.sights import Sights
from hearts_table.sweep import Sweep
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
    calendar = Calendar(settings.time_zone)
    async with AsyncExitStack() as stack:
        start = stack.enter_async_context
        database = await start(migrated_database(settings))
        bus = await start(connected_bus(settings))
        moves, inbox = await JobQueue.opened(bus, MOVES), bus.client.new_inbox()

        tasks, writer = Tasks(), Writer(settings.database_url.get_secret_value())
        players, day_answers = Players(database, settings.bot_names), DayAnswers(database)
        tables = Tables(EventStore(database), writer, players, tasks, settings.idle_seconds)
        bots = Bots(tables, day_answers, moves, tasks, inbox, game_key)
        dailies = Dailies(database, tables, calendar, game_key)
        outages = Outages(bus)

        await start(in_background(writer.run(Announcer(bus, bots).committed)))
        stack.push_async_callback(tasks.finish, GRACE_SECONDS)
        stack.push_async_callback(outages.say_goodbye)
        await start(bus.subscribed(bus.notices, tables.hear))
        await start(bus.subscribed(inbox, bots.hear))
        await start(bus.subscribed(bus.pulses, outages.hear))
        await start(
            bus.subscribed(bus.days, lambda day: tasks.start(logging_failure(dailies.open_for_par(day))))
        )
        sweep = Sweep(database, tables, bots, moves, outages)
        for chore in (sweep.round, tables.check_heads, tables.forget_idle):
            await start(in_background(repeat(chore, ROUND_SECONDS)))

        sights, listing = Sights(tables, players, dailies), Listing(database, calendar)
        lobbies = Lobbies(
            database,
            tables,
            game_key,
            turn_time=timedelta(seconds=settings.turn_seconds),
            invite_time=timedelta(seconds=settings.invite_seconds),
            quick_match_wait=timedelta(seconds=settings.quick_match_seconds),
        )
        outboxes = Outboxes(settings.heartbeat_seconds)
        table_apis = (
            SeatingApi(tables, lobbies, dailies, sights),
            TableApi(tables, sights, Hints(tables, bus, day_answers), outboxes, tokens),
            ReplayApi(sights, listing, Reviews(bus, await JobQueue.opened(bus, REVIEWS))),
        )
        player_api = PlayerApi(players, tokens, settings.token_seconds)
        admin_api = AdminApi(database, tables, lobbies, listing, players, sights)
        scoring = await start(channel_to(settings.scoring_address))
        services = [
            service(player_service_pb2.DESCRIPTOR, player_api, tokens),
            joined(*(service(table_service_pb2.DESCRIPTOR, api, tokens) for api in table_apis)),
            service(bot_service_pb2.DESCRIPTOR, BotApi(bus), tokens),
            forwarded(scoring_service_pb2.DESCRIPTOR, scoring),
            joined(
                service(admin_service_pb2.DESCRIPTOR, admin_api, tokens),
                forwarded(admin_service_pb2.DESCRIPTOR, scoring, only=["FollowResults"]),
            ),
        ]
        await start(serving(settings.listen, services, end_streams=outboxes.close_all))
        yield


def main() -> None:
    run("table", TableSettings, running)
