"""Appending to a stream that is no game's, in one transaction with the rows that its events come to."""

from hearts.v1 import errors_pb2 as reasons
from hearts_runtime.rpc.refusals import RefusedError
from hearts_runtime.store.database import Connection
from hearts_runtime.store.reader import Reader, Receipt
from hearts_table.store.writer import Append, RequestKey, append_on


async def receipt_of(reader: Reader, key: RequestKey) -> Receipt | None:
    """What this request did the first time, if it is a repeat. Refused if its id was another request's."""
    receipt = await reader.receipt(key.player_id, key.request_id)
    if receipt and receipt.digest != key.digest:
        raise RefusedError(reasons.REASON_REQUEST_ID_REUSED)
    return receipt


async def append_or_refuse(connection: Connection, append: Append) -> None:
    """The caller holds a lock, so only a race for the request's id can be lost. A retry then finds out."""
    if not all(await append_on(connection, [append])):
        raise RefusedError(reasons.REASON_UNAVAILABLE)
