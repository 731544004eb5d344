"""The game record, "hearts-record/1": a game as JSON that people can read and other programs can write."""

from hearts_engine.record.errors import RecordError
from hearts_engine.record.files import read_records, read_records_with_json
from hearts_engine.record.reader import read_record
from hearts_engine.record.writer import record_of, write_record

__all__ = [
    "RecordError",
    "read_record",
    "read_records",
    "read_records_with_json",
    "record_of",
    "write_record",
]
