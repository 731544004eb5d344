"""Waiting for the player and the table at once."""

import asyncio
from collections.abc import Awaitable
from typing import TypeVar

A = TypeVar("A")
B = TypeVar("B")


async def race(one: Awaitable[A], other: Awaitable[B]) -> tuple[list[A], list[B]]:
    """Waits for the first. Each list holds that side's result, or is empty. Both may finish at once."""
    first, second = asyncio.ensure_future(one), asyncio.ensure_future(other)
    try:
        await asyncio.wait((first, second), return_when=asyncio.FIRST_COMPLETED)
    finally:
        first.cancel()
        second.cancel()
        await asyncio.gather(first, second, return_exceptions=True)
    return [] if first.cancelled() else [first.result()], [] if second.cancelled() else [second.result()]
