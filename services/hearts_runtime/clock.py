"""The one place where a service reads the time of day, and so the one that a test needs to replace."""

from datetime import UTC, datetime


def now() -> datetime:
    return datetime.now(UTC)
