import asyncio
import gc
import sys
import weakref

from hearts_runtime.process import garbage
from hearts_runtime.process.tasks import in_background


class Knot:
    def __init__(self, size=0):
        self.itself, self.ballast = self, [object() for _ in range(size)]


async def test_young_cycles_go_while_there_are_many_and_the_rest_once_memory_has_grown(monkeypatch):
    monkeypatch.setattr(garbage, "STEP_SECONDS", 0)

    async def steps():
        for _ in range(3 * garbage.STEPS_BETWEEN_CHECKS):
            await asyncio.sleep(0)

    async with in_background(garbage.collect_in_steps()):
        await steps()
        old, young = Knot(), []
        for _ in range(garbage.STEPS_BETWEEN_CHECKS):
            young.append([weakref.ref(Knot()) for _ in range(garbage.WORTH_FINDING)])
            await asyncio.sleep(0)
        await steps()
        old = weakref.ref(old)
        await steps()
        assert not any(knot() for knots in young[garbage.STEPS_BETWEEN_SAMPLES : -1] for knot in knots)
        assert old() is not None

        growth = Knot(sys.getallocatedblocks())
        await steps()
        assert (old(), growth.itself) == (None, growth)
    gc.unfreeze()
    assert gc.isenabled()
