"""Wires the table service."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import timedelta
from typing import NamedTuple

import grpc

from hearts.v1 import (
    admin_service_pb2,
    bot_service_pb2,
    player_service_pb2,
    scoring_service_pb2,
    table_service_pb2,
)
from hearts_runtime.auth.tokens import Tokens
from hearts_runtime.days import Calendar
from hearts_runtime.messaging.bus import Bus, connected_bus
from hearts_runtime.messaging.jobs import REVIEWS, JobQueue, MoveQueues
from hearts_runtime.process.garbage import collect_in_steps
from hearts_runtime.process.lifecycle import migrated_database, run
from hearts_runtime.process.tasks import Tasks, in_background, logging_failure, repeat
from hearts_runtime.rpc.admission import Access, Admission
from hearts_runtime.rpc.channels import channel_to
from hearts_runtime.rpc.server import GRACE_SECONDS, serving
from hearts_runtime.rpc.service import Service, joined, service
from hearts_runtime.settings import TableSettings
from hearts_runtime.store.database import Database
from hearts_runtime.store.reader import EventStore
from hearts_runtime.telemetry.monitor import Probes
from hearts_table import metrics
from hearts_table.admin_api import AdminApi
from hearts_table.announcer import Announcer
from hearts_table.bot_api import BotApi
from hearts_table.bots import Bots
from hearts_table.dailies import Dailies
from hearts_table.day_answers import DayAnswers
from hearts_table.forwarding import forwarded
from hearts_table.hints import Hints
from hearts_table.limits import Limits
from hearts_table.listing import Listing
from hearts_table.lobbies import Lobbies
from hearts_table.open_games import OpenGames
from hearts_table.outages import Outages
from hearts_table.outbox import Outboxes
from hearts_table.player_api import PlayerApi
from hearts_table.players import Players
from hearts_table.replay_api import ReplayApi
from hearts_table.reviews import Reviews
from hearts_table.seating_api import SeatingApi
from hearts_table.seeds import Seeds
from hearts_table.sights import Sights
from hearts_table.sweep import Sweep
from hearts_table.table_api import TableApi
from hearts_table.tables import Tables
from hearts_table.writer import Writer

ROUND_SECONDS = 1


class Games(NamedTuple):
    """The parts that keep games going, whether or not anyone calls."""

    players: Players
    tables: Tables
    open_games: OpenGames
    dailies: Dailies
    day_answers: DayAnswers
    limits: Limits
    sweep: Sweep


@asynccontextmanager
async def running(settings: TableSettings) -> AsyncIterator[Probes]:
    """Parts stop in the reverse order: first the calls, then the bots' answers, then the work they left."""
    outboxes = Outboxes(settings.heartbeat_seconds)
    async with (
        in_background(collect_in_steps()),
        migrated_database(settings) as database,
        connected_bus(settings) as bus,
        _games(settings, database, bus) as games,
        channel_to(settings.scoring_address, settings.scoring_ca, "HEARTS_SCORING_CA") as scoring,
        serving(
            settings, await _services(settings, database, bus, games, scoring, outboxes), outboxes.close_all
        ),
    ):
        moves, reviews = games.sweep.queues, JobQueue(bus, REVIEWS)
        yield Probes(
            dependencies={"PostgreSQL": database.ping, "NATS": bus.ping},
            gauges={
                metrics.OVERDUE: games.sweep.oldest_overdue_seconds,
                metrics.BACKLOG.labels("quick"): moves.quick.backlog,
                metrics.BACKLOG.labels("hard"): moves.hard.backlog,
                metrics.BACKLOG.labels("reviews"): reviews.backlog,
            },
        )


@asynccontextmanager
async def _games(settings: TableSettings, database: Database, bus: Bus) -> AsyncIterator[Games]:
    game_key = settings.game_key.get_secret_value().encode()
    moves, inbox = await MoveQueues.opened(bus), bus.client.new_inbox()
    tasks, writer = Tasks(), Writer(settings.database_url.get_secret_value())
    players = Players(database, settings.bot_names, settings.max_name_length)
    limits = Limits(settings)
    tables = Tables(EventStore(database), writer, players, tasks, settings.idle_seconds, limits)
    day_answers, open_games = DayAnswers(database), OpenGames(database, settings.max_open_games)
    bots = Bots(tables, day_answers, moves, tasks, inbox, Seeds(game_key))
    dailies = Dailies(database, tables, open_games, limits, Calendar(settings.time_zone), game_key)
    outages = Outages(database, settings.listen, limits)
    sweep = Sweep(database, tables, bots, moves, outages)

    async with AsyncExitStack() as stack:
        start = stack.enter_async_context
        await start(in_background(writer.run(Announcer(bus, bots).committed)))
        stack.push_async_callback(tasks.finish, GRACE_SECONDS)
        await start(bus.subscribed(bus.notices, tables.hear))
        await start(bus.subscribed(inbox, bots.hear))
        stack.push_async_callback(bots.finish, GRACE_SECONDS)
        stack.push_async_callback(outages.say_goodbye)
        await start(
            bus.subscribed(bus.days, lambda day: tasks.start(logging_failure(dailies.open_for_par(day))))
        )
        for chore in (sweep.round, tables.check_heads, tables.forget_idle, bots.forget_overdue):
            await start(in_background(repeat(chore, ROUND_SECONDS)))
        yield Games(players, tables, open_games, dailies, day_answers, limits, sweep)


async def _services(
    settings: TableSettings,
    database: Database,
    bus: Bus,
    games: Games,
    scoring: grpc.aio.Channel,
    outboxes: Outboxes,
) -> list[Service]:
    players, tables, open_games, dailies, day_answers, limits, _ = games
    game_key = settings.game_key.get_secret_value().encode()
    tokens, seeds = Tokens.from_settings(settings, players.welcome), Seeds(game_key)
    admission = Admission(
        tokens, settings.max_page_size, limits.admit, settings.stall_seconds, settings.trusted_proxies
    )
    sights, listing = Sights(tables, players, dailies), Listing(database, dailies.calendar)
    lobbies = Lobbies(
        database,
        tables,
        game_key,
        turn_time=timedelta(seconds=settings.turn_seconds),
        invite_time=timedelta(seconds=settings.invite_seconds),
        quick_match_wait=timedelta(seconds=settings.quick_match_seconds),
    )
    table_apis = (
        SeatingApi(tables, lobbies, dailies, sights, limits, open_games),
        TableApi(tables, sights, Hints(tables, bus, day_answers, seeds), outboxes, tokens, limits),
        ReplayApi(sights, listing, Reviews(bus, await JobQueue.opened(bus, REVIEWS), seeds, settings)),
    )
    admin_api = AdminApi(database, tables, lobbies, listing, players, sights)
    return [
        service(player_service_pb2.DESCRIPTOR, PlayerApi(players, tokens, settings.token_seconds), admission),
        joined(*(service(table_service_pb2.DESCRIPTOR, api, admission) for api in table_apis)),
        service(bot_service_pb2.DESCRIPTOR, BotApi(bus), admission),
        forwarded(scoring_service_pb2.DESCRIPTOR, scoring, admission, Access.PLAYER),
        joined(
            service(admin_service_pb2.DESCRIPTOR, admin_api, admission),
            forwarded(
                admin_service_pb2.DESCRIPTOR, scoring, admission, Access.OPERATOR, only=["FollowResults"]
            ),
        ),
    ]


def main() -> None:
    run("table", TableSettings, running)
