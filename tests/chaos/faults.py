"""Doing the harm, and undoing it."""

import asyncio
from collections import Counter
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

    async def inflict(self, episode: Episode) -> None:
        """Returns as soon as all its victims are back."""
        async with asyncio.TaskGroup() as faults:
            for fault in episode:
                faults.create_task(self._inflict(fault))

    async def _inflict(self, fault: Fault) -> None:
        system, people = self._system, self._crowd.people
        await asyncio.sleep(fault.delay)
        match fault.harm:
            case Harm.CUT_REPLY:
                chosen = self._random.sample(people, min(CUTS_EACH, len(people)))
                self.proved_cuts[fault.harm] += await cut_replies(chosen, system.database_url)
            case Harm.CUT_COMMIT:
                self.proved_cuts[fault.harm] += await cut_commits(system.database_proxy, system.database_url)
            case Harm.PAUSE:
                await asyncio.gather(*(self._pause(name, fault) for name in fault.victims))
            case Harm.KILL | Harm.WIPE | Harm.RESTART:
                await asyncio.gather(*(self._replace(name, fault) for name in fault.victims))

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
            self._system.servers.wipe_nats()
        await asyncio.sleep(fault.seconds)
        process.start()
        await self._system.until_healthy(name)
