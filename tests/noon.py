"""Keeps midnight, and with it a new daily, week or season, away from a server on the real clock."""

from datetime import UTC, datetime


def zone_at_noon() -> str:
    """A time zone in which the day has at least eleven hours to run."""
    return f"Etc/GMT{datetime.now(UTC).hour - 12:+}"
