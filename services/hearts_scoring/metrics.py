"""The scoring service's own metrics."""

from prometheus_client import Gauge

LAG_GAMES = Gauge("hearts_scoring_lag_games", "Games that have ended and are not yet scored.")
LAG_SECONDS = Gauge("hearts_scoring_lag_seconds", "How long ago the first of them ended.")
