import asyncio
import gc
import sys
import weakref

from hearts_runtime.process import garbage
from hearts_runtime.process.tasks import in_background


class Knot:
    def __init__(self, size=0):
        self.itself, self.ballast = self, [object() for _ in range(size)]


async def test_young_cycles_go_at_the_next_step_and_old_ones_once_memory_has_grown(monkeypatch):
    monkeypatch.setattr(garbage, "STEP_SECONDS", 0)

    async def steps():
        for _ in range(3 * garbage.STEPS_BETWEEN_CHECKS):
            await asyncio.sleep(0)

    async with in_background(garbage.collect_in_steps()):
        await steps()
        young, old = weakref.ref(Knot()), Knot()
        await steps()
        old = weakref.ref(old)
        await steps()
        assert (young(), old() is None) == (None, False)

        growth = Knot(sys.getallocatedblocks())
        await steps()
        assert (old(), growth.itself) == (None, growth)
    gc.unfreeze()
    assert gc.isenabled()
