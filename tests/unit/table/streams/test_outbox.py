import asyncio

import pytest

from hearts_runtime.rpc.refusals import RefusedError
from hearts_runtime.rpc.streams import MAX_WAITING_BYTES
from hearts_table.streams.outbox import MESSAGE_BYTES, Outbox


class ReadOutbox(Outbox):
    def __init__(self, heartbeat_seconds):
        self.ready = asyncio.Event()
        super().__init__(heartbeat_seconds, self.ready.set)

    async def next_message(self):
        await self.ready.wait()
        self.ready.clear()
        return self.take()


async def sent(waiting):
    outbox, messages = ReadOutbox(heartbeat_seconds=60), []
    for part in waiting:
        outbox.put(part)
    outbox.close()
    while (message := await outbox.next_message()) is not None:
        messages.append(message)
    return messages


async def test_what_has_gathered_goes_out_as_one_message():
    assert await sent([b"a", b"b", b"c"]) == [b"abc"]


async def test_a_large_backlog_is_cut_into_messages_that_a_client_accepts():
    waiting = [bytes([number]) * (MESSAGE_BYTES // 2) for number in range(10)]

    assert await sent(waiting) == [b"".join(waiting[start : start + 2]) for start in range(0, 10, 2)]


async def test_a_reader_that_falls_too_far_behind_is_cut_off_and_told_to_resume():
    with pytest.raises(RefusedError, match="WATCHER_TOO_SLOW"):
        await sent([bytes(MAX_WAITING_BYTES // 2)] * 3)


async def test_heartbeats_begin_after_the_first_message_and_outlast_a_slow_write():
    outbox = ReadOutbox(heartbeat_seconds=0.01)
    first = asyncio.create_task(outbox.next_message())
    await asyncio.sleep(0.05)
    outbox.put(b"snapshot")
    assert await first == b"snapshot"

    await asyncio.sleep(0.05)

    assert [await outbox.next_message(), await outbox.next_message()] == [b"", b""]


async def test_a_quickened_heartbeat_does_not_wait_for_the_usual_one(monkeypatch):
    monkeypatch.setattr("hearts_table.streams.outbox.QUICK_HEARTBEAT_SECONDS", 0.01)
    outbox = ReadOutbox(heartbeat_seconds=3600)
    outbox.quicken_heartbeat()
    outbox.put(b"snapshot")

    assert [await outbox.next_message(), await outbox.next_message()] == [b"snapshot", b""]
