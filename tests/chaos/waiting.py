"""Waiting for something that may never come."""

import asyncio
import time
from collections.abc import Awaitable, Callable


async def comes_true(condition: Callable[[], Awaitable[bool] | bool], within: float) -> bool:
    deadline = time.monotonic() + within
    while True:
        answer = condition()
        if answer if isinstance(answer, bool) else await answer:
            return True
        if time.monotonic() > deadline:
            return False
        await asyncio.sleep(0.05)
