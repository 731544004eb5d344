import pytest

from hearts.v1.table_service_pb2 import SessionResult
from hearts_runtime.refusals import RefusedError
from hearts_table.outbox import MAX_WAITING_BYTES, MESSAGE_BYTES, Outbox


def results(count, size=0):
    return [SessionResult(tag=tag, refusal={"message": "x" * size}) for tag in range(count)]


async def sent(waiting):
    outbox = Outbox(heartbeat_seconds=60)
    for result in waiting:
        outbox.put(result)
    outbox.close()
    return [batch async for batch in outbox.batches(start_with_heartbeat=False)]


async def test_what_has_gathered_goes_out_as_one_message():
    assert await sent(results(5)) == [results(5)]


async def test_a_large_backlog_is_cut_into_messages_that_a_client_accepts():
    waiting = results(10, size=MESSAGE_BYTES // 2)

    assert await sent(waiting) == [waiting[start : start + 2] for start in range(0, 10, 2)]


async def test_a_reader_that_falls_too_far_behind_is_cut_off_and_told_to_resume():
    with pytest.raises(RefusedError, match="WATCHER_TOO_SLOW"):
        await sent(results(3, size=MAX_WAITING_BYTES // 2))
