"""The bot service's own metrics."""

from functools import cache

from prometheus_client import Counter, Histogram

from hearts_runtime.telemetry.metrics import SECONDS

THINK_SECONDS = Histogram(
    "hearts_bot_think_seconds",
    "How long a move or a hint took.",
    ["level"],
    buckets=(0.0001, 0.0003, *SECONDS),
)
FAILURES = Counter("hearts_bot_failures", "Thoughts that crashed, raised an error or took too long.")

# A look-up by label costs more than the count.
think_seconds = cache(THINK_SECONDS.labels)
