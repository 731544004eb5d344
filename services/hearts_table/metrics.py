"""The table service's own metrics."""

from prometheus_client import Counter, Gauge, Histogram

from hearts_runtime.telemetry.metrics import SECONDS

COMMIT_SECONDS = Histogram("hearts_commit_seconds", "How long a commit took.", buckets=SECONDS)
COMMIT_SIZE = Histogram(
    "hearts_commit_appends", "Appends in a commit.", buckets=(1, 2, 5, 10, 20, 50, 100, 250)
)
CONFLICTS = Counter("hearts_append_conflicts", "Appends that lost a race, or repeated a request.")
GAMES = Gauge("hearts_games_in_memory", "Games that are being played or watched here, or lately were.")
STREAMS = Gauge("hearts_streams", "Open watches and sessions, and the watches in those.")
OVERDUE = Gauge("hearts_oldest_overdue_seconds", "How long the most overdue game has waited for the server.")
BACKLOG = Gauge("hearts_bot_backlog", "Jobs that wait for a worker, or that one is doing.", ["queue"])
