"""Wires the table service."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import timedelta
from functools import partial
from typing import NamedTuple

import grpc

from hearts.v1 import (
    admin_service_pb2,
    bot_service_pb2,
    player_service_pb2,
    scoring_service_pb2,
    table_service_pb2,
)
from hearts_runtime.auth.erasures import Erasures
from hearts_runtime.auth.tokens import Tokens
from hearts_runtime.days import Calendar, current_calendar
from hearts_runtime.messaging.bus import Bus, connected_bus
from hearts_runtime.messaging.jobs import REVIEWS, JobQueue, MoveQueues
from hearts_runtime.process.garbage import collect_in_steps
from hearts_runtime.process.lifecycle import migrated_database, run
from hearts_runtime.process.queues import LossyQueue
from hearts_runtime.process.tasks import in_background, repeat
from hearts_runtime.rpc.admission import Access, Admission
from hearts_runtime.rpc.channels import channel_to
from hearts_runtime.rpc.server import GRACE_SECONDS, serving
from hearts_runtime.rpc.service import Service, joined, service
from hearts_runtime.settings import TableSettings
from hearts_runtime.store.database import Database
from hearts_runtime.store.reader import Reader
from hearts_runtime.telemetry.monitor import Probes
from hearts_table import metrics
from hearts_table.accounts.erasing import Eraser
from hearts_table.accounts.limits import Limits
from hearts_table.accounts.players import Players
from hearts_table.api.admin import AdminApi
from hearts_table.api.bots import BotApi
from hearts_table.api.forwarding import forwarded
from hearts_table.api.installation import InstallationApi
from hearts_table.api.lookups import LookupApi
from hearts_table.api.play import PlayApi
from hearts_table.api.players import PlayerApi
from hearts_table.api.seating import SeatingApi
from hearts_table.bots.hints import Hints
from hearts_table.bots.moves import BotMoves
from hearts_table.bots.reviews import Reviews
from hearts_table.bots.seeds import Seeds
from hearts_table.clocks.outages import Outages
from hearts_table.clocks.sweep import Sweep
from hearts_table.daily.answers import SharedAnswers
from hearts_table.daily.attempts import Attempts
from hearts_table.daily.days import Days
from hearts_table.games.live_game import BotTurn, Outside
from hearts_table.games.notices import Change, announce
from hearts_table.games.registry import Games
from hearts_table.lobby.lobbies import Lobbies
from hearts_table.store.listing import Listing
from hearts_table.store.open_games import OpenGames
from hearts_table.store.writer import Writer
from hearts_table.streams.outbox import Outboxes
from hearts_table.views.viewing import Viewing

ROUND_SECONDS = 1
MAX_FOR_NATS = 20_000
"""Notices, or bots' turns, that wait for NATS. More are dropped, and the sweeps make up for them."""
MAX_DAYS_WANTED = 100
"""Days that scoring has asked to have opened. More are dropped, and it asks again."""


class Core(NamedTuple):
    """The parts that keep games going, whether or not anyone calls."""

    players: Players
    erasures: Erasures
    games: Games
    open_games: OpenGames
    attempts: Attempts
    shared_answers: SharedAnswers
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
        current_calendar(settings.time_zone, database) as calendar,
        _core(settings, database, bus, calendar) as core,
        channel_to(settings.scoring_address, settings.scoring_ca, "HEARTS_SCORING_CA") as scoring,
        serving(
            settings, await _services(settings, database, bus, core, scoring, outboxes), outboxes.close_all
        ),
    ):
        moves, reviews = core.sweep.jobs, JobQueue(bus, REVIEWS)
        yield Probes(
            dependencies={"PostgreSQL": database.ping, "NATS": bus.ping},
            gauges={
                metrics.OVERDUE: core.sweep.oldest_overdue_seconds,
                metrics.BACKLOG.labels("quick"): moves.quick.backlog,
                metrics.BACKLOG.labels("hard"): moves.hard.backlog,
                metrics.BACKLOG.labels("reviews"): reviews.backlog,
            },
        )


