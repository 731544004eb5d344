import asyncio

from hearts_runtime.process.queues import LossyQueue
from hearts_runtime.process.tasks import in_background


async def drained(queue, delivery):
    async with in_background(delivery), asyncio.timeout(60):
        while queue.is_busy:  # noqa: ASYNC110
            await asyncio.sleep(0)


async def test_a_full_queue_drops_what_is_new():
    queue, batches = LossyQueue("test", size=2), []

    async def handle(batch):
        batches.append(batch)

    for item in "abc":
        queue.put(item)
    await drained(queue, queue.deliver_batches(handle))

    assert batches == [["a", "b"]]


async def test_only_so_many_items_are_handled_at_once_and_a_failure_stops_no_other():
    queue, running, crowds = LossyQueue("test", size=10), set(), []

    async def handle(item):
        running.add(item)
        await asyncio.sleep(0)
        crowds.append(len(running))
        running.remove(item)
        if item == 0:
            raise ValueError

    for item in range(10):
        queue.put(item)
    await drained(queue, queue.deliver(handle, at_once=3))

    assert (len(crowds), max(crowds)) == (10, 3)
