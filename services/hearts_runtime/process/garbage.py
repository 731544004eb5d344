"""Garbage collection in short steps, for a process that holds many streams.

Python collects when objects have grown in number. Waiting streams replace theirs without adding any, so the
young generation comes to hold them all, and each collection would stop every game for tens of milliseconds.
"""

import asyncio
import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager

STEP_SECONDS = 0.2
STEPS_BETWEEN_CHECKS = 25
STEPS_BETWEEN_SAMPLES = 5
WORTH_FINDING = 50
"""Moves leave no cycles. While a step finds fewer objects than this, only a sample of the steps search."""
GROWTH = 2
"""Old objects are searched only once there are this many times as many as the last search left."""


@contextmanager
def importing() -> Iterator[None]:
    """Modules are never garbage. Searching them, now and at exit, would cost a third as much again."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


async def collect_in_steps() -> None:
    gc.freeze()
    gc.disable()
    try:
        left, found = sys.getallocatedblocks(), 0
        while True:
            for step in range(STEPS_BETWEEN_CHECKS):
                await asyncio.sleep(STEP_SECONDS)
                if found >= WORTH_FINDING or step % STEPS_BETWEEN_SAMPLES == 0:
                    found = gc.collect(1)
                else:
                    gc.freeze()  # which makes them old without looking at them
            left = min(left, blocks := sys.getallocatedblocks())
            if blocks > GROWTH * left:
                gc.unfreeze()
                gc.collect()
                left = sys.getallocatedblocks()
    finally:
        gc.enable()
