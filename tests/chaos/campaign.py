"""One campaign, from an empty folder to its evidence."""

import time
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from random import Random

import psutil
import uvloop

from hearts_verify import verify
from tests.chaos.crowd import Crowd
from tests.chaos.evidence import Evidence, Recovery
from tests.chaos.faults import Saboteur
from tests.chaos.plan import Plan, named
from tests.chaos.recovery import recovery_seconds
from tests.chaos.store import read_streams, unfinished_games, unscored_games
from tests.chaos.system import System
from tests.chaos.waiting import comes_true


def run(plan: Plan, folder: Path, say: Callable[[str], None] = print) -> Evidence:
    """The logs are left in the folder."""
    with ExitStack() as servers:
        return uvloop.run(_campaign(plan, System(folder, plan, servers), say))


async def _campaign(plan: Plan, system: System, say: Callable[[str], None]) -> Evidence:
    began, url = time.monotonic(), system.database_url
    crowd = Crowd(plan, system.replicas)
    saboteur = Saboteur(system, crowd, Random(plan.seed))
    recoveries: list[Recovery] = []

    async def all_is_scored() -> bool:
        return not await unfinished_games(url) and not await unscored_games(url)

    async with system.running():
        async with crowd.playing(system.operator_key):
            await recovery_seconds(crowd.people, plan.patience)  # until every table is busy
            psutil.cpu_percent()
            for number, episode in enumerate(plan.episodes, 1):
                crowd.spread()
                await comes_true(lambda: all(each.proxy.is_settled for each in crowd.people), plan.patience)
                began_at = time.strftime("%T", time.gmtime())
                async with saboteur.inflicted(episode):
                    seconds = await recovery_seconds(crowd.people, plan.patience)
                recoveries.append(Recovery(episode, seconds))
                say(
                    f"{began_at} {number}/{len(plan.episodes)} {named(episode)}: recovered in {seconds:.1f} s"
                )
                if seconds > plan.patience / 2 or system.deaths():
                    say("The system has not recovered, so no more faults are made.")
                    break
            busy_percent = psutil.cpu_percent()
            await crowd.finish()
        await comes_true(all_is_scored, plan.patience)
        deaths = system.deaths()
    return Evidence(
        crowd.journal,
        await read_streams(url),
        await verify(url),
        recoveries,
        saboteur.proved_cuts,
        deaths + system.tracebacks(),
        time.monotonic() - began,
        busy_percent,
    )
