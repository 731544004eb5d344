"""The gateway's own metrics."""

from prometheus_client import Gauge

SOCKETS = Gauge("hearts_sockets", "Open WebSockets.")