@asynccontextmanager
async def _core(
    settings: TableSettings, database: Database, bus: Bus, calendar: Calendar
) -> AsyncIterator[Core]:
    game_key = settings.game_key.get_secret_value().encode()
    jobs, inbox = await MoveQueues.opened(bus), bus.client.new_inbox()
    changes: LossyQueue[Change] = LossyQueue("notices", MAX_FOR_NATS)
    bot_turns: LossyQueue[BotTurn] = LossyQueue("bots' turns", MAX_FOR_NATS)
    days_wanted: LossyQueue[bytes] = LossyQueue("days to open", MAX_DAYS_WANTED)

    writer, limits = Writer(settings.database_url.get_secret_value()), Limits(settings)
    players = Players(database, settings.bot_names, settings.max_name_length)
    outside = Outside(Reader(database.rows), writer, players, changes, bot_turns)
    games = Games(outside, limits, settings.idle_seconds)
    shared_answers, open_games = SharedAnswers(database), OpenGames(database, settings.max_open_games)
    bots = BotMoves(bot_turns, games, shared_answers, jobs, inbox, Seeds(game_key))
    attempts = Attempts(Days(database, games), games, open_games, limits, calendar, game_key)
    outages = Outages(database, settings.listen, limits)
    erasures = Erasures(database, bus)
    sweep = Sweep(database, games, bot_turns, jobs, outages)

    async with AsyncExitStack() as stack:
        start = stack.enter_async_context
        await start(in_background(writer.run()))
        await start(in_background(changes.deliver_batches(partial(announce, bus))))
        await start(in_background(games.keep_up()))
        await start(in_background(bots.run()))
        stack.push_async_callback(games.tasks.finish, GRACE_SECONDS)
        await start(bus.subscribed(bus.notices, games.hear))
        await start(erasures.followed(games.dismiss_erased))
        await start(bus.subscribed(inbox, bots.hear))
        stack.push_async_callback(bots.finish, GRACE_SECONDS)
        stack.push_async_callback(outages.say_goodbye)
        await start(in_background(days_wanted.deliver(attempts.open_for_par, at_once=1)))
        await start(bus.subscribed(bus.days, days_wanted.put))
        for chore in (sweep.round, games.check_heads, games.forget_idle, bots.forget_overdue):
            await start(in_background(repeat(chore, ROUND_SECONDS)))
        yield Core(players, erasures, games, open_games, attempts, shared_answers, limits, sweep)


async def _services(
    settings: TableSettings,
    database: Database,
    bus: Bus,
    core: Core,
    scoring: grpc.aio.Channel,
    outboxes: Outboxes,
) -> list[Service]:
    players, erasures, games, open_games, attempts, shared_answers, limits, _ = core
    game_key = settings.game_key.get_secret_value().encode()
    tokens, seeds = Tokens.from_settings(settings, erasures, players.welcome), Seeds(game_key)
    admission = Admission(
        tokens, settings.max_page_size, limits.admit, settings.stall_seconds, settings.trusted_proxies
    )
    viewing, listing = (
        Viewing(games, players, attempts.days, attempts.calendar),
        Listing(database, attempts.calendar),
    )
    lobbies = Lobbies(
        database,
        games,
        game_key,
        turn_time=timedelta(seconds=settings.turn_seconds),
        invite_time=timedelta(seconds=settings.invite_seconds),
        quick_match_wait=timedelta(seconds=settings.quick_match_seconds),
    )
    table_apis = (
        SeatingApi(games, lobbies, attempts, viewing, limits, open_games),
        PlayApi(games, viewing, Hints(games, bus, shared_answers, seeds), outboxes, tokens, limits),
        LookupApi(viewing, listing, Reviews(bus, await JobQueue.opened(bus, REVIEWS), seeds, settings)),
    )
    eraser = Eraser(database, erasures, games)
    player_apis = (
        PlayerApi(players, eraser, limits, tokens, settings.token_seconds),
        InstallationApi(database, tokens, game_key),
    )
    admin_api = AdminApi(Reader(database.rows), games, lobbies, listing, players, eraser, viewing)
    return [
        joined(*(service(player_service_pb2.DESCRIPTOR, api, admission) for api in player_apis)),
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
