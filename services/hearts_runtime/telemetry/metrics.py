"""The Prometheus metrics that the services have in common. Each also has a few of its own."""

import time
from functools import cache

from prometheus_client import Counter, Gauge, Histogram

SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10)

CALLS = Counter("hearts_calls", "Calls, and moves in sessions, that have ended.", ["method", "code"])
CALL_SECONDS = Histogram(
    "hearts_call_seconds", "How long they took, streams aside.", ["method"], buckets=SECONDS
)
READY = Gauge("hearts_ready", "1 if /readyz would say yes.")
TASKS = Gauge("hearts_tasks", "The event loop's tasks.")
NATS_CONNECTED = Gauge("hearts_nats_connected", "1 while there is a connection to NATS.")
SUBSCRIPTIONS = Gauge("hearts_nats_subscriptions", "Subscriptions to NATS.")

# A look-up by label costs more than the count.
_calls, _call_seconds = cache(CALLS.labels), cache(CALL_SECONDS.labels)


def count_call(method: str, code: str, began: float | None = None) -> None:
    """`code` is the gRPC status's name, and `began` is a reading of `time.monotonic`."""
    _calls(method, code).inc()
    if began is not None:
        _call_seconds(method).observe(time.monotonic() - began)
