"""The Prometheus metrics that the services have in common. Each also has a few of its own."""

import time
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import accumulate

from prometheus_client import REGISTRY, Gauge, Metric
from prometheus_client.core import CounterMetricFamily, HistogramMetricFamily
from prometheus_client.registry import Collector

SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10)

READY = Gauge("hearts_ready", "1 if /readyz would say yes.")
TASKS = Gauge("hearts_tasks", "The event loop's tasks.")
NATS_CONNECTED = Gauge("hearts_nats_connected", "1 while there is a connection to NATS.")
SUBSCRIPTIONS = Gauge("hearts_nats_subscriptions", "Subscriptions to NATS.")


class Calls(Collector):
    """Fast code. The library's own counters take locks, and these are touched only by the event loop."""

    def __init__(self) -> None:
        self._ended: Counter[tuple[str, str]] = Counter()
        self._buckets: defaultdict[str, list[int]] = defaultdict(lambda: [0] * (len(SECONDS) + 1))
        self._seconds: defaultdict[str, float] = defaultdict(float)

    def count(self, method: str, code: str, began: float | None = None) -> None:
        """`code` is the gRPC status's name, and `began` is a reading of `time.monotonic`."""
        self._ended[method, code] += 1
        if began is not None:
            seconds = time.monotonic() - began
            self._buckets[method][bisect_left(SECONDS, seconds)] += 1
            self._seconds[method] += seconds

    def collect(self) -> Iterator[Metric]:
        ended = CounterMetricFamily(
            "hearts_calls", "Calls, and moves in sessions, that have ended.", labels=["method", "code"]
        )
        for labels, count in self._ended.items():
            ended.add_metric(labels, count)
        took = HistogramMetricFamily(
            "hearts_call_seconds", "How long they took, streams aside.", labels=["method"]
        )
        bounds = [*(str(float(bound)) for bound in SECONDS), "+Inf"]
        for method, counts in self._buckets.items():
            took.add_metric(
                [method], list(zip(bounds, accumulate(counts), strict=True)), self._seconds[method]
            )
        yield from (ended, took)


REGISTRY.register(_CALLS := Calls())
count_call = _CALLS.count
