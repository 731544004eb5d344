"""Doing the harm, and undoing it."""

import asyncio
import shutil
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager
from random import Random

from tests.chaos.crowd import Crowd
from tests.chaos.cuts import CUTS_EACH, cut_commits, cut_replies
from tests.chaos.plan import Episode, Fault, Harm
from tests.chaos.system import System


class Saboteur:
    def __init__(self, system: System, crowd: Crowd, random: Random) -> None:
        self.proved_cuts: Counter[Harm] = Counter()
        self._system = system
        self._crowd = crowd
        self._random = random

    @asynccontextmanager
    async def inflicted(self, episode: Episode) -> AsyncIterator[None]:
        """It is entered as soon as all the victims are back, but for those that are lost."""
        async with asyncio.TaskGroup() as faults:
            for fault in episode:
                faults.create_task(self._inflict(fault))
        yield
        for name in (name for fault in episode if fault.harm is Harm.LOSE for name in fault.victims):
            self._system.processes[name].start()
            await self._system.until_healthy(name)
        await asyncio.to_thread(self._system.postgres.until_in_step)

    async def _inflict(self, fault: Fault) -> None:
        system, people = self._system, self._crowd.people
        await asyncio.sleep(fault.delay)
        match fault.harm:
            case Harm.CUT_REPLY:
                chosen = self._random.sample(people, min(CUTS_EACH, len(people)))
                self.proved_cuts[fault.harm] += await cut_replies(chosen, system.database_url)
            case Harm.CUT_COMMIT:
                self.proved_cuts[fault.harm] += await cut_commits(system.writers_proxy, system.database_url)
            case Harm.PAUSE:
                await asyncio.gather(*(self._pause(name, fault) for name in fault.victims))
            case Harm.KILL | Harm.WIPE | Harm.RESTART:
                await asyncio.gather(*(self._replace(name, fault) for name in fault.victims))
            case Harm.LOSE:
                await asyncio.to_thread(system.processes[fault.victims[0]].kill)
            case Harm.FAILOVER | Harm.SWITCHOVER:
                await self._change_primary(fault)
            case Harm.NO_POSTGRES | Harm.NO_NATS:
                ways = system.ways_to_nats if fault.harm is Harm.NO_NATS else system.ways_to_postgres
                with ExitStack() as partitions:
                    for proxy in (proxy for name in fault.victims for proxy in ways[name]):
                        partitions.enter_context(proxy.partitioned())
                    await asyncio.sleep(fault.seconds)

    async def _change_primary(self, fault: Fault) -> None:
        postgres = self._system.postgres
        if fault.harm is Harm.SWITCHOVER:
            await asyncio.to_thread(postgres.switch_over)
        else:
            await asyncio.to_thread(postgres.primary.kill)
            await asyncio.sleep(fault.seconds)
            await asyncio.to_thread(postgres.promote)
            await asyncio.to_thread(postgres.replace_standby)
        self._system.pooler.point_at(postgres.primary.spec.target)

    async def _pause(self, name: str, fault: Fault) -> None:
        process = self._system.processes[name]
        try:
            process.pause()
            await asyncio.sleep(fault.seconds)
        finally:
            process.resume()

    async def _replace(self, name: str, fault: Fault) -> None:
        process = self._system.processes[name]
        await asyncio.to_thread(process.stop if fault.harm is Harm.RESTART else process.kill)
        if fault.harm is Harm.WIPE:
            shutil.rmtree(self._system.nats.store_of(name), ignore_errors=True)
        await asyncio.sleep(fault.seconds)
        process.start()
        await self._system.until_healthy(name)
