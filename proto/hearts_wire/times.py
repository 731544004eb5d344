"""Times on the wire."""

from datetime import datetime, timedelta

from google.protobuf.duration_pb2 import Duration
from google.protobuf.timestamp_pb2 import Timestamp


def timestamp(at: datetime | None) -> Timestamp | None:
    return Timestamp(seconds=int(at.timestamp()), nanos=at.microsecond * 1000) if at else None


def set_time(field: Timestamp, at: datetime) -> None:
    """In place, which is several times cheaper than copying a `timestamp` in."""
    field.seconds, field.nanos = int(at.timestamp()), at.microsecond * 1000


def duration(span: timedelta | None) -> Duration | None:
    return Duration(seconds=int(span.total_seconds()), nanos=span.microseconds * 1000) if span else None
