"""Starts and stops the table service."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from hearts_runtime.days import current_calendar
from hearts_runtime.messaging.bus import connected_bus
from hearts_runtime.process.garbage import collect_in_steps
from hearts_runtime.process.lifecycle import migrated_database, run
from hearts_runtime.process.tasks import in_background
from hearts_runtime.rpc.channels import Replicas
from hearts_runtime.rpc.server import serving
from hearts_runtime.settings import TableSettings
from hearts_runtime.telemetry.monitor import Probes
from hearts_table import metrics
from hearts_table.api.services import services
from hearts_table.core import running_core
from hearts_table.peers import Peers
from hearts_table.streams.outbox import Outboxes


@asynccontextmanager
async def running(settings: TableSettings) -> AsyncIterator[Probes]:
    """Parts stop in the reverse order: first the calls, then the bots' answers, then the work they left."""
    outboxes, peers = Outboxes(settings.heartbeat_seconds), Peers()
    async with (
        in_background(collect_in_steps()),
        migrated_database(settings) as database,
        connected_bus(settings) as bus,
        current_calendar(settings.time_zone, database) as calendar,
        running_core(settings, database, bus, calendar, peers) as core,
        Replicas(settings.scoring_address, settings.scoring_ca, "HEARTS_SCORING_CA").opened() as scoring,
        serving(
            settings, await services(settings, database, bus, core, scoring, outboxes), outboxes.close_all
        ),
        in_background(outboxes.spread_after(peers.arrival, settings.rebalance_seconds)),
    ):
        moves, reviews = core.move_jobs, core.review_jobs
        yield Probes(
            dependencies={"PostgreSQL": database.ping},  # people play on without NATS
            gauges={
                metrics.OVERDUE: core.sweep.oldest_overdue_seconds,
                metrics.BACKLOG.labels("quick"): moves.quick.stream.backlog,
                metrics.BACKLOG.labels("hard"): moves.hard.stream.backlog,
                metrics.BACKLOG.labels("reviews"): reviews.stream.backlog,
            },
        )


def main() -> None:
    run("table", TableSettings, running)
