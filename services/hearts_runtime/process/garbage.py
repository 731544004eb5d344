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
    gc.freeze()  # what exists by now, such as modules, is never garbage
    gc.disable()
    try:
        left = sys.getallocatedblocks()
        while True:
            for _ in range(STEPS_BETWEEN_CHECKS):
                await asyncio.sleep(STEP_SECONDS)
                gc.collect(1)
            left = min(left, blocks := sys.getallocatedblocks())
            if blocks > GROWTH * left:
                gc.collect()
                left = sys.getallocatedblocks()
    finally:
        gc.enable()
