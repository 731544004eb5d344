"""Wires the scoring service."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import timedelta
from functools import partial

from hearts.v1 import admin_service_pb2, scoring_service_pb2
from hearts_runtime.auth.revocations import Revocations
from hearts_runtime.auth.tokens import Tokens
from hearts_runtime.days import current_calendar
from hearts_runtime.messaging.bus import connected_bus
from hearts_runtime.process.lifecycle import migrated_database, run
from hearts_runtime.process.tasks import in_background, repeat
from hearts_runtime.rpc.admission import Admission
from hearts_runtime.rpc.server import serving
from hearts_runtime.rpc.service import service
from hearts_runtime.settings import ScoringSettings
from hearts_runtime.telemetry.monitor import Probes
from hearts_scoring import metrics
from hearts_scoring.api import ScoringApi
from hearts_scoring.following import FollowingApi
from hearts_scoring.packing import Packer
from hearts_scoring.rebuild import rebuild_if_outdated
from hearts_scoring.scorer import Scorer

POLL_SECONDS = 1
PACK_SECONDS = 10
REBUILD_RETRY_SECONDS = 600


@asynccontextmanager
async def running(settings: ScoringSettings) -> AsyncIterator[Probes]:
    async with (
        migrated_database(settings) as database,
        connected_bus(settings) as bus,
        current_calendar(settings.time_zone, database) as calendar,
    ):
        has_work = asyncio.Event()
        revocations = Revocations(database, bus)
        upgrade = partial(rebuild_if_outdated, settings.database_url.get_secret_value())
        pack = partial(Packer().do_chore, database, timedelta(days=settings.compact_after_days))
        admission = Admission(Tokens(settings, database, revocations), settings.max_page_size)
        following = FollowingApi(database)
        scorer = Scorer(database, following.wake)
        services = [
            service(
                scoring_service_pb2.DESCRIPTOR,
                ScoringApi(database, bus, calendar, settings.bot_names[0], settings.public_url),
                admission,
            ),
            service(admin_service_pb2.DESCRIPTOR, following, admission),
        ]
        async with (
            bus.subscribed(bus.endings, lambda _: has_work.set()),
            in_background(repeat(scorer.catch_up, POLL_SECONDS, has_work)),
            in_background(repeat(upgrade, REBUILD_RETRY_SECONDS)),
            in_background(repeat(pack, PACK_SECONDS)),
            revocations.followed(has_work.set),
            serving(settings, services, following.close),
        ):
            yield Probes(
                dependencies={"PostgreSQL": database.ping},
                gauges={metrics.LAG_GAMES: scorer.games_behind, metrics.LAG_SECONDS: scorer.seconds_behind},
            )


def main() -> None:
    run("scoring", ScoringSettings, running)
