"""A file's bytes to its records, however an editor saved them. A bad record spoils no other."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, islice
from typing import NamedTuple

from hearts_engine.game.state import Game
from hearts_engine.record.errors import Fault, RecordError
from hearts_engine.record.reader import read_record

LONGEST_RUN = 10
"""More faults in a row than this, in text that is nothing like a record, are told as one."""

_FIRST_WINDOW = 8192
_NOT_BLANK = re.compile(r"\S")
_END_OF_RECORD = re.compile(r"[^\S\n]*(\n|\{|\Z)")  # a brace: files joined without a newline between
_LIKE_A_RECORD = re.compile(r'"format"\s*:\s*"hearts-record|"hands"\s*:\s*\[')


class _Entry(NamedTuple):
    outcome: Game | RecordError
    record: object
    last_line: int
    is_other_text: bool


def read_records(data: bytes) -> Iterator[Game | RecordError]:
    """Each record's game or its fault, in order. A record may take one line or many."""
    return (outcome for outcome, _ in read_records_with_json(data))


def read_records_with_json(data: bytes) -> Iterator[tuple[Game | RecordError, object]]:
    """Each game comes with its parsed JSON, for the keys that no rule reads."""
    text = data.decode(json.detect_encoding(data), errors="replace")
    text = re.sub(r"\r\n?", "\n", text).replace("\ufeff", "")  # files joined end to end keep their BOMs
    if not text.strip():
        yield RecordError(Fault.EMPTY_FILE, line=1), None
    for is_other_text, entries in groupby(_entries(text), lambda entry: entry.is_other_text):
        if is_other_text:
            yield from ((fault, None) for fault in _summed_up(entries))
        else:
            yield from ((entry.outcome, entry.record) for entry in entries)


def _summed_up(entries: Iterator[_Entry]) -> list[Game | RecordError]:
    faults = [entry.outcome for entry in islice(entries, LONGEST_RUN)]
    if last_line := max((entry.last_line for entry in entries), default=None):
        assert isinstance(faults[0], RecordError)
        return [RecordError(Fault.NO_RECORDS, {"last": last_line}, line=faults[0].line)]
    return faults


def _entries(text: str) -> Iterator[_Entry]:
    start, end, line = 0, 0, 1
    while found := _NOT_BLANK.search(text, end):
        line += text.count("\n", start, found.start())
        start = found.start()
        try:
            record, end = _json_at(text, start)
        except (ValueError, RecursionError):
            record, end = None, _end_of_broken_record(text, start)
            outcome: Game | RecordError = _not_json(text[start:end], line)
        else:
            outcome = _game_or_fault(record, line)
        is_other_text = isinstance(outcome, RecordError) and not _LIKE_A_RECORD.search(text, start, end)
        yield _Entry(outcome, record, line + text[start:end].rstrip().count("\n"), is_other_text)


def _game_or_fault(record: object, line: int) -> Game | RecordError:
    try:
        return read_record(record)
    except RecordError as error:
        return replace(error, line=line)


def _json_at(text: str, start: int) -> tuple[object, int]:
    """Reads from a growing window, since each JSON error counts the lines of all the text before it."""
    size = _FIRST_WINDOW
    while True:
        window = text[start : start + size]
        try:
            value, length = json.JSONDecoder().raw_decode(window)
        except json.JSONDecodeError as error:
            if len(window) < size or "\n" in window[error.pos :]:  # so the window's edge is not the cause
                raise
            size *= 2
            continue
        if not _END_OF_RECORD.match(text, start + length):
            raise ValueError("the line only begins like JSON")
        return value, start + length


def _end_of_broken_record(text: str, start: int) -> int:
    """The next record is on the next line that is indented no deeper and does not carry this one on."""
    indent = start - (text.rfind("\n", 0, start) + 1)
    following = re.compile(rf'\n(?=[ \t]{{0,{indent}}}[^\s"\]}}])').search(text, start)
    return following.start() if following else len(text)


def _not_json(text: str, line: int) -> RecordError:
    try:
        json.loads(text.rstrip())
    except json.JSONDecodeError as error:
        facts = {"complaint": error.msg.removesuffix(" at"), "column": error.colno}
        return RecordError(Fault.NOT_JSON, facts, line=line + error.lineno - 1)
    except (ValueError, RecursionError):
        pass
    return RecordError(Fault.JSON_TOO_LARGE, line=line)
