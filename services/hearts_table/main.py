"""Starts and stops the table service."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from hearts_runtime.days import current_calendar
from hearts_runtime.messaging.bus import connected_bus
from hearts_runtime.messaging.jobs import REVIEWS, JobQueue
from hearts_runtime.process.garbage import collect_in_steps
from hearts_runtime.process.lifecycle import migrated_database, run
from hearts_runtime.process.tasks import in_background
from hearts_runtime.rpc.channels import channel_to
from hearts_runtime.rpc.server import serving
from hearts_runtime.settings import TableSettings
from hearts_runtime.telemetry.monitor import Probes
from hearts_table import metrics
from hearts_table.api.services import services
from hearts_table.core import running_core
from hearts_table.streams.outbox import Outboxes


@asynccontextmanager
async def running(settings: TableSettings) -> AsyncIterator[Probes]:
    """Parts stop in the reverse order: first the calls, then the bots' answers, then the work they left."""
    outboxes = Outboxes(settings.heartbeat_seconds)
    async with (
        in_background(collect_in_steps()),
        migrated_database(settings) as database,
        connected_bus(settings) as bus,
        current_calendar(settings.time_zone, database) as calendar,
        running_core(settings, database, bus, calendar) as core,
        channel_to(settings.scoring_address, settings.scoring_ca, "HEARTS_SCORING_CA") as scoring,
        serving(
            settings, await services(settings, database, bus, core, scoring, outboxes), outboxes.close_all
        ),
        AsyncExitStack() as first_to_stop,
    ):
        first_to_stop.callback(core.games.connections.stop)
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


def main() -> None:
    run("table", TableSettings, running)
