"""The server's time, whatever this machine's clock says."""

import time
from datetime import UTC, datetime

from google.protobuf.timestamp_pb2 import Timestamp


class ServerClock:
    def __init__(self) -> None:
        self.is_set = False
        self._ahead = time.time() - time.monotonic()

    def set(self, server_time: Timestamp) -> None:
        if server_time.seconds:
            self.is_set = True
            self._ahead = server_time.seconds + server_time.nanos / 1e9 - time.monotonic()

    def now(self) -> datetime:
        return datetime.fromtimestamp(time.monotonic() + self._ahead, UTC)
